//! The view of a conflict, from its first tap until it is settled.

use engine::{Action, Key, Look, Text};
use serde::{Deserialize, Serialize};

use super::{StoryViewer, verdict::earnings};
use crate::{
    StoryIntent, Who,
    rules::{
        Ally, AspectId, Bids, Conflict, Move, NpcId, Party, Pay, Seat, Side, Stance, Target,
        Verdict,
    },
    wording::{stance_name, wording},
};

/// A side has room for so many names.
const NAMED_BACKERS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ConflictView {
    pub key: Key,
    pub sides: Vec<SideView>,
    /// How it would come out now, or what it is waiting for.
    pub standing: String,
    pub advice: Option<String>,
    /// Why the sides and their taps can no longer change.
    pub settled: Option<String>,
    pub resolve: Option<Action>,
    pub share: Option<Action>,
    /// TR27: with its label, if two or more would stand behind one PC.
    pub unite: Option<(String, Action)>,
    /// TR27: it is the finale's, and some have yet to say whether they back its lead.
    pub has_undecided: bool,
    /// TR27: the backers, and any such as have yet to decide, as they sit.
    pub(super) allies: Vec<AllyView>,
    pub sealing: Option<Sealing>,
    pub drop: Action,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SideView {
    pub conflict: Key,
    pub who: Who,
    /// The GM's is the story's.
    pub look: Look,
    /// The GM's is that of the NPC that they stand for.
    pub name: String,
    pub stance: Stance,
    /// The words of the card that it is using, if any.
    pub card: String,
    /// Who is backing it, or else its stance, unless that is a card that helps.
    pub status: String,
    /// It is one of those that have to bid.
    pub is_bidding: bool,
    /// It would decide, alone, if the conflict ended now.
    pub is_ahead: bool,
    /// The card that it has tapped, if that is one which another side could take.
    pub shared_card: Option<Key>,
    /// What its bid stands at, while it is bidding aloud.
    pub bid: Option<u32>,
    /// TR27.
    pub backers: Vec<Look>,
    /// What it could bid, aloud or sealed.
    pub keys: Vec<BidKey>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct AllyView {
    pub pc: Key,
    /// The side that they back, or are asked to.
    pub side: Who,
    /// One that says how they help.
    pub has_card: bool,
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

impl SideView {
    /// Its bid and its backing, while it is bidding aloud.
    pub fn total(&self) -> Option<u32> {
        self.bid.map(|bid| bid.saturating_add(self.backing()))
    }

    /// TR27: what its allies add to its bid.
    pub fn backing(&self) -> u32 {
        self.backers.iter().map(|_| Ally::STAKE.0).sum()
    }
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
        let verdict = ending.map(|ending| ending.verdict);
        let leader = verdict.as_ref().filter(|_| !shared).and_then(|it| it.deciders().next());

        let lead = story.rallying_to().filter(|lead| story.could_be_backed(*lead));
        let unite = self.unite(key).filter(|_| lead.is_none() || sides.len() > 2);

        let (standing, advice) = match (&sides[..], &sealing, leader) {
            ([], ..) => (words::who_is_at_odds().into(), Some(self.gather_advice())),
            ([only], ..) => (words::who_opposes(name(only.party)), Some(self.gather_advice())),
            (_, Some(sealing), _) if sealing.waiting_for.is_empty() => {
                (words::all_bids_are_in().into(), None)
            }
            (_, Some(Sealing { has_begun: true, .. }), _) => {
                (words::bids_are_being_sealed().into(), None)
            }
            (.., Some(leader)) if bidders.is_empty() => (
                words::wins_with_no_bid(name(leader)),
                verdict.as_ref().map(|it| self.why_no_bids(conflict, it)),
            ),
            (.., Some(leader)) => (
                words::is_ahead(name(leader)),
                verdict.as_ref().and_then(|it| self.advice_on(conflict, it)).or_else(|| {
                    (self.is_first_bid(conflict) && lead.is_none())
                        .then(|| words::bid_advice().into())
                }),
            ),
            _ if shared => {
                let level = verdict.iter().flat_map(Verdict::deciders).map(name);
                let standing = match &Vec::from_iter(level)[..] {
                    level @ [_, _] => words::level(level),
                    level => words::many_level(level.len()),
                };
                (standing, (unite.is_none() && lead.is_none()).then(|| self.level_advice(conflict)))
            }
            _ => (words::level(&bidding), Some(words::sealed_advice().into())),
        };
        let side = |side: &Side| SideView {
            is_ahead: leader == Some(side.party),
            ..self.side(conflict, side, bidders.contains(&side.party))
        };
        let ally = |seat: &Seat| {
            let ally = conflict.ally(Party::Pc(seat.id));
            let asked = lead.filter(|lead| story.is_free_to_back(seat.id, *lead));
            let side = story.who(ally.map(|ally| ally.backs).or(asked)?);
            Some(AllyView {
                pc: seat.key,
                side,
                has_card: ally.is_some_and(|it| it.card.is_some()),
            })
        };
        Some(ConflictView {
            key,
            sides: sides.iter().map(side).collect(),
            standing,
            advice,
            has_undecided: lead.is_some(),
            settled: conflict.bidding_has_begun().then(|| words::story_bidding_begun().into()),
            resolve: (!shared && sealing.is_none()).then(|| self.action(StoryIntent::Resolve(key))),
            share: shared.then(|| self.action(StoryIntent::Share(key))),
            unite,
            allies: story.as_seated().filter_map(ally).collect(),
            sealing,
            drop: self.action(StoryIntent::Drop(key)),
        })
    }

    /// TR27.
    pub fn sides_to_back(self, seat: &Seat) -> Vec<(String, Action)> {
        let Some(conflict) = self.story.conflict() else { return Vec::new() };
        let back = |side: Party| {
            let action =
                self.open_action(StoryIntent::Back(conflict.key, seat.key, self.story.who(side)))?;
            let name = self.side_name(side, self.story.gm_stands_for());
            Some(match conflict.ally(Party::Pc(seat.id)) {
                Some(_) => (words::go_over_to(name), action),
                None => (words::back_side(name, action.price), action),
            })
        };
        // Someone who is a side already is offered only the lead.
        let sides = match conflict.side(Party::Pc(seat.id)) {
            Some(_) => Vec::from_iter(self.story.champion()),
            None => conflict.bidders(),
        };
        sides.into_iter().filter_map(back).collect()
    }

    fn gather_advice(self) -> String {
        let story = self.story;
        match story.scene().map_or(0, |scene| scene.cast.len()) {
            2.. if story.is_last_stand() => words::gather_for_the_finale().into(),
            3.. if story.house.allies => words::gather_a_crowd().into(),
            _ => words::gather_advice().into(),
        }
    }

    /// Whether nobody has bid yet, in a game where losers pay too.
    fn is_first_bid(self, conflict: &Conflict) -> bool {
        !conflict.bidding_has_begun() && self.story.house.pay == Pay::All
    }

    /// What a table may not know before its first bid.
    fn level_advice(self, conflict: &Conflict) -> String {
        let story = self.story;
        let is_open = conflict.bidders().into_iter().any(|side| story.could_be_backed(side));
        let bids =
            if self.is_first_bid(conflict) { words::bid_advice() } else { words::level_advice() };
        let more = flip_advice(conflict).or(is_open.then(words::backing_advice));
        Vec::from_iter([bids].into_iter().chain(more)).join(" ")
    }

    /// TR5.
    fn why_no_bids(self, conflict: &Conflict, verdict: &Verdict) -> String {
        let mut losers = verdict.outcomes.iter().filter(|it| !it.decides);
        let why = match losers.all(|it| it.side.stance == Stance::Negative) {
            true => words::hurting_loses(),
            false => words::helping_wins(),
        };
        Vec::from_iter([why.into()].into_iter().chain(self.advice_on(conflict, verdict))).join(" ")
    }

    /// Who earns, and how a card that was taken to hurt can help.
    fn advice_on(self, conflict: &Conflict, verdict: &Verdict) -> Option<String> {
        let earnings = earnings(verdict, &|party| self.side_name(party, verdict.gm_stood_for))?;
        Some(Vec::from_iter([&*earnings].into_iter().chain(flip_advice(conflict))).join(" "))
    }

    fn unite(self, conflict: Key) -> Option<(String, Action)> {
        let backs =
            self.story.uniting().ok()?.iter().filter(|mv| matches!(mv, Move::Back(..))).count();
        let action = self.open_action(StoryIntent::Unite(conflict)).filter(|_| backs > 1)?;
        Some((
            words::all_back(self.story.short_name(self.story.champion()?), Ally::STAKE.0),
            action,
        ))
    }

    fn side(self, conflict: &Conflict, side: &Side, bids: bool) -> SideView {
        let story = self.story;
        let key = conflict.key;
        let &Side { party, stance, aspect, .. } = side;
        let backers = Vec::from_iter(
            conflict.backers(party).map(|ally| story.short_name(Party::Pc(ally.seat))),
        );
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
            look: self.look_of(party),
            name: self.side_name(party, story.gm_stands_for()).to_string(),
            stance,
            card: aspect.map(|id| wording(&story.aspects[id.0].card).into()).unwrap_or_default(),
            status: match (side.total(), aspect) {
                (Some(bid), _) if bids && !aloud => words::side_has_bid(stance_name(stance), bid.0),
                _ if backers.len() > NAMED_BACKERS => words::backed_by_many(backers.len()),
                _ if !backers.is_empty() => words::backed_by(&backers),
                (_, Some(_)) if stance == Stance::Positive => String::new(),
                _ => stance_name(stance).into(),
            },
            is_bidding: bids,
            is_ahead: false,
            backers: conflict.backers(party).map(|ally| self.look(ally.seat)).collect(),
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

    pub fn side_name(self, party: Party, gm_stands_for: Option<NpcId>) -> Text {
        match gm_stands_for.filter(|_| party == Party::Gm) {
            Some(npc) => self.story.target_name(Target::Npc(npc)),
            None => self.story.short_name(party),
        }
    }
}

/// While a card that was taken to hurt could still help.
fn flip_advice(conflict: &Conflict) -> Option<&'static str> {
    let is_red = |side: &Side| side.stance == Stance::Negative && side.aspect.is_some();
    (!conflict.bidding_has_begun() && conflict.sides.iter().any(is_red)).then(words::tap_to_flip)
}
