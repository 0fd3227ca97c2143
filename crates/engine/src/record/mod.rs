//! A game as its moves: undo and redo, the save format, and what to do with two copies.
//!
//! `docs/save-format.md` describes the format and its limits.

mod copies;
mod corrections;
mod damage;
mod entry;
mod episodes;
mod export;
mod extras;
mod format;
mod game;
mod head;
mod import;
mod margins;
mod notes;
mod prepared;
pub(crate) mod recap;
mod sealed;
mod shape;
mod strike;
mod tallies;
mod timeline;
mod wordings;

#[deprecated = "renamed to `Reconciliation`"]
pub use copies::Reconciliation as Mend;
pub use copies::{Arrival, Reconciliation, arrive, reconcile};
pub(crate) use corrections::{Correction, Corrections, Line, ReplayStep};
pub use damage::LoadError;
#[doc(hidden)]
pub use export::Backup;
pub use export::{backup, rescue};
pub(crate) use extras::Posted;
pub(crate) use format::json;
pub use format::{VERSION, salvage};
pub(crate) use game::Unrevised;
pub use game::{Play, SavedGame, Step};
pub use head::{GameId, Head, Kind, Millis, Status, Summary};
#[doc(hidden)]
pub use import::Contents;
pub(crate) use import::{DECKS_MARK, PLAYSET_MARK};
pub use import::{MAX_GAMES, MAX_IMPORT_BYTES, find_games};
pub(crate) use margins::{Margins, SHARED_BY_SEASON};
pub use notes::{MAX_NOTES, Notes, NotesFault};
pub(crate) use tallies::Sender;
#[doc(hidden)]
pub use tallies::{LastRequest, RequestId};
pub use timeline::{LogLine, MAX_CHARACTERS, MAX_ENTRIES, RecordError, Timeline};
