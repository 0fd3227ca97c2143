use serde::{Deserialize, Serialize};

use super::Sheet;
use crate::rules::{
    Text, Written,
    line::{Bio, BioField, Move, Show},
};

/// What passes from one device to another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Parcel {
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

impl Parcel {
    pub fn name(&self) -> &str {
        match self {
            Self::Creative(bio) => bio.name.as_str(),
            Self::Character(sheet) => sheet.names.shown().as_str(),
            Self::Cast(..) => "The cast",
        }
    }
}

impl Written for Parcel {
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
