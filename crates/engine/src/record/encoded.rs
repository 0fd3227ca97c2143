//! A timeline as it is saved, so that a move appends and nothing is encoded twice.

use super::{RecordError, shape::Shape};
use crate::{require, text::STRUCK};

pub const MAX_ENTRIES: usize = 20_000;
pub const MAX_CHARACTERS: usize = 2_000_000;
/// How often a game at its limit can be ended, and the ending undone. Without a bound, a file
/// could be any length.
const MAX_LATE_ENDINGS: usize = 100;
const BETWEEN_ENTRIES: &str = ",\n";

#[derive(Clone)]
pub(crate) struct Encoded {
    pub opening: String,
    pub entries: String,
    pub count: usize,
    characters: usize,
    late_endings: usize,
}

impl Encoded {
    pub fn new(opening: String) -> Self {
        let characters = length(&opening);
        Self { opening, entries: String::new(), count: 0, characters, late_endings: 0 }
    }

    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.entries.split_terminator(BETWEEN_ENTRIES)
    }

    pub(crate) fn check_room(&self, line: &str) -> Result<(), RecordError> {
        let fits = self.characters + length(line) + BETWEEN_ENTRIES.len() <= MAX_CHARACTERS;
        require!(self.count < MAX_ENTRIES, RecordError::TooManyEntries);
        require!(fits && Shape::of_part(line).has_small_parts(), RecordError::TooLarge);
        Ok(())
    }

    pub(crate) fn takes_late_ending(&self) -> bool {
        self.late_endings < MAX_LATE_ENDINGS
    }

    pub fn push(&mut self, line: &str, is_late_ending: bool) {
        if self.count > 0 {
            self.entries.push_str(BETWEEN_ENTRIES);
        }
        self.entries.push_str(line);
        self.count += 1;
        self.characters += length(line) + BETWEEN_ENTRIES.len();
        self.late_endings += usize::from(is_late_ending);
    }
}

/// What some JSON counts for against the limit. An erased text counts as one character, so that a
/// sent copy is never larger than its game.
fn length(json: &str) -> usize {
    json.chars().count() - json.matches(STRUCK).count() * (STRUCK.len() - 1)
}
