use serde::{Deserialize, Serialize};

/// A button on the cue board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Thunder,
    Doorbell,
    Telephone,
    Applause,
    Sting,
    Foghorn,
    Blackout,
    Dawn,
    Moonlight,
    Inferno,
}

/// The button that Tech reaches for, and the one that their finger finds on a low result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cue {
    pub wanted: Effect,
    pub slip: Effect,
}

impl Effect {
    pub const ALL: [Self; 10] = [
        Self::Thunder,
        Self::Doorbell,
        Self::Telephone,
        Self::Applause,
        Self::Sting,
        Self::Foghorn,
        Self::Blackout,
        Self::Dawn,
        Self::Moonlight,
        Self::Inferno,
    ];

    pub fn is_light(self) -> bool {
        matches!(self, Self::Blackout | Self::Dawn | Self::Moonlight | Self::Inferno)
    }
}

impl Cue {
    /// A cue whose slip is the other effect that `random` picks.
    pub fn new(wanted: Effect, random: usize) -> Self {
        let count = Effect::ALL.len();
        let offset = 1 + random % (count - 1);
        Self { wanted, slip: Effect::ALL[(wanted as usize + offset) % count] }
    }
}
