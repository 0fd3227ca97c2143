use std::{fmt, mem};

use serde::{Deserialize, Serialize};

use super::{Aspect, AspectId, Bids, Moment, Party, Pay, Points, Refusal, Story, Target};
use crate::rules::require;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    pub sides: Vec<Side>,
    sealed: Sealed,
}

/// TR8: bids that stay out of sight, and out of debug output, until they are revealed.
#[derive(Clone, Default, PartialEq, Eq)]
struct Sealed(Vec<(Party, Points)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side {
    pub party: Party,
    pub stance: Stance,
    pub aspect: Option<AspectId>,
    /// The last bid that the table has heard from this side.
    pub bid: Option<Points>,
}

/// TR5, in rank order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stance {
    Negative,
    None,
    Positive,
}

/// How a conflict came out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub outcomes: Vec<Outcome>,
    /// T15, TR10: what whoever decides must leave true.
    pub must_hold: Vec<AspectId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub side: Side,
    pub decides: bool,
    pub pays: Points,
    pub earns: Points,
}

impl Conflict {
    pub fn side(&self, party: Party) -> Option<&Side> {
        self.sides.iter().find(|side| side.party == party)
    }

    /// TR5, T14: the sides in front, by stance and then by bid.
    pub fn leaders(&self) -> Vec<Party> {
        let rank = |side: &Side| (side.stance, side.bid);
        let best = self.sides.iter().map(rank).max();
        self.sides.iter().filter(|side| Some(rank(side)) == best).map(|side| side.party).collect()
    }

    /// Who must bid now: the leaders, unless there is only one.
    pub fn bidders(&self) -> Vec<Party> {
        Some(self.leaders()).filter(|leaders| leaders.len() > 1).unwrap_or_default()
    }

    /// TR9: bids have been heard, and have not settled it.
    pub fn is_tied(&self) -> bool {
        self.sides.iter().any(|side| side.bid.is_some())
    }

    /// TR9: the least that a side may bid.
    pub fn floor(&self, party: Party) -> Points {
        self.side(party).and_then(|side| side.bid).unwrap_or_default()
    }

    /// The bidders who have not sealed a bid.
    pub fn yet_to_seal(&self) -> Vec<Party> {
        let mut bidders = self.bidders();
        bidders.retain(|party| self.sealed.0.iter().all(|(sealer, _)| sealer != party));
        bidders
    }

    /// TR8: for that side's own eyes.
    pub(crate) fn sealed_bid(&self, party: Party) -> Option<Points> {
        self.sealed.0.iter().find(|(sealer, _)| *sealer == party).map(|(_, bid)| *bid)
    }

    pub fn bidding_has_begun(&self) -> bool {
        self.is_tied() || !self.sealed.0.is_empty()
    }

    pub(super) fn between(parties: &[Party]) -> Self {
        let mut conflict = Self { sides: Vec::new(), sealed: Sealed::default() };
        parties.iter().for_each(|party| conflict.enlist(*party));
        conflict
    }

    pub(super) fn enlist(&mut self, party: Party) {
        self.sides.push(Side { party, stance: Stance::None, aspect: None, bid: None });
    }

    pub(super) fn withdraw(&mut self, party: Party) {
        self.sides.retain(|side| side.party != party);
    }

    pub(super) fn tap(&mut self, party: Party, stance: Stance, aspect: Option<AspectId>) {
        for side in self.sides.iter_mut().filter(|side| side.party == party) {
            (side.stance, side.aspect) = (stance, aspect);
        }
    }

    pub(super) fn raise(&mut self, bids: &[(Party, Points)]) {
        for side in &mut self.sides {
            let bid = bids.iter().find(|(party, _)| *party == side.party);
            side.bid = bid.map(|(_, bid)| *bid).or(side.bid);
        }
    }

    pub(super) fn seal(&mut self, party: Party, bid: Points) {
        self.sealed.0.push((party, bid));
    }

    pub(super) fn reveal(&mut self) {
        let Sealed(bids) = mem::take(&mut self.sealed);
        self.raise(&bids);
    }
}

impl fmt::Debug for Sealed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} sealed", self.0.len())
    }
}

impl Verdict {
    pub fn deciders(&self) -> impl Iterator<Item = Party> {
        self.outcomes.iter().filter(|outcome| outcome.decides).map(|outcome| outcome.side.party)
    }
}

impl Story {
    pub fn conflict(&self) -> Option<&Conflict> {
        self.scene()?.conflict.as_ref()
    }

    /// How the open conflict comes out if it ends as it stands.
    pub fn verdict(&self) -> Option<Verdict> {
        let (scene, conflict) = (self.scene()?, self.conflict()?);
        let leaders = conflict.leaders();
        let outcome = |side: &Side| {
            let decides = leaders.contains(&side.party);
            let pays = side.bid.filter(|_| decides || self.house.pay == Pay::All); // TR7
            let earns = Points(u32::from(side.stance == Stance::Negative)); // TR6
            Outcome { side: *side, decides, pays: pays.unwrap_or_default(), earns }
        };
        let holds = |aspect: &&Aspect| {
            let at_hand = !matches!(aspect.card.on, Target::Pc(pc) if !scene.cast.contains(&pc));
            let absolute = aspect.card.kind.niche().is_some() && !aspect.card.text.is_empty();
            absolute && at_hand || conflict.sides.iter().any(|side| side.aspect == Some(aspect.id))
        };
        Some(Verdict {
            outcomes: conflict.sides.iter().map(outcome).collect(),
            must_hold: self.live_aspects().filter(holds).map(|aspect| aspect.id).collect(),
        })
    }

    pub(super) fn open_conflict(&self) -> Result<&Conflict, Refusal> {
        self.conflict().ok_or(Refusal::NoConflict)
    }

    /// The open conflict, while its sides and taps can still change.
    fn fluid_conflict(&self) -> Result<&Conflict, Refusal> {
        let conflict = self.open_conflict()?;
        require!(!conflict.bidding_has_begun(), Refusal::BiddingBegun);
        Ok(conflict)
    }

    fn check_is_side(&self, party: Party) -> Result<(), Refusal> {
        require!(self.fluid_conflict()?.side(party).is_some(), Refusal::NotASide(self.name(party)));
        Ok(())
    }

    /// TR4.
    pub(super) fn check_sides(&self, parties: &[Party]) -> Result<(), Refusal> {
        parties.iter().try_for_each(|party| self.check_in_scene(*party))?;
        require!(parties.len() >= 2, Refusal::OneSided);
        self.check_company(parties)
    }

    pub(super) fn check_enlist(&self, party: Party) -> Result<(), Refusal> {
        require!(self.fluid_conflict()?.side(party).is_none(), Refusal::Twice(self.name(party)));
        self.check_in_scene(party)
    }

    pub(super) fn check_withdraw(&self, party: Party) -> Result<(), Refusal> {
        self.check_is_side(party)?;
        require!(self.open_conflict()?.sides.len() > 2, Refusal::OneSided);
        Ok(())
    }

    /// TR4, TR13.
    pub(super) fn check_tap(
        &self,
        party: Party,
        stance: Stance,
        aspect: Option<AspectId>,
    ) -> Result<(), Refusal> {
        self.check_is_side(party).and_then(|()| self.check_tapped(party, stance, aspect))
    }

    /// Whether the card, if there is one, is theirs to tap.
    pub(super) fn check_tapped(
        &self,
        party: Party,
        stance: Stance,
        aspect: Option<AspectId>,
    ) -> Result<(), Refusal> {
        let Some(id) = aspect else { return Ok(()) };
        let card = &self.aspect(id)?.card;
        require!(stance != Stance::None, Refusal::TapWithoutStance);
        require!(!card.text.is_empty(), Refusal::Blank);
        require!(!matches!(card.on, Target::Pc(pc) if party != Party::Pc(pc)), Refusal::NotTheirs);
        Ok(())
    }

    pub(super) fn check_resolve(&self) -> Result<(), Refusal> {
        require!(self.open_conflict()?.bidders().is_empty(), Refusal::NeedsBid);
        Ok(())
    }

    pub(super) fn check_open_bids(&self, bids: &[(Party, Points)]) -> Result<(), Refusal> {
        let bidders = self.open_conflict()?.bidders();
        require!(self.house.bids == Bids::Open, Refusal::BidsSealed);
        let all_heard = bidders.iter().all(|bidder| bids.iter().any(|(party, _)| party == bidder));
        require!(
            all_heard && bids.len() == bidders.len() && !bids.is_empty(),
            Refusal::WrongBidders
        );
        bids.iter().try_for_each(|(party, bid)| self.check_bid(*party, *bid))
    }

    pub(super) fn check_seal(&self, party: Party, bid: Points) -> Result<(), Refusal> {
        require!(self.house.bids == Bids::Sealed, Refusal::BidsOpen);
        require!(self.open_conflict()?.yet_to_seal().contains(&party), Refusal::WrongBidders);
        self.check_bid(party, bid)
    }

    pub(super) fn check_reveal(&self) -> Result<(), Refusal> {
        let conflict = self.open_conflict()?;
        let all_sealed = !conflict.sealed.0.is_empty() && conflict.yet_to_seal().is_empty();
        require!(all_sealed, Refusal::WrongBidders);
        Ok(())
    }

    pub(super) fn check_share(&self) -> Result<(), Refusal> {
        require!(self.open_conflict()?.is_tied(), Refusal::NotTied);
        Ok(())
    }

    /// TR7, TR9.
    pub(super) fn check_bid(&self, party: Party, bid: Points) -> Result<(), Refusal> {
        let floor = self.open_conflict()?.floor(party);
        require!(bid >= floor, Refusal::BidLowered { who: self.name(party), floor });
        self.check_afford(party, bid)
    }

    pub(super) fn set_conflict(&mut self, conflict: Option<Conflict>) {
        if let Some(scene) = self.scene_mut() {
            scene.conflict = conflict;
        }
    }

    pub(super) fn update_conflict(&mut self, change: impl FnOnce(&mut Conflict)) {
        if let Some(conflict) = self.scene_mut().and_then(|scene| scene.conflict.as_mut()) {
            change(conflict);
        }
    }

    /// Hears a round of bids, and ends the conflict unless they tie.
    pub(super) fn bid(&mut self, hear: impl FnOnce(&mut Conflict)) {
        self.update_conflict(hear);
        if self.check_resolve().is_ok() {
            self.settle();
        }
    }

    /// TR9: points move only here.
    pub(super) fn settle(&mut self) {
        let Some(verdict) = self.verdict() else { return };
        for Outcome { side, pays, earns, .. } in &verdict.outcomes {
            self.pay(side.party, *pays);
            self.earn(side.party, *earns);
            if let Some(id) = side.aspect {
                self.aspects[id.0].tapped = true;
            }
        }
        self.set_conflict(None);
        self.remember(Some(Moment::Conflict(verdict)));
    }
}
