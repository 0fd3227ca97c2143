//! What is on the screen, and LR18: what the table keeps of it.

use engine::{Key, SeatId, Text};
use serde::{Deserialize, Serialize};

use super::{Beat, Roll, Show, Turn};

pub const MAX_QUOTES: usize = 1_000;

/// The latest thing to happen in the play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment<'a> {
    LightsUp,
    Roll(&'a Roll),
    Turn(&'a Turn),
}

/// A moment that was worth keeping.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Star {
    /// The idea that had been dealt for it, if any.
    pub card: Text,
    /// Whose it was, if that is known.
    pub by: Option<SeatId>,
}

/// A line that was worth writing down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    pub key: Key,
    pub text: Text,
    pub by: Option<SeatId>,
}

impl Show {
    pub(crate) fn moment(&self) -> Moment<'_> {
        match (self.run.turns.last(), &self.last_roll) {
            (Some(turn), _) if self.is_turn_latest => Moment::Turn(turn),
            (_, Some(roll)) => Moment::Roll(roll),
            (_, None) => Moment::LightsUp,
        }
    }

    /// How many there have been before it.
    pub(crate) fn moment_number(&self) -> usize {
        self.rolls + self.run.turns.len()
    }

    /// While it lasts, which is until the next roll or beat.
    pub(crate) fn interval(&self) -> Option<&Turn> {
        self.run.turns.last().filter(|turn| self.is_turn_latest && turn.beat == Beat::Interval)
    }

    pub(super) fn begin_moment(&mut self, is_turn: bool) {
        self.is_turn_latest = is_turn;
        self.starred.clear();
    }
}
