//! What people paste: notes, decks and names. `docs/reading.md` is the manual.
//!
//! Libraries parse a text into an outline. Each reader then sorts that, heeding the user's
//! [`Overrides`], and gives a [`Preview`] of just what it would add.

mod deck;
mod files;
mod label;
mod names;
mod notes;
mod outline;
mod playset_file;
mod preview;
mod released;
mod secrecy;
mod vocabulary;

pub use deck::read_deck;
pub use files::{Opened, open_file};
pub use label::Label;
pub use names::{read_names, typed_names, without_emails};
pub use notes::{Pasted, read_cards, read_notes};
pub use preview::{Choice, List, Overrides, Preview, Privacy, Reading, Row, RowKey};

use crate::{
    cards::{MAX_FILE_BYTES, ParseError},
    rules::require,
    words,
};

/// Whether a text is fit to be read. A browser puts U+FFFD for each byte that is not UTF-8, and
/// finds a zero beside each letter of unmarked UTF-16.
pub fn check(text: &str) -> Result<(), ParseError> {
    require!(text.len() <= MAX_FILE_BYTES, ParseError(words::paste_too_large().into()));
    require!(!text.contains(['\u{FFFD}', '\0']), ParseError(words::not_utf8().into()));
    Ok(())
}

/// Whether a file might be notes or a list, and is not another program's data or a picture.
pub fn may_be_a_list(text: &str) -> bool {
    let is_data = text.trim_start().starts_with('{') || text.trim_start().starts_with("[{");
    !is_data && !text.contains(|c| ('\0'..'\t').contains(&c) || c == '\u{1A}')
}
