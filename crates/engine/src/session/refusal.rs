use std::{fmt, sync::Arc};

use crate::{GameRefusal, LoadError, NotesFault, RecordError};

/// Why a session does not take an intent.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{}", words::not_yours())]
    NotYours,
    #[error("{}", words::not_your_step())]
    NotYourStep,
    #[error("{}", words::game_is_paused())]
    Paused,
    #[error("{}", words::target_gone())]
    Gone,
    #[error("{}", words::target_changed())]
    Changed,
    #[error("{}", words::no_words())]
    NoWords,
    #[error("{}", words::emblem_taken())]
    EmblemTaken,
    #[error("{}", words::repeats_struck())]
    RepeatsStruck,
    #[error("{0}")]
    Rules(Reason),
    #[error(transparent)]
    Notes(#[from] NotesFault),
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error("{}", words::strike_did_not_replay(.0))]
    Unstruck(#[from] LoadError),
}

/// Any game's refusal. Two are the same if they say the same.
#[derive(Clone)]
pub struct Reason(Arc<dyn GameRefusal>);

impl Refusal {
    pub(super) fn price(&self) -> u32 {
        if let Self::Rules(Reason(why)) = self { why.price() } else { 0 }
    }
}

impl<R: GameRefusal> From<R> for Refusal {
    fn from(why: R) -> Self {
        Self::Rules(Reason(Arc::new(why)))
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl PartialEq for Reason {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for Reason {}
