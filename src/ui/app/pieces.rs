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
    table::fetch_hosting,
    widgets::AppWide,
};

use super::{screens, screens::Common};

/// After this long, the offline copy waits no more for a piece that is stuck.
const MILLIS_OF_PATIENCE: i32 = 20_000;
/// A phone needs none of the other pieces, so it is given this long to reach its seat first.
const MILLIS_TO_SIT_DOWN: i32 = 10_000;
const MILLIS_BETWEEN_TRIES: i32 = 10_000;

#[derive(Clone, Copy)]
pub struct Pieces {
    /// The piece that has the storage, once it has started.
    pub arrived: RwSignal<Option<Common>>,
    /// The last try to fetch that one failed.
    pub has_failed: RwSignal<bool>,
    app: StoredValue<AppWide>,
    updates: Updates,
}

impl Pieces {
    pub fn new() -> Self {
        Self {
            arrived: RwSignal::new(None),
            has_failed: RwSignal::new(false),
            app: StoredValue::new(expect_context()),
            updates: Updates::expect(),
        }
    }

    /// Fetches them all, and then makes the offline copy.
    pub async fn fetch_all(self, route: Signal<Route>) {
        let all = self.one_by_one(route).shared();
        browser::spawn(all.clone());
        if offline::is_first_visit() {
            self.updates.offline.set(Offline::NotYet(None));
            select(all, pin!(time::sleep(MILLIS_OF_PATIENCE))).await;
        }
        time::after_paint().await;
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
        let fetched = screens::styled(screens::common()).await;
        self.has_failed.set(fetched.is_err());
        let common = fetched?;
        if self.arrived.read_untracked().is_none() {
            self.app.read_value().run(common.start);
            self.arrived.set(Some(common));
        }
        Ok(common)
    }

    /// A first visit has one slow connection, so each waits for whatever is wanted sooner.
    async fn one_by_one(self, route: Signal<Route>) {
        let is_joining = matches!(route.get_untracked(), Route::Join(code) if !code.is_empty());
        if offline::is_first_visit() && is_joining {
            time::sleep(MILLIS_TO_SIT_DOWN).await;
        } else if offline::is_first_visit() {
            _ = screens::set_up().await;
        }
        time::after_paint().await;
        styles::release_fonts();
        _ = self.common().await;
        fetch_for(route.get_untracked()).await;
        for game in games::all() {
            _ = game.fetch().await;
        }
        _ = names_reader().await;
        _ = screens::pages().await;
        _ = screens::rehearsals().await;
        fetch_hosting().await;
        _ = screens::join().await;
    }
}

/// Fetches the pieces that an address will need, which would otherwise wait for the common one.
pub async fn fetch_for(route: Route) {
    let game = storage::game_kind_at(&route).and_then(|kind| games::find(kind.as_str()));
    let game = OptionFuture::from(game.map(GameEntry::fetch));
    match route {
        // The last two fetch for themselves, a piece at a time.
        Route::Home | Route::Settings | Route::Hosts | Route::New(_) | Route::Join(_) => {}
        Route::Game(_, page) if page.is_live() => _ = game.await,
        Route::Games | Route::Import => _ = join(screens::pages(), games::fetch_all()).await,
        _ => _ = join(screens::pages(), game).await,
    }
}
