//! What can be struck, what has been, and keeping every episode of a season in step.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Draft, Refusal, Session};
use crate::{Folded, Notes, Text, checksum, record::SHARED_BY_SEASON};

/// Enough of some struck words for a phone to find them in its drafts, without being sent them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint {
    length: usize,
    checksum: u32,
}

impl Fingerprint {
    pub fn of(words: &str) -> Self {
        let folded = Folded::new(words);
        Self { length: folded.as_str().len(), checksum: checksum(folded.as_str()) }
    }

    pub fn is_in(self, words: &Folded) -> bool {
        self.length > 0 && words.phrases(self.length).any(|it| checksum(it) == self.checksum)
    }
}

/// The lines, veils and strikes of a whole season.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeasonLimits(Notes);

impl SeasonLimits {
    /// Gathers them from the episodes, and gives each episode all of them.
    pub fn share(episodes: &mut [Session]) -> Result<Self, Refusal> {
        let mut limits = Self::default();
        // A strike can lead to an earlier wording in one episode, and that to another in the next.
        for _ in 0..=episodes.len() {
            for episode in episodes.iter() {
                limits.0.merge(episode.notes(), SHARED_BY_SEASON);
            }
            let mut changed = false;
            for episode in episodes.iter_mut() {
                changed |= episode.adopt_limits(&limits)?;
            }
            if !changed {
                break;
            }
        }
        Ok(limits)
    }
}

impl Session {
    /// Says whether that changed anything.
    pub fn adopt_limits(&mut self, limits: &SeasonLimits) -> Result<bool, Refusal> {
        let before = self.notes().clone();
        let revision = self.head.revision;
        let mut notes = before.clone();
        notes.merge(&limits.0, SHARED_BY_SEASON);
        if notes != before {
            self.game.revise(notes)?;
        }
        let changed = *self.notes() != before;
        if !changed {
            self.game.head.revision = revision;
        }
        Ok(changed)
    }

    /// This episode's own, which change whenever the rest of its season should.
    pub fn limits(&self) -> SeasonLimits {
        let mut limits = SeasonLimits::default();
        limits.0.merge(self.notes(), SHARED_BY_SEASON);
        limits
    }

    /// Everything that can be struck, here and in the rest of the season, the latest first.
    pub fn writings(&self, season: &[Self]) -> Vec<String> {
        let others = season.iter().filter(|other| other.head.id != self.head.id);
        let mut episodes = Vec::from_iter(others.chain([self]).cloned());
        // The others may not have heard of the latest strike. If one refuses it, the mask still holds.
        drop(SeasonLimits::share(&mut episodes));
        let texts = episodes.iter().rev().flat_map(|episode| episode.own_writings());
        let mut seen = HashSet::new();
        let legible = texts.filter_map(|text| self.game.mask(&text).legible().map(str::to_owned));
        legible.filter(|text| seen.insert(text.clone())).collect()
    }

    /// Each strike, in its own words, the latest first. No view holds these.
    pub fn strikes(&self) -> Vec<String> {
        self.game.notes().struck.iter().rev().map(ToString::to_string).collect()
    }

    pub fn struck_fingerprints(&self) -> Vec<Fingerprint> {
        self.game.hidden().iter().map(|text| Fingerprint::of(text.unmasked())).collect()
    }
}

impl Draft {
    /// Whether it is one of the texts, or a rewording of one.
    pub fn is_any_of(&self, texts: &[Text]) -> bool {
        let mut texts = texts.iter().map(Text::as_str);
        texts.any(|text| text == self.text.trim() || Some(text) == self.from.as_deref())
    }

    /// Whether it has any of these among its words, or is a rewording of one.
    pub fn holds_any_of(&self, struck: &[Fingerprint]) -> bool {
        let words = Folded::new(&self.text);
        let from = self.from.as_deref().filter(|it| !it.is_empty()).map(Fingerprint::of);
        struck.iter().any(|it| it.is_in(&words) || Some(*it) == from)
    }
}
