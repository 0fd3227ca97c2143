//! Files in our own formats that a person has written or changed, which are read as a paste is.

use super::{Overrides, deck::read_decks_file, playset_file::body, read_notes};
use crate::{
    cards::{OwnDecks, ParseError},
    content::deck,
    record::{Contents, DECKS_MARK, PLAYSET_MARK},
    rules::three_acts::Playset,
    words,
};

/// What is to be done with a playset or some decks that are not in a backup.
#[derive(Debug, PartialEq, Eq)]
pub enum Opened {
    /// Each is now just as the app would have written it.
    Ready(Contents),
    /// A playset that is not as the app writes one, so the GM should see how it is read.
    Preview,
    /// It only has a line in square brackets, and could be anything.
    Unknown,
}

pub fn open_file(text: &str, mut contents: Contents) -> Result<Opened, ParseError> {
    if let [file] = &mut contents.playsets[..] {
        let (first, body) =
            body(text)?.ok_or_else(|| ParseError(words::playset_foreign(PLAYSET_MARK)))?;
        let alone = format!("{}{PLAYSET_MARK} 1\n{body}", "\n".repeat(first - 1));
        *file = read_notes(&alone, &Playset::default(), &Overrides::new()).outcome?.text();
        if contents.decks.is_empty() && file.trim() != alone.trim() {
            return Ok(Opened::Preview);
        }
    }
    let is_surely_decks = text.contains(DECKS_MARK)
        || deck::is_file(text)
            && text.lines().find_map(deck::heading).is_some_and(OwnDecks::is_heading);
    if let [file] = &mut contents.decks[..] {
        match read_decks_file(text) {
            Ok(decks) => *file = decks.text(),
            Err(why) if is_surely_decks => return Err(why),
            Err(_) => return Ok(Opened::Unknown),
        }
    }
    Ok(Opened::Ready(contents))
}
