//! Whether the app works offline, and whether a newer one is waiting.

use leptos::prelude::*;

use super::saved_games::SavedGames;
use crate::{
    browser::{offline, offline::Offline, storage},
    widgets::*,
};

#[derive(Clone, Copy)]
pub struct Updates {
    pub offline: RwSignal<Offline>,
    pub waiting: RwSignal<bool>,
}

impl Updates {
    pub fn provide() {
        provide_context(Self {
            offline: RwSignal::new(Offline::Checking),
            waiting: RwSignal::new(false),
        });
    }

    /// Makes the offline copy, or checks it.
    pub fn start(self) {
        offline::start(move |status| self.offline.set(status), move || self.waiting.set(true));
    }

    pub fn expect() -> Self {
        expect_context()
    }
}

/// Offered on Home and in Settings, and never over a game.
#[component]
pub fn UpdateButton() -> impl IntoView {
    let games = SavedGames::expect();
    let risk = move || {
        games.changes();
        storage::would_reloading_lose_play().then(|| words::update_would_lose().to_owned())
    };
    view! {
        <When test=Updates::expect().waiting>
            <Button class="go" label=words::update_ready_reload() blocked=risk on_press=offline::take_update />
        </When>
    }
}
