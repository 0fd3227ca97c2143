use serde::{Deserialize, Serialize};

/// The face showing on a six-sided die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Die(u8);

#[derive(Debug, thiserror::Error)]
#[error("a die has no face {0}")]
pub struct NoSuchFace(u8);

impl Die {
    pub fn faces() -> impl Iterator<Item = Self> {
        (1..=6).map(Self)
    }

    /// The face for 64 uniformly random bits, among which the low faces' advantage is lost.
    pub(crate) fn from_random(bits: u64) -> Self {
        Self((bits % 6) as u8 + 1)
    }

    pub fn face(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Die {
    type Error = NoSuchFace;

    fn try_from(face: u8) -> Result<Self, NoSuchFace> {
        Self::faces().find(|die| die.0 == face).ok_or(NoSuchFace(face))
    }
}

impl From<Die> for u8 {
    fn from(die: Die) -> Self {
        die.0
    }
}
