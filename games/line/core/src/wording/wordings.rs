//! A message that has several wordings has one to a line.

use engine::{SavedGame, checksum};

use crate::rules::WORDINGS;

/// Each show begins its round of them at a place of its own, which any copy of it keeps.
pub(crate) fn in_turn(wordings: &str, turn: usize, game: &SavedGame) -> String {
    let first = checksum(game.head.created.to_be_bytes()) as usize % WORDINGS;
    wordings.lines().cycle().nth(first + turn % WORDINGS).unwrap_or_default().into()
}

/// What goes into such a message must not add a line to it.
pub(crate) fn on_one_line(words: &str) -> String {
    words.replace(['\n', '\r'], " ")
}

/// The table's words, ready to go between quotation marks of ours.
pub(crate) fn to_quote(words: &str) -> String {
    const PAIRS: [(char, char); 5] = [('“', '”'), ('"', '"'), ('„', '“'), ('«', '»'), ('「', '」')];
    let bare = PAIRS.into_iter().find_map(|(open, close)| {
        words.strip_prefix(open)?.strip_suffix(close).filter(|it| !it.contains([open, close]))
    });
    let inner = |mark| match mark {
        '“' => '‘',
        '”' => '’',
        '„' => '‚',
        '«' => '‹',
        '»' => '›',
        '「' => '『',
        '」' => '』',
        other => other,
    };
    on_one_line(bare.unwrap_or(words).trim()).chars().map(inner).collect()
}
