//! What a block is under.

use reading::{Label, Place, Privacy};

use super::WORLD;
use crate::rules::Kind;

/// What words are taken for, unless they say otherwise.
#[derive(Clone)]
pub struct Guess {
    /// It is `Card` where nothing has been said.
    pub label: Label,
    pub privacy: Privacy,
    pub kind: Kind,
}

/// A heading or a line, for as long as blocks are under it.
#[derive(Clone, Default)]
pub struct Scope {
    pub guess: Guess,
    pub level: usize,
    /// In a part for people, the level that the first of them was at.
    pub people_level: Option<usize>,
    /// The user has said what it is, which holds for the headings within it too.
    pub is_corrected: bool,
    /// Its heading has a word for secrecy.
    pub is_secret: bool,
    /// A blank line ends it.
    pub is_paragraph: bool,
    /// How many entries there were when it began.
    pub start: usize,
}

impl Default for Guess {
    fn default() -> Self {
        Self { label: Label::Card, privacy: Privacy::Public, kind: Kind::Plain }
    }
}

impl Guess {
    pub fn with(&self, label: Label) -> Self {
        Self { label, privacy: self.privacy, kind: Kind::Plain }
    }

    /// At least as far from the players as this.
    pub(crate) fn at_least(self, privacy: Privacy) -> Self {
        Self { privacy: self.privacy.max(privacy), ..self }
    }

    pub(crate) fn hidden_if(self, is_hidden: bool) -> Self {
        if is_hidden { self.at_least(Privacy::FaceDown) } else { self }
    }

    /// One of the people, if it is a part for people.
    pub fn person(&self) -> Option<Self> {
        let Label::People { are_pcs } = self.label else { return None };
        Some(self.with(Label::Person { is_pc: are_pcs }))
    }

    pub(crate) fn is_a_persons(&self) -> bool {
        matches!(self.label, Label::At(Place::Person(_)))
    }

    /// Whether it is for the GM's notes, where words mean only what they say.
    pub(crate) fn is_noted(&self) -> bool {
        self.privacy == Privacy::Noted || self.label.is_for_the_gm()
    }

    /// For a card that is under it.
    pub fn home(&self) -> Self {
        match self.label {
            Label::At(_) | Label::Card | Label::Premise | Label::Out => {
                self.with(self.label.clone())
            }
            _ => self.with(WORLD),
        }
    }
}
