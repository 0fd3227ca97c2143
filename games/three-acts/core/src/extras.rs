//! What a story starts with beside its opening.

use engine::{Cx, Extras, Text, is_default, require};
use serde::{Deserialize, Serialize};

use crate::{
    Story,
    playset::{Place, Playset, Prep},
    rules::{MAX_RECAP, Refusal},
    season::{RecapLine, derived_lines},
};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoryExtras {
    /// Where each line of "Previously…" came from.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) recap: Vec<RecapLine>,
    /// The playset that it is run from.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) prep: Option<Playset>,
}

impl Extras<Story> for StoryExtras {
    fn check(&self) -> Result<(), String> {
        require!(self.recap.len() <= MAX_RECAP, Refusal::LongRecap.to_string());
        self.prep.iter().try_for_each(Playset::check).map_err(|why| why.to_string())
    }

    /// The recap goes with the opening, which is ours. A sent copy has only the premise of a playset.
    fn merge(&mut self, other: &Self) {
        for (ours, theirs) in self.recap.iter_mut().zip(&other.recap) {
            if ours.quote().is_some_and(Text::is_blank) {
                ours.clone_from(theirs);
            }
        }
        let size =
            |prep: &Option<Playset>| prep.as_ref().map(|it| it.people.len() + it.cards.len());
        if size(&other.prep) > size(&self.prep) {
            self.prep.clone_from(&other.prep);
        }
    }

    fn to_send(cx: Cx<Story>) -> Self {
        let mut recap = cx.extras.recap.clone();
        recap.truncate(cx.timeline.opening().season.previously.len());
        for (line, derived) in recap.iter_mut().zip(derived_lines(cx)) {
            if derived.quotes_any(cx.saved.hidden()) {
                line.erase();
            }
        }
        let premise = premise(cx).legible().map(Text::from);
        Self { recap, prep: premise.map(|premise| Playset { premise, ..Playset::default() }) }
    }

    fn shown(cx: Cx<Story>) -> Vec<Text> {
        let Some(prep) = Prep::of(cx) else { return Vec::new() };
        let mut texts = vec![prep.playset.premise.clone(), prep.playset.content_notes.clone()];
        texts.extend(prep.playset.at(&Place::Questions).map(|card| card.text.clone()));
        for (_, pc) in prep.unclaimed() {
            texts.push(pc.name.clone());
            texts.extend(prep.hand(pc).map(|card| card.text.clone()));
        }
        texts
    }
}

/// Masked, if it is struck.
pub fn premise(cx: Cx<Story>) -> Text {
    cx.extras.prep.as_ref().map(|playset| cx.saved.mask(&playset.premise)).unwrap_or_default()
}
