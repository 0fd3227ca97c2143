mod board;
mod building;
mod conflict;
mod conflict_queries;
mod dealing;
mod ending;
mod leftovers;
mod offers;
mod prepared;
mod queries;
mod scenes;
mod time;
mod verdict;

pub use board::{CardView, Cards, Entrance, GmView, NpcView, PcView, Purse, Standing};
pub use building::{BuildingView, PickView, Picked, PromptView, TurnView};
pub use conflict::{BidKey, ConflictView, Sealing, SideView};
pub use dealing::Casting;
pub use ending::EndingView;
use engine::{
    Action, Actor, DraftText, GameView, Intent, Key, Leftover, Look, SeatId, Seconds, Vacancy,
    Viewer,
};
pub use leftovers::CardDrafts;
pub use offers::{OwnOffer, PendingOffer};
pub use prepared::{PrepView, SecretView, UnclaimedPc};
pub use queries::{HeadView, OPEN_NPCS};
pub use scenes::{Ask, BetweenView, Recount, SceneView, TitleCard};
use serde::{Deserialize, Serialize};
pub use time::Slot;
pub use verdict::{VerdictView, Victor};

use super::{Owner, StoryIntent};
use crate::{
    EndingStep, Who,
    rules::{Bids, House, Party, Pay, Phase, Points, Preset, Refill, Story, Target},
    season::recap,
    wording::each_name,
};

const SECONDS_PER_GLANCE: Seconds = 30;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoryView {
    pub phase: StoryPhase,
    /// "Act II", once there is an Act.
    pub act: Option<String>,
    /// `None` until the table has been asked.
    pub genre: Option<String>,
    pub cover: Look,
    pub house: HouseView,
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
    pub wall: Cards,

    /// The oldest to each PC, and the oldest of those first.
    pub offers: Vec<PendingOffer>,
    /// Only a phone has any.
    pub own_offers: Vec<OwnOffer>,
    pub building: Option<BuildingView>,
    pub title_card: Option<TitleCard>,
    pub between: Option<BetweenView>,
    pub scene: Option<SceneView>,
    pub conflict: Option<ConflictView>,
    pub verdict: Option<VerdictView>,
    pub recount: Option<Recount>,
    pub ending: Option<EndingView>,
    /// A phone is not told what is struck. By these checksums it knows such a card when it would deal one.
    struck: Vec<u32>,
}

/// A [`House`] leaves out of a save what is not set, and a view can leave out nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HouseView {
    pub preset: Option<Preset>,
    pub points: Option<Points>,
    pub budget: Option<Points>,
    pub refill: Refill,
    pub pay: Pay,
    pub bids: Bids,
    pub allies: bool,
    /// Why they can no longer be changed.
    pub settled: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum StoryPhase {
    Building,
    Playing,
    Over,
}

/// T20.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

/// A story as one audience sees it. Each file of this module draws a part of the view.
#[derive(Clone, Copy)]
struct StoryViewer<'a> {
    viewer: Viewer<'a, Story>,
    story: &'a Story,
    cover: Look,
}

impl StoryView {
    pub(crate) fn new(viewer: Viewer<Story>) -> Self {
        let story = viewer.cx.state;
        let sight = StoryViewer { viewer, story, cover: story.cover() };
        let mut cards = sight.cards(&sight.holding());
        let mut on =
            |owners: &[Owner]| cards.extract_if(.., |card| owners.contains(&card.owner)).collect();
        Self {
            phase: match story.phase {
                Phase::Building { .. } => StoryPhase::Building,
                Phase::Playing(_) => StoryPhase::Playing,
                Phase::Over => StoryPhase::Over,
            },
            act: story.act().map(|act| act.number.to_string()),
            genre: story.genre.as_ref().map(ToString::to_string),
            cover: sight.cover,
            house: sight.house(),
            season: sight.season(),
            slot: sight.slot(),
            question: story.question.to_string(),
            complication: story.complication.to_string(),
            prep: sight.prep(),
            gm: sight.gm(),
            pcs: story.as_seated().map(|seat| sight.pc(seat, on(&[Owner::Pc(seat.key)]))).collect(),
            npcs: story
                .npc_ids()
                .map(|npc| sight.npc(npc, on(&[story.owner(Target::Npc(npc))])))
                .collect(),
            wall: on(&[Owner::World, Owner::Rules]),
            offers: sight.pending_offers(),
            own_offers: sight.own_offers(),
            building: sight.building(),
            title_card: sight.title_card(),
            between: sight.between(),
            scene: sight.scene(),
            conflict: sight.conflict(),
            verdict: sight.verdict(),
            recount: sight.recount(),
            ending: sight.ending(),
            struck: sight.struck_sums(),
        }
    }
}

impl GameView for StoryView {
    fn seats(&self) -> Vec<(Actor, String)> {
        let pcs = self.pcs.iter().map(|pc| (Actor::Seat(pc.key), pc.both_names()));
        pcs.chain([(Actor::Gm, words::gm().into())]).collect()
    }

    fn vacancies(&self) -> Vec<Vacancy> {
        let vacancy = |UnclaimedPc { number, name, cards }: &UnclaimedPc| {
            let about = cards.first().map(|(_, concept)| concept.clone()).unwrap_or_default();
            Vacancy { number: *number, name: name.clone(), about }
        };
        self.prep.iter().flat_map(|prep| &prep.unclaimed).map(vacancy).collect()
    }

    fn is_at_the_posters(&self) -> bool {
        self.ending.as_ref().is_some_and(|ending| ending.step == EndingStep::Posters)
    }

    fn has(&self, key: Key) -> bool {
        self.pc(key).is_some()
            || self.npc(key).is_some()
            || self.card(key).is_some()
            || self.scene.as_ref().is_some_and(|scene| scene.key == key)
            || self.recount.as_ref().is_some_and(|recount| recount.key == key)
    }

    fn stranded_by(&self, intent: &Intent, typed: DraftText) -> Vec<Leftover> {
        let begins = intent.of::<Story>() == Some(StoryIntent::Begin);
        if begins { self.unadded_cards(typed) } else { Vec::new() }
    }

    fn leftovers(&self, typed: DraftText) -> Vec<Leftover> {
        match self.phase {
            StoryPhase::Building => Vec::new(),
            // The GM's drafts are those that everyone uses in play.
            StoryPhase::Playing => {
                self.present().flat_map(|pc| self.cards_by(Who::Pc(pc.key), typed)).collect()
            }
            StoryPhase::Over => self.unadded_cards(typed),
        }
    }

    fn stale_in(&self) -> Option<Seconds> {
        let is_on_break = self.title_card.as_ref().is_some_and(|it| it.on_break.is_some());
        let has_clock = self.slot.ends.is_some() && self.phase != StoryPhase::Over;
        (is_on_break || has_clock).then_some(SECONDS_PER_GLANCE)
    }
}

impl StoryViewer<'_> {
    fn action(self, intent: StoryIntent) -> Action {
        self.viewer.action(intent)
    }

    fn open_action(self, intent: StoryIntent) -> Option<Action> {
        self.viewer.open_action(intent)
    }

    fn look(self, seat: SeatId) -> Look {
        self.story.looks.of(seat, self.viewer.cx.saved)
    }

    /// The GM's is the story's.
    fn look_of(self, party: Party) -> Look {
        party.seat().map_or(self.cover, |seat| self.look(seat))
    }

    fn house(self) -> HouseView {
        let house @ House { points, budget, refill, pay, bids, allies } = self.story.house;
        let preset = Preset::ALL.into_iter().find(|preset| preset.house() == house);
        let settled = (!self.story.is_building()).then(|| words::house_settled().into());
        HouseView { preset, points, budget, refill, pay, bids, allies, settled }
    }

    fn season(self) -> SeasonView {
        let season = &self.story.season;
        let mut plan: Vec<_> =
            season.plan.iter().map(|seat| seat.map(|seat| self.story.seat_key(seat))).collect();
        plan.resize(plan.len().max(season.episode), None);
        let unlit: Vec<Party> = self.story.without_spotlight().collect();
        SeasonView {
            episode: season.episode,
            plan,
            unlit: match &unlit[..] {
                [] => words::everyone_has_a_spotlight().into(),
                unlit => words::no_spotlight(&each_name(self.story, unlit)),
            },
            previously: recap(self.viewer.cx),
            plan_another: self.action(StoryIntent::PlanEpisode),
            remove_last: self.open_action(StoryIntent::UnplanEpisode(season.plan.len())),
            is_one_shot: season.is_one_shot(),
        }
    }
}

#[cfg(test)]
mod tests;
