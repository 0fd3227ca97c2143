//! Half-typed text: what it belongs to, and what becomes of the first release's.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    Intent, Session,
    three_acts::{StoryIntent, Who},
};
use crate::rules::{Key, SeatId, checksum};

/// Words that have been typed and not kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// What the field held when the typing began, if that is known.
    pub from: Option<String>,
    pub text: String,
}

/// A field, and the thing that it is a field of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DraftName {
    pub field: String,
    pub of: Option<Key>,
}

/// What a draft that was stored by position stands for now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Adopted {
    Draft(DraftName),
    /// A bid that was called aloud, which belongs in the record.
    Bid(Intent),
}

impl DraftName {
    /// The field that takes a pasted list of people. It is stored without any email addresses.
    pub const NAMES: &str = "names";

    /// The field that takes a line for the prompt book.
    pub const QUOTE: &str = "quote";

    pub fn new(field: impl Into<String>) -> Self {
        Self { field: field.into(), of: None }
    }

    pub fn of(field: impl Into<String>, thing: Key) -> Self {
        Self { field: field.into(), of: Some(thing) }
    }

    /// For a thing that has no key, and is known by its words.
    pub fn of_words(field: &str, words: &str) -> Self {
        Self::new(format!("{field}-{:x}", checksum(words)))
    }

    pub fn parse(name: &str) -> Self {
        match name.split_once('@') {
            Some((field, key)) => Self { field: field.into(), of: key.parse().ok() },
            None => Self::new(name),
        }
    }
}

impl fmt::Display for DraftName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.of {
            Some(key) => write!(f, "{}@{key}", self.field),
            None => f.write_str(&self.field),
        }
    }
}

impl Session {
    /// Reads a draft that was stored as `FIELD:POSITION`. `None` if its thing has gone.
    pub fn adopt(&self, name: &str, text: &str) -> Option<Adopted> {
        let (field, position) = name.rsplit_once(':')?;
        // What had no position yet was stored under the largest.
        let at = position.parse::<u32>().ok().filter(|at| *at != u32::MAX).map(|at| at as usize);
        let (top, story) = (self.tabletop(), self.game.story().map(|story| story.state()));
        let seat =
            |at: usize| Some(top.seat_key(SeatId(at.try_into().ok()?))).filter(|key| top.has(*key));
        let of = |key: Option<Key>| Some(DraftName::of(field, key?));
        Some(Adopted::Draft(match (field, at) {
            ("bid", _) => {
                let (number, points) = text.split_once(' ')?;
                let conflict = top
                    .board
                    .conflict
                    .filter(|_| number.parse().ok() == story.map(|it| it.conflicts))?;
                let side = at.map_or(Some(Who::Gm), |at| seat(at).map(Who::Pc))?;
                return Some(Adopted::Bid(
                    StoryIntent::Bid(conflict, side, points.parse().ok()?).into(),
                ));
            }
            ("players", _) => DraftName::new(DraftName::NAMES),
            ("Add a line", _) => DraftName::new("line"),
            ("Add a veil", _) => DraftName::new("veil"),
            ("Add a note", _) => DraftName::new("note"),
            ("requote", Some(at)) => of(top.stage.quotes.get(at).copied())?,
            ("aspect" | "niche", Some(at)) => of(top.board.aspects.get(at).copied())?,
            ("aspect" | "niche" | "npc", None) => {
                let turn = story.and_then(|story| top.board.turn(story)?.1.seat());
                DraftName { field: format!("new-{field}"), of: turn.map(|seat| top.seat_key(seat)) }
            }
            ("npc-name", Some(at)) => of(top.board.npcs.get(at).copied())?,
            ("recount", Some(at)) => {
                of(top.board.moment.filter(|_| story.is_some_and(|it| it.moments == at)))?
            }
            ("name" | "pronouns" | "appearance" | "job" | "production" | "shame", Some(at)) => {
                of(seat(at))?
            }
            ("pc" | "player" | "epilogue", Some(at)) => of(seat(at))?,
            _ => DraftName::new(field),
        }))
    }
}
