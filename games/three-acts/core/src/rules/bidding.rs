//! T14, TR7 to TR9, TR22: bids, called aloud or sealed.

use std::{fmt, mem::take};

use engine::require;

use super::{Bids, Conflict, Party, Points, Refusal, Side, Story};

/// Those of a round that is not over. They stay out of debug output, since they may be sealed.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct UnheardBids(Vec<(Party, Points)>);

impl Conflict {
    /// TR5: the sides in front, by stance and then by bid.
    pub(crate) fn leaders(&self) -> Vec<Party> {
        let rank = |side: &Side| (side.stance, side.total());
        let best = self.sides.iter().map(rank).max();
        self.sides.iter().filter(|side| Some(rank(side)) == best).map(|side| side.party).collect()
    }

    /// Who must bid now: the leaders, unless there is only one.
    pub(crate) fn bidders(&self) -> Vec<Party> {
        Some(self.leaders()).filter(|leaders| leaders.len() > 1).unwrap_or_default()
    }

    /// Bids have been heard, and have not settled it.
    pub(crate) fn is_tied(&self) -> bool {
        self.sides.iter().any(|side| side.bid.is_some())
    }

    /// TR4: from the first bid, called or sealed, the sides and their taps stand.
    pub(crate) fn bidding_has_begun(&self) -> bool {
        self.is_tied() || !self.unheard.0.is_empty()
    }

    /// The least that a side may bid.
    pub fn floor(&self, party: Party) -> Points {
        self.side(party).and_then(|side| side.bid).unwrap_or_default()
    }

    /// What a side has bid in this round. If it is sealed, it is for that side's own eyes.
    pub(crate) fn unheard_bid(&self, party: Party) -> Option<Points> {
        self.unheard.0.iter().find(|(bidder, _)| *bidder == party).map(|(_, bid)| *bid)
    }

    /// What a side's open bid stands at.
    pub(crate) fn standing_bid(&self, party: Party) -> Points {
        self.unheard_bid(party).unwrap_or(self.floor(party))
    }

    pub(crate) fn yet_to_seal(&self) -> Vec<Party> {
        let mut bidders = self.bidders();
        bidders.retain(|party| self.unheard_bid(*party).is_none());
        bidders
    }

    pub(super) fn note_bid(&mut self, party: Party, bid: Points) {
        self.unheard.0.retain(|(other, _)| *other != party);
        self.unheard.0.push((party, bid));
    }

    /// Ends the round, on these.
    pub(super) fn raise(&mut self, bids: &[(Party, Points)]) {
        self.unheard = UnheardBids::default();
        for &(party, bid) in bids {
            let backing = self.backing(party);
            if let Some(side) = self.sides.iter_mut().find(|side| side.party == party) {
                *side = Side { bid: Some(bid), backing, ..*side };
            }
        }
    }

    pub(super) fn reveal(&mut self) {
        let UnheardBids(bids) = take(&mut self.unheard);
        self.raise(&bids);
    }
}

impl fmt::Debug for UnheardBids {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} unheard", self.0.len())
    }
}

impl Story {
    /// The open conflict, if its bids are called aloud. A sealed one's are nobody's to read.
    pub(crate) fn conflict_aloud(&self) -> Option<&Conflict> {
        self.full_conflict().filter(|_| self.house.bids == Bids::Open)
    }

    pub(super) fn check_resolve(&self) -> Result<(), Refusal> {
        require!(self.open_conflict()?.bidders().is_empty(), Refusal::NeedsBid);
        Ok(())
    }

    pub(super) fn check_called_bid(&self, party: Party, bid: Points) -> Result<(), Refusal> {
        require!(self.house.bids == Bids::Open, Refusal::BidsSealed);
        require!(self.open_conflict()?.bidders().contains(&party), Refusal::WrongBidders);
        self.check_bid(party, bid)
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
        let has_sealed = self.house.bids == Bids::Sealed && !conflict.unheard.0.is_empty();
        require!(has_sealed && conflict.yet_to_seal().is_empty(), Refusal::WrongBidders);
        Ok(())
    }

    pub(super) fn check_share(&self) -> Result<(), Refusal> {
        let conflict = self.open_conflict()?;
        require!(conflict.is_tied(), Refusal::NotTied);
        let bidders = conflict.bidders();
        let mut tied = conflict.sides.iter().filter(|side| bidders.contains(&side.party));
        require!(
            tied.all(|side| side.backing == conflict.backing(side.party)),
            Refusal::BidsUneven
        );
        let has_raised = |conflict: &Conflict| {
            conflict.unheard.0.iter().any(|(party, bid)| *bid != conflict.floor(*party))
        };
        require!(!self.conflict_aloud().is_some_and(has_raised), Refusal::BidsUneven);
        Ok(())
    }

    fn check_bid(&self, party: Party, bid: Points) -> Result<(), Refusal> {
        let floor = self.open_conflict()?.floor(party);
        require!(bid >= floor, Refusal::BidLowered { who: self.name(party), floor });
        self.check_afford(party, bid)
    }
}
