//! One thing that the user did, and its line in a save.
//!
//! Format 1 files some moves under `"mark"`, and the rest under `"move"`. A game says which by giving
//! such a move a name that begins `mark.`, which the save leaves out. A new move needs no such name.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use super::{json, load_error::parse};
use crate::Seconds;

pub(super) const MARK: &str = "mark.";

#[derive(Clone)]
pub(super) struct Entry<M> {
    pub at: Seconds,
    pub kind: EntryKind<Vec<M>>,
}

#[derive(Clone)]
pub(crate) enum EntryKind<Moves> {
    /// They are accepted together, and undone together.
    Play(Moves),
    Undo,
    Redo,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Saved<'a> {
    #[serde(borrow)]
    Play(Vec<&'a RawValue>),
    /// The same, where any is a mark.
    #[serde(borrow)]
    Changes(Vec<Filed<'a>>),
    Undo,
    Redo,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Filed<'a> {
    #[serde(borrow)]
    Move(&'a RawValue),
    #[serde(borrow)]
    Mark(&'a RawValue),
}

impl<M> Entry<M> {
    pub fn moves(&self) -> &[M] {
        match &self.kind {
            EntryKind::Play(moves) => moves,
            EntryKind::Undo | EntryKind::Redo => &[],
        }
    }

    pub(crate) fn moves_mut(&mut self) -> &mut [M] {
        match &mut self.kind {
            EntryKind::Play(moves) => moves,
            EntryKind::Undo | EntryKind::Redo => &mut [],
        }
    }
}

impl<M: Serialize + DeserializeOwned> Entry<M> {
    pub fn encode(&self) -> String {
        let kind = match &self.kind {
            EntryKind::Play(moves) => encode_play(&Vec::from_iter(moves.iter().map(json))),
            EntryKind::Undo => r#""undo""#.into(),
            EntryKind::Redo => r#""redo""#.into(),
        };
        format!("[{},{kind}]", self.at)
    }

    /// The error is its cause, in words.
    pub fn decode(line: &str) -> Result<Self, String> {
        let (at, saved) = parse(line)?;
        let read = |filed: Filed| match filed {
            Filed::Move(mv) => parse(mv.get()),
            Filed::Mark(mv) => parse(&mv.get().replacen('"', &format!("\"{MARK}"), 1)),
        };
        let moves = match saved {
            Saved::Play(moves) => moves.into_iter().map(Filed::Move).collect(),
            Saved::Changes(moves) => moves,
            Saved::Undo => return Ok(Self { at, kind: EntryKind::Undo }),
            Saved::Redo => return Ok(Self { at, kind: EntryKind::Redo }),
        };
        let moves = moves.into_iter().map(read).collect::<Result<_, _>>()?;
        Ok(Self { at, kind: EntryKind::Play(moves) })
    }
}

fn encode_play(moves: &[String]) -> String {
    if moves.iter().all(|mv| as_mark(mv).is_none()) {
        return format!(r#"{{"play":[{}]}}"#, moves.join(","));
    }
    let filed = moves.iter().map(|mv| match as_mark(mv) {
        Some(mark) => format!(r#"{{"mark":{mark}}}"#),
        None => format!(r#"{{"move":{mv}}}"#),
    });
    format!(r#"{{"changes":[{}]}}"#, Vec::from_iter(filed).join(","))
}

/// A move's first string is its name.
fn as_mark(mv: &str) -> Option<String> {
    let (before, named) = mv.split_once('"')?;
    Some(format!("{before}\"{}", named.strip_prefix(MARK)?))
}
