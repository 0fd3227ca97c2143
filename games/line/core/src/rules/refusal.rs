use engine::{GameRefusal, MAX_PLAYERS, SeatId, Text, TooLong};

use super::{MAX_BEATS, MAX_QUOTES};

/// Why a show does not accept a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{}", words::show_not_started())]
    NotStarted,
    #[error("{}", words::show_not_over())]
    NotOver,
    #[error("{}", words::show_started())]
    Started,
    #[error("{}", words::show_over())]
    Over,
    #[error("{}", words::show_too_few())]
    TooFew,
    #[error("{}", words::show_full(MAX_PLAYERS))]
    Full,
    #[error("{}", words::show_nameless())]
    Nameless,
    #[error("{}", words::show_no_such_seat(.0.0))]
    NoSuchSeat(SeatId),
    #[error("{}", words::show_parked(.0))]
    Parked(Text),
    #[error("{}", words::show_present(.0))]
    Present(Text),
    #[error("{}", words::show_already_there(.0))]
    AlreadyThere(Text),
    #[error("{}", words::show_wrong_role(.0))]
    WrongRole(Text),
    #[error("{}", words::show_waiting(.0))]
    Waiting(Text),
    #[error("{}", words::show_fixing(.0))]
    Fixing(Text),
    #[error("{}", words::show_not_held(.0))]
    NotHeld(Text),
    #[error("{}", words::show_owes_nothing(.0))]
    OwesNothing(Text),
    #[error("{}", words::show_hook_twice())]
    HookTwice,
    #[error("{}", words::show_odd_cue())]
    OddCue,
    #[error("{}", words::show_odd_countdown())]
    OddCountdown,
    #[error("{}", words::show_stacking_settled())]
    StackingSettled,
    #[error("{}", words::show_blank())]
    Blank,
    #[error("{}", words::show_no_such_quote())]
    NoSuchQuote,
    #[error("{}", words::show_too_many_quotes(MAX_QUOTES))]
    TooManyQuotes,
    #[error("{}", words::show_no_such_beat())]
    NoSuchBeat,
    #[error("{}", words::show_too_many_beats(MAX_BEATS))]
    TooManyBeats,
    #[error("{}", words::part_needs_stage(.0))]
    NotOnStage(Text),
    #[error("{}", words::odd_length())]
    OddLength,
    #[error("{}", words::whisper_needs_an_actor())]
    NoListener,
    #[error("{}", words::no_names())]
    NoNames,
    #[error("{}", words::too_many_names(*.room, *.over))]
    TooManyNames { room: usize, over: usize },
    #[error(transparent)]
    TooLong(#[from] TooLong),
}

impl GameRefusal for Refusal {}
