//! Finds games in a file that may have been through an editor, a mail client or a chat app.

use serde_json::value::RawValue;

use super::{Damage, Game, format::File, shape::Shape};
use crate::rules::require;

pub const MAX_IMPORT_BYTES: usize = 32 * 1024 * 1024;
/// More than a browser's storage has room for, so every backup can be imported.
pub const MAX_GAMES: usize = 20_000;

const MARK: &str = "\"table-read\"";
/// The least that trying a brace is charged, in bytes, against the search for games.
const COST_OF_A_TRY: usize = 1_024;

/// The text in a file, in whichever Unicode encoding it came.
pub fn decode_text(bytes: &[u8]) -> Result<String, Damage> {
    require!(bytes.len() <= MAX_IMPORT_BYTES, Damage::TooLarge);
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xFF, 0xFE, ..] | [_, 0, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] | [0, _, ..] => u16::from_be_bytes,
        _ => {
            return str::from_utf8(bytes).map(str::to_owned).map_err(|why| match why.error_len() {
                Some(_) => Damage::NotText,
                None => Damage::CutShort,
            });
        }
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    require!(!matches!(units.last(), Some(0xD800..0xDC00)), Damage::CutShort);
    String::from_utf16(&units).map_err(|_| Damage::NotText)
}

/// Every game in the text. In a backup, one unreadable game does not hide the others.
pub fn find_games(text: &str) -> Result<Vec<Result<Game, Damage>>, Damage> {
    require!(text.len() <= MAX_IMPORT_BYTES, Damage::TooLarge);
    let text = unquoted(text);
    require!(!text.trim().is_empty(), Damage::Empty);

    let mut games = Vec::new();
    let (mut rest, mut budget) = (text.as_str(), MAX_IMPORT_BYTES);
    while let Some(mark) = rest.find(MARK) {
        let Some((object, after)) = object_around(rest, mark, &mut budget).transpose()? else {
            rest = &rest[mark + MARK.len()..];
            continue;
        };
        rest = after;
        let file = File::parse(object)?;
        match &file.games {
            None => games.push(Ok(file.game()?)),
            Some(saves) => {
                let unchecked = file.unchecked.iter().map(String::as_str);
                let saves = saves.iter().map(|save| save.get()).chain(unchecked).map(Game::decode);
                games.extend(saves.filter(|game| !matches!(game, Err(Damage::Erased))));
                require!(!games.is_empty(), Damage::Empty);
            }
        }
        require!(games.len() <= MAX_GAMES, Damage::TooMany);
    }
    require!(!games.is_empty(), Damage::Foreign);

    let mut ids = std::collections::HashSet::new();
    let twice = games.iter().flatten().find(|game| !ids.insert(game.head.id.to_string()));
    match twice {
        Some(game) => Err(Damage::DuplicateId(game.head.id.clone())),
        None => Ok(games),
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
) -> Option<Result<(&'a str, &'a str), Damage>> {
    let affordable = |start: &usize| {
        *budget = budget.saturating_sub((mark - start).max(COST_OF_A_TRY));
        *budget > 0
    };
    let braces = text[..mark].match_indices('{').map(|(start, _)| start);
    braces.take_while(affordable).find_map(|start| {
        let reaches =
            serde_json::from_str::<&RawValue>(&text[start..mark]).is_err_and(|why| why.is_eof());
        reaches.then(|| {
            require!(!Shape::of_file(&text[start..]).is_too_deep(), Damage::TooDeep);
            let mut parser = serde_json::Deserializer::from_str(&text[start..]);
            let object: &RawValue = serde::Deserialize::deserialize(&mut parser)
                .map_err(|why| Damage::of_syntax(&why))?;
            Ok((object.get(), &text[start + object.get().len()..]))
        })
    })
}

/// Without what mail and editors put round each line: marks, indents and `>`. No JSON string
/// spans a line, so none is touched.
fn unquoted(text: &str) -> String {
    let padding = |c: char| c.is_whitespace() || matches!(c, '>' | '\u{FEFF}' | '\u{200B}');
    let mut plain = String::with_capacity(text.len());
    // Splitting on one character at a time is many times faster than on either of two.
    for line in text.split('\n').flat_map(|line| line.split('\r')).filter(|line| !line.is_empty()) {
        if !plain.is_empty() {
            plain.push('\n');
        }
        plain.push_str(line.trim_matches(padding));
    }
    plain
}
