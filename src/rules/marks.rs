//! Moves change the story. Marks change how it lies on the table.

use serde::{Deserialize, Serialize};

use super::{
    Key, Keys, Rules, SeatId, Seconds, Text, Written,
    line::{self, Part, Production, Stage},
    three_acts::{self, AspectId, Board, NpcId, Party, Points, Secret, Tap},
};
use crate::words;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mark {
    /// TR18: every seat, in the order in which people sit.
    Seats(Vec<SeatId>),
    /// TR18: whose building turn it is.
    Turn(Party),
    /// TR19.
    PutAway(NpcId),
    BringOut(NpcId),
    /// TR20: how the open scene is framed.
    Place(Text),
    Want(Text),
    About(AspectId),
    NpcIn(NpcId),
    NpcOut(NpcId),
    /// TR21: a conflict that has one side so far, or none.
    Gather(Option<Tap>),
    Disband,
    /// TR21: whom the GM's side is named for.
    StandFor(NpcId),
    /// TR22: a bid called aloud.
    Bid(Party, Points),
    /// TR24: the rest of this entry seats one of the playset's people, with their cards.
    Claim(usize),
    /// TR25: what follows was face down.
    TurnUp(Secret),
    /// TR25: this face-down person of the playset is an NPC whom the table has already.
    Unmask(usize, NpcId),
    /// TR26: whether a card's latest rewording only fixed a typo.
    Typo(AspectId, bool),
    /// TR8: in a copy to send, it stands for a sealed bid that was never revealed.
    Unsent,
    /// LR13. An empty one is none.
    Production(Box<Production>),
    /// LR14: whom an actor is playing. An empty one is none.
    Part(SeatId, Part),
    /// LR15: in minutes.
    Length(Option<u32>),
}

/// One part of an entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change<M> {
    Move(M),
    Mark(Mark),
}

/// Why the table does not take a mark, or will not let a move be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MarkRefusal {
    #[error("{}", words::mark_of_other_game())]
    OtherGame,
    #[error("{}", words::odd_seating())]
    OddSeating,
    #[error("{}", words::npc_is_put_away(.0))]
    PutAway(Text),
    #[error("{}", words::npc_name_taken(.0))]
    NameTaken(Text),
    #[error("{}", words::bids_uneven())]
    BidsUneven,
    #[error("{}", words::part_needs_stage(.0))]
    NotOnStage(Text),
    #[error("{}", words::odd_length())]
    OddLength,
    #[error("{}", words::prepared_is_taken())]
    Taken,
    #[error(transparent)]
    Show(#[from] line::Refusal),
    #[error(transparent)]
    Story(#[from] three_acts::Refusal),
}

/// What the marks have made of the table, and the key of everything on it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tabletop {
    seats: Vec<(SeatId, Key)>,
    pub stage: Stage,
    pub board: Board,
}

/// A game's state, and how it lies on the table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position<R> {
    pub state: R,
    pub top: Tabletop,
}

/// Why a change was not made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Objection<E: std::error::Error> {
    #[error(transparent)]
    Move(E),
    #[error(transparent)]
    Mark(MarkRefusal),
}

impl Tabletop {
    pub fn seat(&self, key: Key) -> Option<SeatId> {
        self.seats.iter().find(|(_, known)| *known == key).map(|(seat, _)| *seat)
    }

    pub fn seat_key(&self, seat: SeatId) -> Key {
        self.seats.iter().find(|(known, _)| *known == seat).map(|(_, key)| *key).unwrap_or_default()
    }

    pub fn seat_keys(&self) -> impl Iterator<Item = Key> {
        self.seats.iter().map(|(_, key)| *key)
    }

    /// Whether the key names something that is in the game now.
    pub fn has(&self, key: Key) -> bool {
        self.seat(key).is_some() || self.stage.quotes.contains(&key) || self.board.has(key)
    }

    pub(super) fn follow_seats(
        &mut self,
        seats: impl Iterator<Item = SeatId> + Clone,
        keys: &mut Keys,
    ) {
        self.seats.retain(|(known, _)| seats.clone().any(|seat| seat == *known));
        for seat in seats.skip(self.seats.len()) {
            self.seats.push((seat, keys.fresh()));
        }
    }
}

impl<R: Rules> Position<R> {
    pub(crate) fn open(opening: &R::Opening) -> Result<Self, R::Refusal> {
        let (state, mut top) = (R::open(opening)?, Tabletop::default());
        state.follow(None, 0, &mut top, &mut Keys::of_entry(0));
        Ok(Self { state, top })
    }

    /// Makes a change as a replay does, or refuses it and changes nothing.
    pub(crate) fn apply(
        &mut self,
        change: &Change<R::Move>,
        now: Seconds,
        keys: &mut Keys,
    ) -> Result<(), Objection<R::Refusal>> {
        match change {
            Change::Move(mv) => {
                self.state.play(mv, now).map_err(Objection::Move)?;
                self.state.follow(Some(mv), now, &mut self.top, keys);
                Ok(())
            }
            Change::Mark(mark) => {
                self.state.mark(mark, &mut self.top, keys).map_err(Objection::Mark)
            }
        }
    }

    /// Whether a table may make these changes now. This asks more than a replay does, so that a
    /// newer refusal never stops an older save from opening.
    pub(crate) fn check(
        &self,
        changes: &[Change<R::Move>],
        now: Seconds,
    ) -> Result<(), Objection<R::Refusal>> {
        let allows = |position: &Self, mv| {
            position.state.check(mv, now).map_err(Objection::Move)?;
            position.state.allows(mv, &position.top).map_err(Objection::Mark)
        };
        if let [Change::Move(only)] = changes {
            return allows(self, only);
        }
        let (mut next, mut keys) = (self.clone(), Keys::of_entry(0));
        changes.iter().try_for_each(|change| {
            change.as_move().map_or(Ok(()), |mv| allows(&next, mv))?;
            next.apply(change, now, &mut keys)
        })
    }
}

impl<M> Change<M> {
    pub fn as_move(&self) -> Option<&M> {
        match self {
            Self::Move(mv) => Some(mv),
            Self::Mark(_) => None,
        }
    }
}

impl<M> From<Mark> for Change<M> {
    fn from(mark: Mark) -> Self {
        Self::Mark(mark)
    }
}

impl<M: Written> Written for Change<M> {
    fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text)) {
        use Mark::*;
        match self {
            Self::Move(mv) => mv.each_text(visit),
            Self::Mark(Place(text) | Want(text)) => visit(text),
            Self::Mark(Production(production)) => production.each_text(visit),
            Self::Mark(Part(_, part)) => {
                [&mut part.name, &mut part.want].into_iter().for_each(visit)
            }
            Self::Mark(Claim(_) | TurnUp(_) | Unmask(..) | Typo(..) | Length(_)) => {}
            Self::Mark(Seats(_) | Turn(_) | PutAway(_) | BringOut(_)) => {}
            Self::Mark(About(_) | NpcIn(_) | NpcOut(_)) => {}
            Self::Mark(Gather(_) | Disband | StandFor(_) | Bid(..) | Unsent) => {}
        }
    }
}
