//! A card that this device has dealt. It is kept as a draft is, so it outlasts Pause and a reload.

use engine::DraftName;
use leptos::prelude::*;
use line::{Idea, ShowView};
use web::{shell::Decks, widgets::*};

use super::context::use_show;

#[derive(Clone, Copy)]
pub struct Dealt {
    card: FieldState,
    /// What it was dealt for, and then its deck.
    source: FieldState,
    /// What a card would be dealt for now. One that was dealt for anything else is out of date.
    occasion: Memo<String>,
    decks: Decks,
}

impl Dealt {
    pub fn new(name: &str, occasion: fn(&ShowView) -> String) -> Self {
        let (table, show) = use_show();
        let [card, source] = ["card", "source"]
            .map(|part| FieldState::form(DraftName::new(format!("{name}-{part}"))));
        // A lesson that goes back to its start must start as it did.
        if table.is_rehearsal() {
            source.clear();
        }
        Self {
            card,
            source,
            occasion: Memo::new(move |_| occasion(&show.read())),
            decks: Decks::expect(),
        }
    }

    /// It goes if the table has since ruled out anything in it.
    pub fn idea(self) -> Option<Idea> {
        let (source, card) = (self.source.text(), self.card.text());
        let deck = source.strip_prefix(&*self.occasion.read())?.strip_prefix(' ')?;
        let is_fit = !card.is_empty() && self.decks.is_fit(&card);
        is_fit.then(|| Idea { deck: deck.into(), card })
    }

    pub fn deal(self, deck: &str, then: impl FnOnce(&str) + 'static) {
        let source = format!("{} {deck}", self.occasion.get_untracked());
        self.decks.draw("line", deck, move |card| {
            if self.occasion.try_read_untracked().is_some() {
                self.source.set(&source);
                self.card.set(card);
                then(card);
            }
        });
    }
}
