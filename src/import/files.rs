//! What a text is that someone has chosen, dropped or pasted.

use decks::{OwnDecks, read_decks_file};
use engine::{Contents, LoadError, MAX_IMPORT_BYTES, require};
use reading::{
    Overrides, ParseError,
    file::{DECKS_MARK, PLAYSET_MARK},
};
use three_acts::{
    playset::{Playset, body},
    read_notes,
};

#[derive(Debug, PartialEq, Eq)]
pub enum Found {
    /// Each thing in it is just as the app would have written it.
    Ready(Contents),
    /// A playset, some decks, or the one and then the other, for [`open_plain_text`].
    PlainText(Contents),
    /// A playset that is not as the app writes one, so the GM should see how it is read.
    Notes,
    /// It could be anything, so its owner must say what.
    Unknown,
}

/// The error is why it cannot be imported. This needs none of the code that reads a paste.
pub fn find(text: &str) -> Result<Found, String> {
    require!(text.len() <= MAX_IMPORT_BYTES, LoadError::TooLarge.to_string());
    if let Some(contents) = in_plain_text(text) {
        return Ok(Found::PlainText(contents));
    }
    match Contents::find(text) {
        Ok(contents) => Ok(Found::Ready(contents)),
        Err(LoadError::Foreign | LoadError::NotText) if reading::may_be_a_list(text) => {
            reading::check(text).map(|()| Found::Unknown).map_err(|why| why.to_string())
        }
        Err(why) => Err(why.to_string()),
    }
}

/// A person may have written or changed such a file, so it is read as a paste is.
pub fn open_plain_text(text: &str, mut contents: Contents) -> Result<Found, ParseError> {
    if let [file] = &mut contents.playsets[..] {
        let (first, body) =
            body(text)?.ok_or_else(|| ParseError(words::playset_foreign(PLAYSET_MARK)))?;
        let alone = format!("{}{PLAYSET_MARK} 1\n{body}", "\n".repeat(first - 1));
        *file = read_notes(&alone, &Playset::default(), &Overrides::new()).outcome?.text();
        if contents.decks.is_empty() && file.trim() != alone.trim() {
            return Ok(Found::Notes);
        }
    }
    let is_surely_decks = text.contains(DECKS_MARK)
        || decks::is_file(text)
            && text.lines().find_map(decks::heading).is_some_and(OwnDecks::is_heading);
    if let [file] = &mut contents.decks[..] {
        match read_decks_file(text) {
            Ok(decks) => *file = decks.text(),
            Err(why) if is_surely_decks => return Err(why),
            Err(_) => return Ok(Found::Unknown),
        }
    }
    Ok(Found::Ready(contents))
}

fn in_plain_text(text: &str) -> Option<Contents> {
    if Contents::is_in(text) {
        return None;
    }
    let has_line = |mark| {
        let mut lines = text.split(['\n', '\r']);
        lines.any(|line| line.trim_start_matches(Contents::is_padding).starts_with(mark))
    };
    let has_decks = has_line(DECKS_MARK) || !has_line(PLAYSET_MARK) && decks::has_heading(text);
    // A playset whose first line is spoilt is still told what is wrong with it.
    let is_playset = has_line(PLAYSET_MARK) || !has_decks && text.contains(PLAYSET_MARK);
    let if_so = |is_so: bool| Vec::from_iter(is_so.then(|| text.to_owned()));
    (is_playset || has_decks).then(|| Contents {
        playsets: if_so(is_playset),
        decks: if_so(has_decks),
        ..Contents::default()
    })
}
