//! The view of an Act: between its scenes, in one, and against the clock.

use engine::{Action, Game, Key, Millis};
use serde::{Deserialize, Serialize};

use super::StoryViewer;
use crate::{
    StoryIntent, Who,
    rules::{Act, ActNumber, Pace, Party, Scene, Target},
    wording::{act_name, act_purpose, each_name, refill_rule},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BetweenView {
    pub heading: String,
    /// TR14: what this Act is for.
    pub purpose: String,
    /// Who has been seen least, and a card that no conflict has touched.
    pub idea: String,
    pub everyone_has_called: bool,
    /// TR14: the table should say what the story is asking.
    pub wants_question: bool,
    pub may_pin: bool,
    pub act_break: ActBreak,
}

/// TR3: what ending the Act will do, before it does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ActBreak {
    /// "End Act I".
    pub label: String,
    /// Who it passes for.
    pub passes: Option<String>,
    /// The name of the next Act, if there is one.
    pub next: Option<String>,
    pub about: Vec<String>,
    /// Each name, with what becomes of their points.
    pub points: Vec<(String, String)>,
    /// "Begin Act II".
    pub confirm_label: String,
    pub confirm: Action,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SceneView {
    pub key: Key,
    /// "Vex’s scene".
    pub heading: String,
    /// "With Oru and The Regent".
    pub company: Option<String>,
    /// TR20.
    pub place: String,
    pub want: String,
    /// Who could take a side in it, by name.
    pub parties: Vec<(Who, String)>,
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

/// TR12: how the story fits the time that the table has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slot {
    pub ends: Option<Millis>,
    /// "9 scenes to go, 10 min each".
    pub pace: String,
    pub overruns: bool,
    pub skip: Option<Action>,
    pub end: Option<Action>,
}

impl StoryViewer<'_> {
    pub fn between(self) -> Option<BetweenView> {
        let story = self.story;
        let act = story.act().filter(|act| act.scene.is_none())?;
        let everyone_has_called = story.owing().next().is_none();
        let heading = match (everyone_has_called, story.is_finale()) {
            (true, _) => words::everyone_has_had_a_scene(),
            (_, true) => words::finale_next(),
            _ => words::who_calls_the_next_scene(),
        };
        let least = story.least_seen();
        let least = (!least.is_empty()).then(|| words::least_seen(&each_name(story, &least)));
        let thread = story.loose_threads().first().map(|it| words::loose_thread(&it.card.text));
        Some(BetweenView {
            heading: heading.into(),
            purpose: act_purpose(act.number).into(),
            idea: Vec::from_iter(least.into_iter().chain(thread)).join(" "),
            everyone_has_called,
            wants_question: match act.number {
                ActNumber::One => false,
                ActNumber::Two => story.question.is_empty() || story.complication.is_empty(),
                ActNumber::Three => story.question.is_empty(),
            },
            may_pin: act.number == ActNumber::Three,
            act_break: self.act_break(act)?,
        })
    }

    pub fn scene(self) -> Option<SceneView> {
        let story = self.story;
        let scene @ &Scene { key, ref framing, .. } = story.scene()?;
        let caller = story.name(scene.caller);
        let mut parties = story.parties_as_seated();
        parties.retain(|party| scene.has(*party));
        let guests = parties.iter().filter(|party| ![scene.caller, Party::Gm].contains(party));
        let npcs = framing.npcs.iter().map(|npc| story.target_name(Target::Npc(*npc)));
        let company: Vec<_> = guests.map(|party| story.name(*party)).chain(npcs).collect();
        Some(SceneView {
            key,
            heading: if story.is_finale() {
                words::finale_of(caller)
            } else {
                words::scene_of(caller)
            },
            company: (!company.is_empty()).then(|| words::scene_company(&company)),
            place: framing.place.to_string(),
            want: framing.want.to_string(),
            parties: parties
                .iter()
                .map(|party| (self.story.who(*party), story.name(*party).to_string()))
                .collect(),
            conflict: self.action(StoryIntent::OpenConflict(key)),
            close: self.action(StoryIntent::Close(key)),
        })
    }

    pub fn recount(self) -> Option<Recount> {
        let moment = self.story.latest.as_ref()?;
        let label = match moment.verdict {
            None => words::what_happened_in_that_scene(),
            Some(_) => words::how_did_it_come_out(),
        };
        Some(Recount {
            key: moment.key,
            label: label.into(),
            text: self.viewer.session.wording_of(moment.told_at, &moment.recounted).to_string(),
        })
    }

    pub fn slot(self) -> Slot {
        let ends = self.viewer.session.notes().slot_ends;
        let minutes = |ends: Millis| u32::try_from(ends.saturating_sub(self.viewer.now) / 60_000);
        let pace = ends.map(|ends| self.story.pace(minutes(ends).unwrap_or(u32::MAX)));
        Slot {
            ends,
            pace: match pace {
                _ if ends.is_some_and(|ends| ends < self.viewer.now) => {
                    words::slot_is_over().into()
                }
                Some(Pace { scenes: scenes @ 1.., minutes_each: 0 }) => {
                    words::pace_too_fast(scenes)
                }
                Some(Pace { scenes: scenes @ 1.., minutes_each }) => {
                    words::pace(scenes, minutes_each)
                }
                _ => words::scenes_left(self.story.owing().count()),
            },
            overruns: pace.is_some_and(|pace| !pace.fits()),
            skip: self
                .story
                .act()
                .and_then(|act| act.number.next())
                .map(|_| self.action(StoryIntent::SkipToLastAct)),
            end: self.story.act().map(|_| self.action(StoryIntent::EndEpisode)),
        }
    }

    fn act_break(self, act: &Act) -> Option<ActBreak> {
        let story = self.story;
        let owing = Vec::from_iter(story.owing());
        let after = story.after(&story.closing_moves(), 0).ok()?;
        let next = after.act().map(|act| act.number);
        let change = |party: Party| {
            let now = story.hand(party).points.0;
            let then = after.hand(party).points.0;
            let change =
                if now == then { words::points_stay(now) } else { words::points_change(now, then) };
            (story.name(party).to_string(), change)
        };
        let about = match next {
            Some(next) => vec![act_purpose(next), refill_rule(story.house.refill)],
            None => vec![words::episode_ends()],
        };
        Some(ActBreak {
            label: words::end_act(act.number),
            passes: (!owing.is_empty()).then(|| words::passes_for(&each_name(story, &owing))),
            next: next.map(act_name),
            about: about.into_iter().map(str::to_owned).collect(),
            points: story
                .parties_as_seated()
                .into_iter()
                .filter(|_| next.is_some())
                .map(change)
                .collect(),
            confirm_label: next.map_or(words::end_the_episode().into(), words::begin_act),
            confirm: self.action(StoryIntent::EndAct(act.number as u8)),
        })
    }
}
