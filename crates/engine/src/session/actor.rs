use serde::{Deserialize, Serialize};

use crate::{Key, record::Sender};

/// Who submits an intent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Actor {
    /// The shared tablet, where anyone taps for anyone.
    Table,
    Seat(Key),
    Gm,
}

/// Who a view is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Audience {
    Table,
    /// A TV or projector, which can do nothing.
    Display,
    Seat(Key),
    Gm,
}

/// Whose business an intent is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Anyone,
    Table,
    /// That player's, or the table's for them.
    Seat(Key),
    /// The GM's, or the table's for them.
    Gm,
    /// That player's or the GM's, or the table's for either.
    SeatOrGm(Key),
    /// The GM's alone.
    Private,
}

impl Actor {
    /// Whose view it acts from.
    pub fn audience(self) -> Audience {
        match self {
            Self::Table => Audience::Table,
            Self::Seat(seat) => Audience::Seat(seat),
            Self::Gm => Audience::Gm,
        }
    }

    pub fn seat(self) -> Option<Key> {
        if let Self::Seat(seat) = self { Some(seat) } else { None }
    }

    pub(super) fn sender(self) -> Sender {
        self.seat()
    }

    pub(super) fn may(self, scope: Scope) -> bool {
        match scope {
            Scope::Anyone => true,
            Scope::Table => self == Self::Table,
            Scope::Seat(seat) => [Self::Table, Self::Seat(seat)].contains(&self),
            Scope::Gm => [Self::Table, Self::Gm].contains(&self),
            Scope::SeatOrGm(seat) => self.may(Scope::Seat(seat)) || self.may(Scope::Gm),
            Scope::Private => self == Self::Gm,
        }
    }
}

impl Audience {
    /// Who takes the actions in this audience's view.
    pub fn actor(self) -> Option<Actor> {
        match self {
            Self::Table => Some(Actor::Table),
            Self::Display => None,
            Self::Seat(seat) => Some(Actor::Seat(seat)),
            Self::Gm => Some(Actor::Gm),
        }
    }
}
