//! Any text as one plain outline: headings, items and rows.

mod asides;
mod columns;
mod lines;
mod markdown;
mod rolls;

pub use columns::records;
use engine::require;
pub use rolls::{is_dice, is_roll, names_rolls};

use super::{
    check,
    label::Label,
    preview::{MOST_ROWS, too_many},
    vocabulary::{is_closed, is_unspaced, means},
};
use crate::{
    ParseError,
    marks::{COLONS, unbulleted},
};

/// Markdown's headings are at levels 1 to 6. Under them come those that only look like headings.
pub const CAPITALS: usize = 7;
const BOLD: usize = 8;
const BARE: usize = 9;
/// Then come lines, the further the more they are indented.
pub const LINE: usize = 10;
const MOST_WORDS_IN_A_HEADING: usize = 7;

#[derive(Clone, Debug, Default)]
pub struct Block {
    /// The number of its first line, from 1.
    pub line: usize,
    pub level: usize,
    pub words: String,
    /// How many bytes at their start are in bold.
    pub bold: usize,
    /// For a row, this says that it is the header.
    pub is_heading: bool,
    pub is_listed: bool,
    /// Its first colon has a backslash before it, and so ends no label.
    pub is_escaped: bool,
    /// It is on the very next line after the last block.
    pub follows: bool,
    /// For a row, the line on which its table begins.
    pub table: Option<usize>,
    pub cells: Vec<String>,
    /// The comments, callouts, spoilers and folded blocks in it, or just after it.
    pub asides: Vec<String>,
}

/// What a new line means, outside a list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breaks {
    Divide,
    MayWrap,
}

/// Some rows, under their header if they have one.
pub struct Table<'a> {
    pub header: Option<&'a Block>,
    pub rows: &'a [Block],
}

pub fn outline(text: &str, breaks: Breaks) -> Result<Vec<Block>, ParseError> {
    check(text)?;
    let mut text = plain(text);
    let (matter, length) = markdown::front_matter(&text).unwrap_or_default();
    text.replace_range(..length, &"\n".repeat(text[..length].matches('\n').count()));
    let mut blocks = markdown::blocks(asides::set_apart(&text), breaks);
    let is_too_wide = blocks.iter().any(|row| row.cells.len() > MOST_ROWS);
    require!(blocks.len() <= 2 * MOST_ROWS && !is_too_wide, too_many());
    for at in 1..blocks.len() {
        if blocks[at - 1].stands_over(&blocks[at]) {
            let next = blocks[at].level;
            blocks[at - 1].promote(next);
        }
    }
    blocks.splice(..0, front_matter(&matter));
    Ok(blocks)
}

/// An aside, or if it has a tag such as "secret", a heading over everything.
fn front_matter(matter: &str) -> Option<Block> {
    let tags = matter.split([',', '[', ']', '\n']).map(|it| it.trim().trim_start_matches("tags:"));
    let is_set = |it: &&str| it.split_once(':').is_none_or(|(_, value)| means(value, "yes"));
    let tag =
        tags.filter(is_set).filter_map(|it| it.split(':').next()).find(|it| means(it, "secret"));
    let asides = vec![Vec::from_iter(matter.split_whitespace()).join(" ")];
    let words = tag.map(|it| unbulleted(it).to_owned()).unwrap_or_default();
    (!matter.is_empty()).then(|| Block {
        is_heading: tag.is_some(),
        words,
        asides,
        ..Block::default()
    })
}

/// Each table's rows together, and every other block by itself.
pub fn runs(blocks: &[Block]) -> impl Iterator<Item = &[Block]> {
    blocks.chunk_by(|one, next| one.table.is_some() && one.table == next.table)
}

/// With one kind of line end, and nothing that is invisible.
pub fn plain_lines(text: &str) -> String {
    let ends = ['\r', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}'];
    text.replace("\r\n", "\n").replace(ends, "\n").replace(['\u{FEFF}', '\u{200B}'], "")
}

/// And with one kind of space. Word's bullets are letters in a font of their own.
pub fn plain(text: &str) -> String {
    let spaced = plain_lines(text).replace(['\u{A0}', '\u{2007}', '\u{202F}'], " ");
    // Obsidian's fields are "role:: priest".
    let spaced =
        Vec::from_iter(spaced.split(":::").map(|part| part.replace(":: ", ": "))).join(":::");
    spaced.replace(|c| ('\u{F020}'..='\u{F0FF}').contains(&c), "•")
}

impl Block {
    pub fn has_colon(&self) -> bool {
        self.words.ends_with(COLONS)
    }

    /// A few words that are not a sentence, and not in a list or a table.
    pub fn is_bare(&self) -> bool {
        !self.is_heading && !self.is_listed && self.is_short()
    }

    pub fn is_short(&self) -> bool {
        let size = match self.words.contains(is_unspaced) {
            true => self.words.chars().count().div_ceil(2),
            false => self.words.split_whitespace().count(),
        };
        self.table.is_none()
            && (1..=MOST_WORDS_IN_A_HEADING).contains(&size)
            && !is_closed(&self.words)
    }

    pub fn is_in_capitals(&self) -> bool {
        self.words.matches(char::is_uppercase).count() > 2
            && !self.words.contains(char::is_lowercase)
    }

    /// Makes it a heading, over a block at the `next` level.
    pub fn promote(&mut self, next: usize) {
        self.level = match self.level {
            level if level > LINE && next >= level => level - usize::from(next == level),
            _ if self.is_in_capitals() => CAPITALS,
            _ if self.is_bold() => BOLD,
            _ => BARE,
        };
        self.is_heading = true;
    }

    /// Its words, or its cells in a line.
    pub fn text(&self) -> String {
        let parts = self.cells.iter().chain([&self.words]).filter(|it| !it.is_empty());
        Vec::from_iter(parts.map(String::as_str)).join(" · ")
    }

    fn is_bold(&self) -> bool {
        self.bold > 0 && self.bold >= self.words.trim_end_matches(COLONS).len()
    }

    fn stands_over(&self, next: &Self) -> bool {
        let leads =
            next.level > self.level && next.is_listed || next.table.is_some() && next.is_heading;
        match self.is_heading || self.table.is_some() {
            true => false,
            // "Trouble:" by itself is a blank card.
            _ if self.has_colon() => {
                leads || !matches!(Label::of(&self.words), Some(Label::Kind(_)))
            }
            _ if self.is_listed => false,
            _ if self.is_bold() => !next.is_bold() && !self.words.ends_with(['.', '!', '。']),
            _ => leads && self.is_short() && Label::split(&self.words).is_none(),
        }
    }
}

impl<'a> Table<'a> {
    pub fn of(run: &'a [Block]) -> Option<Self> {
        let (first, rest) = run.split_first().filter(|(first, _)| first.table.is_some())?;
        let header = Some(first).filter(|first| first.is_heading);
        Some(Self { header, rows: if header.is_some() { rest } else { run } })
    }

    /// The places of the columns that have words in them, and not only rolls or numbers.
    pub fn columns(&self) -> Vec<usize> {
        let filled = |row: &'a Block| {
            let cells = row.cells.iter().enumerate();
            cells
                .filter(|(at, cell)| !cell.is_empty() && (!is_roll(cell) || self.has_own_name(*at)))
        };
        let places = self.rows.iter().flat_map(filled).map(|(at, _)| at);
        Vec::from_iter(std::collections::BTreeSet::from_iter(places))
    }

    pub fn cells(&self, column: usize) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.rows.iter().map(move |row| cell(row, column)).filter(|cell| !cell.is_empty())
    }

    pub fn title(&self, column: usize) -> &'a str {
        self.header.map_or("", |header| cell(header, column))
    }

    /// Its header, or else the first thing in it.
    pub fn name(&self, column: usize) -> String {
        match self.title(column) {
            "" => format!("{}, …", self.cells(column).next().unwrap_or_default()),
            title => title.into(),
        }
    }

    /// Numbers under "Age" or "Secret" mean something. Those in the first column only count rows.
    fn has_own_name(&self, column: usize) -> bool {
        column > 0 && !self.title(column).is_empty() && !names_rolls(self.title(column))
    }
}

pub fn cell(row: &Block, column: usize) -> &str {
    row.cells.get(column).map_or("", String::as_str)
}
