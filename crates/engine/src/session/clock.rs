//! A device's clock can be set, or be wrong for a while. A game's never runs backwards or leaps.

use super::Session;
use crate::record::{LogLine, Millis, SavedGame};

/// A longer silence than this is a break, or a clock that has jumped.
const LONGEST_LULL: Millis = 2 * 60 * 60 * 1_000;

/// The latest time that the game has been seen at, as the game counts time.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clock(Millis);

impl Clock {
    pub fn of(game: &SavedGame) -> Self {
        let notes = game.notes();
        let last_entry = Millis::from(game.clock(0)) * 1_000;
        let last_entry =
            game.head.created.saturating_add(notes.paused_for).saturating_add(last_entry);
        Self(shifted(game, game.head.updated).max(last_entry))
    }
}

impl Session {
    /// Notes what the device's clock says, and gives the game's time. Call it as time passes.
    pub fn keep_time(&mut self, now: Millis) -> Millis {
        let steady = self.steady(now);
        let jump = steady.checked_signed_diff(shifted(&self.game, now));
        self.game.shift_clock(jump.unwrap_or_default());
        self.clock = Clock(steady);
        steady
    }

    /// Everything that was played. No gap in it is longer than a break.
    pub fn log(&self) -> Vec<LogLine> {
        let mut log = self.game.whole_log();
        let mut last = 0;
        let mut shown = 0_u32;
        for line in &mut log {
            let gap = line.at.saturating_sub(std::mem::replace(&mut last, line.at));
            if Millis::from(gap) * 1_000 <= LONGEST_LULL {
                shown = shown.saturating_add(gap);
            }
            line.at = shown;
        }
        log
    }

    /// A break is cut to just over the longest lull, which is enough for every wait to have ended.
    pub(super) fn steady(&self, now: Millis) -> Millis {
        let Clock(latest) = self.clock;
        shifted(&self.game, now).clamp(latest, latest.saturating_add(LONGEST_LULL + 1_000))
    }
}

fn shifted(game: &SavedGame, now: Millis) -> Millis {
    now.saturating_add_signed(game.notes().clock_shift)
}
