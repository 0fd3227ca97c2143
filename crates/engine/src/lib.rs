//! Records, plays and saves any [`Game`]. It knows no browser, clock or source of chance, and no
//! game by name. `docs/architecture.md` is the map.

pub mod card_code;
mod fold;
mod game;
pub mod keepsake;
mod key;
pub mod legacy;
mod look;
pub mod naming;
pub mod phrases;
mod record;
pub mod rehearsal;
mod route;
pub mod script;
mod seat;
mod session;
mod subjects;
mod text;

pub use fold::Folded;
pub use game::{Billing, Cx, Game, GameRefusal, GameView, Newcomer, RetoldLine, Stored, Vacancy};
pub use key::{Key, Keys};
pub use look::{Colour, Emblem, Look, Looks};
pub use record::{
    Arrival, Backup, Contents, Corrections, Derived, Extras, GameId, GameKind, Head, LastRequest,
    LoadError, LogLine, MAX_CHARACTERS, MAX_ENTRIES, MAX_GAMES, MAX_IMPORT_BYTES, MAX_NOTES,
    Millis, NoExtras, Notes, NotesFault, Posted, Reach, Reconciliation, RecordError, ReplayStep,
    RequestId, Rulebook, Rulebooks, SavedGame, Status, Summary, Timeline, VERSION, arrive, json,
    reconcile, salvage,
};
pub use route::{GamePage, Route};
pub use seat::{MAX_PLAYERS, SeatId};
pub use session::{
    Action, Actor, AnyGameView, AnyIntent, Audience, Draft, DraftName, DraftText, Edit,
    Fingerprint, Intent, Leftover, NoteList, Posting, Receipt, Refusal, Scope, SeasonLimits,
    Session, SubmitContext, View, ViewCodec, Viewer, typed,
};
pub use subjects::avoiding;
pub use text::{MAX_NAME, MAX_TEXT, Text, TooLong, Written};

/// Time on a game's own clock, which starts at 0 and stands still during a Pause.
pub type Seconds = u32;

/// Refuses unless `holds`. The refusal is only built when it is needed.
#[macro_export]
macro_rules! require {
    ($holds:expr, $refusal:expr) => {
        if $holds {
        } else {
            return Err($refusal);
        }
    };
}

/// CRC-32, as in zip and PNG.
pub fn checksum(bytes: impl AsRef<[u8]>) -> u32 {
    crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC).checksum(bytes.as_ref())
}

/// For `skip_serializing_if`: fields at their default stay out of the save.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
