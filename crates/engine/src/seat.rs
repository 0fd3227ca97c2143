use serde::{Deserialize, Serialize};

pub const MAX_PLAYERS: usize = 12;

/// A place at the table. Names can change or repeat; a seat cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SeatId(pub u8);

impl SeatId {
    /// Every seat that a table can have, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..MAX_PLAYERS as u8).map(Self)
    }
}
