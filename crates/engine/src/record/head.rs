use std::fmt;

use serde::{Deserialize, Serialize};

use crate::is_default;

/// Wall-clock time, since 1970. It is shown to people, and never decides between copies.
pub type Millis = u64;

/// The first line of a save: all that a list of games needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Head {
    pub id: GameId,
    pub game: GameKind,
    /// Raised by every write, delete and restore.
    pub revision: u64,
    pub status: Status,
    pub created: Millis,
    pub updated: Millis,
    /// The first episode of the season, in any later one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub series: Option<GameId>,
    pub summary: Summary,
}

/// A game's [`ID`](crate::Game::ID), as a save or an address has it. There may be no such game.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GameKind(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Kept,
    /// In the bin, whole.
    Deleted,
    /// A tombstone, so that an older copy cannot bring the game back.
    Erased,
}

/// Derived from the rest of the save at each write.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Summary {
    pub title: String,
    pub progress: String,
    pub cast: String,
    pub entries: usize,
}

/// Safe in a storage key, an address and a file name.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId(String);

#[derive(Debug, thiserror::Error)]
#[error("an id is 1 to 40 small letters, digits and hyphens")]
pub struct BadId;

impl Head {
    pub fn new(id: GameId, game: GameKind, now: Millis) -> Self {
        let status = Status::Kept;
        let summary = Summary::default();
        Self { id, game, revision: 0, status, created: now, updated: now, series: None, summary }
    }

    /// The id that all the episodes of this game's season share.
    pub fn season(&self) -> &GameId {
        self.series.as_ref().unwrap_or(&self.id)
    }

    pub(super) fn supersede(&mut self, revision: u64) {
        self.revision = self.revision.max(revision).saturating_add(1);
    }
}

impl Summary {
    /// Whether the game has no moves and no players.
    pub fn is_empty(&self) -> bool {
        self.entries == 0 && self.cast.is_empty()
    }
}

impl GameKind {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for GameKind {
    fn from(id: &str) -> Self {
        Self(id.into())
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl GameId {
    pub fn from_random(bits: u64) -> Self {
        Self(format!("{bits:016x}"))
    }

    /// Everywhere that a copy of this game may be: its own id, its original's if it is a copy, and
    /// then the ids for diverged copies, which are used in order.
    pub fn family(&self) -> impl Iterator<Item = Self> + use<> {
        let root = Self(self.root());
        let original = self.is_copy_of(&root).then(|| root.clone());
        let copies = (2_u32..).map(move |copy| Self(format!("{root}-{copy}")));
        [self.clone()].into_iter().chain(original).chain(copies)
    }

    /// Whether a search of its [`Self::family`] is over on finding nothing under that id.
    pub fn family_ends_at(&self, vacant: &Self) -> bool {
        vacant != self && vacant.is_copy_of(&Self(self.root()))
    }

    /// Whether this is where a copy that diverged from the other would be kept.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        let number = self.0.strip_prefix(&other.root()).and_then(|rest| rest.strip_prefix('-'));
        self != other && number.is_some_and(|number| number.parse::<u32>().is_ok())
    }

    /// What it shares with its copies.
    pub(crate) fn root(&self) -> String {
        self.0.chars().take_while(|c| *c != '-').take(28).collect()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for GameId {
    type Error = BadId;

    fn try_from(id: String) -> Result<Self, BadId> {
        let plain = id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        if plain && (1..=40).contains(&id.len()) { Ok(Self(id)) } else { Err(BadId) }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
