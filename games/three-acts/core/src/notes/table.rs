//! A table in some notes: what each column is taken for, and the cards in each row.

use engine::MAX_NAME;
use reading::{
    CardLabel, Label, Place, Privacy, choices,
    outline::{Block, LINE, Table, cell, is_roll},
    secrecy::{Secrecy, is_secretive, is_tag},
    vocabulary::{is_a_name, is_closed, is_sentence, means, mentions},
};

use super::{
    NOTES, WORLD,
    scope::Guess,
    sorter::{Sorter, name_and_rest},
};
use crate::rules::Kind;

const ROLES: [Label; 14] = [
    Label::Person { is_pc: false },
    Label::Person { is_pc: true },
    Label::About,
    Label::Card,
    Label::Kind(CardLabel::Concept),
    Label::Kind(CardLabel::Trouble),
    WORLD,
    Label::At(Place::Rules),
    Label::KindOf,
    Label::Secret,
    Label::Flag { hides_on: true },
    Label::Flag { hides_on: false },
    NOTES,
    Label::Out,
];

struct Column<'a> {
    at: usize,
    title: &'a str,
    role: Label,
}

impl Sorter<'_> {
    pub fn table(&mut self, table: &Table) {
        self.close(LINE);
        let mut here = self.scope().guess;
        let places = table.columns();
        let roles = choices(ROLES);
        let mut columns = Vec::new();
        for (&at, guess) in places.iter().zip(self.roles(table, &places, &here)) {
            // A list under a heading is corrected by that heading.
            let is_a_list = places.len() == 1 && guess == Label::Card && here.label != Label::Card;
            let role =
                if is_a_list { guess } else { self.preview.column(&table.name(at), guess, &roles) };
            // It may be put before every cell, so a long one is left off.
            let title = Some(table.title(at)).filter(|it| it.len() <= MAX_NAME).unwrap_or_default();
            columns.push(Column { at, title, role });
        }
        if let Some(header) = table.header {
            // Markdown makes a header of the first row, whatever that is.
            let is_said =
                |words: &str| is_closed(words) || columns.len() == 1 && is_sentence(words);
            let is_data = |it: &&String| is_said(it) && !it.ends_with('?') || table.rows.is_empty();
            self.asides(&Vec::from_iter(header.cells.iter().filter(is_data).cloned()), &here);
            self.asides(&header.asides, &here);
        }
        self.last_person = None;
        for row in table.rows {
            // A spreadsheet's heading is a row with one cell.
            if columns.len() > 1 && row.text() == cell(row, 0) && is_secretive(cell(row, 0)) {
                here.privacy = Privacy::Noted;
            }
            self.row(row, &columns, &here);
        }
    }

    fn roles(&self, table: &Table, places: &[usize], here: &Guess) -> Vec<Label> {
        let is_placed = here.label != Label::Card;
        let default = if is_placed { here.label.clone() } else { self.purpose.here() };
        let has_people = matches!(default, Label::People { .. } | Label::Person { .. });
        let labels = |at: usize| table.cells(at).map(Label::of);
        let mut roles = Vec::from_iter(places.iter().map(|at| by_header(table, *at)));
        let known: &[Label] = match (&roles[..], places) {
            // One column of text is a list.
            ([None | Some(Label::Name)], _) => &[Label::Card],
            _ if table.header.is_some() => &[],
            (_, [_, second, _, ..])
                if labels(*second).all(|it| matches!(it, Some(Label::Kind(_)))) =>
            {
                &[Label::About, Label::KindOf, Label::Card]
            }
            (_, [first, ..]) if labels(*first).flatten().any(|it| it.is_part()) => {
                &[Label::About, Label::Card]
            }
            _ if has_people => &[Label::About],
            _ => &[],
        };
        roles.splice(..known.len(), known.iter().cloned().map(Some));
        // "Name, Who": only the first says whose row it is.
        let is_names = |role: &Option<Label>| *role == Some(Label::Name);
        for (role, at) in roles.iter_mut().zip(places).filter(|(role, _)| is_names(role)).skip(1) {
            *role = means(table.title(*at), "text").then_some(Label::Kind(CardLabel::Concept));
        }
        let has_owner = roles
            .iter()
            .flatten()
            .any(|it| matches!(it, Label::Name | Label::About | Label::Person { .. }));
        let is_sure = is_placed || has_owner || roles.iter().all(Option::is_some);
        let settled = |role: Option<Label>| match role {
            Some(Label::Name) if has_people || !is_placed => Label::About,
            Some(Label::Name) => Label::Card,
            Some(Label::Card | Label::Kind(_)) if !is_sure => NOTES,
            role => role.unwrap_or(NOTES),
        };
        roles.into_iter().map(settled).collect()
    }

    fn row(&mut self, row: &Block, columns: &[Column], here: &Guess) {
        let is_hidden = columns.iter().any(|column| column.hides(cell(row, column.at)));
        let owners =
            columns.iter().find(|it| matches!(it.role, Label::About | Label::Person { .. }));
        // Beside "About", a row is a card. In a list of people it is a person, whose name may be merged over several.
        let is_of_people = owners.is_some_and(|it| Label::of(it.title) != Some(Label::About));
        let under = match owners.map(|column| (cell(row, column.at), &column.role)) {
            Some(("", _)) if is_of_people => {
                self.last_person.clone().unwrap_or(here.home()).hidden_if(is_hidden)
            }
            None | Some(("", _)) => here.clone().hidden_if(is_hidden),
            Some((name, role)) => {
                let owner =
                    self.owner_named(name, role, here.clone().hidden_if(is_hidden && is_of_people));
                self.last_person = Some(owner.clone());
                owner.hidden_if(is_hidden && !is_of_people)
            }
        };
        let of_role =
            |role| columns.iter().find(|it| it.role == role).map_or("", |it| cell(row, it.at));
        let kind = match Label::of(of_role(Label::KindOf)) {
            Some(Label::Kind(CardLabel::Absolute(niche))) if niche.is_empty() => {
                Kind::Absolute(of_role(Label::Niche).into())
            }
            Some(Label::Kind(kind)) => kind.into(),
            _ => under.kind.clone(),
        };
        let under = Guess { kind, ..under };
        for column in columns.iter().filter(|it| owners.is_none_or(|owners| owners.at != it.at)) {
            let words = cell(row, column.at);
            if let Some(guess) = column.guess(words, &under) {
                let needs_title =
                    is_roll(words) || guess.privacy > under.privacy && !is_tag(column.title);
                match needs_title && !column.title.is_empty() {
                    true => self.cell(&words::labelled(column.title, words), guess),
                    false => self.cell(words, guess),
                };
            }
        }
        self.asides(&row.asides, &under);
    }

    /// The guess for the cards in a row that begins "World", "Hale" or "PC: Vex".
    fn owner_named(&mut self, words: &str, role: &Label, here: Guess) -> Guess {
        let (person, name) = match (role, Label::split(words)) {
            (Label::Person { .. }, _) => (here.with(role.clone()), words),
            (_, Some((Label::People { are_pcs }, name))) => {
                (here.with(Label::Person { is_pc: are_pcs }), name)
            }
            _ => (here.person().unwrap_or(here.with(Label::Person { is_pc: false })), words),
        };
        let secrecy = Secrecy::of(name);
        let (bare, _) = name_and_rest(&secrecy.words);
        match Label::of(words) {
            _ if here.is_noted() => self.cell(name, person.at_least(Privacy::Noted)),
            Some(part) if part.is_part() => here.with(part),
            Some(Label::Kind(kind)) => Guess { kind: kind.into(), ..here },
            Some(Label::Secret) => here.with(WORLD).at_least(Privacy::FaceDown),
            _ if is_a_name(bare) && !is_secretive(bare) => self.cell(name, person),
            _ => self.cell(name, person.at_least(Privacy::Noted)),
        }
    }

    fn cell(&mut self, words: &str, guess: Guess) -> Guess {
        let secrecy = Secrecy::of(words);
        let under =
            self.add(&secrecy.words, guess.person().unwrap_or(guess).hidden_if(secrecy.is_hidden));
        self.asides(&secrecy.asides, &under);
        under
    }
}

impl Column<'_> {
    /// Whether this cell of it makes its whole row private.
    fn hides(&self, words: &str) -> bool {
        match self.role {
            Label::Flag { hides_on: false } => !means(words, "yes") && !means(words, "shown"),
            _ if words.is_empty() => false,
            Label::Flag { hides_on: true } => !means(words, "no"),
            Label::KindOf => is_secretive(words),
            Label::At(Place::Notes) => is_tag(words),
            _ => false,
        }
    }

    /// `None` if the cell is empty, or only says something of the others.
    fn guess(&self, words: &str, row: &Guess) -> Option<Guess> {
        let is_an_answer =
            || ["yes", "no", "shown"].iter().any(|it| means(words, it)) || is_tag(words);
        Some(match &self.role {
            _ if words.is_empty() => return None,
            Label::Out | Label::Niche => return None,
            Label::KindOf if Label::of(words).is_some() => return None,
            Label::Flag { .. } if is_an_answer() => return None,
            Label::Card | Label::Kind(CardLabel::Plain) => row.clone(),
            Label::Kind(kind) => Guess { kind: kind.clone().into(), ..row.home() },
            Label::Secret | Label::Flag { .. } => row.home().at_least(Privacy::FaceDown),
            part if part.is_part() && *part != NOTES => row.with(part.clone()),
            _ => row.home().at_least(Privacy::Noted),
        })
    }
}

/// `None` if the header says nothing that we know.
fn by_header(table: &Table, column: usize) -> Option<Label> {
    let title = table.title(column);
    let has_answers = table.cells(column).any(|it| means(it, "yes") || means(it, "no"));
    match Label::of(title) {
        Some(Label::At(Place::Notes)) => Some(NOTES),
        _ if is_secretive(title) && has_answers => Some(Label::Flag { hides_on: true }),
        _ if is_secretive(title) => Some(Label::Secret),
        _ if has_answers && mentions(title, &["shown", "players"]) => {
            Some(Label::Flag { hides_on: false })
        }
        Some(Label::People { are_pcs }) => Some(Label::Person { is_pc: are_pcs }),
        Some(Label::Pronouns) => Some(Label::Card),
        Some(Label::FirstName | Label::LastName) => None,
        label => label,
    }
}
