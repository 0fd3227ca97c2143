//! Rows from a spreadsheet or a CSV file, wherever they are in a text.

use std::mem::take;

use super::{
    BARE, Block, LINE,
    rolls::{is_roll, names_rolls},
};
use crate::{
    label::Label,
    marks::{COLONS, bracketed, unbulleted},
    secrecy::{is_secretive, is_tag},
    vocabulary::means,
};

/// The table whose rows came last. A stray line does not end it.
#[derive(Default)]
pub struct Columns {
    delimiter: Option<u8>,
    width: usize,
    header: Option<Block>,
    /// There has been some text.
    is_begun: bool,
}

impl Columns {
    /// The rows that the text begins with, if any, each with its `line` counted from 0, and how
    /// many lines they take up.
    pub fn rows(&mut self, text: &str) -> (Vec<Block>, usize) {
        let mut lines = text.lines().take(3);
        let first = lines.next().unwrap_or_default();
        // Excel's hint of the delimiter.
        if first.starts_with("sep=") && !self.is_begun {
            return (Vec::new(), 1);
        }
        // After a gap, tabs are another table's, whose columns may mean anything.
        if first.is_empty() && self.delimiter == Some(b'\t')
            || first.starts_with("# ")
            || first.starts_with("##")
        {
            *self = Self { is_begun: true, ..Self::default() };
            return (Vec::new(), 0);
        }
        let goes_on =
            self.delimiter.filter(|it| self.width > 1 && cells(first, *it).len() >= self.width);
        let next = lines.find(|line| !line.is_empty()).unwrap_or_default();
        let padding = padding_of(first, next).filter(|_| !self.is_begun);
        self.is_begun |= !first.is_empty();
        let Some(delimiter) = goes_on.or(padding).or_else(|| delimiter_of(first, next)) else {
            return (Vec::new(), 0);
        };
        let carried = self.header.take().filter(|_| goes_on.is_some());
        let (mut rows, length) = read(text, delimiter, true);
        mark_headers(&mut rows, carried.is_some());
        settle_header(&mut rows);
        let titles = rows.iter().position(|row| row.is_heading).filter(|_| carried.is_none());
        rows.iter_mut().take(titles.unwrap_or(0)).for_each(make_title);
        if rows.first().is_some_and(|row| !row.is_heading) {
            rows.splice(..0, carried.map(|header| Block { line: 0, ..header }));
        }
        self.header = rows.iter().rfind(|row| row.is_heading && row.table.is_some()).cloned();
        self.width = rows.last().map_or(0, |row| row.cells.len());
        self.delimiter = Some(delimiter);
        (rows, length)
    }
}

/// Every line as a row, whatever its width.
pub fn records(text: &str, delimiter: u8) -> Vec<Block> {
    read(text, delimiter, false).0
}

/// Only titles, which are narrower, come before the first. Any later one is known in full.
fn mark_headers(rows: &mut [Block], mut is_headed: bool) {
    let mut widest = 0;
    for row in rows {
        let filled = row.cells.iter().filter(|cell| !cell.is_empty()).count();
        let known = row.cells.iter().filter(|cell| is_header_word(cell)).count();
        let is_first = !is_headed && known > 0 && filled > widest.max(1);
        row.is_heading = is_first || known > 1 && known == row.cells.len();
        is_headed |= row.is_heading;
        widest = widest.max(filled);
    }
}

/// A row above a header is a heading if it says something of what follows, and else an aside.
fn make_title(row: &mut Block) {
    let words = row.text();
    *row = Block { line: row.line, level: BARE, asides: take(&mut row.asides), ..Block::default() };
    row.is_heading = is_secretive(&words) || Label::of(&words).is_some_and(|it| it.is_part());
    if row.is_heading { row.words = words } else { row.asides.push(words) }
}

/// A spreadsheet pads its title with empty cells.
fn padding_of(first: &str, next: &str) -> Option<u8> {
    let pads =
        |it: &char| first.ends_with(*it) && first.matches(*it).count() == next.matches(*it).count();
    [',', ';']
        .into_iter()
        .find(pads)
        .filter(|it| !next.contains(&format!("{it} ")))
        .map(|it| it as u8)
}

fn is_header_word(cell: &str) -> bool {
    Label::of(bracketed(cell).0).is_some()
        || names_rolls(cell)
        || is_tag(cell)
        || means(cell, "deck")
}

/// Tabs and bars always divide cells. Commas do under a header, or after a roll's number.
fn delimiter_of(first: &str, next: &str) -> Option<u8> {
    let has_tab =
        |line: &str| unbulleted(line).split_once('\t').is_some_and(|(it, _)| !it.ends_with(COLONS));
    if has_tab(first) || first.ends_with('\t') && has_tab(next) && unbulleted(next) == next.trim() {
        return Some(b'\t');
    }
    if first.starts_with('|') && first.matches('|').count() > 2 {
        return Some(b'|');
    }
    let is_table = |delimiter: &u8| {
        let [header, row] = [first, next].map(|line| cells(line, *delimiter));
        let known = header.iter().filter(|cell| is_header_word(cell)).count();
        let is_spaced = first.contains(&format!("{} ", char::from(*delimiter)));
        let is_rolled = [&header, &row].iter().all(|it| it.first().is_some_and(|it| is_roll(it)));
        let is_known =
            known * 2 > header.len() || known > 0 && !is_spaced && unbulleted(first) == first;
        let has_rows = row.len() > 1 || next.starts_with('"') || known == header.len();
        header.len() > 1 && has_rows && (is_known || is_rolled && !is_spaced)
    };
    [b';', b','].into_iter().filter(is_table).max_by_key(|it| cells(first, *it).len())
}

fn cells(line: &str, delimiter: u8) -> Vec<String> {
    let row = line.contains(char::from(delimiter)).then(|| records(line, delimiter).pop());
    row.flatten().map(|row| row.cells).unwrap_or_default()
}

/// With `stops`, a line that has no delimiter is the end.
fn read(text: &str, delimiter: u8, stops: bool) -> (Vec<Block>, usize) {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    let mut reader = reader.buffer_capacity(256).from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut rows = Vec::new();
    let mut start = 0;
    let mut line = 0;
    while reader.read_record(&mut record).unwrap_or(false) {
        let end = usize::try_from(reader.position().byte()).unwrap_or(text.len());
        let source = text.get(start..end).unwrap_or_default();
        if stops && start > 0 && (source.starts_with('\n') || record.len() < 2) {
            break;
        }
        let mut row = Block { line, level: LINE, table: Some(0), ..Block::default() };
        // Word's tables have their rows' numbers, and its lists their bullets, in a cell of their own.
        let cell =
            |cell: &str| if unbulleted(cell).is_empty() { String::new() } else { cell.into() };
        row.cells = record.iter().map(cell).collect();
        // A quote that is never closed has swallowed the cells after it, which may be secrets.
        if source.matches('"').count() % 2 == 1 {
            row.asides.extend(row.cells.pop_if(|cell| cell.contains(char::from(delimiter))));
        }
        rows.push(row);
        line += source.lines().count();
        start = end;
    }
    (rows, line)
}

/// Words that a header might have are the first row's own if its column has more like them, as
/// "Player" is over "GM", and "World" over "Rules". Over rolls, any words are a header.
fn settle_header(rows: &mut [Block]) {
    let Some(at) = rows.iter().position(|row| row.is_heading).or((!rows.is_empty()).then_some(0))
    else {
        return;
    };
    let header = &rows[at];
    let below = &rows[at + 1..];
    let is_rolled = |row: &Block| row.cells.first().is_some_and(|cell| is_roll(cell));
    let is_over_rolls = !is_rolled(header) && below.len() > 1 && below.iter().all(is_rolled);
    let mut known = header.cells.iter().enumerate().filter(|(_, cell)| is_header_word(cell));
    let is_own = |(column, title): (usize, &String)| {
        let is_alike = |row: &Block| !row.is_heading && is_header_word(super::cell(row, column));
        match Label::of(title) {
            _ if means(title, "gm") => below.iter().any(is_alike),
            Some(Label::Name) => below.iter().any(is_alike),
            Some(Label::Title | Label::Genre | Label::Premise | Label::At(_) | Label::Kind(_)) => {
                header.cells.iter().any(|cell| !cell.is_empty() && !is_header_word(cell))
            }
            _ => false,
        }
    };
    rows[at].is_heading = is_over_rolls || header.is_heading && !known.all(is_own);
}
