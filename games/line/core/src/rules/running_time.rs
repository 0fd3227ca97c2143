//! LR12, LR15: how long the show has run, and how long it is meant to.

use engine::Seconds;

use super::{Phase, Show};

/// A longer silence than this is a break, and no part of the show's running time.
const LONGEST_LULL: Seconds = 2 * 60 * 60;
/// In minutes.
pub(super) const LONGEST_SHOW: u32 = 600;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Breaks {
    last_move: Seconds,
    so_far: Seconds,
}

impl Breaks {
    pub(crate) fn note_move(&mut self, phase: Phase, now: Seconds) {
        if matches!(phase, Phase::Running { since } if since < now) {
            self.so_far = self.until(now);
        }
        self.last_move = now;
    }

    fn until(self, now: Seconds) -> Seconds {
        let lull = now.saturating_sub(self.last_move);
        self.so_far.saturating_add(if lull > LONGEST_LULL { lull } else { 0 })
    }
}

impl Show {
    pub(crate) fn running_time(&self, now: Seconds) -> Seconds {
        self.time_since_lights_up(now).saturating_sub(self.breaks.until(now))
    }

    pub(super) fn time_since_lights_up(&self, now: Seconds) -> Seconds {
        match self.phase {
            Phase::Casting => 0,
            Phase::Running { since } => now.saturating_sub(since),
            Phase::Over { length } => length,
        }
    }
}
