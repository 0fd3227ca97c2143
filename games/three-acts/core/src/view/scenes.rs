//! The view of an Act: its title card, between its scenes, and in one.

use engine::{Action, Key, Text};
use serde::{Deserialize, Serialize};

use super::StoryViewer;
use crate::{
    SceneCall, StoryIntent, Who,
    rules::{ActNumber, BREAK_MINUTES, Framing, Party, Refill, Scene},
    wording::{act_part, act_purpose},
};

/// TR14.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TitleCard {
    /// "Act II", or "The finale".
    pub title: String,
    /// "Rising Action · about 50 minutes".
    pub kicker: String,
    pub purpose: String,
    /// TR3: what has just become of everyone's points.
    pub points: String,
    /// What the table has yet to say, in the order in which it is asked.
    pub asks: Vec<Ask>,
    /// Those whom the finale could be against, from the likeliest.
    pub foes: Vec<Key>,
    /// TR30: the break, with its label, or how much of it is left.
    pub take_break: Option<(String, Action)>,
    /// Before the finale, with its label, if the GM has spent some of it.
    pub restore_budget: Option<(String, Action)>,
    pub on_break: Option<String>,
    pub begin: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Ask {
    Question,
    Complication,
    Pins,
    /// Whom the finale is against.
    Nemesis,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BetweenView {
    pub heading: String,
    /// What to keep in mind: the complication, the big question or what the Act is for.
    pub line: String,
    /// Whoever is most due a scene, with a label for it.
    pub next: Option<(String, Who)>,
    /// If that scene is the finale, it needs no setting up.
    pub open_finale: Option<Action>,
    /// TR14: that scene, if it is the finale.
    pub(super) finale: Option<SceneCall>,
    /// TR30: whose sentence it is, in a montage.
    pub glimpse: Option<Who>,
    /// The deck of patterns for this Act's scenes.
    pub deck: String,
    pub may_pin: bool,
    /// "End Act I", or in Act III "Go to the finale". It passes for whoever else still owes a scene.
    pub end: (String, Action),
    /// That would end the episode.
    pub is_closing: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SceneView {
    pub key: Key,
    /// "Vex’s scene".
    pub label: String,
    /// What is happening: its twist, what it was dealt as, in the finale the big question, where it is, or else who is in it.
    pub headline: String,
    /// Whatever else of its framing there is, or else in the finale the cards that are pinned.
    pub line: String,
    /// TR20.
    pub place: String,
    pub want: String,
    /// Who could take a side in it, by name.
    pub parties: Vec<(Who, String)>,
    pub is_finale: bool,
    /// It is the finale, and a conflict in it has been settled.
    pub is_decided: bool,
    pub conflict: Action,
    pub close: Action,
}

/// One optional line on the scene or conflict that has just ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recount {
    pub key: Key,
    pub label: String,
    pub text: String,
}

impl StoryViewer<'_> {
    pub fn title_card(self) -> Option<TitleCard> {
        let story = self.story;
        let number = story.act().filter(|act| act.is_title_up)?.number;
        if let Some(framing) = story.framing() {
            return Some(self.finale_card(framing));
        }
        let schedule = self.schedule();
        let minutes = schedule.map(|it| it.each_scene() * story.scenes_in_act());
        let has_cards = story.live_aspects().any(|it| it.card.text.legible().is_some());
        let asks = [
            (Ask::Question, number != ActNumber::One && story.question.is_empty()),
            (Ask::Complication, number == ActNumber::Two && story.complication.is_empty()),
            (Ask::Pins, number == ActNumber::Three && story.pinned.is_empty() && has_cards),
        ];
        let offers_break = story.check_break().is_ok() && schedule.is_none_or(|it| it.has_break);
        Some(TitleCard {
            title: number.to_string(),
            kicker: match minutes.filter(|minutes| *minutes > 0) {
                Some(minutes) => words::act_kicker(act_part(number), minutes),
                None => act_part(number).into(),
            },
            purpose: act_purpose(number).into(),
            points: match (number, story.house.refill) {
                (ActNumber::One, _) => words::points_are_dealt(),
                (_, Refill::TopUp) => words::points_are_topped_up(),
                (_, Refill::Reset) => words::points_are_reset(),
                (_, Refill::Carry) => words::points_are_kept(),
            }
            .into(),
            asks: asks.into_iter().filter(|(_, is_due)| *is_due).map(|(ask, _)| ask).collect(),
            foes: Vec::new(),
            take_break: offers_break
                .then(|| (words::take_a_break(BREAK_MINUTES), self.action(StoryIntent::Break))),
            restore_budget: None,
            on_break: story.break_left(self.viewer.clock()).map(|minutes| match minutes {
                0 => words::break_is_over().into(),
                minutes => words::back_in(minutes),
            }),
            begin: self.action(StoryIntent::OpenAct(number as u8)),
        })
    }

    fn finale_card(self, framing: &Framing) -> TitleCard {
        let story = self.story;
        let foes = Vec::from_iter(story.foes().map(|npc| story.npcs[npc.0].key));
        let has_choice = foes.len() > 1 && framing.idea.is_none();
        let spent = story.restoring_budget().len();
        let nemesis = framing.npcs.first().map(|npc| story.npc_name(*npc));
        TitleCard {
            title: words::the_finale().into(),
            kicker: ActNumber::Three.to_string(),
            purpose: match nemesis.as_ref().and_then(Text::legible) {
                Some(name) => words::finale_against(name),
                None => words::finale_purpose().into(),
            },
            points: String::new(),
            asks: Vec::from_iter(has_choice.then_some(Ask::Nemesis)),
            foes,
            take_break: None,
            restore_budget: (spent > 0)
                .then(|| (words::restore_budget(spent), self.action(StoryIntent::RestoreBudget))),
            on_break: None,
            begin: self.action(StoryIntent::OpenAct(ActNumber::Three as u8)),
        }
    }

    pub fn between(self) -> Option<BetweenView> {
        let story = self.story;
        let act = story.act().filter(|act| act.scene.is_none())?;
        let caller = story.next_caller();
        let glimpse = caller.filter(|_| story.is_montage());
        let heading = match (glimpse, caller) {
            (Some(party), _) => words::glimpse_of(story.short_name(party)),
            (_, None) if story.is_closing() => words::that_was_the_last_scene().into(),
            (_, None) => words::everyone_has_had_a_scene().into(),
            _ if story.is_finale() => words::finale_next().into(),
            _ => words::who_calls_the_next_scene().into(),
        };
        let complication = story.complication.legible().filter(|_| act.number == ActNumber::Two);
        let end_act = StoryIntent::EndAct(act.number as u8);
        let (end, intent) = match caller {
            _ if story.is_last_act() && !story.is_closing() => {
                (words::go_to_the_finale().into(), StoryIntent::OpenFinale)
            }
            Some(_) => (words::end_act_early(act.number), end_act),
            None => (words::end_act(act.number), end_act),
        };
        Some(BetweenView {
            heading,
            line: complication
                .or(story.question.legible())
                .unwrap_or(act_purpose(act.number))
                .into(),
            next: caller.map(|caller| (self.scene_label(caller), story.who(caller))),
            open_finale: story
                .is_finale()
                .then(|| self.open_action(StoryIntent::OpenFinale))
                .flatten(),
            finale: caller.filter(|_| story.is_finale()).map(|caller| story.finale_by(caller)),
            glimpse: glimpse.map(|party| story.who(party)),
            deck: format!("scene-{}", act.number as u8),
            may_pin: act.number == ActNumber::Three,
            end: (end, self.action(intent)),
            is_closing: story.is_closing(),
        })
    }

    pub fn scene(self) -> Option<SceneView> {
        let story = self.story;
        let scene @ &Scene { key, ref framing, .. } = story.scene()?;
        let mut parties = story.parties_as_seated();
        parties.retain(|party| scene.has(*party));
        let dealt = [&framing.twist, &framing.idea].map(|idea| story.tell(idea.as_ref()?));
        let written = |text: &Text| text.legible().map(String::from);
        let question = written(&story.question).filter(|_| story.is_finale());
        let mut told =
            dealt.into_iter().flatten().chain(question).take(1).chain(written(&framing.place));
        let headline = told.next().unwrap_or_else(|| self.company(scene, &parties));
        let mut line = Vec::from_iter(told.chain(written(&framing.want)));
        if framing.want.is_empty() && story.is_finale() {
            let pins = Vec::from_iter(story.pins().map(words::quoted));
            line.extend((!pins.is_empty()).then(|| words::to_settle(&pins)));
        }
        Some(SceneView {
            key,
            label: self.scene_label(scene.caller),
            headline,
            line: line.join(" · "),
            place: framing.place.to_string(),
            want: framing.want.to_string(),
            parties: parties
                .iter()
                .map(|it| (story.who(*it), story.short_name(*it).to_string()))
                .collect(),
            is_finale: story.is_finale(),
            is_decided: story.is_finale() && story.last_verdict().is_some(),
            conflict: self.action(StoryIntent::OpenConflict(key)),
            close: self.action(StoryIntent::Close(key)),
        })
    }

    pub fn recount(self) -> Option<Recount> {
        let moment = self.story.latest.as_ref()?;
        let label = match moment.verdict {
            // The ending has questions enough.
            None if moment.is_told_already
                && self.story.is_closing()
                && !self.story.is_finale() =>
            {
                return None;
            }
            None if moment.is_told_already => words::what_happened_after_that(),
            None => words::what_happened_in_that_scene(),
            Some(_) => words::how_did_it_come_out(),
        };
        Some(Recount {
            key: moment.key,
            label: label.into(),
            text: self.viewer.session.wording_of(moment.told_at, &moment.recounted).to_string(),
        })
    }

    fn scene_label(self, caller: Party) -> String {
        match caller {
            _ if self.story.is_finale() => words::the_finale().into(),
            Party::Gm => words::gm_calls().into(),
            Party::Pc(_) => words::scene_of(self.story.short_name(caller)),
        }
    }

    fn company(self, scene: &Scene, parties: &[Party]) -> String {
        let pcs = parties
            .iter()
            .filter(|party| **party != Party::Gm)
            .map(|pc| self.story.short_name(*pc));
        let npcs = scene.framing.npcs.iter().map(|npc| self.story.npc_name(*npc));
        match &Vec::from_iter(pcs.chain(npcs))[..] {
            [] => words::meanwhile().into(),
            [only] => words::alone(only),
            all => words::all_of(all),
        }
    }
}
