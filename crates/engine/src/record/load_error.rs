use serde::Deserialize;

use super::{GameKind, RecordError, VERSION, entry::MARK};

/// Why some text cannot be read as a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    #[error("{}", words::save_empty())]
    Empty,
    #[error("{}", words::save_too_large())]
    TooLarge,
    #[error("{}", words::save_too_deep())]
    TooDeep,
    #[error("{}", words::save_too_many())]
    TooMany,
    #[error("{}", words::save_not_text())]
    NotText,
    #[error("{}", words::save_foreign())]
    Foreign,
    #[error("{}", words::save_cut_short())]
    CutShort,
    /// The cause, as a sentence.
    #[error("{0}")]
    Garbled(String),
    #[error("{}", words::save_newer(.0, VERSION))]
    Newer(u64),
    #[error("{}", words::save_part(.0, .1))]
    Part(&'static str, String),
    #[error("{}", words::save_unknown_entry(.0, .1))]
    UnknownEntry(usize, String),
    #[error("{}", words::save_illegal_entry(.0, .1))]
    IllegalEntry(usize, RecordError),
    #[error("{}", words::save_unknown_game(.0))]
    UnknownGame(GameKind),
    /// Nothing is known to be wrong with it: the code of its game has not been fetched.
    #[error("{}", words::piece_did_not_arrive())]
    NotArrived(GameKind),
    #[error("{}", words::save_erased())]
    Erased,
}

impl LoadError {
    pub(super) fn parse<'a, T: Deserialize<'a>>(
        part: &'static str,
        json: &'a str,
    ) -> Result<T, Self> {
        parse(json).map_err(|cause| Self::Part(part, cause))
    }

    pub(super) fn of_syntax(why: &serde_json::Error) -> Self {
        if why.is_eof() { Self::CutShort } else { Self::Garbled(words::save_garbled(why.line())) }
    }

    /// The same for a file that has been sent. Ours has no string with a line break in it, and its
    /// first line is longer than any mail program's.
    pub(super) fn in_transit(why: &serde_json::Error, json: &str) -> Self {
        let line = json.lines().take(why.line()).last().unwrap_or_default();
        let is_at_a_break = why.is_syntax() && why.column() >= line.len() && ends_in_a_string(line);
        if !is_at_a_break {
            return Self::of_syntax(why);
        }
        let is_wrapped = json.lines().take(why.line()).all(|line| line.chars().count() <= 100);
        Self::Garbled(match is_wrapped {
            true => words::save_is_wrapped().into(),
            false => words::save_is_split(why.line()),
        })
    }
}

/// The error is a sentence that says where. The parser's own is in English, and may quote a secret.
pub(super) fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|why| match last_name(json, &why) {
        Some(name) => words::save_fault_near(name),
        None => words::save_fault_at_start().into(),
    })
}

/// The name of the last field or move that the parser read.
fn last_name<'a>(json: &'a str, why: &serde_json::Error) -> Option<&'a str> {
    let earlier_lines = json.split_inclusive('\n').take(why.line().saturating_sub(1));
    let end = earlier_lines.map(str::len).sum::<usize>() + why.column();
    let is_name = |word: &&str| {
        (1..=40).contains(&word.len()) && word.chars().all(|c| c.is_ascii_lowercase() || c == '_')
    };
    let strings = json[..json.floor_char_boundary(end)].rsplit('"');
    strings.map(|string| string.trim_start_matches(MARK)).find(is_name)
}

fn ends_in_a_string(line: &str) -> bool {
    line.replace("\\\\", "").replace("\\\"", "").matches('"').count() % 2 == 1
}
