//! A game as its moves: undo and redo, the save format, and what to do with two copies.
//!
//! `docs/save-format.md` describes the format and its limits.

mod copies;
mod damage;
mod export;
mod format;
mod game;
mod head;
mod import;
mod notes;
mod shape;
mod timeline;

pub use copies::{Arrival, Mend, arrive, reconcile};
pub use damage::Damage;
pub use export::{backup, rescue};
pub(crate) use format::json;
pub use format::{VERSION, salvage};
pub use game::{Game, Play, Step};
pub use head::{GameId, Head, Kind, Millis, Status, Summary};
pub use import::{MAX_GAMES, MAX_IMPORT_BYTES, decode_text, find_games};
pub use notes::{MAX_NOTES, Notes, NotesFault};
pub use timeline::{Declined, LogLine, MAX_CHARACTERS, MAX_ENTRIES, Timeline};
