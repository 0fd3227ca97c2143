//! What a game keeps beside its [`Notes`](super::Notes), which are released and so cannot grow.

use serde::{Deserialize, Serialize};

use super::{Correction, recap::RecapLine, tallies::LastRequests};
use crate::rules::{Seconds, Text, checksum, is_default, line::StageAction, three_acts::Playset};

/// The oldest removals are forgotten past this many.
const MAX_REMOVALS: usize = 1_000;

/// It is left out of a save when it is empty, and so is each of its parts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Extras {
    /// Each struck text that had other wordings before it, with those.
    #[serde(skip_serializing_if = "is_default")]
    pub earlier: Vec<(Text, Vec<Text>)>,
    #[serde(skip_serializing_if = "is_default")]
    pub removed: Removals,
    /// Where each line of "Previously…" came from.
    #[serde(skip_serializing_if = "is_default")]
    pub recap: Vec<RecapLine>,
    /// The playset that a story is run from.
    #[serde(skip_serializing_if = "is_default")]
    pub prep: Option<Playset>,
    #[serde(skip_serializing_if = "is_default")]
    pub corrections: Vec<Correction>,
    #[serde(skip_serializing_if = "is_default")]
    pub posted: Option<Posted>,
    /// The milliseconds to add to the device's clock, which has been seen to jump.
    #[serde(skip_serializing_if = "is_default")]
    pub clock_shift: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub tallies: LastRequests,
}

/// What the tablet has put on the display.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Posted {
    Rule(Option<StageAction>),
    Idea(Text),
    /// Until this time on the game's clock.
    Countdown(Seconds),
}

/// Somewhere outside undo that a text can be taken from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum List {
    Title,
    Lines,
    Veils,
    Private,
    Struck,
    Earlier,
}

/// How many times each text has been taken from each list. Of two copies, the one that has seen
/// more removals knows better, so neither needs a clock. A text is known by its checksum.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Removals(Vec<(List, u32, u32)>);

impl Removals {
    pub fn times(&self, list: List, text: &Text) -> u32 {
        if self.any_from(list) { self.count(list, checksum(text.unmasked())) } else { 0 }
    }

    pub fn any_from(&self, list: List) -> bool {
        self.0.iter().any(|(from, ..)| *from == list)
    }

    pub fn record(&mut self, list: List, text: &Text) {
        self.raise(list, checksum(text.unmasked()), self.times(list, text).saturating_add(1));
    }

    /// Takes up the other's counts for these lists, where they are higher.
    pub fn merge(&mut self, other: &Self, lists: &[List]) {
        for (list, text, times) in other.0.iter().filter(|(list, ..)| lists.contains(list)) {
            self.raise(*list, *text, *times);
        }
    }

    pub fn is_within_limit(&self) -> bool {
        self.0.len() <= MAX_REMOVALS
    }

    fn count(&self, list: List, text: u32) -> u32 {
        self.0.iter().find(|it| (it.0, it.1) == (list, text)).map_or(0, |it| it.2)
    }

    fn raise(&mut self, list: List, text: u32, times: u32) {
        if times > self.count(list, text) {
            self.0.retain(|it| (it.0, it.1) != (list, text));
            self.0.push((list, text, times));
            self.0.drain(..self.0.len().saturating_sub(MAX_REMOVALS));
        }
    }
}
