//! TR27: a PC who is not a side may put a point behind one that is bidding.

use engine::{SeatId, require};

use super::{AspectId, Bids, Conflict, Move, Party, Points, Refusal, Stance, Story, Tap};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ally {
    pub seat: SeatId,
    pub backs: Party,
    /// The card that says how they help. It changes no bid.
    pub card: Option<AspectId>,
}

impl Ally {
    /// What each adds to a bid, and pays with it.
    pub(crate) const STAKE: Points = Points::ONE;
}

impl Conflict {
    pub(crate) fn backers(&self, side: Party) -> impl Iterator<Item = Ally> {
        self.standing_allies().filter(move |ally| ally.backs == side)
    }

    /// What a side's backers add to its bid.
    pub(crate) fn backing(&self, side: Party) -> Points {
        self.backers(side).fold(Points::ZERO, |sum, _| sum.plus(Ally::STAKE))
    }

    /// Them as an ally, if they are one.
    pub(crate) fn ally(&self, party: Party) -> Option<Ally> {
        self.standing_allies().find(|ally| Party::Pc(ally.seat) == party)
    }

    pub(super) fn back(&mut self, seat: SeatId, backs: Party) {
        self.release(Party::Pc(seat));
        self.allies.push(Ally { seat, backs, card: None });
    }

    pub(super) fn help(&mut self, seat: SeatId, card: Option<AspectId>) {
        if let Some(ally) = self.allies.iter_mut().find(|ally| ally.seat == seat) {
            ally.card = card;
        }
    }

    /// Ends any backing of theirs, given or received.
    pub(super) fn release(&mut self, party: Party) {
        self.allies.retain(|ally| Party::Pc(ally.seat) != party && ally.backs != party);
    }

    /// Backing counts only while its side has the best stance, and shares it with another.
    pub(crate) fn standing_allies(&self) -> impl Iterator<Item = Ally> {
        let best = self.sides.iter().map(|side| side.stance).max();
        let level = self.sides.iter().filter(|side| Some(side.stance) == best);
        let level = Vec::from_iter(level.map(|side| side.party));
        self.allies
            .iter()
            .copied()
            .filter(move |ally| level.len() > 1 && level.contains(&ally.backs))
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
                match self.check_afford(pc, Ally::STAKE) {
                    Ok(()) => moves.extend(self.backing(seat, champion)),
                    Err(_) => moves.extend(self.side(pc).map(|_| Move::Withdraw(pc))),
                }
            }
        }
        Ok(moves)
    }

    /// A PC who is a side, or backs another, gives that up. A card that was helping is now how they help.
    pub(crate) fn backing(&self, seat: SeatId, backs: Party) -> Vec<Move> {
        let own = self.side(Party::Pc(seat));
        let card = own.filter(|it| it.stance == Stance::Positive).and_then(|it| it.aspect);
        let card = card.or_else(|| self.conflict()?.ally(Party::Pc(seat))?.card);
        let help = card.map(|card| Move::Help(seat, Some(card)));
        let withdraw = own.map(|it| Move::Withdraw(it.party));
        withdraw.into_iter().chain([Move::Back(seat, backs)]).chain(help).collect()
    }

    pub(crate) fn could_be_backed(&self, side: Party) -> bool {
        self.present_seats().any(|seat| self.is_free_to_back(seat.id, side))
    }

    /// They could, and back nobody yet.
    pub(crate) fn is_free_to_back(&self, seat: SeatId, side: Party) -> bool {
        self.check_not_backing(Party::Pc(seat)).and(self.check_back(seat, side)).is_ok()
    }

    pub(super) fn check_back(&self, seat: SeatId, side: Party) -> Result<(), Refusal> {
        let backer = Party::Pc(seat);
        require!(self.house.allies, Refusal::NoAllies);
        let conflict = self.open_conflict()?;
        self.check_in_scene(backer)?;
        require!(conflict.side(backer).is_none(), Refusal::IsASide(self.name(backer)));
        if conflict.ally(backer).is_some_and(|ally| ally.backs == side) {
            self.check_not_backing(backer)?;
        }
        require!(conflict.bidders().contains(&side), Refusal::NotBidding(self.name(side)));
        let has_sealed = self.house.bids == Bids::Sealed && conflict.bidding_has_begun();
        require!(!has_sealed, Refusal::TooLateToBack);
        self.check_afford(backer, Ally::STAKE)
    }

    pub(super) fn check_help(&self, seat: SeatId, card: Option<AspectId>) -> Result<(), Refusal> {
        let backer = Party::Pc(seat);
        require!(
            self.open_conflict()?.ally(backer).is_some(),
            Refusal::NotBacking(self.name(backer))
        );
        self.check_tapped(Tap(backer, Stance::Positive, card))
    }

    pub(super) fn check_not_backing(&self, party: Party) -> Result<(), Refusal> {
        match self.conflict().and_then(|conflict| conflict.ally(party)) {
            Some(ally) => {
                Err(Refusal::Backing { who: self.name(party), side: self.name(ally.backs) })
            }
            None => Ok(()),
        }
    }
}
