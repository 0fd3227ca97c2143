use std::{fmt, num::ParseIntError, str::FromStr};

use serde::{Deserialize, Serialize};

/// Names a thing in a game by the entry that made it. Seats and indices are used again after an
/// undo; a key never is. A later thing has a greater key.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Key {
    /// From 1. What an episode opens with is in entry 0.
    entry: u32,
    /// Among the things that the entry made.
    nth: u32,
}

/// Hands out the keys of one entry.
#[derive(Debug)]
pub struct Keys(Key);

impl Keys {
    pub(crate) fn of_entry(entry: usize) -> Self {
        Self(Key { entry: entry as u32, nth: 0 })
    }

    pub(crate) fn unrecorded() -> Self {
        Self(Key { entry: u32::MAX, nth: 0 })
    }

    /// The number of the entry, which no other has, even after an undo.
    pub fn entry(&self) -> u32 {
        self.0.entry
    }

    pub fn fresh(&mut self) -> Key {
        self.0.nth += 1;
        self.0
    }
}

impl Key {
    /// Names a step itself, by its entry and its place there.
    pub(crate) fn of_step(entry: usize, nth: usize) -> Self {
        Self { entry: entry as u32, nth: nth as u32 }
    }

    /// Names one of several lines that a keepsake has about the same thing. Corrections store it.
    #[must_use]
    pub fn facet(self, number: u8) -> Self {
        Self { nth: self.nth | u32::from(number) << 24, ..self }
    }

    /// The place of its entry in the list, from 0.
    pub(crate) fn entry_index(self) -> usize {
        (self.entry as usize).saturating_sub(1)
    }

    pub(crate) fn shares_entry_with(self, other: Self) -> bool {
        self.entry == other.entry
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.entry, self.nth)
    }
}

impl FromStr for Key {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        let (entry, nth) = text.split_once('.').unwrap_or((text, ""));
        Ok(Self { entry: entry.parse()?, nth: nth.parse()? })
    }
}
