use std::ops::{Index, IndexMut};

use engine::{SavedGame, typed};
use reading::Named;
use serde::{Deserialize, Serialize};

use crate::{
    BioCard, Show,
    rules::{Bio, BioField},
};

/// A bio as plain, masked words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BioLines([String; 6]);

/// The creatives of a show, to appear in another.
pub fn creatives(game: &SavedGame) -> Vec<BioLines> {
    let cast = game.cx::<Show>().into_iter().flat_map(|cx| &cx.state.cast);
    let bios = cast.map(|creative| creative.bio.legible()).filter(|bio| !bio.name.is_empty());
    bios.map(|bio| BioLines::from(&bio)).collect()
}

impl BioLines {
    pub fn from_fn(line: impl FnMut(BioField) -> String) -> Self {
        Self(BioField::ALL.map(line))
    }

    pub fn named(name: &str) -> Self {
        Self::from_fn(|field| if field == BioField::Name { name.into() } else { String::new() })
    }

    pub fn name(&self) -> &str {
        &self[BioField::Name]
    }

    /// As a card that can pass to another device.
    pub fn card(&self) -> Result<BioCard, engine::Refusal> {
        let bio = self.bio().legible();
        bio.check()?;
        Ok(BioCard::Creative(bio))
    }

    pub(crate) fn bio(&self) -> Bio {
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

impl From<Named> for BioLines {
    fn from(Named { name, pronouns }: Named) -> Self {
        Self::from(&Bio { name, pronouns, ..Bio::default() })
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
