use serde::Deserialize;

use super::{GameId, RecordError, VERSION};
use crate::words;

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
    /// No longer a reason to refuse a file: two copies of a game are compared as any two are.
    #[error("{}", words::save_duplicate_id(.0))]
    DuplicateId(GameId),
    #[error("{}", words::save_erased())]
    Erased,
}

impl LoadError {
    pub(super) fn parse<'a, T: Deserialize<'a>>(
        part: &'static str,
        json: &'a str,
    ) -> Result<T, Self> {
        serde_json::from_str(json).map_err(|why| Self::Part(part, Self::cause(&why) + "."))
    }

    /// The parser's complaint, without its list of alternatives or its place in a fragment.
    pub(super) fn cause(why: &serde_json::Error) -> String {
        let message = why.to_string();
        let cause = message.split(", expected one of").next().unwrap_or_default();
        cause.split(" at line ").next().unwrap_or_default().chars().take(120).collect()
    }

    pub(super) fn of_syntax(why: &serde_json::Error) -> Self {
        if why.is_eof() {
            return Self::CutShort;
        }
        Self::Garbled(words::save_garbled(words::on_line(Self::cause(why), why.line())))
    }

    /// The same for a file that has been sent. Ours has no string with a line break in it, and its
    /// first line is longer than any mail program's.
    pub(super) fn in_transit(why: &serde_json::Error, json: &str) -> Self {
        let line = json.lines().take(why.line()).last().unwrap_or_default();
        if !Self::cause(why).starts_with("control character") || why.column() < line.len() {
            return Self::of_syntax(why);
        }
        let is_wrapped = json.lines().take(why.line()).all(|line| line.chars().count() <= 100);
        Self::Garbled(match is_wrapped {
            true => words::save_is_wrapped().into(),
            false => words::save_is_split(why.line()),
        })
    }
}
