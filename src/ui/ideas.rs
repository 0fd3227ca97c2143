//! The decks and rules pages, fetched when first wanted, and drawing from the decks.

use std::{cell::RefCell, rc::Rc};

use leptos::prelude::*;
use table_read::content::deck::{self, Discards};

use super::{app::app, notice};
use crate::browser::{self, chance, offline, store};

pub const UNAVAILABLE: &str =
    "That part of the app is not on this device yet. Connect once, and try again.";

thread_local! {
    static FETCHED: RefCell<Vec<(String, Rc<str>)>> = const { RefCell::new(Vec::new()) };
    /// The stored discards, kept here too for when storage is blocked.
    static DISCARDS: RefCell<Vec<(String, Discards)>> = const { RefCell::new(Vec::new()) };
}

/// A file of decks.
#[derive(Clone)]
pub struct Decks {
    file: &'static str,
    text: Rc<str>,
}

impl Decks {
    /// A card that this device has not drawn since the deck was last used up. If the file could not
    /// be fetched, it is empty.
    pub fn draw(&self, name: &str) -> String {
        let key = format!("drawn:{}:{name}", self.file);
        DISCARDS.with_borrow_mut(|piles| {
            let at = piles.iter().position(|(pile, _)| *pile == key).unwrap_or_else(|| {
                piles.push((key.clone(), store::recall(&key).unwrap_or_default()));
                piles.len() - 1
            });
            let card = piles[at].1.draw(&deck::cards(&self.text, name), chance::number());
            store::remember(&key, &piles[at].1);
            card.unwrap_or_default().into()
        })
    }
}

/// Uses a file of decks: now if it is here, or else when it comes or fails to.
pub fn with(file: &'static str, then: impl FnOnce(&Decks) + 'static) {
    fn run(file: &'static str, then: Box<dyn FnOnce(&Decks)>) {
        let name = format!("decks/{file}.txt");
        if let Some(text) = untrack(|| part(&name)) {
            return then(&Decks { file, text });
        }
        browser::spawn(async move {
            let text = fetch(&name).await;
            let failed = text.is_none();
            then(&Decks { file, text: text.unwrap_or_default() });
            if failed {
                notice::toast(UNAVAILABLE);
            }
        });
    }
    run(file, Box::new(then));
}

/// Fetches a file of decks ahead of the tap that will want it.
pub fn prefetch(file: &'static str) {
    browser::spawn(async move { drop(fetch(&format!("decks/{file}.txt")).await) });
}

/// Draws one card, and uses it if there is one.
pub fn draw(file: &'static str, name: &'static str, then: impl FnOnce(&str) + 'static) {
    with(file, move |decks| match decks.draw(name).as_str() {
        "" => {}
        card => then(card),
    });
}

/// A part that has been fetched.
pub fn part(name: &str) -> Option<Rc<str>> {
    app().parts.track();
    FETCHED.with_borrow(|parts| {
        parts.iter().find(|(part, _)| part == name).map(|(_, text)| text.clone())
    })
}

pub async fn fetch(name: &str) -> Option<Rc<str>> {
    if untrack(|| part(name)).is_none() {
        let text = offline::fetch_part(name).await?;
        FETCHED.with_borrow_mut(|parts| parts.push((name.into(), text.into())));
        app().parts.notify();
    }
    untrack(|| part(name))
}
