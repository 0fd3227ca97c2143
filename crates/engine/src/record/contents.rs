//! Finds games in a file that may have been through an editor, a mail client or a chat app.

use std::collections::HashSet;

use serde_json::value::RawValue;

use super::{LoadError, format::File, shape::Shape};
use crate::require;

pub const MAX_IMPORT_BYTES: usize = 32 * 1024 * 1024;
/// In one file. A backup of more than this comes in parts.
pub const MAX_GAMES: usize = 20_000;

const MARK: &str = "\"table-read\"";
const NO_BREAK_SPACE: char = '\u{A0}';
/// The least that trying a brace is charged, in bytes, against the search for games.
const COST_OF_A_TRY: usize = 1_024;

/// What a file holds. Nothing in it has been replayed yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    /// The text of each save, or what is wrong where one should be.
    pub saves: Vec<Result<String, LoadError>>,
    /// Phone cards, each as the text of its code.
    pub cards: Vec<String>,
    /// Playsets, each as the text of its file. None has been read yet.
    pub playsets: Vec<String>,
    /// The same for decks. One file can be in both lists.
    pub decks: Vec<String>,
    /// There is a backup of every game in it, so one bad save is no reason to refuse it.
    pub is_backup: bool,
}

impl Contents {
    pub fn find(text: &str) -> Result<Self, LoadError> {
        require!(text.len() <= MAX_IMPORT_BYTES, LoadError::TooLarge);
        let text = unquoted(text);
        require!(!text.trim().is_empty(), LoadError::Empty);

        let mut found = Self::default();
        let mut rest = text.as_str();
        let mut budget = 4 * MAX_IMPORT_BYTES;
        while let Some(mark) = rest.find(MARK).filter(|_| budget > 0) {
            let after_mark = &rest[mark + MARK.len()..];
            rest = match object_around(rest, mark, &mut budget) {
                Some(Ok((object, after))) => found.add(object).map(|()| after)?,
                Some(Err(LoadError::TooDeep)) => return Err(LoadError::TooDeep),
                // It may be a backup, with whole games inside it.
                Some(Err(damage)) => {
                    budget = budget.saturating_sub(rest.len().max(MAX_IMPORT_BYTES / 16));
                    found.cards.extend(listed(after_mark, "\"cards\":"));
                    found.playsets.extend(listed(after_mark, "\"playsets\":"));
                    found.decks.extend(listed(after_mark, "\"decks\":"));
                    found.saves.push(Err(damage));
                    after_mark
                }
                None => after_mark,
            };
            require!(found.saves.len() <= MAX_GAMES, LoadError::TooMany);
        }
        require!(found.others() <= MAX_GAMES, LoadError::TooMany);
        if found.saves.is_empty() && found.others() == 0 {
            return Err(if found.is_backup { LoadError::Empty } else { mistaken_for(&text) });
        }
        // A reply quotes the game that it answers, and a cut spoils a game and its backup alike.
        let mut seen = HashSet::new();
        let is_new = |save: &Result<String, LoadError>| match save {
            Ok(save) => seen.insert(save.trim().to_owned()),
            Err(damage) => seen.insert(damage.to_string()),
        };
        found.saves.retain(is_new);
        Ok(found)
    }

    /// Whether there is a save or a backup in the text, whole or not.
    pub fn is_in(text: &str) -> bool {
        text.contains(MARK) && text.contains("\"app\"")
    }

    /// Whether mail or an editor may have put this round a line.
    pub fn is_padding(c: char) -> bool {
        c.is_whitespace() || matches!(c, '>' | '\u{FEFF}' | '\u{200B}')
    }

    pub fn save(&self, at: usize) -> Result<&str, LoadError> {
        self.saves.get(at).ok_or(LoadError::Empty)?.as_deref().map_err(Clone::clone)
    }

    /// Why the file is refused whole, if it is, given what was wrong with each save on replaying.
    pub fn refusal<'a>(
        &self,
        faults: impl Iterator<Item = Option<&'a LoadError>>,
    ) -> Option<LoadError> {
        let faults: Option<Vec<&LoadError>> = faults.collect();
        faults.filter(|_| !self.is_backup && self.others() == 0)?.first().copied().cloned()
    }

    /// How many things it has that are not games.
    fn others(&self) -> usize {
        self.cards.len() + self.playsets.len() + self.decks.len()
    }

    fn add(&mut self, object: &str) -> Result<(), LoadError> {
        // Some pages and mail programs make every space a no-break one.
        if object.contains(NO_BREAK_SPACE) && !object.contains(' ') {
            return self.add(&object.replace(NO_BREAK_SPACE, " "));
        }
        match File::parse(object) {
            Ok(File { games: Some(games), unchecked, cards, playsets, decks, .. }) => {
                let games = games.iter().map(|save| save.get().to_owned());
                self.saves.extend(games.chain(unchecked).map(Ok));
                require!(self.saves.len() <= MAX_GAMES, LoadError::TooMany);
                self.cards.extend(cards);
                self.playsets.extend(playsets);
                self.decks.extend(decks);
                self.is_backup = true;
            }
            Ok(_) => self.saves.push(Ok(object.into())),
            Err(damage) => self.saves.push(Err(damage)),
        }
        Ok(())
    }
}

/// One of the lists that come before the games, in a backup whose end is damaged.
fn listed(backup: &str, key: &str) -> Vec<String> {
    let list = backup.lines().take(4).find_map(|line| line.strip_prefix(key));
    list.and_then(|list| serde_json::from_str(list.trim_end_matches(',')).ok()).unwrap_or_default()
}

/// What a text with no game in it is instead.
fn mistaken_for(text: &str) -> LoadError {
    if text.starts_with("PK\u{3}\u{4}") || text.starts_with('\u{1F}') {
        LoadError::Garbled(words::save_is_archive().into())
    } else if text.contains(['\u{FFFD}', '\0']) {
        LoadError::NotText
    } else if ["“table-read”", "„table-read“", "”table-read”"]
        .iter()
        .any(|mark| text.contains(mark))
    {
        LoadError::Garbled(words::save_has_curly_quotes().into())
    } else if text.contains("&quot;table-read&quot;") {
        LoadError::Garbled(words::save_is_html().into())
    } else if text.contains("TABLEREAD:") {
        LoadError::Garbled(words::save_is_a_card().into())
    } else {
        LoadError::Foreign
    }
}

/// The outermost JSON object that holds the byte at `mark`, and the text after it.
///
/// Any brace before the mark may be a stray one. Each that is tried is paid for out of `budget`,
/// so a text full of them is not read once for each.
fn object_around<'a>(
    text: &'a str,
    mark: usize,
    budget: &mut usize,
) -> Option<Result<(&'a str, &'a str), LoadError>> {
    let affordable = |start: &usize| {
        *budget = budget.saturating_sub(4 * (mark - start).max(COST_OF_A_TRY));
        *budget > 0
    };
    let braces = text[..mark].match_indices('{').map(|(start, _)| start);
    braces.take_while(affordable).find_map(|start| {
        let reaches =
            serde_json::from_str::<&RawValue>(&text[start..mark]).is_err_and(|why| why.is_eof());
        reaches.then(|| {
            require!(!Shape::of_file(&text[start..]).is_too_deep(), LoadError::TooDeep);
            let mut parser = serde_json::Deserializer::from_str(&text[start..]);
            let object: &RawValue = serde::Deserialize::deserialize(&mut parser)
                .map_err(|why| LoadError::in_transit(&why, &text[start..]))?;
            Ok((object.get(), &text[start + object.get().len()..]))
        })
    })
}

/// Without what mail and editors put round each line: marks, indents and `>`. No JSON string
/// spans a line, so none is touched.
fn unquoted(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    // Splitting on one character at a time is many times faster than on either of two.
    for line in text.split('\n').flat_map(|line| line.split('\r')).filter(|line| !line.is_empty()) {
        if !plain.is_empty() {
            plain.push('\n');
        }
        plain.push_str(line.trim_matches(Contents::is_padding));
    }
    plain
}
