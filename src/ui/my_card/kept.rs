//! The cards that a phone keeps.

use leptos::prelude::*;
use table_read::cards::Card;
use web::{browser, browser::storage, shell::SavedGames, widgets::*};

#[derive(Clone, Copy)]
pub struct KeptCards {
    games: SavedGames,
    notices: Notices,
}

impl KeptCards {
    pub fn new() -> Self {
        Self { games: SavedGames::expect(), notices: Notices::expect() }
    }

    pub fn all(self) -> Vec<Card> {
        self.games.values.track();
        storage::values().cards().all().iter().filter_map(Card::of).collect()
    }

    /// It takes the place of any card of the same name for the same game. If that had words which
    /// this one lacks, they can be had back.
    pub fn keep(self, card: &Card) {
        let mut twins = untrack(|| self.all());
        twins.retain(|old| old.is_twin_of(card) && old != card);
        self.store(card);
        for old in &twins {
            storage::values().cards().remove(&old.payload().text());
        }
        twins.retain(|old| !card.has_all_of(old));
        if !twins.is_empty() {
            let put_back = move || twins.iter().for_each(|old| self.store(old));
            self.notices.offer_back(words::card_replaced(), put_back);
        }
    }

    pub fn remove(self, card: Card) {
        storage::values().cards().remove(&card.payload().text());
        self.notices.offer_back(words::removed(), move || self.store(&card));
    }

    fn store(self, card: &Card) {
        let stored = storage::values().cards().keep(&card.payload().text());
        browser::spawn(async move {
            if !stored.await {
                self.notices.toast(words::card_not_kept());
            }
        });
    }
}
