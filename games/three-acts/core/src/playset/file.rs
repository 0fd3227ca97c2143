//! A playset's file, just as the app writes it. `docs/playsets.md` describes the format.
//!
//! This needs no parser, so the playsets on a device open without one. A file that a person has
//! written or changed is read as notes are.

use engine::require;
use reading::{
    Label, MAX_FILE_BYTES, ParseError,
    file::{Header, PLAYSET_MARK, with_plain_line_ends},
    marks::{split_name, unbulleted},
    secrecy::Secrecy,
};

use super::{Particular, Person, Place, Playset, Prepared};
use crate::{legacy::has_tag, rules::Kind};

const VERSION: u64 = 1;
pub const FACE_DOWN: &str = " (face down)";
const BREAK: &str = "<br>";
const PREMISE: &str = "## Premise";
const PEOPLE: [(&str, bool); 2] = [("## NPCs", false), ("## PCs", true)];
/// The first two come before the people.
const LISTS: [(&str, Place); 7] = [
    ("## World", Place::World),
    ("## Rules", Place::Rules),
    ("## Questions", Place::Questions),
    ("## Act I", Place::Act(1)),
    ("## Act II", Place::Act(2)),
    ("## Act III", Place::Act(3)),
    ("## Notes", Place::Notes),
];
const KINDS: [(&str, Kind); 4] = [
    ("Concept: ", Kind::Concept),
    ("Relationship: ", Kind::Relationship),
    ("Trouble: ", Kind::Trouble),
    ("Power: ", Kind::Power),
];

impl Playset {
    pub fn read(file: &str) -> Result<Self, ParseError> {
        let (first, body) =
            body(file)?.ok_or_else(|| ParseError(words::playset_foreign(PLAYSET_MARK)))?;
        let mut playset = Self::default();
        let mut premise = String::new();
        let mut section = "";
        for (line, number) in body.lines().zip(first + 1..) {
            let is_heading = line == PREMISE
                || LISTS.iter().map(|it| it.0).chain(PEOPLE.map(|it| it.0)).any(|it| it == line);
            match line {
                _ if is_heading => section = line,
                _ if section == PREMISE => premise += &format!("{}\n", unescaped(line)),
                "" => {}
                _ if let Some(it) = Particular::read(line).filter(|_| section.is_empty()) => {
                    playset.set(it);
                }
                _ => playset.take(line, section).map_err(|why| ParseError::on(number, why))?,
            }
        }
        playset.premise = premise.into();
        playset.check().map_err(|why| ParseError(why.to_string()))?;
        Ok(playset)
    }

    /// The text of its file.
    pub fn text(&self) -> String {
        let mut parts = vec![format!("{PLAYSET_MARK} {VERSION}")];
        // "# World" would begin a section.
        let title = if Label::of(self.title.as_str()).is_some() { "Title: " } else { "# " };
        for (before, text) in [(title, &self.title), ("Genre: ", &self.genre)] {
            parts.extend((!text.is_empty()).then(|| format!("{before}{}", escaped(text.as_str()))));
        }
        parts.extend(self.particulars().map(|particular| particular.line()));
        let mut section = |heading: &str, lines: Vec<String>| {
            parts.extend((!lines.is_empty()).then(|| format!("{heading}\n{}", lines.join("\n"))));
        };
        section(PREMISE, self.premise.as_str().lines().map(|line| escaped(line.trim())).collect());
        let (wall, others) = LISTS.split_at(2);
        wall.iter().for_each(|(heading, place)| section(heading, self.card_lines(place)));
        for (heading, is_pc) in PEOPLE {
            let people = self.people.iter().filter(|person| person.is_pc == is_pc);
            section(heading, people.flat_map(|person| self.person_lines(person)).collect());
        }
        others.iter().for_each(|(heading, place)| section(heading, self.card_lines(place)));
        parts.join("\n\n") + "\n"
    }

    fn take(&mut self, line: &str, section: &str) -> Result<(), String> {
        let is_pc = PEOPLE.iter().find(|it| it.0 == section).map(|it| it.1);
        let owner = self.people.last().filter(|it| Some(it.is_pc) == is_pc).map(Person::place);
        let place = LISTS.iter().find(|it| it.0 == section).map(|it| it.1.clone()).or(owner);
        let is_word_for_word =
            matches!(place, Some(Place::Questions | Place::Act(_) | Place::Notes));
        let turned =
            line.strip_suffix(FACE_DOWN).filter(|_| !is_word_for_word && !section.is_empty());
        let face_down = turned.is_some();
        let added = match (turned.unwrap_or(line).split_once(' '), is_pc, place) {
            (Some(("#" | "Title:", title)), ..) if section.is_empty() => {
                self.title = unescaped(title).into();
                Ok(())
            }
            (Some(("Genre:", genre)), ..) if section.is_empty() => {
                self.genre = unescaped(genre).into();
                Ok(())
            }
            (Some(("###", name)), Some(is_pc), _) => {
                self.add_person(Person { name: unescaped(name).into(), is_pc, face_down })
            }
            (Some(("-", words)), _, Some(place)) => {
                let (kind, words) =
                    if is_pc.is_some() { kind_and_words(words) } else { (Kind::Plain, words) };
                self.add_unless_here(Prepared {
                    place,
                    kind,
                    text: unescaped(words).into(),
                    face_down,
                })
            }
            _ => return Err(words::playset_line_unknown().into()),
        };
        added.map_err(|fault| fault.to_string())
    }

    fn person_lines(&self, person: &Person) -> Vec<String> {
        let name = person.name.as_str();
        let name =
            if split_name(name).1.is_empty() { escaped(name) } else { escaped_if(true, name) };
        let heading = format!("### {name}{}", face_down(person.face_down));
        [vec![String::new(), heading], self.card_lines(&person.place())].concat()
    }

    fn card_lines(&self, place: &Place) -> Vec<String> {
        let line = |card: &Prepared| {
            let label = match card.kind.niche() {
                Some(niche) => format!("Absolute ({}): ", escaped(niche.as_str())),
                None => KINDS.iter().find(|it| it.1 == card.kind).map_or("", |it| it.0).into(),
            };
            let words = card_words(card);
            format!("- {label}{words}{}", face_down(card.face_down))
        };
        self.at(place).map(line).collect()
    }
}

/// The number of a file's first line, and what follows that, up to any decks. Whatever comes
/// before it, such as the start of a message, is passed over.
pub fn body(file: &str) -> Result<Option<(usize, String)>, ParseError> {
    let file = with_plain_line_ends(file);
    let mut lines = file.lines().zip(1..);
    let Some((header, number)) = lines.find_map(|(line, at)| Some((Header::of_playset(line)?, at)))
    else {
        return Ok(None);
    };
    header.check(VERSION).map_err(|why| ParseError::on(number, why))?;
    let body = lines.clone().map(|(line, _)| line).take_while(|it| Header::of_decks(it).is_none());
    let body = Vec::from_iter(body.map(|line| header.unquoted(line))).join("\n");
    require!(body.len() <= MAX_FILE_BYTES, ParseError(words::playset_too_large().into()));
    match lines.find(|(line, _)| Header::of_playset(line).is_some()) {
        Some((_, second)) => Err(ParseError::on(second, words::playset_twice())),
        None => Ok(Some((number, body))),
    }
}

pub fn kind_and_words(words: &str) -> (Kind, &str) {
    let absolute = words.strip_prefix("Absolute (").and_then(|rest| rest.split_once("): "));
    let labelled =
        || KINDS.into_iter().find_map(|(label, kind)| Some((kind, words.strip_prefix(label)?)));
    let absolute = absolute.map(|(niche, words)| (Kind::Absolute(unescaped(niche).into()), words));
    absolute.or_else(labelled).unwrap_or((Kind::Plain, words))
}

/// For words that players see. With backslashes, they show that the app wrote them and meant them.
pub(super) fn escaped(words: &str) -> String {
    escaped_if(is_labelled(words, true) || !Secrecy::of(words).is_silent_on(words), words)
}

fn card_words(card: &Prepared) -> String {
    let words = card.text.as_str();
    let needs_it = match &card.place {
        // The GM's lists are read word for word.
        place if place.is_for_the_gm() => false,
        place if is_labelled(words, matches!(place, Place::Person(_))) => true,
        _ if card.face_down => has_tag(words),
        _ => !Secrecy::of(words).is_silent_on(words),
    };
    escaped_if(needs_it, words)
}

/// Only where a card `has_kinds` would "Power: …" be taken for one.
fn is_labelled(words: &str, has_kinds: bool) -> bool {
    Label::split(words).is_some_and(|(label, _)| match label {
        Label::Kind(_) => has_kinds,
        label => label.is_part() || label == Label::Secret,
    })
}

/// As in Markdown, a backslash makes a mark mean nothing. Words that need none are left as they are.
fn escaped_if(needs_it: bool, words: &str) -> String {
    let has_marks = words.contains(|c| "\\*_`~[]<>|%&#=^\t".contains(c))
        || words.contains("): ")
        || words.starts_with(['-', '+'])
        || unbulleted(words) != words;
    let escape = |c| ((needs_it || has_marks) && is_mark(c)).then_some('\\').into_iter().chain([c]);
    String::from_iter(with_plain_line_ends(words).chars().flat_map(escape)).replace('\n', BREAK)
}

pub(super) fn unescaped(words: &str) -> String {
    let words = words.replace(BREAK, "\n");
    let mut rest = words.chars().peekable();
    let mut plain = String::new();
    while let Some(c) = rest.next() {
        plain.push(rest.next_if(|next| c == '\\' && is_mark(*next)).unwrap_or(c));
    }
    plain
}

fn is_mark(c: char) -> bool {
    c == '\t' || !c.is_alphanumeric() && !c.is_whitespace()
}

fn face_down(is_face_down: bool) -> &'static str {
    if is_face_down { FACE_DOWN } else { "" }
}
