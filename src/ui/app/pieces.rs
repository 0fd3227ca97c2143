//! Fetching the rest of the app's code, with whatever has been asked for first.

use std::pin::pin;

use engine::Route;
use futures::{
    FutureExt,
    future::{OptionFuture, join, select},
};
use leptos::prelude::*;
use web::{
    browser,
    browser::{offline, offline::Offline, storage, styles, time},
    games,
    games::GameEntry,
    paste::names_reader,
    shell::Updates,
};

use super::{screens, screens::Common};

/// After this long, the offline copy waits no more for a piece that is stuck.
const MILLIS_OF_PATIENCE: i32 = 20_000;
const MILLIS_BETWEEN_TRIES: i32 = 10_000;

#[derive(Clone, Copy)]
pub struct Pieces {
    /// The piece that every screen but Home needs, once it has started.
    pub arrived: RwSignal<Option<Common>>,
    /// The last try to fetch that one failed.
    pub has_failed: RwSignal<bool>,
    app: StoredValue<Option<WeakOwner>>,
    updates: Updates,
}

impl Pieces {
    pub fn new() -> Self {
        Self {
            arrived: RwSignal::new(None),
            has_failed: RwSignal::new(false),
            app: StoredValue::new(Owner::current().as_ref().map(Owner::downgrade)),
            updates: Updates::expect(),
        }
    }

    /// Fetches them all, and then makes the offline copy.
    pub async fn fetch_all(self, route: Signal<Route>) {
        time::after_paint().await;
        let all = self.one_by_one(route).shared();
        browser::spawn(all.clone());
        // A first visit has one slow connection, which making the offline copy would share.
        if offline::is_first_visit() {
            self.updates.offline.set(Offline::NotYet(None));
            select(all, pin!(time::sleep(MILLIS_OF_PATIENCE))).await;
        }
        self.updates.start();
        // Any other piece is tried again by the screen that needs it.
        while !self.has_common() {
            time::sleep(MILLIS_BETWEEN_TRIES).await;
            _ = self.common().await;
        }
    }

    pub fn has_common(self) -> bool {
        self.arrived.read().is_some()
    }

    pub async fn common(self) -> Result<Common, ()> {
        let (code, styles) = join(screens::common(), styles::fetch_common()).await;
        let fetched = styles.and(code.ok()).ok_or(());
        self.has_failed.set(fetched.is_err());
        let common = fetched?;
        let app = self.app.get_value().and_then(|app| app.upgrade());
        if let (None, Some(app)) = (self.arrived.get_untracked(), app) {
            // Its contexts come late, but belong to the app, so that they outlive every screen.
            app.with(common.start);
            self.arrived.set(Some(common));
        }
        Ok(common)
    }

    async fn one_by_one(self, route: Signal<Route>) {
        _ = self.common().await;
        fetch_for(route.get_untracked()).await;
        for game in games::all() {
            _ = game.fetch().await;
        }
        _ = names_reader().await;
        _ = screens::pages().await;
        _ = screens::rehearsals().await;
        // This is the phones' piece, for both ends.
        _ = screens::join().await;
    }
}

/// Fetches the pieces that an address will need, which would otherwise wait for the common one.
pub async fn fetch_for(route: Route) {
    let game = storage::game_kind_at(&route).and_then(|kind| games::find(kind.as_str()));
    let page = async {
        match route {
            Route::Home | Route::Settings | Route::Hosts | Route::New(_) => {}
            Route::Game(_, page) if page.is_live() => {}
            Route::Join(_) => _ = screens::join().await,
            Route::Games | Route::Import => _ = join(screens::pages(), games::fetch_all()).await,
            _ => _ = screens::pages().await,
        }
    };
    join(OptionFuture::from(game.map(GameEntry::fetch)), page).await;
}
