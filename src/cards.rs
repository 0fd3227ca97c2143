use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::Sheet;
use crate::rules::{
    Folded, Text, Written,
    line::{Bio, BioField, Move, Show},
};
use crate::words;

/// What passes from one device to another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum QrPayload {
    Creative(Bio),
    Character(Sheet),
    /// A story's genre and its PCs' names, so that a phone can write about them.
    Cast(Text, Vec<Text>),
}

/// What a creative's card means for a show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Casting {
    AlreadyHere,
    Joins(Move),
    /// Someone of that name is in the program, and the card's lines replace theirs.
    Updates(Move),
}

impl QrPayload {
    pub fn name(&self) -> &str {
        match self {
            Self::Creative(bio) => bio.name.as_str(),
            Self::Character(sheet) => sheet.names.shown().as_str(),
            Self::Cast(..) => words::the_cast(),
        }
    }

    /// Whether the two are for the same game, under the same name.
    #[doc(hidden)]
    pub fn is_twin_of(&self, other: &Self) -> bool {
        discriminant(self) == discriminant(other)
            && Folded::new(self.name()) == Folded::new(other.name())
    }

    /// A PC that has come home keeps whatever else the phone had written for it.
    pub fn with_rest_of<'a>(self, held: impl Iterator<Item = &'a Self>) -> Self {
        held.fold(self, |card, other| match (card.is_twin_of(other), card, other) {
            (true, Self::Character(home), Self::Character(earlier)) => {
                Self::Character(home.with_rest_of(earlier))
            }
            (_, card, _) => card,
        })
    }

    /// Whether nothing that is written on the other is missing from this one.
    #[doc(hidden)]
    pub fn has_all_of(&self, other: &Self) -> bool {
        let (mut ours, mut has_all) = (Vec::new(), true);
        self.clone().each_text(&mut |text| ours.push(text.clone()));
        other.clone().each_text(&mut |text| has_all &= text.is_empty() || ours.contains(text));
        has_all
    }
}

impl Written for QrPayload {
    fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text)) {
        match self {
            Self::Creative(bio) => bio.each_text(visit),
            Self::Character(sheet) => sheet.each_text(visit),
            Self::Cast(genre, names) => names.iter_mut().chain([genre]).for_each(visit),
        }
    }
}

impl Casting {
    pub fn of(card: &Bio, show: &Show) -> Self {
        let namesakes = show.cast.iter().filter(|creative| creative.bio.name.matches(&card.name));
        let mut update = None;
        for creative in namesakes {
            let mut bio = creative.bio.clone();
            for field in BioField::ALL.into_iter().filter(|field| !card[*field].is_empty()) {
                bio[field] = card[field].clone();
            }
            if bio == creative.bio {
                return Self::AlreadyHere;
            }
            update.get_or_insert(Move::Rewrite(creative.seat, bio));
        }
        update.map_or_else(|| Self::Joins(Move::Join(card.clone())), Self::Updates)
    }
}
