//! LR17: the run of the show, which gives a show that has a length its shape. It is only advice.

use engine::{Key, Seconds, Text};
use serde::{Deserialize, Serialize};

use super::{Phase, Show};

pub const MAX_BEATS: usize = 1_000;
/// The run counts in sixtieths of the show, which in an hour are minutes.
const SHARES: u32 = 60;
/// No change of scene is offered this soon after another.
const SHORTEST_SCENE: u32 = 4;
const INTERVAL: u32 = 5;
/// In minutes.
const LONGEST_ENDING: u32 = 5;

/// A card of the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Beat {
    Scene,
    Interval,
    Twist,
    /// The last few minutes.
    Ending,
}

/// A beat that the table has taken, with what was dealt or written for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TakenBeat {
    pub key: Key,
    pub beat: Beat,
    pub text: Text,
    /// In running time, as every time here is.
    pub at: Seconds,
    /// It was starred, or written after the curtain. A way to end that was only dealt may not have been used.
    pub is_confirmed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Run {
    pub taken: Vec<TakenBeat>,
    /// When a card was last taken or waved away. None that fell due before then is offered.
    answered: Seconds,
    /// The length that the show had when its last card was. Another length has an ending of its own.
    ended_at_length: Option<u32>,
}

/// Where a show stands in its run. Each number is of minutes, rounded up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    FirstHalf {
        to_interval: u32,
    },
    SecondHalf {
        left: u32,
    },
    /// Of a show that is too short for an interval.
    OneAct {
        left: u32,
    },
    Overrun,
}

impl Beat {
    /// The deck in `public/decks/line.txt` that it is dealt from.
    pub fn deck(self) -> Option<&'static str> {
        match self {
            Self::Scene => Some("scene-change"),
            Self::Interval => None,
            Self::Twist => Some("plot-twist"),
            Self::Ending => Some("ending"),
        }
    }
}

impl Run {
    /// How the play ended, if the table has said.
    pub fn ending(&self) -> Option<&TakenBeat> {
        self.taken.iter().rfind(|it| it.beat == Beat::Ending && it.is_confirmed)
    }

    pub fn latest(&self, beat: Beat) -> Option<&TakenBeat> {
        self.taken.iter().rfind(|taken| taken.beat == beat)
    }
}

impl Show {
    /// The card that is waiting. A later one takes the place of any that has not been answered.
    pub(crate) fn due_beat(&self, now: Seconds) -> Option<Beat> {
        let minutes = self.length.filter(|_| matches!(self.phase, Phase::Running { .. }))?;
        let running = self.running_time(now);
        let is_wanted = |(time, beat): &(Seconds, Beat)| match (beat, self.run.latest(*beat)) {
            (Beat::Scene, Some(last)) => {
                time.saturating_sub(last.at) >= share(minutes, SHORTEST_SCENE)
            }
            (Beat::Interval, Some(_)) => false,
            _ => true,
        };
        let (time, beat) =
            schedule(minutes).filter(|(time, _)| *time <= running).filter(is_wanted).last()?;
        let is_answered = match beat {
            Beat::Ending => self.run.ended_at_length == Some(minutes),
            _ => time <= self.run.answered,
        };
        (!is_answered).then_some(beat)
    }

    pub(crate) fn standing(&self, now: Seconds) -> Option<Standing> {
        let minutes = self.length?;
        let running = self.running_time(now);
        let until = |time: Seconds| time.saturating_sub(running).div_ceil(60);
        let interval = schedule(minutes).find(|(_, beat)| *beat == Beat::Interval);
        let has_had_it = self.run.latest(Beat::Interval).is_some();
        Some(match (until(minutes * 60), interval) {
            (0, _) => Standing::Overrun,
            (_, Some((time, _)))
                if !has_had_it
                    && (time > running || self.due_beat(now) == Some(Beat::Interval)) =>
            {
                Standing::FirstHalf { to_interval: until(time) }
            }
            (left, Some(_)) => Standing::SecondHalf { left },
            (left, None) => Standing::OneAct { left },
        })
    }

    /// In minutes, rounded up.
    pub(crate) fn left_of_interval(&self, interval: &TakenBeat, now: Seconds) -> u32 {
        let length = share(self.length.unwrap_or(SHARES), INTERVAL);
        length.saturating_sub(self.running_time(now).saturating_sub(interval.at)).div_ceil(60)
    }

    pub(super) fn take_beat(&mut self, key: Key, beat: Beat, text: Text, now: Seconds) {
        self.answer_beat(beat, now);
        let is_confirmed = matches!(self.phase, Phase::Over { .. });
        self.run.taken.push(TakenBeat {
            key,
            beat,
            text,
            at: self.running_time(now),
            is_confirmed,
        });
    }

    /// A beat of the table's own leaves any other card waiting.
    pub(super) fn answer_beat(&mut self, beat: Beat, now: Seconds) {
        if self.due_beat(now) == Some(beat) {
            self.run.answered = self.running_time(now);
            if beat == Beat::Ending {
                self.run.ended_at_length = self.length;
            }
        }
    }
}

/// When each card falls due in a show of so many minutes, in order.
fn schedule(minutes: u32) -> impl Iterator<Item = (Seconds, Beat)> {
    use Beat::*;
    let shares: &[(u32, Beat)] = match minutes {
        ..20 => &[(18, Scene), (33, Twist)],
        20..40 => &[(14, Scene), (26, Scene), (36, Twist)],
        40.. => &[(10, Scene), (20, Scene), (30, Interval), (41, Twist), (48, Scene)],
    };
    let ending = minutes * 60 - (minutes * 60 / 4).min(LONGEST_ENDING * 60);
    shares
        .iter()
        .map(move |(shares, beat)| (share(minutes, *shares), *beat))
        .chain([(ending, Ending)])
}

fn share(minutes: u32, shares: u32) -> Seconds {
    minutes * 60 * shares / SHARES
}
