//! Setting up while a game's code is still on its way. That takes no rules: what the table settles
//! is a draft, until there is a game to put it in.

mod screen;
mod start;

use engine::{DraftName, NoteList, json};
use leptos::prelude::*;
use reading::{Named, Overrides};
pub use screen::{EarlyBar, EarlySetUp};
use serde::{Deserialize, Serialize};
pub use start::StartGame;

use super::notes::Notebook;
use crate::{games::GameEntry, widgets::*};

/// What a table has settled so far.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Gathered {
    /// The answer to whatever the game asks before it takes names.
    pub choice: Option<String>,
    pub people: Vec<Named>,
    lines: Vec<String>,
    veils: Vec<String>,
}

/// A context.
#[derive(Clone, Copy)]
pub struct HeadStart {
    game: &'static GameEntry,
    gathered: FieldState,
    agreement: FieldState,
    /// What was corrected in the preview of some names. It is no draft, so the game waits until they are added.
    corrections: RwSignal<Overrides>,
}

impl HeadStart {
    /// Its drafts are the calling component's.
    pub fn provide(game: &'static GameEntry) {
        provide_context(DraftScope(Self::scope(game)));
        Drafts::expect().load(&Self::scope(game));
        let gathered = FieldState::form(DraftName::new("gathered"));
        let this =
            Self { game, gathered, agreement: agreement(), corrections: RwSignal::default() };
        // It is for the visit on which it was given.
        untrack(|| this.agreement.clear());
        provide_context(this);
    }

    pub fn expect() -> Self {
        expect_context()
    }

    pub fn gathered(self) -> Gathered {
        serde_json::from_str(&self.gathered.text()).unwrap_or_default()
    }

    pub fn choose(self, choice: String) {
        drop(self.change(|it| it.choice = Some(choice)));
    }

    /// Any such change takes back the table's agreement.
    fn change(self, change: impl FnOnce(&mut Gathered)) -> Reply {
        if self.gathered.is_gone() {
            return refused(words::target_gone().into());
        }
        let mut gathered = untrack(|| self.gathered());
        change(&mut gathered);
        self.gathered.set(&json(&gathered));
        self.agreement.clear();
        taken()
    }

    fn scope(game: &GameEntry) -> String {
        format!("new-{}", game.id)
    }
}

/// It has words in it if the table agreed before its game had arrived.
pub(super) fn agreement() -> FieldState {
    FieldState::form(agreement_name())
}

fn agreement_name() -> DraftName {
    DraftName::new(format!("{}agreed", Drafts::UNSTORED))
}

impl Notebook for HeadStart {
    fn notes(self, list: NoteList) -> Vec<String> {
        std::mem::take(self.gathered().list(list))
    }

    fn add(self, list: NoteList, note: String) -> Reply {
        let note = note.trim().to_owned();
        if note.is_empty() {
            return refused(words::no_words().into());
        }
        self.change(|it| {
            if !it.list(list).contains(&note) {
                it.list(list).push(note);
            }
        })
    }

    fn remove(self, list: NoteList, note: String) -> Reply {
        self.change(|it| it.list(list).retain(|other| *other != note))
    }
}

impl Gathered {
    fn list(&mut self, list: NoteList) -> &mut Vec<String> {
        if list == NoteList::Veils { &mut self.veils } else { &mut self.lines }
    }
}
