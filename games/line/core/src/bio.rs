use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::ShowIntent;
use crate::{
    cards::{Casting, ParseError, QrPayload},
    reading::{Overrides, Reading, read_names, typed_names},
    rules::{
        line::{Bio, BioField, Move, Refusal},
        require,
    },
    session::{Session, intent::typed},
    words,
};

/// A bio as plain, masked words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BioLines([String; 6]);

/// What a creative's card means for a show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CardFit {
    AlreadyHere,
    Joins,
    /// Someone of that name is in the program, and this gives them the card's lines.
    Updates(ShowIntent),
}

impl Session {
    pub fn fit_of(&self, card: &BioLines) -> CardFit {
        match self.game.show().map(|show| Casting::of(&card.bio(), show.state())) {
            Some(Casting::AlreadyHere) => CardFit::AlreadyHere,
            Some(Casting::Updates(Move::Rewrite(seat, bio))) => CardFit::Updates(
                ShowIntent::Rewrite(self.tabletop().seat_key(seat), BioLines::from(&bio)),
            ),
            Some(Casting::Joins(_) | Casting::Updates(_)) | None => CardFit::Joins,
        }
    }
}

impl BioLines {
    pub fn from_fn(line: impl FnMut(BioField) -> String) -> Self {
        Self(BioField::ALL.map(line))
    }

    /// The people in a list, if there is `room` for them all.
    pub fn read(list: &str, room: usize, overrides: &Overrides) -> Reading<Vec<Self>> {
        let Reading { preview, outcome } = read_names(list, overrides);
        Reading { preview, outcome: outcome.and_then(|people| Self::seated(&people, room)) }
    }

    /// The same, for a list that needs no parser.
    pub fn typed(list: &str, room: usize) -> Option<Result<Vec<Self>, ParseError>> {
        typed_names(list).map(|people| Self::seated(&people, room))
    }

    fn seated(people: &[Bio], room: usize) -> Result<Vec<Self>, ParseError> {
        require!(!people.is_empty(), ParseError(words::no_names().into()));
        // With no room at all, the rules have their own words for it.
        let over = people.len().saturating_sub(room);
        require!(room == 0 || over == 0, ParseError(words::too_many_names(room, over)));
        Ok(people.iter().map(Self::from).collect())
    }

    pub fn name(&self) -> &str {
        &self[BioField::Name]
    }

    /// As a card that can pass to another device.
    pub fn payload(&self) -> Result<QrPayload, Refusal> {
        let bio = self.bio().legible();
        bio.check().map(|()| QrPayload::Creative(bio))
    }

    pub(in crate::session) fn bio(&self) -> Bio {
        let mut bio = Bio::default();
        BioField::ALL.into_iter().for_each(|field| bio[field] = typed(&self[field]));
        bio
    }
}

impl From<&Bio> for BioLines {
    fn from(bio: &Bio) -> Self {
        Self::from_fn(|field| bio[field].to_string())
    }
}

impl Index<BioField> for BioLines {
    type Output = String;

    fn index(&self, field: BioField) -> &String {
        &self.0[field as usize]
    }
}

impl IndexMut<BioField> for BioLines {
    fn index_mut(&mut self, field: BioField) -> &mut String {
        &mut self.0[field as usize]
    }
}
