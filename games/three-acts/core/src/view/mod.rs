use serde::{Deserialize, Serialize};

use super::{
    BetweenView, BuildingView, CardView, ConflictView, GmView, NpcView, OutcomeView, Owner, PcView,
    PrepView, Recount, SceneView, Slot, StoryIntent,
};
use crate::{
    content::three_acts::{act_name, card_label, each_name, wording},
    record::Timeline,
    rules::{
        Key, Position, Seconds,
        three_acts::{Board, House, Move, Party, Phase, Story, Target},
    },
    session::{Action, view::Viewer},
    words,
};

const SECONDS_PER_GLANCE: Seconds = 30;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StoryView {
    pub phase: StoryPhase,
    /// "Act II · Rising Action", once there is an Act.
    pub act: Option<String>,
    /// `None` until the table has been asked.
    pub genre: Option<String>,
    pub house: House,
    /// Why those can no longer be changed.
    pub house_settled: Option<String>,
    pub season: SeasonView,
    pub slot: Slot,
    pub question: String,
    pub complication: String,
    /// If it is run from a playset.
    pub prep: Option<PrepView>,

    pub gm: GmView,
    /// Here or away, in the order in which they sit.
    pub pcs: Vec<PcView>,
    /// On the board, or put away.
    pub npcs: Vec<NpcView>,
    pub wall: Vec<CardView>,

    pub offer: Option<PendingOffer>,
    pub building: Option<BuildingView>,
    pub between: Option<BetweenView>,
    pub scene: Option<SceneView>,
    pub conflict: Option<ConflictView>,
    /// Of the conflict that has just ended.
    pub outcome: Option<OutcomeView>,
    pub recount: Option<Recount>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum StoryPhase {
    Building,
    Playing,
    Over,
}

/// T20.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SeasonView {
    pub episode: usize,
    /// Whose each episode is, as far as this one at least.
    pub plan: Vec<Option<Key>>,
    /// Who has no episode yet.
    pub unlit: String,
    pub previously: Vec<String>,
    pub is_one_shot: bool,
    pub plan_another: Action,
    pub remove_last: Option<Action>,
}

/// T4: the oldest offer, for its PC's player to answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PendingOffer {
    /// "Vex offers Oru · Relationship".
    pub label: String,
    pub to: Owner,
    pub text: String,
    pub advice: String,
    pub accept: Action,
    pub decline: Action,
}

/// A story as one audience sees it. Each file of this module draws a part of the view.
#[derive(Clone, Copy)]
pub(super) struct StoryViewer<'a> {
    pub viewer: Viewer<'a>,
    pub at: &'a Position<Story>,
    pub story: &'a Story,
    pub board: &'a Board,
}

impl StoryView {
    pub(in crate::session) fn new(viewer: Viewer, timeline: &Timeline<Story>) -> Self {
        let at = timeline.position();
        let (story, board) = (&at.state, &at.top.board);
        let sight = StoryViewer { viewer, at, story, board };
        let (conflict, outcome) = (sight.conflict(), sight.outcome());
        let still_true = conflict
            .as_ref()
            .map(|it| &it.still_true)
            .or(outcome.as_ref().map(|it| &it.still_true));
        let cards = sight.cards(still_true.map_or(&[], |it| &it.cards));
        let on = |owners: &[Owner]| {
            cards.iter().filter(|card| owners.contains(&card.owner)).cloned().collect()
        };
        let seats = board.seats().iter().filter_map(|seat| story.seat(*seat).ok());
        Self {
            phase: match story.phase {
                Phase::Building { .. } => StoryPhase::Building,
                Phase::Playing(_) => StoryPhase::Playing,
                Phase::Over => StoryPhase::Over,
            },
            act: story.act().map(|act| act_name(act.number)),
            genre: story.genre.as_ref().map(ToString::to_string),
            house: story.house,
            house_settled: (!story.is_building()).then(|| words::house_settled().into()),
            season: sight.season(),
            slot: sight.slot(),
            question: story.question.to_string(),
            complication: story.complication.to_string(),
            prep: sight.prep(),
            gm: sight.gm(),
            pcs: seats.map(|seat| sight.pc(seat, on(&[at.owner(Target::Pc(seat.id))]))).collect(),
            npcs: story
                .npc_ids()
                .map(|npc| sight.npc(npc, on(&[at.owner(Target::Npc(npc))])))
                .collect(),
            wall: on(&[Owner::World, Owner::Rules]),
            offer: sight.pending_offer(),
            building: sight.building(),
            between: sight.between(),
            scene: sight.scene(),
            conflict,
            outcome,
            recount: sight.recount(),
        }
    }

    pub(in crate::session) fn stale_in(&self) -> Option<Seconds> {
        self.slot.ends.filter(|_| self.phase == StoryPhase::Playing).map(|_| SECONDS_PER_GLANCE)
    }
}

impl StoryViewer<'_> {
    pub fn offer(self, intent: StoryIntent) -> Action {
        self.viewer.offer(intent)
    }

    pub fn open_offer(self, intent: StoryIntent) -> Option<Action> {
        self.viewer.open_offer(intent)
    }

    fn season(self) -> SeasonView {
        let season = &self.story.season;
        let mut plan: Vec<_> =
            season.plan.iter().map(|seat| seat.map(|seat| self.at.top.seat_key(seat))).collect();
        plan.resize(plan.len().max(season.episode), None);
        let unlit: Vec<Party> = self.story.without_spotlight().collect();
        SeasonView {
            episode: season.episode,
            plan,
            unlit: match &unlit[..] {
                [] => words::everyone_has_a_spotlight().into(),
                unlit => words::no_spotlight(&each_name(self.story, unlit)),
            },
            previously: self.viewer.session.game.recap(),
            plan_another: self.offer(StoryIntent::PlanEpisode),
            remove_last: self.open_offer(StoryIntent::UnplanEpisode(season.plan.len())),
            is_one_shot: season.is_one_shot(),
        }
    }

    fn pending_offer(self) -> Option<PendingOffer> {
        let (story, key) = (self.story, *self.board.offers.first()?);
        let card = story.offers.first()?;
        let (from, to) = (story.name(card.by), story.target_name(card.on));
        let (price, more) = (story.price(&Move::Accept).0, story.offers.len() - 1);
        let advice = [
            Some(words::offer_advice(&to)),
            (price > 0).then(|| words::offer_price(&from, price)),
            (more > 0).then(|| words::offers_waiting(more)),
        ];
        Some(PendingOffer {
            label: words::offer_label(&from, &to, card_label(card)),
            to: self.at.owner(card.on),
            text: wording(card).into(),
            advice: Vec::from_iter(advice.into_iter().flatten()).join(" "),
            accept: self.offer(StoryIntent::Accept(key)),
            decline: self.offer(StoryIntent::Decline(key)),
        })
    }
}
