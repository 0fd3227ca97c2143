//! Lists of people, as they are typed, or pasted from a message, a spreadsheet or a register.

pub(super) mod chat;
mod prose;
mod table;
mod titles;

use std::{fmt, mem::take};

use engine::{Text, require};
use serde::{Deserialize, Serialize};

use self::titles::{begins_waiting_list, is_title};
use super::{
    outline::{Breaks, Table, outline, plain, runs},
    preview::{Overrides, PreviewBuilder, Reading},
};
use crate::{ParseError, marks::COLONS};

/// More than this is no list of players.
const MAX_NAMES_BYTES: usize = 20_000;

/// Someone in a list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Named {
    pub name: Text,
    pub pronouns: Text,
}

impl Named {
    fn new(name: impl Into<Text>) -> Self {
        Self { name: name.into(), pronouns: Text::default() }
    }
}

/// As it could be typed.
impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.pronouns.is_empty() {
            true => write!(f, "{}", self.name),
            false => write!(f, "{} ({})", self.name, self.pronouns),
        }
    }
}

/// The people in a list, if there is `room` for them all.
pub fn read_party(list: &str, room: usize, overrides: &Overrides) -> Reading<Vec<Named>> {
    let Reading { preview, outcome } = read_names(list, overrides);
    Reading { preview, outcome: outcome.and_then(|people| seated(people, room)) }
}

/// The same, for a list that needs no parser.
pub fn typed_party(list: &str, room: usize) -> Option<Result<Vec<Named>, ParseError>> {
    typed_names(list).map(|people| seated(people, room))
}

fn seated(people: Vec<Named>, room: usize) -> Result<Vec<Named>, ParseError> {
    require!(!people.is_empty(), ParseError(words::no_names().into()));
    // With no room at all, the rules have their own words for it.
    let over = people.len().saturating_sub(room);
    require!(room == 0 || over == 0, ParseError(words::too_many_names(room, over)));
    Ok(people)
}

pub fn read_names(text: &str, overrides: &Overrides) -> Reading<Vec<Named>> {
    if text.len() > MAX_NAMES_BYTES {
        return Reading::refused(ParseError(words::list_too_long().into()));
    }
    let mut reader = NameReader {
        preview: PreviewBuilder::new(overrides),
        people: Vec::new(),
        is_waiting: false,
    };
    let outcome = reader.read(&without_emails(&plain(text))).map(|()| reader.people);
    Reading::new(false, reader.preview.rows, outcome)
}

/// "Ana, Ben (he/him) and Cy". A line like that needs no parser, so a game can begin without one.
fn typed_names(text: &str) -> Option<Vec<Named>> {
    let is_plain = |c: char| c.is_alphanumeric() || " ,.'’-&/()、".contains(c);
    let text = text.trim();
    (text.len() <= MAX_NAMES_BYTES && text.chars().all(is_plain)).then(|| prose::read(text))
}

/// The list with each email address made into a bare `@`, which reads the same.
pub fn without_emails(list: &str) -> String {
    let is_edge = |c: char| c.is_whitespace() || ",;|<>()[]\"“”、，\u{FEFF}".contains(c);
    let piece = |piece: &'_ str| {
        let word = piece.trim_end_matches(is_edge);
        let is_email = word.rsplit_once('@').is_some_and(|(user, _)| !user.is_empty());
        if is_email { format!("@{}", &piece[word.len()..]) } else { piece.to_owned() }
    };
    list.split_inclusive(is_edge).map(piece).collect()
}

struct NameReader<'a> {
    preview: PreviewBuilder<'a>,
    people: Vec<Named>,
    /// A waiting list has begun.
    is_waiting: bool,
}

impl NameReader<'_> {
    fn read(&mut self, text: &str) -> Result<(), ParseError> {
        if let Some(people) = typed_names(text) {
            people.into_iter().for_each(|person| self.person(person));
            return Ok(());
        }
        let blocks = outline(&with_plain_columns(text), Breaks::Divide)?;
        if chat::is_chat(text) {
            self.chat(text);
            return Ok(());
        }
        // Whatever is above a header or the first of several items is a title.
        let header = blocks.iter().find(|it| it.is_heading && it.table.is_some());
        let items = Vec::from_iter(blocks.iter().filter(|it| it.is_listed).take(2));
        let start =
            header.or(items.first().copied().filter(|_| items.len() > 1)).map_or(0, |it| it.line);
        let mut lines = Vec::new();
        for (at, run) in runs(&blocks).enumerate() {
            let block = &run[0];
            let is_footer = header.is_some() && !(block.follows && block.is_bare());
            let is_title = block.line < start
                || block.table.is_none()
                    && (block.is_heading
                        || is_footer
                        || blocks.len() > 1 && is_title(block, at == 0));
            if is_title || block.table.is_some() || begins_waiting_list(block) {
                self.lines(&take(&mut lines));
            }
            self.is_waiting |= at > 0 && begins_waiting_list(block);
            match Table::of(run) {
                _ if is_title => run.iter().for_each(|row| self.other(&row.text())),
                Some(table) => self.table(&table),
                None => lines.push(block.words.as_str()),
            }
            run.iter().flat_map(|row| &row.asides).for_each(|aside| self.other(aside));
        }
        self.lines(&lines);
        Ok(())
    }

    /// Whoever wrote in it is signing up.
    fn chat(&mut self, text: &str) {
        let mut writers = Vec::new();
        for line in text.lines().map(str::trim) {
            match chat::writer(line).map(prose::person) {
                Some(Some(writer)) if !writers.contains(&writer) => {
                    writers.push(writer.clone());
                    self.person(writer);
                }
                Some(_) => {}
                None => self.other(line),
            }
        }
    }

    fn person(&mut self, person: Named) {
        if self.preview.admits(person.name.as_str(), !self.is_waiting) {
            self.people.push(person.clone());
        }
        if let Some(row) = self.preview.rows.last_mut() {
            row.remark = person.pronouns.to_string();
        }
    }

    /// Words that name nobody, unless the user says that they do.
    fn other(&mut self, words: &str) {
        if words.contains(char::is_alphabetic) && self.preview.admits(words, false) {
            self.people.push(Named::new(words.trim_end_matches(COLONS)));
        }
    }
}

/// A mail program lists people as "Ruiz, Ana; Ito, Ben", and a printed register lines them up with spaces.
fn with_plain_columns(text: &str) -> String {
    let lines = Vec::from_iter(text.lines().map(str::trim).filter(|line| !line.is_empty()));
    let tabbed = |line: &&str| {
        Vec::from_iter(line.split("  ").map(str::trim).filter(|it| !it.is_empty())).join("\t")
    };
    let is_lined_up = lines.iter().filter(|line| line.contains("  ")).count() * 2 > lines.len();
    match &lines[..] {
        [line] if !line.contains('"') => line.replace(';', "\n"),
        _ if is_lined_up && !text.contains(['|', '\t']) => {
            Vec::from_iter(lines.iter().map(tabbed)).join("\n")
        }
        _ => text.into(),
    }
}

#[cfg(test)]
mod tests;
