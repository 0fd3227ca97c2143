//! How a save finds the code of its game, which may not have been fetched yet.

use std::borrow::Cow;

use super::{
    GameKind, LoadError,
    of_game::{AnyRecord, Record},
};
use crate::{Game, Refusal, Text};

/// All of a game's code that the engine runs. Only [`Rulebook::of`] leads to that, so until
/// something calls it, the code need not be there.
#[derive(Clone, Copy)]
pub struct Rulebook {
    pub(super) id: &'static str,
    pub(super) has_gm: bool,
    pub(super) has_seasons: bool,
    pub(super) retells_struck_lines: bool,
    pub(super) blank: fn() -> Result<Box<dyn AnyRecord>, Refusal>,
    pub(super) load: fn(&Parts, TextEdit) -> Result<Replayed, LoadError>,
}

/// It is given each text before that is replayed.
type TextEdit<'a> = &'a mut dyn FnMut(&mut Text);

/// As much of a save as replays, and what stopped it.
pub(super) type Replayed = (Box<dyn AnyRecord>, Option<LoadError>);

/// The JSON in a save that only its game can read.
#[derive(PartialEq)]
pub(super) struct Parts<'a> {
    pub opening: Cow<'a, str>,
    pub extras: Cow<'a, str>,
    pub entries: Vec<Cow<'a, str>>,
}

/// The games that are known.
pub trait Rulebooks {
    /// It is [`LoadError::NotArrived`] for one whose code is not here yet.
    fn rulebook(&self, kind: &GameKind) -> Result<Rulebook, LoadError>;
}

impl Rulebook {
    pub const fn of<G: Game>() -> Self {
        Self {
            id: G::ID,
            has_gm: G::HAS_GM,
            has_seasons: G::HAS_SEASONS,
            retells_struck_lines: G::RETELLS_STRUCK_LINES,
            blank: || Record::<G>::open(Default::default(), Default::default()),
            load: Record::<G>::load,
        }
    }

    pub fn kind(self) -> GameKind {
        self.id.into()
    }

    pub fn has_gm(self) -> bool {
        self.has_gm
    }

    pub fn has_seasons(self) -> bool {
        self.has_seasons
    }

    pub(super) fn load_whole(
        self,
        parts: &Parts,
        edit: TextEdit,
    ) -> Result<Box<dyn AnyRecord>, LoadError> {
        let (record, fault) = (self.load)(parts, edit)?;
        fault.map_or(Ok(record), Err)
    }
}

impl<const N: usize> Rulebooks for [Rulebook; N] {
    fn rulebook(&self, kind: &GameKind) -> Result<Rulebook, LoadError> {
        let known = self.iter().find(|rulebook| rulebook.id == kind.as_str());
        known.copied().ok_or_else(|| LoadError::UnknownGame(kind.clone()))
    }
}
