//! What people paste: notes, decks and names. `docs/reading.md` is the manual.
//!
//! Libraries parse a text into an outline. A reader, here or in a game, then sorts that, heeding the user's
//! [`Overrides`], and gives a [`Preview`] of just what it would add.

pub mod file;
mod label;
pub mod marks;
mod names;
pub mod outline;
mod preview;
pub mod secrecy;
pub mod vocabulary;

use engine::require;
pub use file::{MAX_FILE_BYTES, ParseError};
pub use label::{CardLabel, Label, Place};
pub use names::{Named, chat::writer, read_names, read_party, typed_party, without_emails};
pub use preview::{
    Choice, Choices, List, Overrides, Preview, PreviewBuilder, Privacy, Reading, Row, RowKey,
    choices,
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
