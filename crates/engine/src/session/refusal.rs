use crate::{
    cards::ParseError,
    record::{LoadError, NotesFault, RecordError, Unrevised},
    rules::{MarkRefusal, Objection, line, three_acts},
    words,
};

/// Why a session does not take an intent.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("{}", words::not_yours())]
    NotYours,
    #[error("{}", words::not_your_step())]
    NotYourStep,
    #[error("{}", words::whisper_needs_an_actor())]
    NotOnStage,
    #[error("{}", words::game_is_paused())]
    Paused,
    #[error("{}", words::target_gone())]
    Gone,
    #[error("{}", words::target_changed())]
    Changed,
    #[error("{}", words::no_names())]
    NoNames,
    #[error("{}", words::too_many_names(*.room, *.over))]
    TooManyNames { room: usize, over: usize },
    #[error("{}", words::no_words())]
    NoWords,
    #[error("{}", words::bids_level())]
    Level,
    #[error("{}", words::season_full())]
    SeasonFull,
    #[error(transparent)]
    Line(#[from] line::Refusal),
    #[error(transparent)]
    ThreeActs(#[from] three_acts::Refusal),
    #[error(transparent)]
    Mark(MarkRefusal),
    #[error(transparent)]
    Playset(#[from] three_acts::PlaysetFault),
    #[error(transparent)]
    ParseError(#[from] ParseError),
    #[error(transparent)]
    Notes(#[from] NotesFault),
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error("{}", words::strike_did_not_replay(.0))]
    Unstruck(#[from] LoadError),
}

impl From<Unrevised> for Refusal {
    fn from(why: Unrevised) -> Self {
        match why {
            Unrevised::Notes(fault) => fault.into(),
            Unrevised::Replay(damage) => damage.into(),
        }
    }
}

impl<E: std::error::Error + Into<Self>> From<Objection<E>> for Refusal {
    fn from(objection: Objection<E>) -> Self {
        match objection {
            Objection::Move(refusal) => refusal.into(),
            Objection::Mark(refusal) => refusal.into(),
        }
    }
}

impl From<MarkRefusal> for Refusal {
    fn from(refusal: MarkRefusal) -> Self {
        match refusal {
            MarkRefusal::Show(refusal) => Self::Line(refusal),
            MarkRefusal::Story(refusal) => Self::ThreeActs(refusal),
            refusal => Self::Mark(refusal),
        }
    }
}
