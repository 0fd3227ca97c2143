//! What is on the screen, and LR18: what the table keeps of it.

use engine::{Key, Keys, SeatId, Text};
use serde::{Deserialize, Serialize};

use super::{Beat, Roll, Show, TakenBeat};

pub const MAX_QUOTES: usize = 1_000;

/// The latest thing to happen in the play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment<'a> {
    LightsUp,
    Roll(&'a Roll),
    Beat(&'a TakenBeat),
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
        match (self.run.taken.last(), &self.last_roll) {
            (Some(taken), _) if self.is_beat_latest => Moment::Beat(taken),
            (_, Some(roll)) => Moment::Roll(roll),
            (_, None) => Moment::LightsUp,
        }
    }

    /// While it lasts, which is until the next roll or beat.
    pub(crate) fn interval(&self) -> Option<&TakenBeat> {
        self.run.taken.last().filter(|taken| self.is_beat_latest && taken.beat == Beat::Interval)
    }

    pub(super) fn star(&mut self, star: &Star) {
        self.starred.push(star.card.clone());
        if let Some(beat) = self.run.taken.last_mut().filter(|_| self.is_beat_latest) {
            beat.is_confirmed |= star.card.is_empty();
        }
    }

    pub(super) fn begin_moment(&mut self, keys: &Keys, is_beat: bool) {
        self.moment_number = keys.entry();
        self.is_beat_latest = is_beat;
        self.starred.clear();
    }
}
