//! The games on this device, as a list that screens can follow.

use engine::{GameId, Head, LoadError, Route, SavedGame, Status};
use leptos::prelude::*;

use crate::{
    browser::{page, storage, storage::MirrorScan},
    widgets::*,
};

#[derive(Clone, Copy)]
pub struct SavedGames {
    /// How often any save has changed, in this tab or in another.
    changes: RwSignal<u64>,
    /// Notified when anything else has: a phone's cards, the playsets, the decks, or persistence.
    pub values: Trigger,
}

impl SavedGames {
    pub fn provide() {
        provide_context(Self { changes: RwSignal::new(0), values: Trigger::new() });
    }

    pub fn open_storage(self) {
        let drafts = Drafts::expect();
        storage::start(move |name| match name.split(':').next() {
            Some("game") => *self.changes.write() += 1,
            Some("draft") => drafts.look_again(name),
            _ => self.values.notify(),
        });
    }

    pub fn expect() -> Self {
        expect_context()
    }

    /// Reading this follows every save.
    pub fn changes(self) -> u64 {
        self.changes.get()
    }

    /// Until it is done, the lists here may lack the games that are shelved.
    pub fn mirror_scan(self) -> MirrorScan {
        self.changes.track();
        storage::games().mirror_scan()
    }

    pub fn head(self, id: &str) -> Option<Head> {
        self.changes.track();
        storage::games().head(id)?.ok()
    }

    pub(crate) fn kept_head(self, id: &GameId) -> Option<Head> {
        self.head(id.as_str()).filter(|head| head.status == Status::Kept)
    }

    /// The head of every save, the latest first. Nothing is replayed.
    pub fn heads(self) -> Vec<(String, Result<Head, LoadError>)> {
        self.changes.track();
        storage::games().latest_first()
    }

    /// The games that are readable and not deleted.
    pub fn kept(self) -> Vec<Head> {
        self.changes.track();
        storage::games().kept()
    }

    pub fn listed(self) -> Vec<(String, Result<Head, LoadError>)> {
        self.changes.track();
        storage::games().listed()
    }

    pub fn backup_mark(self) -> Option<u64> {
        self.changes.track();
        self.values.track();
        storage::get().backup_mark()
    }

    /// `None` until the browser has said.
    pub fn is_persistent(self) -> Option<bool> {
        self.values.track();
        storage::is_persistent()
    }

    /// Saves a new game, and goes to it.
    pub fn start(self, game: &SavedGame) {
        storage::games().save(game);
        page::go(&Route::table(&game.head.id).hash());
    }
}
