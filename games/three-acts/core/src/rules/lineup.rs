//! TR21, TR22: a conflict as the table makes it, a card at a time, and the bids that it calls.

use serde::{Deserialize, Serialize};

use super::{
    AspectId, Bids, Board, Conflict, Kind, Moment, Move, NpcId, Party, Points, Refusal, Stance,
    Story, Target, Verdict,
};
use crate::rules::{Change, Mark, Rules};

/// A side, its stance, and the card that it has tapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tap(pub Party, pub Stance, pub Option<AspectId>);

/// How a conflict would come out if it were ended now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub moves: Vec<Move>,
    pub verdict: Verdict,
}

impl Ending {
    pub fn is_shared(&self) -> bool {
        self.moves.contains(&Move::Share)
    }
}

impl Board {
    /// The sides of the open conflict, however few.
    pub fn sides(&self, story: &Story) -> Vec<Tap> {
        match story.conflict() {
            Some(conflict) => conflict
                .sides
                .iter()
                .map(|side| Tap(side.party, side.stance, side.aspect))
                .collect(),
            None => Vec::from_iter(self.lone_side),
        }
    }

    pub fn side(&self, story: &Story, party: Party) -> Option<Tap> {
        self.sides(story).into_iter().find(|side| side.0 == party)
    }

    /// Whose tap a card is, unless the table has to be asked.
    pub fn tapper(&self, story: &Story, id: AspectId) -> Option<Party> {
        let holder = self.sides(story).into_iter().find(|side| side.2 == Some(id));
        holder.map(|side| side.0).or(match story.aspect(id).ok()?.card.on {
            Target::Pc(seat) => Some(Party::Pc(seat)),
            Target::Npc(_) => self.awaits_gm(story).then_some(Party::Gm),
            Target::World | Target::Rules => None,
        })
    }

    /// Whether a tap for the GM would neither replace one, nor make a third side.
    fn awaits_gm(&self, story: &Story) -> bool {
        match self.side(story, Party::Gm) {
            Some(Tap(_, stance, _)) => stance == Stance::None,
            None => story.conflict().is_none(),
        }
    }

    /// What tapping a card makes of a side. A Trouble starts as Hurts and any other as Helps; a
    /// second tap flips it, and a third puts it down. A card that is handed over keeps its stance.
    pub fn after_tapping(&self, story: &Story, party: Party, id: AspectId) -> Result<Tap, Refusal> {
        let (first, second) = match story.aspect(id)?.card.kind {
            Kind::Trouble => (Stance::Negative, Stance::Positive),
            _ => (Stance::Positive, Stance::Negative),
        };
        Ok(match self.sides(story).into_iter().find(|side| side.2 == Some(id)) {
            None => Tap(party, first, Some(id)),
            Some(Tap(holder, stance, _)) if holder != party => Tap(party, stance, Some(id)),
            Some(Tap(_, stance, _)) if stance == first => Tap(party, second, Some(id)),
            Some(_) => Tap(party, Stance::None, None),
        })
    }

    /// What gives a side this stance and card, enlisting it if need be. Whoever held the card is
    /// left with no tap.
    pub fn take_side(&self, story: &Story, tap: Tap) -> Vec<Change<Move>> {
        self.line_up(story, &with_tap(self.sides(story), tap))
    }

    /// The same for a card that the GM holds. It was never theirs, so their side goes back to what
    /// it was `before` they had it, which may be no side at all.
    pub fn take_from_gm(&self, story: &Story, tap: Tap, before: Option<Tap>) -> Vec<Change<Move>> {
        let mut sides = with_tap(self.sides(story), tap);
        let is_free = |old: &Tap| old.2.is_none() || sides.iter().all(|side| side.2 != old.2);
        match before {
            Some(old) if is_free(&old) => sides = with_tap(sides, old),
            None if self.stands_for.is_none() => sides.retain(|side| side.0 != Party::Gm),
            _ => {}
        }
        self.line_up(story, &sides)
    }

    pub fn withdraw(&self, story: &Story, party: Party) -> Result<Vec<Change<Move>>, Refusal> {
        let mut sides = self.sides(story);
        let at = sides.iter().position(|side| side.0 == party);
        sides.remove(at.ok_or_else(|| Refusal::NotASide(story.name(party)))?);
        if self.bidding_has_begun(story) {
            return Err(Refusal::BiddingBegun);
        }
        Ok(self.line_up(story, &sides))
    }

    /// The NPC whose card the GM has tapped; or else the one that was picked, or the only one in
    /// the scene.
    pub fn gm_stands_for(&self, story: &Story, tapped: Option<AspectId>) -> Option<NpcId> {
        match (tapped.map(|id| story.aspects[id.0].card.on), &self.framing.npcs[..]) {
            (Some(Target::Npc(npc)), _) => Some(npc),
            (_, [only]) => self.stands_for.or(Some(*only)),
            _ => self.stands_for,
        }
    }

    /// TR4: from the first bid, called or sealed, the sides and their taps stand.
    pub fn bidding_has_begun(&self, story: &Story) -> bool {
        !self.called.is_empty() || story.conflict().is_some_and(Conflict::bidding_has_begun)
    }

    /// What a side's bid stands at.
    pub fn bid(&self, conflict: &Conflict, party: Party) -> Points {
        let called = self.called.iter().find(|(other, _)| *other == party);
        called.map_or(conflict.floor(party), |(_, bid)| *bid)
    }

    /// How the conflict ends on its taps and the bids called so far. If those are level, it ends
    /// by being shared. `None` while it waits for a second side, or for sealed bids.
    pub fn ending(&self, story: &Story) -> Option<Ending> {
        let conflict = story.conflict()?;
        let bidders = conflict.bidders();
        let mut moves = match story.house.bids {
            _ if bidders.is_empty() => vec![Move::Resolve],
            Bids::Sealed if conflict.is_tied() && conflict.yet_to_seal() == bidders => Vec::new(),
            Bids::Sealed => return None,
            Bids::Open => {
                let bids = bidders.into_iter().map(|party| (party, self.bid(conflict, party)));
                vec![Move::Bid(bids.collect())]
            }
        };
        let mut after = story.after(&moves, 0).ok()?;
        if after.play(&Move::Share, 0).is_ok() {
            moves.push(Move::Share);
        }
        let Some(Moment::Conflict(verdict)) = after.latest else { return None };
        Some(Ending { moves, verdict })
    }

    /// Whether a bid has been called since the story last heard them.
    pub(super) fn has_raised(&self, story: &Story) -> bool {
        let raised = |conflict: &Conflict| {
            self.called.iter().any(|(party, bid)| *bid != conflict.floor(*party))
        };
        story.conflict().is_some_and(raised)
    }

    /// The story holds a conflict of two sides or more, and the board one of fewer.
    fn line_up(&self, story: &Story, wanted: &[Tap]) -> Vec<Change<Move>> {
        if wanted == self.sides(story) {
            return Vec::new();
        }
        let held = story.conflict().map(|_| self.sides(story));
        if let [] | [_] = wanted {
            let dropped = held.map(|_| Change::Move(Move::Drop));
            return dropped
                .into_iter()
                .chain([Mark::Gather(wanted.first().copied()).into()])
                .chain(self.stands_for.map(|npc| Mark::StandFor(npc).into()))
                .collect();
        }
        let has = |sides: &[Tap], party| sides.iter().any(|side| side.0 == party);
        let mut moves = Vec::new();
        match &held {
            None => moves.push(Move::Conflict(wanted.iter().map(|side| side.0).collect())),
            Some(held) => {
                moves.extend(
                    wanted
                        .iter()
                        .filter(|side| !has(held, side.0))
                        .map(|side| Move::Enlist(side.0)),
                );
                moves.extend(
                    held.iter()
                        .filter(|side| !has(wanted, side.0))
                        .map(|side| Move::Withdraw(side.0)),
                );
            }
        }
        for &Tap(party, stance, aspect) in wanted {
            let was = held.iter().flatten().find(|side| side.0 == party);
            if was.map_or((Stance::None, None), |side| (side.1, side.2)) != (stance, aspect) {
                moves.push(Move::Tap(party, stance, aspect));
            }
        }
        moves.into_iter().map(Change::Move).collect()
    }
}

fn with_tap(mut sides: Vec<Tap>, tap: Tap) -> Vec<Tap> {
    for other in sides.iter_mut().filter(|other| tap.2.is_some() && other.2 == tap.2) {
        *other = Tap(other.0, Stance::None, None);
    }
    match sides.iter_mut().find(|side| side.0 == tap.0) {
        Some(side) => *side = tap,
        None => sides.push(tap),
    }
    sides
}
