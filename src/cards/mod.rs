//! Cards written elsewhere, on a phone or in a deck of the table's own, and the moves that bring them in.
//!
//! `docs/cards.md` describes the format of a code.

mod code;
mod decks;
pub(crate) mod file;
pub(crate) mod marks;
mod payload;
mod sheet;

pub use code::{Collector, Progress, Unreadable, codes_in};
pub use decks::{Entry, Genre, OwnDecks, Pile};
pub use file::{MAX_FILE_BYTES, ParseError};
pub use payload::{Casting, QrPayload};
pub use sheet::{About, CardImport, ImportOutcome, LooseCard, Sheet};
