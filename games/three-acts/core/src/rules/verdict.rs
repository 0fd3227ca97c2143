//! How a conflict comes out.

use engine::{Game, Keys, ReplayStep};

use super::{
    Ally, Aspect, AspectId, Bids, Conflict, Moment, Move, NpcId, Party, Pay, Points, Side, Stance,
    Story, Target,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub outcomes: Vec<Outcome>,
    /// T15, TR10: what whoever decides must leave true.
    pub must_hold: Vec<AspectId>,
    /// TR21: whom the GM's side was named for.
    pub gm_stood_for: Option<NpcId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub side: Side,
    pub decides: bool,
    pub pays: Points,
    pub earns: Points,
    /// TR27: its backers, if it pays, since they then do.
    pub allies: Vec<Ally>,
}

/// The moves that would end a conflict now, and what would come of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub moves: Vec<Move>,
    pub verdict: Verdict,
}

impl Verdict {
    pub(crate) fn deciders(&self) -> impl Iterator<Item = Party> {
        self.outcomes.iter().filter(|outcome| outcome.decides).map(|outcome| outcome.side.party)
    }

    /// What each side and each ally pays.
    pub(crate) fn payments(&self) -> impl Iterator<Item = (Party, Points)> {
        self.outcomes.iter().flat_map(|Outcome { side, pays, allies, .. }| {
            let allies = allies.iter().map(|ally| (Party::Pc(ally.seat), Ally::STAKE));
            [(side.party, *pays)].into_iter().chain(allies)
        })
    }
}

impl Ending {
    pub(crate) fn is_shared(&self) -> bool {
        self.moves.contains(&Move::Share)
    }
}

impl Story {
    /// How the open conflict comes out if it ends as it stands.
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        let scene = self.scene()?;
        let conflict = self.full_conflict()?;
        let leaders = conflict.leaders();
        let outcome = |side: &Side| {
            let decides = leaders.contains(&side.party);
            let pays = side.bid.filter(|_| decides || self.house.pay == Pay::All); // TR7
            let earns = Points(u32::from(side.stance == Stance::Negative)); // TR6
            let allies = conflict.backers(side.party).filter(|_| pays.is_some()).collect();
            Outcome { side: *side, decides, pays: pays.unwrap_or_default(), earns, allies }
        };
        let holds = |aspect: &&Aspect| {
            let at_hand = !matches!(aspect.card.on, Target::Pc(pc) if !scene.cast.contains(&pc));
            let absolute = aspect.card.kind.niche().is_some() && !aspect.card.text.is_empty();
            absolute && at_hand || conflict.holder_of(aspect.id).is_some()
        };
        Some(Verdict {
            outcomes: conflict.sides.iter().map(outcome).collect(),
            must_hold: self.live_aspects().filter(holds).map(|aspect| aspect.id).collect(),
            gm_stood_for: self.gm_stands_for(),
        })
    }

    /// How the latest conflict came out, unless something has happened since.
    pub(crate) fn last_verdict(&self) -> Option<&Verdict> {
        self.latest.as_ref()?.verdict.as_ref()
    }

    /// The same, for as long as the table is still looking at it.
    pub(crate) fn fresh_verdict(&self) -> Option<&Verdict> {
        self.last_verdict().filter(|_| self.is_verdict_up)
    }

    /// How the conflict ends on its taps and the bids called so far. If those are level, it ends
    /// by being shared. `None` while it waits for a second side, or for sealed bids.
    pub(crate) fn ending(&self) -> Option<Ending> {
        let conflict = self.full_conflict()?;
        let bidders = conflict.bidders();
        let mut moves = match self.house.bids {
            _ if bidders.is_empty() => vec![Move::Resolve],
            Bids::Sealed if conflict.is_tied() && conflict.yet_to_seal() == bidders => Vec::new(),
            Bids::Sealed => return None,
            Bids::Open => {
                let bids = bidders.into_iter().map(|party| (party, conflict.standing_bid(party)));
                vec![Move::Bid(bids.collect())]
            }
        };
        let mut after = self.after(&moves, 0).ok()?;
        if after.try_out(&Move::Share, 0).is_ok() {
            moves.push(Move::Share);
        }
        let has_ended = after.conflict().is_none();
        Some(Ending { moves, verdict: after.latest.filter(|_| has_ended)?.verdict? })
    }

    /// Hears a round of bids, and ends the conflict unless they tie.
    pub(super) fn hear_bids(&mut self, hear: impl FnOnce(&mut Conflict), keys: &mut Keys) {
        self.update_conflict(hear);
        if self.check_resolve().is_ok() {
            self.settle(keys);
        }
    }

    /// TR9: points move only here.
    pub(super) fn settle(&mut self, keys: &mut Keys) {
        let Some(verdict) = self.verdict() else { return };
        verdict.payments().for_each(|(party, points)| self.pay(party, points));
        for Outcome { side, earns, allies, .. } in &verdict.outcomes {
            self.earn(side.party, *earns);
            for id in allies.iter().filter_map(|ally| ally.card).chain(side.aspect) {
                self.aspects[id.0].is_seen = true;
            }
        }
        self.foe = verdict.gm_stood_for.filter(|_| self.is_finale()).or(self.foe);
        self.set_conflict(None);
        let key = keys.fresh();
        self.latest = Some(Moment::new(key, key, Some(verdict)));
        self.is_verdict_up = true;
    }
}

/// How a conflict came out, if this step is what ended it.
pub fn verdict_of<'a>(step: &ReplayStep<'a, Story>) -> Option<&'a Verdict> {
    let moment = |story: &Story| story.latest.as_ref().map(|moment| moment.key);
    step.after.last_verdict().filter(|_| moment(step.after) != moment(step.before))
}
