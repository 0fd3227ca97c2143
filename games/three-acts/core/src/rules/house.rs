use std::fmt;

use engine::{is_default, require};
use serde::{Deserialize, Serialize};

use super::Refusal;

/// The chips on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Points(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct House {
    /// TR2: what a PC starts on. `None` is one for each player.
    pub points: Option<Points>,
    /// TR2: the GM's budget. `None` is two more than there are players.
    pub budget: Option<Points>,
    pub refill: Refill,
    pub pay: Pay,
    pub bids: Bids,
    /// TR27. A save that does not say has none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub allies: bool,
}

/// A set of house rules that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Preset {
    /// T11, T19: points are dealt once, and only the GM's are renewed.
    AsWritten,
    OurWay,
    SealedBids,
}

/// TR3: what a new Act does to a PC's points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refill {
    TopUp,
    Reset,
    Carry,
}

/// TR7: whose bids are spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pay {
    All,
    Winner,
}

/// TR8: how bids are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bids {
    Open,
    Sealed,
}

impl Points {
    pub(crate) const ZERO: Self = Self(0);
    pub(crate) const ONE: Self = Self(1);
    /// TR2: what we suggest for each of two players.
    pub(crate) const FOR_TWO: Self = Self(3);
    /// The most that a house rule can deal.
    pub(crate) const MAX_DEAL: Self = Self(99);

    #[must_use]
    pub(crate) fn plus(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }

    #[must_use]
    pub(crate) fn minus(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Our way.
impl Default for House {
    fn default() -> Self {
        Self {
            points: None,
            budget: None,
            refill: Refill::TopUp,
            pay: Pay::All,
            bids: Bids::Open,
            allies: true,
        }
    }
}

impl House {
    pub(crate) fn starting_points(self, players: usize) -> Points {
        self.points.unwrap_or(Points(players as u32))
    }

    pub fn gm_budget(self, players: usize) -> Points {
        self.budget.unwrap_or(Points(players as u32 + 2))
    }

    pub(super) fn check(self) -> Result<(), Refusal> {
        require!(self.points.max(self.budget) <= Some(Points::MAX_DEAL), Refusal::DealTooLarge);
        Ok(())
    }
}

impl Preset {
    pub const ALL: [Self; 3] = [Self::AsWritten, Self::OurWay, Self::SealedBids];

    pub fn house(self) -> House {
        match self {
            Self::AsWritten => House { refill: Refill::Carry, allies: false, ..House::default() },
            Self::OurWay => House::default(),
            Self::SealedBids => House { bids: Bids::Sealed, ..House::default() },
        }
    }
}

impl Refill {
    pub(super) fn apply(self, held: Points, starting: Points) -> Points {
        match self {
            Self::TopUp => held.max(starting),
            Self::Reset => starting,
            Self::Carry => held,
        }
    }
}
