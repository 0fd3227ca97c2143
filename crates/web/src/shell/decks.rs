//! The idea decks and the rules pages, fetched when first wanted, and drawing from the decks.

use std::{collections::BTreeMap, sync::Arc};

use decks::{Deck, Discards, Genre, Pile};
use engine::{
    Fingerprint, Folded,
    rehearsal::{Script, Tutor},
};
use leptos::prelude::*;

use super::saved_decks::SavedDecks;
use crate::{
    browser,
    browser::{chance, offline, store},
    games::GameEntry,
    widgets::*,
};

#[derive(Clone, Copy)]
pub struct Decks {
    fetched: StoredValue<BTreeMap<String, Arc<str>>>,
    /// The stored discards, kept here too for when storage is blocked.
    discards: StoredValue<BTreeMap<String, Discards>>,
    /// What the table at the open game has asked not to come up.
    avoided: StoredValue<Option<Signal<Vec<Folded>>>>,
    /// A phone is not sent what was struck, but only enough to know it by.
    struck: StoredValue<Option<Signal<Vec<Fingerprint>>>>,
    saved: SavedDecks,
    notices: Notices,
}

/// A file of ours, as the table has changed it. If it could not be fetched, only their own cards are in it.
pub struct DeckFile {
    decks: Decks,
    name: &'static str,
    genre: Genre,
    ours: Arc<str>,
}

impl Decks {
    pub fn expect() -> Self {
        AppWide::context(|| Self {
            fetched: StoredValue::default(),
            discards: StoredValue::default(),
            avoided: StoredValue::default(),
            struck: StoredValue::default(),
            saved: SavedDecks::expect(),
            notices: Notices::expect(),
        })
    }

    /// Cards that name any of these are passed over, for as long as the signal lives.
    pub fn avoid(self, subjects: Signal<Vec<Folded>>) {
        self.avoided.set_value(Some(subjects));
    }

    /// The same on a phone, for cards that have any of these words.
    pub(crate) fn avoid_struck(self, struck: Signal<Vec<Fingerprint>>) {
        self.struck.set_value(Some(struck));
    }

    /// Whether a card that has been dealt could still be.
    pub fn is_fit(self, card: &str) -> bool {
        !Folded::new(card).touches_on_any(&self.avoided()) && !self.has_struck_words(card)
    }

    fn has_struck_words(self, card: &str) -> bool {
        let struck = self.struck.get_value().and_then(|it| it.try_get()).unwrap_or_default();
        struck.iter().any(|it| it.is_in(&Folded::new(card)))
    }

    /// What is off limits or struck, at the open game.
    pub fn avoided(self) -> Vec<Folded> {
        self.avoided.get_value().and_then(|it| it.try_get()).unwrap_or_default()
    }

    /// Fetches a file ahead of the tap that will want it.
    pub fn prefetch(self, file: &'static str) {
        browser::spawn(async move { drop(self.part(&deck_part(file), decks::is_file).await) });
    }

    /// Only into the browser's cache, for a screen that does without the code that reads it.
    pub fn download(file: &str) {
        let name = in_spoken_language(&deck_part(file));
        browser::spawn(async move { drop(offline::fetch_part(&name).await) });
    }

    pub async fn file(self, name: &'static str) -> DeckFile {
        DeckFile { decks: self, name, genre: Genre::Every, ours: self.ours(name).await }
    }

    /// That of a story's genre, as the table wrote that.
    pub async fn file_for(self, genre: &str) -> DeckFile {
        let genre = self.saved.own.read_untracked().genre_for(genre);
        let file = self.file(genre.file()).await;
        DeckFile { genre, ..file }
    }

    /// What the table has added to a deck, less whatever it has since ruled out.
    pub fn own_cards(self, file: &'static str, deck: &str) -> Vec<String> {
        let file = DeckFile { decks: self, name: file, genre: Genre::Every, ours: Arc::default() };
        let mut own = file.cards(deck);
        own.retain(|card| self.is_fit(card));
        own
    }

    /// The text of a file, just as we wrote it.
    pub async fn ours(self, name: &'static str) -> Arc<str> {
        let text = self.part(&deck_part(name), decks::is_file).await;
        if text.is_none() {
            self.notices.toast(words::part_unavailable());
        }
        text.unwrap_or_default()
    }

    pub async fn script(self, game: &GameEntry, tutor: Tutor) -> Option<Script> {
        let file = self.part(&format!("rehearsals/{}.txt", game.id), decks::is_file).await?;
        Script::read(tutor, &decks::cards(&file, "rehearsal"))
    }

    /// Draws one card, and uses it if there is one. By then, whoever asked may have gone.
    pub fn draw(self, file: &'static str, deck: &str, then: impl FnOnce(&str) + 'static) {
        self.draw_from(file, Genre::Every, deck.into(), Box::new(then));
    }

    /// The same for a story's genre, as the table wrote that.
    pub fn draw_for(self, genre: &str, deck: &str, then: impl FnOnce(&str) + 'static) {
        let genre = self.saved.own.read_untracked().genre_for(genre);
        self.draw_from(genre.file(), genre, deck.into(), Box::new(then));
    }

    fn draw_from(
        self,
        file: &'static str,
        genre: Genre,
        deck: String,
        then: Box<dyn FnOnce(&str)>,
    ) {
        browser::spawn(async move {
            let card = DeckFile { genre, ..self.file(file).await }.draw(&deck);
            if !card.is_empty() {
                then(&card);
            }
        });
    }

    /// Before the app is cached, a portal's page could arrive in place of ours.
    pub async fn part(self, name: &str, is_ours: fn(&str) -> bool) -> Option<Arc<str>> {
        let name = &in_spoken_language(name);
        if !self.fetched.read_value().contains_key(name) {
            let text = offline::fetch_part(name).await.filter(|text| is_ours(text))?;
            self.fetched.write_value().insert(name.into(), text.into());
        }
        self.fetched.read_value().get(name).cloned()
    }
}

fn deck_part(file: &str) -> String {
    format!("decks/{file}.txt")
}

fn in_spoken_language(part: &str) -> String {
    format!("{}/{part}", words::spoken().tag)
}

impl DeckFile {
    pub fn cards(&self, deck: &str) -> Vec<String> {
        let (ours, own) = self.ours_and_own(deck);
        [own, ours].concat()
    }

    fn ours_and_own(&self, deck: &str) -> (Vec<String>, Vec<String>) {
        let Some(deck) = Deck::find(self.name, deck) else { return Default::default() };
        let pile = Pile::new(self.genre.clone(), deck);
        self.decks.saved.own.read_untracked().cards(&pile, &self.ours)
    }

    /// A card that this device has not drawn since the deck was last used up.
    pub fn draw(&self, deck: &str) -> String {
        let card = self.draw_where(deck, &|_| true);
        match card {
            None if !self.cards(deck).is_empty() => {
                self.decks.notices.toast(words::deck_is_off_limits())
            }
            None if !self.ours.is_empty() => self.decks.notices.toast(words::deck_is_all_hidden()),
            _ => {}
        }
        card.unwrap_or_default()
    }

    /// The same among those that fit. It says nothing if there is none.
    pub fn draw_where(&self, deck: &str, fits: &dyn Fn(&str) -> bool) -> Option<String> {
        let source = if self.genre.is_own() { self.genre.name() } else { self.name };
        let key = format!("drawn:{source}:{deck}");
        let mut piles = self.decks.discards.write_value();
        let pile =
            piles.entry(key.clone()).or_insert_with(|| store::recall(&key).unwrap_or_default());
        let avoided = untrack(|| self.decks.avoided());
        let (mut ours, mut own) = self.ours_and_own(deck);
        let fits = |card: &String| fits(card) && !untrack(|| self.decks.has_struck_words(card));
        ours.retain(fits);
        own.retain(fits);
        let cards = Vec::from_iter(ours.iter().chain(&own).map(String::as_str));
        let card = pile.draw(&cards, &avoided, own.len(), chance::number());
        store::remember(&key, pile);
        card.map(String::from)
    }
}
