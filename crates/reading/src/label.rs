//! What a heading, a line or a column can be taken for.

use engine::Text;
use serde::{Deserialize, Serialize};

use super::vocabulary::{gist, meanings};
use crate::marks::{COLONS, DASHES, bracketed};

/// Longer words than these are not looked up.
const LONGEST: usize = 160;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Label {
    Title,
    Genre,
    Premise,
    /// A heading over some people.
    People {
        are_pcs: bool,
    },
    Person {
        is_pc: bool,
    },
    At(Place),
    /// A card for wherever the user was pasting, or for the person in its row.
    Card,
    Kind(CardLabel),
    Secret,
    /// A column that says whose cards a row has.
    About,
    /// A column that says what kind they are.
    KindOf,
    Niche,
    /// A column of yes and no, and which of those hides a row.
    Flag {
        hides_on: bool,
    },
    Name,
    FirstName,
    LastName,
    Pronouns,
    /// As many rows as it has sentences.
    Sentences,
    Out,
}

/// A part of a GM's notes that holds cards. Saves store it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    World,
    Rules,
    Person(Text),
    Questions,
    /// Ideas for scenes in this Act, from 1.
    Act(u8),
    Notes,
}

/// What a card on a person is labelled as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CardLabel {
    Concept,
    Relationship,
    Trouble,
    Power,
    /// With its niche.
    Absolute(Text),
    Plain,
}

impl Label {
    /// What the words say, all of them, give or take a "the" or an "important".
    pub fn of(words: &str) -> Option<Self> {
        if words.len() > LONGEST {
            return None;
        }
        let of_part = |part| Self::exactly(part).or_else(|| Self::exactly(&gist(part)));
        of_part(words).or_else(|| match bracketed(words) {
            (_, None) => None,
            (before, Some(inside)) => match of_part(before)? {
                Self::Kind(CardLabel::Absolute(_)) => {
                    Some(Self::Kind(CardLabel::Absolute(inside.into())))
                }
                // "Premise (read aloud)".
                label => (of_part(inside).as_ref() == Some(&label)).then_some(label),
            },
        })
    }

    pub fn exactly(words: &str) -> Option<Self> {
        meanings(words).iter().find_map(|(meaning, _)| {
            Some(match *meaning {
                "title" => Self::Title,
                "genre" => Self::Genre,
                "premise" | "boxed text" => Self::Premise,
                "npc" | "cast" => Self::People { are_pcs: false },
                "pc" | "ready characters" => Self::People { are_pcs: true },
                "world" | "common knowledge" => Self::At(Place::World),
                "rule" | "house rules" => Self::At(Place::Rules),
                "question" | "opening questions" => Self::At(Place::Questions),
                "act i" => Self::At(Place::Act(1)),
                "act ii" => Self::At(Place::Act(2)),
                "act iii" => Self::At(Place::Act(3)),
                "note" => Self::At(Place::Notes),
                "secret" => Self::Secret,
                "concept" => Self::Kind(CardLabel::Concept),
                "relationship" => Self::Kind(CardLabel::Relationship),
                "trouble" => Self::Kind(CardLabel::Trouble),
                "power" => Self::Kind(CardLabel::Power),
                "aspect" => Self::Kind(CardLabel::Plain),
                "absolute" => Self::Kind(CardLabel::Absolute("".into())),
                "text" => Self::Card,
                "about" => Self::About,
                "kind" => Self::KindOf,
                "niche" => Self::Niche,
                "name" => Self::Name,
                "first name" => Self::FirstName,
                "last name" => Self::LastName,
                "pronouns" => Self::Pronouns,
                _ => return None,
            })
        })
    }

    /// The public part that a heading names, among other words: "Pregens (let them pick)".
    pub fn hinted_by(heading: &str) -> Option<Self> {
        let words = heading.split([' ', '/', '(', ')']).filter_map(Self::exactly);
        words
            .filter(|it| it.is_part() && !it.is_for_the_gm())
            .find(|it| !matches!(it, Self::Title | Self::Genre))
    }

    /// "Trouble: Vain" as its label and the rest.
    pub fn split(line: &str) -> Option<(Self, &str)> {
        let dashed = DASHES.into_iter().filter_map(|dash| line.split_once(dash));
        let framed = line
            .strip_prefix('【')
            .and_then(|it| it.split_once('】'))
            .filter(|(_, it)| !it.is_empty());
        let mut splits = framed.into_iter().chain(line.split_once(COLONS)).chain(dashed);
        splits.find_map(|(label, rest)| Some((Self::of(label)?, rest.trim())))
    }

    /// Whether it is one of the parts of a playset.
    pub fn is_part(&self) -> bool {
        matches!(
            self,
            Self::Title | Self::Genre | Self::Premise | Self::People { .. } | Self::At(_)
        )
    }

    pub fn is_for_the_gm(&self) -> bool {
        matches!(self, Self::At(place) if place.is_for_the_gm())
    }

    pub fn name(&self) -> String {
        let name = match self {
            Self::At(place) => return place.name(),
            Self::Title => words::title(),
            Self::Genre => words::genre(),
            Self::Premise => words::premise(),
            Self::People { are_pcs: false } => words::npcs(),
            Self::People { are_pcs: true } => words::pcs_to_claim(),
            Self::Person { is_pc: false } => words::npc(),
            Self::Person { is_pc: true } => words::pc(),
            Self::Card => words::card(),
            Self::Kind(kind) => kind.name(),
            Self::Secret => words::face_down(),
            Self::About => words::whose_cards(),
            Self::KindOf => words::kind_of_card(),
            Self::Niche => words::niche(),
            Self::Flag { hides_on: true } => words::yes_hides_the_row(),
            Self::Flag { hides_on: false } => words::yes_shows_the_row(),
            Self::Name => words::its_name(),
            Self::FirstName => words::first_name(),
            Self::LastName => words::last_name(),
            Self::Pronouns => words::bio_pronouns(),
            Self::Sentences => words::split_into_sentences(),
            Self::Out => words::leave_out(),
        };
        name.into()
    }
}

impl Place {
    /// Whether players never see what is here.
    pub fn is_for_the_gm(&self) -> bool {
        matches!(self, Self::Act(_) | Self::Notes)
    }

    pub fn name(&self) -> String {
        match self {
            Self::World => words::the_world().into(),
            Self::Rules => words::the_rules().into(),
            Self::Person(name) => name.to_string(),
            Self::Questions => words::leading_questions().into(),
            Self::Act(1) => words::scene_ideas(words::act_one()),
            Self::Act(2) => words::scene_ideas(words::act_two()),
            Self::Act(_) => words::scene_ideas(words::act_three()),
            Self::Notes => words::private_notes().into(),
        }
    }
}

impl CardLabel {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Concept => words::concept(),
            Self::Relationship => words::relationship(),
            Self::Trouble => words::trouble(),
            Self::Power => words::power(),
            Self::Absolute(_) => words::absolute(),
            Self::Plain => words::aspect(),
        }
    }
}
