//! TR21: the moves that make a conflict as the table does, a card at a time.

use engine::require;

use super::{
    AspectId, Conflict, Kind, Move, NpcId, Party, Refusal, Side, Stance, Story, Tap, Target,
};

impl Story {
    /// Whose tap a card is, unless the table has to be asked.
    pub(crate) fn tapper(&self, id: AspectId) -> Option<Party> {
        self.holder_of(id).map(|side| side.party).or(match self.aspect(id).ok()?.card.on {
            Target::Pc(seat) => Some(Party::Pc(seat)),
            Target::Npc(_) => self.awaits_gm().then_some(Party::Gm),
            Target::World | Target::Rules => None,
        })
    }

    pub(crate) fn holder_of(&self, id: AspectId) -> Option<&Side> {
        self.conflict()?.holder_of(id)
    }

    /// What tapping a card makes of a side. A Trouble starts as Hurts and any other as Helps; a
    /// second tap flips it, and a third puts it down. A card that is handed over keeps its stance.
    pub(crate) fn after_tapping(&self, party: Party, id: AspectId) -> Result<Side, Refusal> {
        let (first, second) = match self.aspect(id)?.card.kind {
            Kind::Trouble => (Stance::Negative, Stance::Positive),
            _ => (Stance::Positive, Stance::Negative),
        };
        let stance = match self.holder_of(id) {
            None => first,
            Some(holder) if holder.party != party => holder.stance,
            Some(holder) if holder.stance == first => second,
            Some(_) => return Ok(Side::untapped(party)),
        };
        Ok(Tap(party, stance, Some(id)).into())
    }

    /// What gives a side this stance and card, enlisting it if need be. Whoever held the card is
    /// left with no tap.
    pub(crate) fn take_side(&self, side: Side) -> Vec<Move> {
        self.moves_to(&with_side(self.sides().to_vec(), side))
    }

    /// The same for a card that the GM holds. It was never theirs, so their side goes back to what
    /// it was `before` they had it, which may be no side at all.
    pub(crate) fn take_from_gm(&self, side: Side, before: Option<Side>) -> Vec<Move> {
        let mut sides = with_side(self.sides().to_vec(), side);
        let is_free =
            |old: &Side| old.aspect.is_none() || sides.iter().all(|side| side.aspect != old.aspect);
        match before {
            Some(old) if is_free(&old) => sides = with_side(sides, old),
            None if self.picked_npc().is_none() => sides.retain(|side| side.party != Party::Gm),
            _ => {}
        }
        self.moves_to(&sides)
    }

    pub(crate) fn withdraw(&self, party: Party) -> Result<Vec<Move>, Refusal> {
        require!(self.side(party).is_some(), Refusal::NotASide(self.name(party)));
        require!(!self.conflict().is_some_and(Conflict::bidding_has_begun), Refusal::BiddingBegun);
        let others = self.sides().iter().filter(|side| side.party != party);
        Ok(self.moves_to(&Vec::from_iter(others.copied())))
    }

    /// Whether a tap for the GM would neither replace one, nor make a third side.
    fn awaits_gm(&self) -> bool {
        match self.side(Party::Gm) {
            Some(gm) => gm.stance == Stance::None || self.is_last_stand() && gm.aspect.is_none(),
            None => self.full_conflict().is_none(),
        }
    }

    fn picked_npc(&self) -> Option<NpcId> {
        self.conflict()?.stands_for
    }

    /// A save has one set of moves for a conflict that is being gathered, and one for a full one.
    fn moves_to(&self, wanted: &[Side]) -> Vec<Move> {
        let taps = |sides: &[Side]| Vec::from_iter(sides.iter().map(|side| side.tap()));
        let held = self.full_conflict().map_or(&[][..], |conflict| &conflict.sides);
        let lacks = |sides: &[Side], party: &Party| sides.iter().all(|side| side.party != *party);
        let parties = |sides: &[Side]| Vec::from_iter(sides.iter().map(|side| side.party));
        let mut moves = Vec::new();
        if taps(wanted) == taps(self.sides()) {
            return moves;
        }
        if wanted.len() < 2 {
            moves.extend((!held.is_empty()).then_some(Move::Drop));
            moves.push(Move::Gather(wanted.first().map(|side| side.tap())));
            moves.extend(self.picked_npc().map(Move::StandFor));
            return moves;
        }
        if held.is_empty() {
            moves.push(Move::Conflict(parties(wanted)));
        } else {
            moves
                .extend(parties(wanted).into_iter().filter(|it| lacks(held, it)).map(Move::Enlist));
            moves.extend(
                parties(held).into_iter().filter(|it| lacks(wanted, it)).map(Move::Withdraw),
            );
        }
        for side in wanted {
            let was = held.iter().find(|old| old.party == side.party).copied();
            if was.unwrap_or(Side::untapped(side.party)).tap() != side.tap() {
                moves.push(Move::Tap(side.party, side.stance, side.aspect));
            }
        }
        moves
    }
}

fn with_side(mut sides: Vec<Side>, new: Side) -> Vec<Side> {
    for holder in sides.iter_mut().filter(|side| new.aspect.is_some() && side.aspect == new.aspect)
    {
        *holder = Side::untapped(holder.party);
    }
    match sides.iter_mut().find(|side| side.party == new.party) {
        Some(side) => *side = new,
        None => sides.push(new),
    }
    sides
}
