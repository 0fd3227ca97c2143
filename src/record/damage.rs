use serde::Deserialize;

use super::{Declined, GameId, VERSION};

/// Why some text cannot be read as a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error("It is empty.")]
    Empty,
    #[error("It is larger than the limit of 32 MB.")]
    TooLarge,
    #[error("It is nested far more deeply than any game.")]
    TooDeep,
    #[error("It holds more than the limits allow, such as 20,000 entries or 20,000 games.")]
    TooMany,
    #[error("It is not text in UTF-8 or UTF-16. Export it again, or save it as UTF-8.")]
    NotText,
    #[error("It is not a Table Read game.")]
    Foreign,
    #[error("It is cut short: the end is missing.")]
    CutShort,
    #[error("It is damaged: {0}.")]
    Garbled(String),
    #[error(
        "It is from a newer Table Read (format {0}; this one reads {VERSION}). Update the app."
    )]
    Newer(u64),
    #[error("Its {0} cannot be read, so it is damaged or from a newer Table Read: {1}")]
    Part(&'static str, String),
    #[error("Entry {0} cannot be read, so it is damaged or from a newer Table Read: {1}.")]
    UnknownEntry(usize, String),
    #[error("Entry {0} is against the rules. {1}")]
    IllegalEntry(usize, Declined),
    #[error("It holds two games with the same id, {0}.")]
    DuplicateId(GameId),
    #[error("It was deleted for good.")]
    Erased,
}

impl Damage {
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
        Self::Garbled(format!("{}, on line {}", Self::cause(why), why.line()))
    }
}
