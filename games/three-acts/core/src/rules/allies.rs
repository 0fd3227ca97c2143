//! TR27: a PC who is not a side may put a point behind one that is bidding.

use engine::{SeatId, require};

use super::{Bids, Conflict, Party, Points, Refusal, Story};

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
        self.allies.iter().filter(move |ally| ally.backs == side).map(|ally| ally.seat)
    }

    /// What a side's backers add to its bid.
    pub(crate) fn backing(&self, side: Party) -> Points {
        self.backers(side).fold(Points::ZERO, |sum, _| sum.plus(Ally::STAKE))
    }

    pub(crate) fn backed_by(&self, party: Party) -> Option<Party> {
        self.allies.iter().find(|ally| Party::Pc(ally.seat) == party).map(|ally| ally.backs)
    }

    /// For once the sides or their taps have changed.
    pub(super) fn release_idle_allies(&mut self) {
        let bidders = self.bidders();
        self.allies.retain(|ally| bidders.contains(&ally.backs));
    }
}

impl Story {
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
