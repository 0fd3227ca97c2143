use decks::{OTHER_PC, parts};
use engine::typed;
use serde::{Deserialize, Serialize};

use super::Owner;
use crate::{
    rules::Kind,
    wording::{kind_hint, kind_name},
};

/// T7, without an absolute's niche.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CardKind {
    Concept,
    Relationship,
    Trouble,
    Power,
    Absolute,
    #[default]
    Plain,
}

/// What a new card is about, and as what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct NewCard {
    pub on: Owner,
    pub kind: CardKind,
}

/// What is written on a new card.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Wording {
    pub kind: CardKind,
    pub text: String,
    /// Of an absolute.
    pub niche: String,
    /// The name of the new NPC that it is about.
    pub npc: String,
}

impl CardKind {
    pub const ALL: [Self; 6] = [
        Self::Concept,
        Self::Relationship,
        Self::Trouble,
        Self::Power,
        Self::Absolute,
        Self::Plain,
    ];

    pub fn name(self) -> &'static str {
        kind_name(&self.with_niche(""))
    }

    pub fn hint(self) -> &'static str {
        kind_hint(&self.with_niche(""))
    }

    /// The deck that suggests cards of this kind.
    pub fn deck(self) -> &'static str {
        match self {
            Self::Concept => "concept",
            Self::Relationship => "relationship",
            Self::Trouble | Self::Plain => "trouble",
            Self::Power => "power",
            Self::Absolute => "absolute",
        }
    }

    pub fn with_niche(self, niche: &str) -> Kind {
        match self {
            Self::Concept => Kind::Concept,
            Self::Relationship => Kind::Relationship,
            Self::Trouble => Kind::Trouble,
            Self::Power => Kind::Power,
            Self::Absolute => Kind::Absolute(typed(niche)),
            Self::Plain => Kind::Plain,
        }
    }
}

impl From<&Kind> for CardKind {
    fn from(kind: &Kind) -> Self {
        match kind {
            Kind::Concept => Self::Concept,
            Kind::Relationship => Self::Relationship,
            Kind::Trouble => Self::Trouble,
            Kind::Power => Self::Power,
            Kind::Absolute(_) => Self::Absolute,
            Kind::Plain => Self::Plain,
        }
    }
}

impl NewCard {
    /// The deck that suggests one.
    pub fn deck(self) -> &'static str {
        match self.on {
            Owner::Pc(_) | Owner::Npc(_) => self.kind.deck(),
            Owner::NewNpc => "npc",
            Owner::World => "world",
            Owner::Rules => "rules",
        }
    }
}

impl Wording {
    /// As it is read aloud, with any name or niche.
    pub fn shown(&self) -> String {
        match (self.npc.as_str(), self.niche.as_str()) {
            ("", "") => self.text.clone(),
            (label, "") | (_, label) => words::labelled(label, &self.text),
        }
    }

    /// Reads a card from one of the idea decks. A relationship in it is with `other`.
    pub fn from_deck(deck: &str, card: &str, other: &str) -> Self {
        let [first, second] = parts(card).map(|part| part.replace(OTHER_PC, other));
        let kind = CardKind::ALL.into_iter().find(|kind| kind.deck() == deck).unwrap_or_default();
        match deck {
            "npc" | "antagonist" => Self { text: second, npc: first, ..Self::default() },
            _ => Self { kind, text: first, niche: second, npc: String::new() },
        }
    }
}
