//! The view of a conflict, from its first tap to how it came out.

use engine::{Action, Colour, Key, Text};
use serde::{Deserialize, Serialize};

use super::StoryViewer;
use crate::{
    StoryIntent, Who,
    rules::{AspectId, Bids, Conflict, NpcId, Party, Side, Stance, Target, Verdict},
    wording::{bids_naming, stance_name, verdict_naming},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ConflictView {
    pub key: Key,
    pub sides: Vec<SideView>,
    /// How it would come out now, or what it is waiting for.
    pub standing: String,
    pub advice: Option<String>,
    pub still_true: StillTrue,
    /// Why the sides and their taps can no longer change.
    pub settled: Option<String>,
    pub resolve: Option<Action>,
    pub share: Option<Action>,
    pub sealing: Option<Sealing>,
    pub drop: Action,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SideView {
    pub conflict: Key,
    pub who: Who,
    /// The GM has none.
    pub colour: Option<Colour>,
    /// The GM's is that of the NPC that they stand for.
    pub name: String,
    pub stance: Stance,
    /// "+ Helps · bids".
    pub status: String,
    /// The card that it has tapped, if that is one which another side could take.
    pub shared_card: Option<Key>,
    /// What its bid stands at, while it is bidding aloud.
    pub bid: Option<u32>,
    /// What it could bid, aloud or sealed.
    pub keys: Vec<BidKey>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BidKey {
    pub points: u32,
    pub intent: StoryIntent,
}

/// TR8: a round of sealed bids.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sealing {
    pub waiting_for: Vec<Who>,
    pub has_begun: bool,
    pub is_rerun: bool,
    /// In the view of a side that has sealed, and in no other.
    pub own_bid: Option<u32>,
    pub reveal: Action,
}

/// T15, TR10.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StillTrue {
    pub cards: Vec<Key>,
    /// Each of them, with whose it is.
    pub quoted: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OutcomeView {
    pub verdict: String,
    /// Every bid, won or lost.
    pub bids: Option<String>,
    pub still_true: StillTrue,
}

impl StoryViewer<'_> {
    pub fn conflict(self) -> Option<ConflictView> {
        let story = self.story;
        let conflict @ Conflict { key, sides, .. } = story.conflict()?;
        let key = *key;
        let ending = story.ending();
        let name = |party| self.side_name(party, story.gm_stands_for());
        let bidders = conflict.bidders();
        let bidding: Vec<_> = bidders.iter().copied().map(name).collect();
        let is_sealing = story.house.bids == Bids::Sealed && !bidders.is_empty();
        let sealing = is_sealing.then(|| self.sealing(conflict));
        let shared = ending.as_ref().is_some_and(|ending| ending.is_shared());
        let verdict = ending.as_ref().map(|ending| verdict_naming(&ending.verdict, &name));

        let (standing, advice) = match (&sides[..], &sealing, verdict) {
            ([], ..) => (words::who_is_at_odds().into(), Some(words::gather_advice().into())),
            ([only], ..) => {
                (words::who_opposes(name(only.party)), Some(words::gather_advice().into()))
            }
            (_, Some(sealing), _) if sealing.waiting_for.is_empty() => {
                (words::all_bids_are_in().into(), None)
            }
            (_, Some(Sealing { has_begun: true, .. }), _) => {
                (words::bids_are_being_sealed().into(), None)
            }
            (.., Some(verdict)) if shared => {
                let level = ending.iter().flat_map(|ending| ending.verdict.deciders()).map(name);
                (words::level(&Vec::from_iter(level)), Some(words::level_advice(verdict)))
            }
            (.., Some(verdict)) => (verdict, None),
            (.., None) => (words::level(&bidding), Some(words::sealed_advice().into())),
        };
        let verdict = ending.map(|ending| ending.verdict).or_else(|| story.verdict());
        Some(ConflictView {
            key,
            sides: sides
                .iter()
                .map(|side| self.side(conflict, side, bidders.contains(&side.party)))
                .collect(),
            standing,
            advice,
            still_true: verdict.map(|verdict| self.still_true(&verdict)).unwrap_or_default(),
            settled: conflict.bidding_has_begun().then(|| words::story_bidding_begun().into()),
            resolve: (!shared && sealing.is_none()).then(|| self.action(StoryIntent::Resolve(key))),
            share: shared.then(|| self.action(StoryIntent::Share(key))),
            sealing,
            drop: self.action(StoryIntent::Drop(key)),
        })
    }

    pub fn outcome(self) -> Option<OutcomeView> {
        let verdict = self.story.last_verdict().filter(|_| self.story.conflict().is_none())?;
        let sides = verdict.outcomes.iter().map(|outcome| outcome.side);
        let name = |party| self.side_name(party, verdict.gm_stood_for);
        Some(OutcomeView {
            verdict: verdict_naming(verdict, &name),
            bids: bids_naming(sides.clone().map(|side| (side.party, side.bid)), &name),
            still_true: self.still_true(verdict),
        })
    }

    fn side(self, conflict: &Conflict, side: &Side, bids: bool) -> SideView {
        let story = self.story;
        let key = conflict.key;
        let &Side { party, stance, aspect, bid: heard } = side;
        let who = story.who(party);
        let aloud = story.house.bids == Bids::Open;
        let bid_key = |points| BidKey {
            points,
            intent: if aloud {
                StoryIntent::Bid(key, who, points)
            } else {
                StoryIntent::Seal(key, who, points)
            },
        };
        let may_bid = bids && (aloud || conflict.yet_to_seal().contains(&party));
        let range = may_bid.then(|| conflict.floor(party).0..=story.hand(party).points.0);
        let is_shared = |id: &AspectId| !matches!(story.aspects[id.0].card.on, Target::Pc(_));
        SideView {
            conflict: key,
            who,
            colour: party.seat().map(|seat| self.look(seat).colour),
            name: self.side_name(party, story.gm_stands_for()).to_string(),
            stance,
            status: match (heard, stance) {
                (Some(bid), _) if bids && !aloud => words::side_has_bid(stance_name(stance), bid.0),
                _ if bids => words::side_bids(stance_name(stance)),
                (_, Stance::Negative) => words::side_earns(stance_name(stance)),
                _ => stance_name(stance).into(),
            },
            shared_card: aspect.filter(is_shared).map(|id| story.aspects[id.0].key),
            bid: (bids && aloud).then(|| conflict.standing_bid(party).0),
            keys: range.into_iter().flatten().map(bid_key).collect(),
        }
    }

    fn sealing(self, conflict: &Conflict) -> Sealing {
        let own = Who::of(self.viewer.audience).and_then(|who| self.story.party(who).ok());
        Sealing {
            waiting_for: conflict
                .yet_to_seal()
                .into_iter()
                .map(|party| self.story.who(party))
                .collect(),
            has_begun: conflict.yet_to_seal() != conflict.bidders(),
            is_rerun: conflict.is_tied(),
            own_bid: own.and_then(|party| conflict.unheard_bid(party)).map(|bid| bid.0),
            reveal: self.action(StoryIntent::Reveal(conflict.key)),
        }
    }

    fn side_name(self, party: Party, gm_stands_for: Option<NpcId>) -> Text {
        match gm_stands_for.filter(|_| party == Party::Gm) {
            Some(npc) => self.story.target_name(Target::Npc(npc)),
            None => self.story.name(party),
        }
    }

    fn still_true(self, verdict: &Verdict) -> StillTrue {
        let held = verdict.must_hold.iter().filter_map(|id| self.story.aspect(*id).ok());
        let held = held.filter(|aspect| !self.story.is_put_away(aspect.card.on));
        let (cards, quoted) = held
            .map(|it| (it.key, words::card_of(&it.card.text, self.story.target_name(it.card.on))))
            .unzip();
        StillTrue { cards, quoted }
    }
}
