//! The table's own decks, on this device.

use decks::{Deck, Genre, OwnDecks, Pile};
use leptos::prelude::*;
use reading::ParseError;

use super::saved_games::SavedGames;
use crate::{
    browser,
    browser::{storage, store},
    widgets::*,
};

const LAST_OPEN: &str = "open-deck";

#[derive(Clone, Copy)]
pub struct SavedDecks {
    pub own: Memo<OwnDecks>,
    notices: Notices,
}

impl SavedDecks {
    pub fn expect() -> Self {
        AppWide::context(|| {
            let changes = SavedGames::expect().values;
            let own = Memo::new(move |_| {
                changes.track();
                storage::values().decks().get()
            });
            Self { own, notices: Notices::expect() }
        })
    }

    /// The pile that was open last, so that a half-typed card is in view after a reload.
    pub fn last_open(self) -> Pile {
        let (genre, deck): (String, String) = store::recall(LAST_OPEN).unwrap_or_default();
        let deck = Deck::all().find(|it| it.heading() == deck).unwrap_or(Deck::PROPS);
        Pile { genre: Genre::named(&genre).unwrap_or(Genre::Every), deck }
    }

    pub fn remember_open(self, pile: &Pile) {
        store::remember(LAST_OPEN, &(pile.genre.in_file(), pile.deck.heading()));
    }

    /// It changes what is stored now, so another tab's changes stay.
    pub fn change(
        self,
        change: impl FnOnce(&OwnDecks) -> Result<OwnDecks, ParseError>,
    ) -> Result<(), String> {
        let decks = storage::values().decks();
        let stored = decks.set(&change(&decks.get()).map_err(|why| why.to_string())?);
        browser::spawn(async move {
            if !stored.await {
                self.notices.toast(words::decks_not_kept());
            }
        });
        Ok(())
    }

    /// For a button, which has nowhere of its own to show a refusal.
    pub fn add(self, part: &OwnDecks) {
        self.change(|own| own.with(part)).unwrap_or_else(|why| self.notices.toast(why));
    }

    pub fn take_out(self, part: &OwnDecks) {
        self.change(|own| Ok(own.without(part))).unwrap_or_else(|why| self.notices.toast(why));
    }

    /// The same, with one tap to have it back.
    pub fn remove(self, part: OwnDecks) {
        self.take_out(&part);
        self.notices.offer_back(words::removed(), move || self.add(&part));
    }
}
