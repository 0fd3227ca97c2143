//! TR14: the view of the ending, one step at a time.

use engine::{Action, keepsake::Poster};
use serde::{Deserialize, Serialize};

use super::StoryViewer;
use crate::{
    EndingStep, StoryIntent, Who,
    poster::poster,
    rules::{Farewell, Party, Phase},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EndingView {
    pub step: EndingStep,
    /// Whose turn it is to speak, if anyone's.
    pub label: String,
    pub question: String,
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
            next: next.map(go_to),
            skip_to_posters: next
                .filter(|next| *next != Farewell::Posters)
                .map(|_| go_to(Farewell::Posters)),
            posters: if step == Farewell::Posters { self.posters() } else { Vec::new() },
        })
    }

    fn posters(self) -> Vec<(String, Poster)> {
        let story = self.story;
        let me = Who::of(self.viewer.audience);
        let mut parties = story.parties_as_seated();
        parties.retain(|party| me.is_none_or(|me| me == story.who(*party)));
        let poster_for = |party: Party| {
            let name = party
                .seat()
                .map_or(story.gm_name.or(words::gm()).into(), |seat| story.person(seat));
            (name.to_string(), poster(self.viewer.cx, party.seat(), false))
        };
        parties.into_iter().map(poster_for).collect()
    }
}
