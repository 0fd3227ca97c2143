//! Between what the reader takes words for, and the kinds of card that the rules have.

use reading::CardLabel;

use crate::Kind;

impl From<Kind> for CardLabel {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Concept => Self::Concept,
            Kind::Relationship => Self::Relationship,
            Kind::Trouble => Self::Trouble,
            Kind::Power => Self::Power,
            Kind::Absolute(niche) => Self::Absolute(niche),
            Kind::Plain => Self::Plain,
        }
    }
}

impl From<CardLabel> for Kind {
    fn from(label: CardLabel) -> Self {
        match label {
            CardLabel::Concept => Self::Concept,
            CardLabel::Relationship => Self::Relationship,
            CardLabel::Trouble => Self::Trouble,
            CardLabel::Power => Self::Power,
            CardLabel::Absolute(niche) => Self::Absolute(niche),
            CardLabel::Plain => Self::Plain,
        }
    }
}
