//! Half-typed text, and what it belongs to.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Intent;
use crate::{Key, checksum};

/// Words that have been typed and not kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// What the field held when the typing began, if that is known.
    pub from: Option<String>,
    pub text: String,
}

/// A field, and the thing that it is a field of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DraftName {
    pub field: String,
    pub of: Option<Key>,
}

/// Gives the words of a draft, or none.
pub type DraftText<'a> = &'a dyn Fn(&DraftName) -> String;

/// Words that were typed and not added, and whose field a change of phase takes away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leftover {
    pub words: String,
    /// They go once it has been added or discarded.
    pub drafts: Vec<DraftName>,
    /// What would add it, and the label of a button for that.
    pub addition: Option<(Intent, String)>,
    /// It costs nothing and needs nobody's consent, so nobody has to be asked.
    pub is_free: bool,
}

impl DraftName {
    /// The field that takes a pasted list of people. It is stored without any email addresses.
    pub const NAMES: &str = "names";

    pub fn new(field: impl Into<String>) -> Self {
        Self { field: field.into(), of: None }
    }

    pub fn of(field: impl Into<String>, thing: Key) -> Self {
        Self { field: field.into(), of: Some(thing) }
    }

    /// For a thing that has no key, and is known by its words.
    pub fn of_words(field: &str, words: &str) -> Self {
        Self::new(format!("{field}-{:x}", checksum(words)))
    }

    pub fn parse(name: &str) -> Self {
        match name.split_once('@') {
            Some((field, key)) => Self { field: field.into(), of: key.parse().ok() },
            None => Self::new(name),
        }
    }
}

impl fmt::Display for DraftName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.of {
            Some(key) => write!(f, "{}@{key}", self.field),
            None => f.write_str(&self.field),
        }
    }
}
