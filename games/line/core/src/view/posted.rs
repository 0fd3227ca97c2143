//! What the tablet has put on the display.

use engine::{Posted, Viewer, phrases::minutes_and_seconds};
use serde::{Deserialize, Serialize};

use crate::{
    Show,
    rules::StageAction,
    wording::{action_name, band_names, briefs},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PostedView {
    pub heading: String,
    pub lines: Vec<String>,
    pub is_counting: bool,
}

impl PostedView {
    pub(super) fn new(viewer: Viewer<Show>) -> Option<Self> {
        let game = viewer.cx.saved;
        let still =
            |heading: &str, lines| Self { heading: heading.into(), lines, is_counting: false };
        Some(match game.notes().posted.as_ref()? {
            Posted::Rule(Some(action)) => {
                let action = StageAction::named(action)?;
                let results = band_names().into_iter().zip(briefs(action));
                let lines = results.map(|(band, brief)| words::labelled(band, brief));
                still(action_name(action), lines.collect())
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
