//! TR28: the ways to make the world, and the five cards of the quick one.

use engine::{SeatId, require};
use serde::{Deserialize, Serialize};

use super::{Card, Kind, Party, Refusal, Seat, Story, Target};

/// The GM picks this many.
const ANTAGONISTS: usize = 2;

/// How the table has chosen to write its cards. It changes what is asked, and no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Way {
    Quick,
    Round,
    Phones,
    Paper,
}

/// One of the cards that each player picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Staple {
    Concept,
    Trouble,
    Power,
    Tie,
    Fact,
}

/// What the quick way asks for next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Name(SeatId),
    Card(SeatId, Staple),
    Antagonist,
}

impl Way {
    pub const ALL: [Self; 4] = [Self::Quick, Self::Round, Self::Phones, Self::Paper];
}

impl Wanted {
    pub(crate) fn party(self) -> Party {
        match self {
            Self::Name(seat) | Self::Card(seat, _) => Party::Pc(seat),
            Self::Antagonist => Party::Gm,
        }
    }
}

impl Staple {
    pub const ALL: [Self; 5] = [Self::Concept, Self::Trouble, Self::Power, Self::Tie, Self::Fact];

    /// Which it is, and whose, if it is one.
    pub(super) fn of(card: &Card) -> Option<(SeatId, Self)> {
        let writer = card.by.seat()?;
        let staple = match (card.on, &card.kind) {
            (Target::World | Target::Rules, _) => Self::Fact,
            (on, _) if on != Target::Pc(writer) => return None,
            (_, Kind::Concept) => Self::Concept,
            (_, Kind::Trouble) => Self::Trouble,
            (_, Kind::Power | Kind::Absolute(_)) => Self::Power,
            (_, Kind::Relationship) => Self::Tie,
            (_, Kind::Plain) => return None,
        };
        Some((writer, staple))
    }
}

impl Story {
    /// The way that was chosen. A table whose PCs have cards already goes round, until it says otherwise.
    pub(crate) fn way(&self) -> Option<Way> {
        let has_begun = self.aspects.iter().any(|it| matches!(it.card.on, Target::Pc(_)));
        self.chosen_way.or(has_begun.then_some(Way::Round))
    }

    /// Two laps of the table, since a tie needs its neighbour's name, and then the GM.
    pub(crate) fn wanted(&self) -> Option<Wanted> {
        let wants = self.as_seated().filter_map(|seat| self.wanted_from(Party::Pc(seat.id)));
        let is_second_lap = |it: &Wanted| matches!(it, Wanted::Card(_, Staple::Tie | Staple::Fact));
        wants.min_by_key(is_second_lap).or_else(|| self.wanted_from(Party::Gm))
    }

    /// The same of one person. In play, only a latecomer has anything left to pick.
    pub(crate) fn wanted_from(&self, party: Party) -> Option<Wanted> {
        let Party::Pc(id) = party else {
            return (self.is_building() && self.npcs.len() < ANTAGONISTS)
                .then_some(Wanted::Antagonist);
        };
        let seat = self.present(id).ok()?;
        if seat.names.pc.is_empty() {
            return Some(Wanted::Name(id));
        }
        self.staples_lacking(seat).first().map(|staple| Wanted::Card(id, *staple))
    }

    fn staples_lacking(&self, seat: &Seat) -> Vec<Staple> {
        if !self.is_building() {
            return seat.free_cards.clone();
        }
        let held = Vec::from_iter(self.live_aspects().filter_map(|it| Staple::of(&it.card)));
        Staple::ALL.into_iter().filter(|staple| !held.contains(&(seat.id, *staple))).collect()
    }

    pub(super) fn check_free(&self, card: &Card) -> Result<(), Refusal> {
        self.check_present(card.by)?;
        let is_owed = Staple::of(card).is_some_and(|(seat, staple)| {
            self.seat(seat).is_ok_and(|seat| seat.free_cards.contains(&staple))
        });
        require!(is_owed, Refusal::NotFree);
        require!(!card.text.is_empty(), Refusal::Blank);
        self.check_card(card)
    }
}
