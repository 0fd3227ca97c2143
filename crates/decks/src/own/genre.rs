use std::{
    cmp::Ordering,
    hash::{Hash, Hasher},
};

use engine::{Folded, Text, require};
use reading::ParseError;

use crate::{GENERAL, GENRES, keywords::Keyword};

/// How a file says [`Genre::Every`].
const ANY: &str = "Any";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Genre {
    /// What is added to this comes up in all of them.
    Every,
    /// By its place in [`GENRES`].
    Ours(usize),
    Own(Name),
}

/// Two are the same whatever their case or accents.
#[derive(Clone, Debug)]
pub struct Name {
    written: String,
    folded: Folded,
}

impl Genre {
    pub fn ours() -> impl Iterator<Item = Self> {
        (0..GENRES.len()).map(Self::Ours)
    }

    /// One of ours, in any language, or else a new one.
    pub fn named(name: &str) -> Result<Self, ParseError> {
        let written = Vec::from_iter(name.split_whitespace()).join(" ");
        let folded = Folded::new(&written);
        require!(!folded.as_str().is_empty(), ParseError(words::genre_needs_a_name().into()));
        Text::from(name).check_as_name().map_err(|why| ParseError(why.to_string()))?;
        let is_it = |genre: &Self| {
            [genre.name(), genre.in_file()].iter().any(|name| Folded::new(name) == folded)
                || Keyword::meaning(genre.in_file()).any(|it| it.folded == folded)
        };
        let known = Self::ours().chain([Self::Every]).find(is_it);
        Ok(known.unwrap_or(Self::Own(Name { written, folded })))
    }

    /// The nearest of ours to a story's genre.
    pub(super) fn ours_for(written: &str) -> Self {
        Self::ours().find(|genre| genre.file() == crate::file_for(written)).unwrap_or(Self::Every)
    }

    /// The one whose cards of ours it draws on.
    pub(super) fn stand_in(&self) -> Self {
        if self.is_own() { Self::ours_for(self.name()) } else { self.clone() }
    }

    pub fn is_own(&self) -> bool {
        matches!(self, Self::Own(_))
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Every => words::every_genre(),
            Self::Ours(at) => crate::genres()[*at].0,
            Self::Own(name) => &name.written,
        }
    }

    /// A file has no language.
    pub fn in_file(&self) -> &str {
        match self {
            Self::Every => ANY,
            Self::Ours(at) => GENRES[*at].0,
            Self::Own(name) => &name.written,
        }
    }

    /// The file of ours that suits it.
    pub fn file(&self) -> &'static str {
        match self {
            Self::Every => GENERAL,
            Self::Ours(at) => GENRES[*at].1,
            Self::Own(name) => crate::file_for(&name.written),
        }
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.folded == other.folded
    }
}

impl Eq for Name {}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Name {
    fn cmp(&self, other: &Self) -> Ordering {
        self.folded.as_str().cmp(other.folded.as_str())
    }
}

impl Hash for Name {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.folded.hash(state);
    }
}
