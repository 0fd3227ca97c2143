//! TR14: the view of the ending, one step at a time.

use engine::{Action, keepsake::Poster};
use serde::{Deserialize, Serialize};

use super::StoryViewer;
use crate::{
    EndingStep, StoryIntent, Who,
    poster::Posters,
    rules::{Farewell, Party, Phase},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EndingView {
    pub step: EndingStep,
    /// Whose turn it is to speak, if anyone's.
    pub label: String,
    pub question: String,
    /// What goes under that.
    pub line: String,
    /// What the table has written for this step, if it is the GM's to write.
    pub written: String,
    pub next: Option<Action>,
    pub skip_to_posters: Option<Action>,
    /// At the last step: each person's, under their own name. A phone has only its own.
    pub posters: Vec<(String, Poster)>,
}

impl StoryViewer<'_> {
    pub fn ending(self) -> Option<EndingView> {
        let story = Some(self.story).filter(|story| story.phase == Phase::Over)?;
        let (step, next) = story.farewell();
        let go_to = |step| self.action(StoryIntent::Farewell(story.ending_step(step)));
        let (label, question) = match step {
            Farewell::Answer => (
                words::what_is_the_answer().into(),
                story.question.legible().unwrap_or(words::how_did_it_all_end()).into(),
            ),
            Farewell::Fate(npc) => {
                (words::gm_turn().into(), words::what_becomes_of(story.npc_name(npc)))
            }
            Farewell::GmsFavourite => {
                (words::say_it_aloud().into(), words::favourite_moment(self.gms_name()))
            }
            Farewell::Epilogue(seat) => (
                words::turn_of(story.person(seat)),
                words::what_becomes_of(story.short_name(Party::Pc(seat))),
            ),
            Farewell::Favourite(seat) => {
                (words::say_it_aloud().into(), words::favourite_moment(story.person(seat)))
            }
            Farewell::Title => (words::everyone().into(), words::what_is_it_called().into()),
            Farewell::Posters => Default::default(),
        };
        Some(EndingView {
            step: story.ending_step(step),
            label,
            question,
            line: if step == Farewell::Answer { self.pins_to_settle() } else { String::new() },
            written: match step {
                Farewell::Answer => story.answer.to_string(),
                Farewell::Fate(npc) => story.npcs[npc.0].fate.to_string(),
                _ => String::new(),
            },
            next: next.map(go_to),
            skip_to_posters: next
                .filter(|next| *next != Farewell::Posters)
                .map(|_| go_to(Farewell::Posters)),
            posters: if step == Farewell::Posters { self.posters() } else { Vec::new() },
        })
    }

    fn pins_to_settle(self) -> String {
        let pins = self.story.pinned.iter().map(|id| &self.story.aspects[id.0].card);
        let pins = Vec::from_iter(pins.filter_map(|it| {
            Some(words::card_of(it.text.legible()?, self.story.short_target_name(it.on)))
        }));
        if pins.is_empty() { String::new() } else { words::say_how_settled(&pins) }
    }

    fn posters(self) -> Vec<(String, Poster)> {
        let story = self.story;
        let me = Who::of(self.viewer.audience);
        let mut parties = story.parties_as_seated();
        parties.retain(|party| me.is_none_or(|me| me == story.who(*party)));
        let posters = Posters::of(self.viewer.cx, false);
        let poster_for = |party: Party| match party {
            Party::Gm => (self.gms_name(), posters.for_the_table()),
            Party::Pc(seat) => (story.person(seat).to_string(), posters.starring(seat)),
        };
        parties.into_iter().map(poster_for).collect()
    }

    fn gms_name(self) -> String {
        self.story.gm_name.legible().unwrap_or(words::gm()).into()
    }
}
