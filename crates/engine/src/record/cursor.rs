//! Where undo and redo have left a game, and its state there.

use super::{RecordError, entry::Entry};
use crate::{Game, Keys};

/// An undo replays fewer moves than this, however long the game.
const MOVES_PER_CHECKPOINT: usize = 64;

#[derive(Clone)]
pub(super) struct Cursor<G> {
    /// The plays that stand, then those that can be redone, as indices of entries.
    path: Vec<usize>,
    /// How much of `path` stands.
    standing: usize,
    /// After an undo or a redo, it lags until [`Self::catch_up`].
    pub state: G,
    /// How much of `path` is in `state`, unless a refused entry has left that in between.
    depth: Option<usize>,
    pub start: G,
    checkpoints: Vec<(usize, G)>,
    /// How many moves there have been since the last of those.
    unchecked: usize,
}

impl<G: Game> Cursor<G> {
    pub fn new(start: G) -> Self {
        Self {
            path: Vec::new(),
            standing: 0,
            state: start.clone(),
            depth: Some(0),
            start,
            checkpoints: Vec::new(),
            unchecked: 0,
        }
    }

    pub fn standing(&self) -> &[usize] {
        &self.path[..self.standing]
    }

    /// The play that a redo would bring back.
    pub fn undone(&self) -> Option<usize> {
        self.path.get(self.standing).copied()
    }

    pub fn undo(&mut self) -> Result<(), RecordError> {
        self.standing = self.standing.checked_sub(1).ok_or(RecordError::NothingToUndo)?;
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), RecordError> {
        self.undone().ok_or(RecordError::NothingToRedo)?;
        self.standing += 1;
        Ok(())
    }

    /// Notes that `state` has had the moves of a new play, which takes the place of any that were undone.
    pub fn played(&mut self, index: usize, moves: usize) {
        self.checkpoints.retain(|(depth, _)| *depth <= self.standing);
        self.path.truncate(self.standing);
        self.path.push(index);
        self.standing += 1;
        self.depth = Some(self.standing);
        self.unchecked += moves;
        if self.unchecked >= MOVES_PER_CHECKPOINT {
            self.checkpoints.push((self.standing, self.state.clone()));
            self.unchecked = 0;
        }
    }

    /// Notes that `state` has had only some of an entry's moves.
    pub(crate) fn spoil(&mut self) {
        self.depth = None;
    }

    /// Brings `state` to the last play that stands, from the nearest checkpoint if that is the
    /// shorter way. It says whether there was anything to do.
    pub fn catch_up(&mut self, entries: &[Entry<G::Move>]) -> bool {
        if self.depth == Some(self.standing) {
            return false;
        }
        let checkpoint = self.checkpoints.iter().rfind(|(depth, _)| *depth <= self.standing);
        let (nearest, state) = checkpoint.map_or((0, &self.start), |(depth, it)| (*depth, it));
        let depth = self.depth.filter(|depth| (nearest..self.standing).contains(depth));
        if depth.is_none() {
            self.state = state.clone();
        }
        for index in &self.path[depth.unwrap_or(nearest)..self.standing] {
            let entry = &entries[*index];
            let mut keys = Keys::of_entry(index + 1);
            for mv in entry.moves() {
                self.state.apply(mv, entry.at, &mut keys);
            }
        }
        let since_checkpoint = &self.path[nearest..self.standing];
        self.unchecked = since_checkpoint.iter().map(|index| entries[*index].moves().len()).sum();
        self.depth = Some(self.standing);
        true
    }
}
