//! Fetching the rest of the app's code, with whatever has been asked for first.

use std::pin::pin;

use futures::{FutureExt, future::select};
use leptos::prelude::*;
use table_read::{record::Kind, route::Route};

use super::screens::{self, Common};
use crate::{
    browser::{
        self,
        offline::{self, Offline},
        storage, time,
    },
    ui::{reading::readers, shell::Updates, widgets::*},
};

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

    pub async fn common(self) -> Fetched<Common> {
        let fetched = screens::common().await;
        self.has_failed.set(fetched.is_err());
        let (common, app) = (fetched?, self.app.get_value().and_then(|app| app.upgrade()));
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
        _ = screens::line().await;
        _ = screens::three_acts().await;
        _ = readers().await;
        _ = screens::pages().await;
        // This is the phones' piece, for both ends.
        _ = screens::join().await;
    }
}

/// Fetches the piece that an address will need, which would otherwise wait for the common one.
pub async fn fetch_for(route: Route) {
    let game = match route {
        Route::New(kind) | Route::Rehearse(kind) => Some(kind),
        Route::Game(id, page) if page.is_live() => storage::stored_head(&id).map(|head| head.game),
        Route::Home => None,
        Route::Join(_) => return drop(screens::join().await),
        _ => return drop(screens::pages().await),
    };
    match game {
        Some(Kind::Line) => drop(screens::line().await),
        Some(Kind::ThreeActs) => drop(screens::three_acts().await),
        None => {}
    }
}
