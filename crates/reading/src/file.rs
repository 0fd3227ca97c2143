//! What a playset's file and a file of decks have in common: a first line that gives a version,
//! and faults that name their line.

use std::fmt::Display;

use engine::GameRefusal;

/// A playset's file begins with this, and its version.
pub const PLAYSET_MARK: &str = "Table Read playset";
/// A file of decks may begin with this, its version, and the closing bracket.
pub const DECKS_MARK: &str = "[Table Read decks";
/// Of a file, or of a paste.
pub const MAX_FILE_BYTES: usize = 200_000;

/// Why a text was not taken. The sentence names the line, if the fault is on one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(pub String);

impl GameRefusal for ParseError {}

impl ParseError {
    pub fn on(line: usize, cause: impl Display) -> Self {
        Self(words::fault_on_line(line, cause))
    }
}

/// A line that begins a playset, or some decks.
pub struct Header<'a> {
    /// What a mail program has put before it, and so before each line that follows.
    quoting: &'a str,
    version: Option<u64>,
}

impl<'a> Header<'a> {
    pub fn of_playset(line: &'a str) -> Option<Self> {
        Self::after(line, PLAYSET_MARK)
    }

    pub fn of_decks(line: &'a str) -> Option<Self> {
        Self::after(line.trim_end().strip_suffix(']')?, DECKS_MARK)
    }

    pub fn check(&self, known: u64) -> Result<(), String> {
        match self.version {
            Some(version) if version == known => Ok(()),
            Some(newer) if newer > known => Err(words::save_newer(newer, known)),
            _ => Err(words::save_has_no_version().into()),
        }
    }

    pub fn unquoted<'b>(&self, line: &'b str) -> &'b str {
        let bare = || line.strip_prefix(self.quoting.trim_end());
        line.strip_prefix(self.quoting).or_else(bare).unwrap_or(line)
    }

    fn after(line: &'a str, mark: &str) -> Option<Self> {
        let (before, version) = line.split_once(mark)?;
        let quoting = before.trim_start_matches('\u{FEFF}');
        let is_alone = quoting.trim_matches(['>', ' ']).is_empty();
        is_alone.then(|| Self { quoting, version: version.trim().parse().ok() })
    }
}

pub fn with_plain_line_ends(file: &str) -> String {
    file.replace("\r\n", "\n").replace('\r', "\n")
}
