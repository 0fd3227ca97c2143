//! What has been taken out of the notes, so that an older copy cannot bring it back.

use serde::{Deserialize, Serialize};

use crate::{Text, checksum};

/// The oldest removals are forgotten past this many.
const MAX_REMOVALS: usize = 1_000;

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

    pub(crate) fn any_from(&self, list: List) -> bool {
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

    pub(crate) fn is_within_limit(&self) -> bool {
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
