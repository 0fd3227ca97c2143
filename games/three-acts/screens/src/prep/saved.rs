//! The playsets on this device.

use engine::GameId;
use leptos::prelude::*;
use reading::ParseError;
use three_acts::playset::Playset;
use web::{
    browser,
    browser::{chance, storage},
    shell::{Decks, SavedGames},
    widgets::*,
};

#[derive(Clone, Copy)]
pub struct SavedPlaysets {
    changes: Trigger,
    notices: Notices,
}

impl SavedPlaysets {
    pub fn expect() -> Self {
        Self { changes: SavedGames::expect().values, notices: Notices::expect() }
    }

    /// Each id and file, the latest first.
    pub fn files(self) -> Vec<(GameId, String)> {
        self.changes.track();
        let all = storage::values().playsets().all().into_iter();
        all.filter_map(|(id, file)| Some((id.try_into().ok()?, file))).collect()
    }

    /// One that has not been stored yet is blank.
    pub fn get(self, id: &GameId) -> Result<Playset, ParseError> {
        self.changes.track();
        storage::values()
            .playsets()
            .get(id.as_str())
            .map_or(Ok(Playset::default()), |it| Playset::read(&it))
    }

    pub fn add(self, playset: &Playset) -> GameId {
        let id = chance::game_id();
        self.keep(&id, &playset.text());
        id
    }

    /// The id of one just like it, if there is one.
    pub fn add_unless_here(self, playset: &Playset) -> GameId {
        let is_alike = |(_, file): &(GameId, String)| Playset::read(file).as_ref() == Ok(playset);
        self.files().into_iter().find(is_alike).map_or_else(|| self.add(playset), |(id, _)| id)
    }

    pub fn keep(self, id: &GameId, file: &str) {
        let stored = storage::values().playsets().keep(id.as_str(), file);
        browser::spawn(async move {
            if !stored.await {
                self.notices.toast(words::playset_not_kept());
            }
        });
    }

    pub fn remove(self, id: GameId) {
        let Some(file) = storage::values().playsets().get(id.as_str()) else { return };
        storage::values().playsets().remove(id.as_str());
        self.notices.offer_back(words::removed(), move || self.keep(&id, &file));
    }
}

pub async fn shipped_playset(decks: Decks, name: &str) -> Option<Playset> {
    let file = decks.part(&format!("playsets/{name}.txt"), |it| Playset::read(it).is_ok()).await?;
    Playset::read(&file).ok()
}
