//! What the tablet has put on the display.

use serde::{Deserialize, Serialize};

use crate::{
    content::{
        line::{action_name, band_names, briefs},
        minutes_and_seconds,
    },
    record::{NotesFault, Posted},
    rules::{Seconds, line::StageAction, require},
    session::{
        Refusal, Session,
        intent::{Plan, typed},
        view::Viewer,
    },
    words,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Posting {
    Nothing,
    /// One action's results, or else how a roll is made.
    Rule(Option<StageAction>),
    Idea(String),
    Countdown(Seconds),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PostedView {
    pub heading: String,
    pub lines: Vec<String>,
    pub is_counting: bool,
}

impl Session {
    pub(in crate::session) fn plan_posting(
        &self,
        posting: &Posting,
        now: Seconds,
    ) -> Result<Plan, Refusal> {
        let mut margins = self.game.margins().clone();
        margins.extras.posted = match posting {
            Posting::Nothing => None,
            Posting::Rule(action) => Some(Posted::Rule(*action)),
            Posting::Idea(idea) => {
                require!(!typed(idea).is_empty(), Refusal::NoWords);
                typed(idea).check().map_err(NotesFault::from)?;
                Some(Posted::Idea(typed(idea)))
            }
            Posting::Countdown(length) => Some(Posted::Countdown(now.saturating_add(*length))),
        };
        Ok(if margins == *self.game.margins() {
            Plan::Nothing
        } else {
            Plan::Margins(Box::new(margins))
        })
    }
}

impl PostedView {
    pub(super) fn new(viewer: Viewer) -> Option<Self> {
        let (game, still) = (&viewer.session.game, |heading: &str, lines| Self {
            heading: heading.into(),
            lines,
            is_counting: false,
        });
        Some(match game.margins().extras.posted.as_ref()? {
            Posted::Rule(Some(action)) => {
                let results = band_names().into_iter().zip(briefs(*action));
                still(
                    action_name(*action),
                    results.map(|(band, brief)| words::labelled(band, brief)).collect(),
                )
            }
            Posted::Rule(None) => still(
                words::how_to_roll(),
                vec![words::rolling_in_brief().into(), band_names().join(" · ")],
            ),
            Posted::Idea(idea) => still(game.mask(idea).legible()?, Vec::new()),
            Posted::Countdown(until) => match until.saturating_sub(viewer.clock()) {
                0 => still(words::time_is_up(), Vec::new()),
                left => Self { is_counting: true, ..still(&minutes_and_seconds(left), Vec::new()) },
            },
        })
    }
}
