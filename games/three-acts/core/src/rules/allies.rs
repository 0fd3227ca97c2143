//! TR27: a PC who is not a side may put a point behind one that is bidding.

use engine::{SeatId, require};

use super::{Bids, Conflict, Move, Party, Points, Refusal, Story};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ally {
    pub seat: SeatId,
    pub backs: Party,
}

impl Ally {
    /// What each adds to a bid, and pays with it.
    pub(crate) const STAKE: Points = Points::ONE;
}

impl Conflict {
    pub(crate) fn backers(&self, side: Party) -> impl Iterator<Item = SeatId> {
        self.standing_allies().filter(move |ally| ally.backs == side).map(|ally| ally.seat)
    }

    /// What a side's backers add to its bid.
    pub(crate) fn backing(&self, side: Party) -> Points {
        self.backers(side).fold(Points::ZERO, |sum, _| sum.plus(Ally::STAKE))
    }

    pub(crate) fn backed_by(&self, party: Party) -> Option<Party> {
        self.standing_allies().find(|ally| Party::Pc(ally.seat) == party).map(|ally| ally.backs)
    }

    pub(super) fn back(&mut self, seat: SeatId, backs: Party) {
        self.release(Party::Pc(seat));
        self.allies.push(Ally { seat, backs });
    }

    /// Ends any backing of theirs, given or received.
    pub(super) fn release(&mut self, party: Party) {
        self.allies.retain(|ally| Party::Pc(ally.seat) != party && ally.backs != party);
    }

    /// Backing counts only while its side has the best stance, and shares it with another.
    fn standing_allies(&self) -> impl Iterator<Item = &Ally> {
        let best = self.sides.iter().map(|side| side.stance).max();
        let level = self.sides.iter().filter(|side| Some(side.stance) == best);
        let level = Vec::from_iter(level.map(|side| side.party));
        self.allies.iter().filter(move |ally| level.len() > 1 && level.contains(&ally.backs))
    }
}

impl Story {
    /// The PC whom the rest would stand behind: the first who is bidding against the GM.
    pub(crate) fn champion(&self) -> Option<Party> {
        let bidders = self.conflict()?.bidders();
        bidders.iter().copied().find(|it| *it != Party::Gm).filter(|_| bidders.contains(&Party::Gm))
    }

    /// The moves by which everyone else in the scene stands behind them, with a point if they have one.
    pub(crate) fn uniting(&self) -> Result<Vec<Move>, Refusal> {
        require!(self.house.allies, Refusal::NoAllies);
        let champion = self.champion().ok_or(Refusal::NotBidding(self.name(Party::Gm)))?;
        let mut moves = Vec::new();
        for seat in self.present_seats().map(|seat| seat.id) {
            let pc = Party::Pc(seat);
            if pc != champion && self.check_in_scene(pc).and(self.check_not_backing(pc)).is_ok() {
                moves.extend(self.side(pc).map(|_| Move::Withdraw(pc)));
                moves.extend(
                    self.check_afford(pc, Ally::STAKE).ok().map(|()| Move::Back(seat, champion)),
                );
            }
        }
        Ok(moves)
    }

    pub(super) fn check_back(&self, seat: SeatId, side: Party) -> Result<(), Refusal> {
        let backer = Party::Pc(seat);
        require!(self.house.allies, Refusal::NoAllies);
        let conflict = self.open_conflict()?;
        self.check_in_scene(backer)?;
        require!(conflict.side(backer).is_none(), Refusal::IsASide(self.name(backer)));
        self.check_not_backing(backer)?;
        require!(conflict.bidders().contains(&side), Refusal::NotBidding(self.name(side)));
        let has_sealed = self.house.bids == Bids::Sealed && conflict.bidding_has_begun();
        require!(!has_sealed, Refusal::TooLateToBack);
        self.check_afford(backer, Ally::STAKE)
    }

    pub(super) fn check_not_backing(&self, party: Party) -> Result<(), Refusal> {
        match self.conflict().and_then(|conflict| conflict.backed_by(party)) {
            Some(side) => Err(Refusal::Backing { who: self.name(party), side: self.name(side) }),
            None => Ok(()),
        }
    }
}
