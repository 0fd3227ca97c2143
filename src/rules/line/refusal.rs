use super::MAX_QUOTES;
use crate::rules::{MAX_PLAYERS, SeatId, Text, TooLong};

/// Why a show does not accept a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The lights are not up yet.")]
    NotStarted,
    #[error("The show has already started.")]
    Started,
    #[error("The curtain is down. Undo raises it again.")]
    Over,
    #[error("A show needs two players at least. Add another name.")]
    TooFew,
    #[error("The company is full at {MAX_PLAYERS} players.")]
    Full,
    #[error("Everyone needs a name.")]
    Nameless,
    #[error("Nobody is in seat {}.", .0.0)]
    NoSuchSeat(SeatId),
    #[error("{0} has left the table. Bring them back first.")]
    Parked(Text),
    #[error("{0} is already here.")]
    Present(Text),
    #[error("{0} is already there.")]
    AlreadyThere(Text),
    #[error("That action belongs to the other side of the curtain from {0}.")]
    WrongRole(Text),
    #[error("{0} is waiting. Resume first.")]
    Waiting(Text),
    #[error("{0} is fixing something. Resume first.")]
    Fixing(Text),
    #[error("{0} is neither waiting nor fixing.")]
    NotHeld(Text),
    #[error("{0} owes nothing.")]
    OwesNothing(Text),
    #[error("Each line of a bio counts once.")]
    HookTwice,
    #[error("The cue board takes a Cue, with two different effects.")]
    OddCue,
    #[error("A countdown lasts from ten seconds to ten minutes.")]
    OddCountdown,
    #[error("Stacking is settled before the lights go up.")]
    StackingSettled,
    #[error("Write something first.")]
    Blank,
    #[error("No such line was written down.")]
    NoSuchQuote,
    #[error("The prompt book is full at {MAX_QUOTES} written lines.")]
    TooManyQuotes,
    #[error(transparent)]
    TooLong(#[from] TooLong),
}
