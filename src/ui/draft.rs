//! Half-typed text. It is not a move, but it survives redraws and reloads.

use std::cell::RefCell;

use leptos::prelude::*;
use table_read::rules::Text;

use super::app::app;
use crate::browser::store;

/// Names a draft within the open game: a field, and which of several such fields.
#[derive(Clone, Copy)]
pub struct Draft(pub &'static str, pub usize);

thread_local! {
    /// Read before the store, so that another tab's typing never replaces this one's.
    static TYPED: RefCell<Vec<(String, Option<String>)>> = const { RefCell::new(Vec::new()) };
}

impl Draft {
    pub fn get(self) -> Option<String> {
        app().drafts.track();
        let key = self.key();
        let known =
            TYPED.with_borrow(|typed| typed.iter().find(|(other, _)| *other == key).cloned());
        known.map_or_else(|| note(&key, store::recall(&key)), |(_, text)| text)
    }

    pub fn or(self, saved: &str) -> String {
        self.get().unwrap_or_else(|| saved.into())
    }

    /// What a field over this draft shows, as it would go into a move.
    pub fn text_or(self, saved: &Text) -> Text {
        self.get().map_or_else(|| saved.clone(), Text::from)
    }

    pub fn text(self) -> Text {
        self.or("").into()
    }

    pub fn set(self, text: &str) {
        store::remember(&self.key(), &text);
        note(&self.key(), Some(text.into()));
        app().drafts.notify();
    }

    pub fn clear(self) {
        store::forget(&self.key());
        note(&self.key(), None);
        app().drafts.notify();
    }

    fn key(self) -> String {
        let game = app().route.with_untracked(|route| route.game().map(ToString::to_string));
        format!("draft:{}:{}:{}", game.unwrap_or_default(), self.0, self.1)
    }
}

/// Drops every draft of a game.
pub fn clear_all(game: &str) {
    let start = format!("draft:{game}:");
    store::names(&start).iter().for_each(|rest| store::forget(&format!("{start}{rest}")));
    TYPED.with_borrow_mut(|typed| typed.retain(|(key, _)| !key.starts_with(&start)));
    app().drafts.notify();
}

fn note(key: &str, text: Option<String>) -> Option<String> {
    TYPED.with_borrow_mut(|typed| {
        typed.retain(|(other, _)| other != key);
        typed.push((key.into(), text.clone()));
    });
    text
}
