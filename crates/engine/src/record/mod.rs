//! A game as its moves: undo and redo, the save format, and what to do with two copies.
//!
//! `docs/save-format.md` describes the format and its limits.

mod backup;
mod contents;
mod copies;
mod corrections;
mod cursor;
mod encoded;
mod entry;
mod format;
mod head;
mod last_requests;
mod load_error;
mod merging;
mod notes;
mod of_game;
mod removals;
mod rulebook;
mod salvage;
mod saved_game;
mod sending;
mod shape;
mod strike;
mod timeline;
mod wordings;

pub use backup::Backup;
pub use contents::{Contents, MAX_GAMES, MAX_IMPORT_BYTES};
pub use copies::{Arrival, Reconciliation, arrive, reconcile};
pub use corrections::Corrections;
pub use encoded::{MAX_CHARACTERS, MAX_ENTRIES};
pub(crate) use entry::EntryKind;
pub use format::{VERSION, json};
pub use head::{GameId, GameKind, Head, Millis, Status, Summary};
pub(crate) use last_requests::Sender;
pub use last_requests::{LastRequest, RequestId};
pub use load_error::LoadError;
pub(crate) use merging::SHARED_BY_SEASON;
pub use notes::{MAX_NOTES, Notes, NotesFault, Posted};
pub(crate) use of_game::{AnyMoves, Plan};
pub use of_game::{Extras, NoExtras};
pub use rulebook::{Rulebook, Rulebooks};
pub use salvage::salvage;
pub use saved_game::SavedGame;
pub use strike::Derived;
pub use timeline::{LogLine, Reach, RecordError, ReplayStep, Timeline};
