//! How Three Acts fits the engine.

use engine::{
    Billing, Cx, Derived, Game, Key, Keys, Newcomer, Refusal, ReplayStep, RetoldLine, Scope,
    Seconds, Text, Timeline, Viewer,
};

use crate::{
    Move, Story, StoryIntent,
    extras::StoryExtras,
    plan::plan,
    rules,
    rules::{Opening, Phase},
    season::derived_lines,
    secrets,
    view::StoryView,
    wording::narrate,
};

impl Game for Story {
    const ID: &'static str = "three-acts";
    const HAS_GM: bool = true;
    const HAS_SEASONS: bool = true;
    const RETELLS_STRUCK_LINES: bool = true;

    type Opening = Opening;
    type Move = Move;
    type Extras = StoryExtras;
    type Intent = StoryIntent;
    type View = StoryView;
    type Refusal = rules::Refusal;

    fn open(opening: &Opening, keys: &mut Keys) -> Result<Self, rules::Refusal> {
        opening.story(keys)
    }

    fn check(&self, mv: &Move, _: Seconds) -> Result<(), rules::Refusal> {
        self.check_move(mv)
    }

    fn apply(&mut self, mv: &Move, now: Seconds, keys: &mut Keys) {
        self.make_move(mv, now, keys);
    }

    fn plan(cx: Cx<Self>, intent: &StoryIntent, _: u64) -> Result<Vec<Move>, Refusal> {
        plan(cx, intent)
    }

    fn view(viewer: Viewer<Self>) -> StoryView {
        StoryView::new(viewer)
    }

    fn narrate(step: &ReplayStep<Self>) -> Option<String> {
        narrate(step)
    }

    fn billing(&self) -> Billing {
        let stage = match &self.phase {
            Phase::Building { .. } if self.season.episode > 1 => words::previously().into(),
            Phase::Building { .. } => words::building().into(),
            Phase::Playing(act) => act.number.to_string(),
            Phase::Over => words::the_end().into(),
        };
        let episode = (!self.season.is_one_shot()).then_some(self.season.episode);
        let genre = self.genre.as_ref().and_then(Text::legible);
        let others = self.seats.iter().map(|seat| &seat.names.player).chain([&self.gm_name]);
        Billing {
            title: None,
            untitled: genre.map_or(words::untitled_story().into(), words::genre_story),
            progress: episode
                .map_or(stage.clone(), |episode| words::episode_progress(episode, stage)),
            episode,
            cover: Some(self.cover()),
            other_names: others.filter_map(Text::legible).map(String::from).collect(),
        }
    }

    fn check_new(&self, mv: &Move) -> Result<(), rules::Refusal> {
        match mv {
            Move::Npc(_, name) => self.check_no_namesake(name, None),
            Move::RenameNpc(npc, name) => self.check_no_namesake(name, Some(*npc)),
            _ => Ok(()),
        }
    }

    fn is_ending(mv: &Move) -> bool {
        *mv == Move::EndEpisode
    }

    fn price(&self, moves: &[Move]) -> u32 {
        self.price_of_entry(moves).0
    }

    fn has(&self, key: Key) -> bool {
        self.seats.iter().any(|seat| seat.key == key)
            || self.aspects.iter().any(|aspect| aspect.key == key)
            || self.npcs.iter().any(|npc| npc.key == key)
            || self.offers.iter().any(|offer| offer.key == key)
            || self.scene().is_some_and(|scene| scene.key == key)
            || self.conflict().is_some_and(|conflict| conflict.key == key)
            || self.latest.as_ref().is_some_and(|moment| moment.key == key)
    }

    fn players(&self) -> Vec<(Key, &Text)> {
        self.seats.iter().map(|seat| (seat.key, seat.names.shown())).collect()
    }

    fn scope(&self, intent: &StoryIntent) -> Scope {
        intent.scope(self)
    }

    fn join_intent(Newcomer { player, character, vacancy }: Newcomer) -> Option<StoryIntent> {
        Some(match vacancy {
            Some(pc) => StoryIntent::Claim(pc, player),
            None => StoryIntent::Join { player, pc: character },
        })
    }

    fn rewordings(&self, mv: &Move) -> Vec<(Text, Text)> {
        secrets::rewordings(self, mv)
    }

    fn derived(cx: Cx<Self>) -> Vec<Derived> {
        derived_lines(cx)
    }

    fn retold_line<'a>(&self, intent: &'a mut StoryIntent) -> Option<RetoldLine<'a>> {
        let StoryIntent::Recount(key, edit) = intent else { return None };
        let moment = self.latest.as_ref().filter(|moment| moment.key == *key)?;
        Some(RetoldLine { key: moment.told_at, written: moment.recounted.clone(), edit })
    }

    fn secrets(cx: Cx<Self>) -> Vec<Text> {
        secrets::face_down_again(cx)
    }

    fn stand_in(mv: &Move) -> Option<Move> {
        matches!(mv, Move::Seal(..)).then_some(Move::Unsent)
    }

    fn secret_steps(timeline: &Timeline<Self>) -> Vec<Key> {
        secrets::unrevealed_bids(timeline)
    }
}
