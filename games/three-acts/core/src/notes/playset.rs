//! Notes, added to a playset.

use engine::Text;
use reading::{
    Label, List, Overrides, ParseError, PreviewBuilder, Privacy, Reading, Row, check,
    file::Header,
    secrecy::{Secrecy, is_secretive},
};

use super::{
    Entry, Menus,
    scope::Guess,
    sorter::{Purpose, sort},
};
use crate::{
    legacy::as_released,
    playset::{Particular, Person, Place, Playset, PlaysetFault, Prepared, body},
    rules::Kind,
    wording::kind_name,
};

const PLACES: [Label; 7] = [
    Label::Premise,
    Label::At(Place::Questions),
    Label::At(Place::Act(1)),
    Label::At(Place::Act(2)),
    Label::At(Place::Act(3)),
    Label::Title,
    Label::Genre,
];

/// What became of an entry.
enum Placed {
    Field,
    Person,
    Card(Prepared),
    Nowhere,
}

/// The playset with the notes added. They may be a playset's file.
pub fn read_notes(text: &str, into: &Playset, overrides: &Overrides) -> Reading<Playset> {
    read(text, into, overrides).unwrap_or_else(Reading::refused)
}

fn read(text: &str, into: &Playset, overrides: &Overrides) -> Result<Reading<Playset>, ParseError> {
    if let Some(at) = text.lines().position(|line| Header::of_decks(line).is_some()) {
        return Err(ParseError::on(at + 1, words::decks_go_through_import()));
    }
    let file = body(text)?;
    let mut playset = into.clone();
    let written = as_released(text);
    let body = file.as_ref().map_or(text, |(_, body)| body);
    let (notes, particulars) = take_particulars(body, written.is_some(), &mut playset);
    check(&notes)?;
    let purpose = if file.is_some() { Purpose::PlaysetFile } else { Purpose::Playset };
    let (entries, columns) = match written {
        Some(playset) => (entries_of(&playset, overrides), Vec::new()),
        None => sort(&notes, purpose, overrides)?,
    };
    let mut merger = Merger { playset, before: into };
    // People come first, so that a card can be moved to one who is named later.
    let mut placings = Vec::from_iter(entries.iter().map(|_| (Placed::Nowhere, String::new())));
    for people in [true, false] {
        for (entry, placed) in entries.iter().zip(&mut placings) {
            let is_a_person =
                matches!(entry.label, Label::Person { .. }) && entry.privacy != Privacy::Noted;
            if entry.is_kept() && is_a_person == people {
                *placed = merger.take(entry).map_err(|fault| ParseError(fault.to_string()))?;
            }
        }
    }
    let playset = merger.playset;
    let menus = Menus::new(&PLACES, playset.people.iter().map(Person::place));
    let rows = entries.iter().zip(placings).map(|(entry, (placed, remark))| {
        let row = row(entry, &placed, &playset, &menus);
        Row { remark: row.remark + &remark, ..row }
    });
    let is_bare = entries.is_empty() && particulars.is_empty();
    let rows = columns.into_iter().chain(particulars).chain(rows).collect();
    let outcome = if is_bare && file.is_none() {
        Err(ParseError(words::no_words().into()))
    } else {
        // It is stored as its file, so it must be one that can be read again.
        Playset::read(&playset.text())
    };
    Ok(Reading::new(true, rows, outcome))
}

/// Gives the rest, and a row for each line that it has taken. These are public, so it takes them only
/// from the top, where nothing could have marked them as secret, and never in the place of another.
fn take_particulars(body: &str, is_as_written: bool, playset: &mut Playset) -> (String, Vec<Row>) {
    let mut rest = String::new();
    let mut rows = Vec::new();
    let mut is_at_the_top = true;
    for line in body.lines() {
        is_at_the_top &=
            is_as_written || Secrecy::of(line).is_silent_on(line) && !is_secretive(line);
        match Particular::read(line).filter(|_| is_at_the_top) {
            Some(particular) if playset.can_take(&particular) => {
                rows.push(Row::fixed(line.trim(), words::playset()));
                playset.set(particular);
            }
            Some(_) => rest += line,
            None => {
                is_at_the_top &= names_the_story(line, rest.trim().is_empty());
                rest += line;
            }
        }
        rest.push('\n');
    }
    (rest, rows)
}

/// Whether it is a title or a genre, or is blank.
fn names_the_story(line: &str, is_first: bool) -> bool {
    match Label::of(line.split([':', '：']).next().unwrap_or(line)) {
        Some(label) => matches!(label, Label::Title | Label::Genre),
        None if is_first && (line.starts_with("# ") || line.starts_with(char::is_alphanumeric)) => {
            true
        }
        None => line.trim().is_empty(),
    }
}

/// Where an entry is in the finished playset, which a later one may have changed.
fn row(entry: &Entry, placed: &Placed, playset: &Playset, menus: &Menus) -> Row {
    let shown = |place: String, is_down: bool| match is_down {
        true => entry.row(List::Private, words::card_heading(place, words::face_down()), menus),
        false => entry.row(List::Public, place, menus),
    };
    let unwanted = |kept: &Text| Row {
        remark: words::field_stays(kept),
        ..entry.row(List::LeftOut, entry.label.name(), menus)
    };
    match placed {
        Placed::Nowhere => entry.unkept_row(menus),
        Placed::Field => match &entry.label {
            Label::Title if playset.title.as_str() != entry.words => unwanted(&playset.title),
            Label::Genre if playset.genre.as_str() != entry.words => unwanted(&playset.genre),
            label => shown(label.name(), false),
        },
        Placed::Person => {
            let person = playset.person(&entry.words.as_str().into()).cloned().unwrap_or_default();
            shown(Label::Person { is_pc: person.is_pc }.name(), person.face_down)
        }
        Placed::Card(card) if card.place.is_for_the_gm() => entry.noted_row(&card.place, menus),
        Placed::Card(card) => {
            let card = playset.at(&card.place).find(|it| it.text == card.text).unwrap_or(card);
            let is_owner_down = playset.has_owner_face_down(card);
            let place = if card.kind == Kind::Plain { card.place.name() } else { card.heading() };
            let row = shown(place, card.face_down || is_owner_down);
            // It is the person who must be turned up.
            Row { across: row.across.filter(|_| !is_owner_down), ..row }
        }
    }
}

struct Merger<'a> {
    playset: Playset,
    before: &'a Playset,
}

/// Where it went, and a remark on it.
type Taken = Result<(Placed, String), PlaysetFault>;

impl Merger<'_> {
    /// Whatever cannot be where it belongs is kept as a note, with the reason.
    fn take(&mut self, entry: &Entry) -> Taken {
        match self.place(entry) {
            Err(PlaysetFault::Full) => Err(PlaysetFault::Full),
            Err(fault) => {
                let note = Prepared::new(Place::Notes, Kind::Plain, entry.note().into());
                let (placed, remark) = self.card(note, false)?;
                let is_as_meant = matches!(fault, PlaysetFault::NotFaceDown | PlaysetFault::Gone);
                Ok((placed, if is_as_meant { remark } else { fault.to_string() }))
            }
            taken => taken,
        }
    }

    fn place(&mut self, entry: &Entry) -> Taken {
        let text = Text::from(entry.words.as_str());
        match &entry.label {
            _ if !text.is_visible() => Ok((Placed::Nowhere, String::new())),
            Label::Person { is_pc } if entry.privacy != Privacy::Noted => self.person(
                Person { name: text, is_pc: *is_pc, face_down: entry.privacy != Privacy::Public },
                entry.is_corrected,
            ),
            Label::At(place) => self.card_at(place, entry),
            _ if entry.privacy != Privacy::Public => Err(PlaysetFault::NotFaceDown),
            Label::Title => field(&mut self.playset.title, text, entry.is_corrected),
            Label::Genre => field(&mut self.playset.genre, text, entry.is_corrected),
            Label::Premise if self.before.premise.as_str().contains(text.as_str()) => {
                Ok((Placed::Field, words::already_here().into()))
            }
            Label::Premise => {
                let gap = if entry.is_apart || self.playset.premise == self.before.premise {
                    "\n\n"
                } else {
                    "\n"
                };
                let premise = Text::from(format!("{}{gap}{text}", self.playset.premise));
                premise.check()?;
                self.playset.premise = premise;
                Ok((Placed::Field, String::new()))
            }
            _ => Err(PlaysetFault::Gone),
        }
    }

    /// Someone who is here stays as they are, unless the user has said otherwise.
    fn person(&mut self, person: Person, is_corrected: bool) -> Taken {
        let remark = self.before.person(&person.name).map_or("", |_| words::already_here());
        match self.playset.person(&person.name).cloned() {
            None => self.playset.add_person(person)?,
            Some(known) if is_corrected => self
                .playset
                .replace_person(&known.name, Person { name: known.name.clone(), ..person })?,
            Some(_) => {}
        }
        Ok((Placed::Person, remark.into()))
    }

    fn card_at(&mut self, place: &Place, entry: &Entry) -> Taken {
        let mut card =
            Prepared::new(place.clone(), entry.kind.clone(), entry.words.as_str().into());
        card.face_down = entry.privacy != Privacy::Public;
        match place {
            Place::Person(name) => {
                let owner = self.playset.person(name).ok_or(PlaysetFault::Gone)?;
                card.place = owner.place();
                card.face_down &= !(owner.face_down && entry.privacy == Privacy::WithOwner);
            }
            _ if place.is_for_the_gm() => card.face_down = false,
            _ if card.kind != Kind::Plain => {
                card = Prepared {
                    kind: Kind::Plain,
                    text: words::labelled(kind_name(&card.kind), &card.text).into(),
                    ..card
                };
            }
            _ => {}
        }
        let has_twin = self.playset.at(&card.place).any(|it| it.text == card.text);
        if entry.privacy == Privacy::Noted && !has_twin && card.face_down {
            return Err(PlaysetFault::NotFaceDown);
        }
        self.card(card, entry.is_corrected)
    }

    /// Of two alike, the one that is face down has its way, unless the user has said otherwise.
    fn card(&mut self, card: Prepared, is_corrected: bool) -> Taken {
        let Some(twin) = self.playset.at(&card.place).find(|it| it.text == card.text).cloned()
        else {
            self.playset.add_card(card.clone())?;
            return Ok((Placed::Card(card), String::new()));
        };
        let face_down = card.face_down || twin.face_down && !is_corrected;
        // A PC's card cannot be turned over, and the preview shows it as it is.
        if self.playset.can_be_face_down(&card.place) {
            self.playset.replace_card(&twin, Prepared { face_down, ..twin.clone() })?;
        }
        Ok((Placed::Card(card), words::already_here().into()))
    }
}

fn field(field: &mut Text, text: Text, is_corrected: bool) -> Taken {
    text.check_as_name()?;
    if field.is_empty() || is_corrected {
        *field = text;
    }
    Ok((Placed::Field, String::new()))
}

/// A playset that needs no sorting.
fn entries_of(playset: &Playset, overrides: &Overrides) -> Vec<Entry> {
    let mut preview = PreviewBuilder::new(overrides);
    let mut entry = |text: &Text, label, is_down, kind: &Kind| {
        let privacy = if is_down { Privacy::FaceDown } else { Privacy::Public };
        Entry::new(&mut preview, text.as_str(), &Guess { label, privacy, kind: kind.clone() })
    };
    let mut entries = Vec::new();
    for (text, label) in [
        (&playset.title, Label::Title),
        (&playset.genre, Label::Genre),
        (&playset.premise, Label::Premise),
    ] {
        entries.extend((!text.is_empty()).then(|| entry(text, label, false, &Kind::Plain)));
    }
    for Person { name, is_pc, face_down } in &playset.people {
        entries.push(entry(name, Label::Person { is_pc: *is_pc }, *face_down, &Kind::Plain));
    }
    for Prepared { place, kind, text, face_down } in &playset.cards {
        entries.push(entry(text, Label::At(place.clone()), *face_down, kind));
    }
    entries
}
