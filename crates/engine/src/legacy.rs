//! Reads what earlier releases stored.

use crate::{DraftName, Intent};

/// A draft that the first release stored as `FIELD:POSITION`.
pub struct OldDraft<'a> {
    pub field: &'a str,
    pub position: Option<usize>,
    pub text: &'a str,
}

/// What one stands for now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Adopted {
    Draft(DraftName),
    /// It has since become part of the record.
    Played(Intent),
}

impl<'a> OldDraft<'a> {
    /// `None` for a name of today's.
    pub fn read(name: &'a str, text: &'a str) -> Option<Self> {
        let (field, position) = name.rsplit_once(':')?;
        // What had no position yet was stored under the largest.
        let position = position.parse::<u32>().ok().filter(|at| *at != u32::MAX);
        Some(Self { field, position: position.map(|at| at as usize), text })
    }

    /// As the draft of a field that a game has one of.
    pub fn of_the_table(&self) -> Adopted {
        Adopted::Draft(DraftName::new(match self.field {
            "players" => DraftName::NAMES,
            "Add a line" => "line",
            "Add a veil" => "veil",
            "Add a note" => "note",
            field => field,
        }))
    }
}

/// A field of Write my card, which has always been stored as the first release did it.
pub fn first_draft(field: &str) -> DraftName {
    DraftName::new(format!("{field}:0"))
}

/// The same for a field of something that has no position yet.
pub fn unplaced_draft(field: &str) -> DraftName {
    DraftName::new(format!("{field}:{}", u32::MAX))
}
