use serde::{Deserialize, Serialize};

use super::{
    Millis,
    corrections::Correction,
    last_requests::LastRequests,
    removals::{List, Removals},
};
use crate::{Seconds, Text, TooLong, is_default, require};

/// The most lines, veils, GM notes or struck texts in a game, each.
pub const MAX_NOTES: usize = 200;

/// What a game keeps beside its moves: outside undo, and out of the log.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Notes {
    pub title: Text,
    /// Whether the table has agreed, on the set-up screen (L1).
    pub agreed: bool,
    pub lines: Vec<Text>,
    pub veils: Vec<Text>,
    /// The GM's own.
    pub private: Vec<Text>,
    pub struck: Vec<Text>,
    /// How long the game's clock has stood still, in Pauses that are over.
    pub paused_for: Millis,
    #[serde(skip_serializing_if = "is_default")]
    pub paused_since: Option<Millis>,
    #[serde(skip_serializing_if = "is_default")]
    pub slot_ends: Option<Millis>,

    // A save has the rest on its `extras` line.
    /// Each struck text that had other wordings before it, with those.
    #[serde(skip)]
    pub(super) earlier: Vec<(Text, Vec<Text>)>,
    #[serde(skip)]
    pub(super) removed: Removals,
    #[serde(skip)]
    pub(super) corrections: Vec<Correction>,
    #[serde(skip)]
    pub posted: Option<Posted>,
    /// The milliseconds to add to the device's clock, which has been seen to jump.
    #[serde(skip)]
    pub(crate) clock_shift: i64,
    #[serde(skip)]
    pub(super) last_requests: LastRequests,
}

/// What the tablet has put on the display.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Posted {
    /// One that the game knows by this name, or else its rules in brief.
    Rule(Option<String>),
    Idea(Text),
    /// Until this time on the game's clock.
    Countdown(Seconds),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotesFault {
    #[error("{}", words::notes_too_many(MAX_NOTES))]
    TooMany,
    #[error(transparent)]
    TooLong(#[from] TooLong),
}

impl Notes {
    pub(crate) fn pause(&mut self, now: Millis) {
        self.paused_since.get_or_insert(now);
    }

    pub(crate) fn resume(&mut self, now: Millis) {
        let length = self.paused_since.take().map_or(0, |since| now.saturating_sub(since));
        self.paused_for = self.paused_for.saturating_add(length);
    }

    pub(crate) fn check(&self) -> Result<(), NotesFault> {
        self.title.check_as_name()?;
        for (_, list) in self.lists() {
            require!(list.len() <= MAX_NOTES, NotesFault::TooMany);
            list.iter().try_for_each(Text::check)?;
        }
        Ok(())
    }

    pub(super) fn lists(&self) -> [(List, &Vec<Text>); 4] {
        use List::*;
        [
            (Lines, &self.lines),
            (Veils, &self.veils),
            (Private, &self.private),
            (Struck, &self.struck),
        ]
    }

    pub(super) fn lists_mut(&mut self) -> [&mut Vec<Text>; 4] {
        [&mut self.lines, &mut self.veils, &mut self.private, &mut self.struck]
    }
}
