//! Lines, veils and the GM's notes: lists with no names attached, outside undo and the log.

use engine::{Actor, DraftName, Intent, NoteList};
use leptos::prelude::*;

use super::context::Table;
use crate::widgets::*;

/// Where those lists are kept: in a game, or while one is still arriving.
pub trait Notebook: Copy + Send + Sync + 'static {
    fn notes(self, list: NoteList) -> Vec<String>;
    fn add(self, list: NoteList, note: String) -> Reply;
    fn remove(self, list: NoteList, note: String) -> Reply;

    fn may_remove(self, _: NoteList) -> bool {
        true
    }
}

impl Notebook for Table {
    fn notes(self, list: NoteList) -> Vec<String> {
        match list {
            NoteList::Private => self.gm_view().private_notes,
            NoteList::Veils => self.view.read().veils.clone(),
            _ => self.view.read().lines.clone(),
        }
    }

    fn add(self, list: NoteList, note: String) -> Reply {
        self.submit_as(keeper_of(list), Intent::AddNote(list, note))
    }

    fn remove(self, list: NoteList, note: String) -> Reply {
        self.submit_as(keeper_of(list), Intent::RemoveNote(list, note))
    }

    fn may_remove(self, list: NoteList) -> bool {
        list == NoteList::Private || !self.is_seat()
    }
}

fn keeper_of(list: NoteList) -> Actor {
    if list == NoteList::Private { Actor::Gm } else { Actor::Table }
}

#[component]
pub(super) fn Notes<B: Notebook>(
    book: B,
    list: NoteList,
    /// How one is shown, unless it is left out here.
    show: fn(String) -> Option<AnyView>,
) -> impl IntoView {
    let notices = Notices::expect();
    let row = move |note: String| {
        let content = show(note.clone())?;
        let name = words::remove_item(&note);
        let on_press = move || remove(book, list, note.clone(), notices);
        let button = book.may_remove(list).then(
            || view! { <Button class="quiet" label=words::remove() name in_field=true on_press /> },
        );
        Some(view! { <li>{content} {button}</li> })
    };
    view! {
        <ul class="list">
            <Rows items=move || book.notes(list) children=row />
        </ul>
        <AddNote list add=move |note| book.add(list, note) />
    }
}

/// With one tap to have it back.
pub(super) fn remove(book: impl Notebook, list: NoteList, note: String, notices: Notices) {
    when_ready(book.remove(list, note.clone()), move |outcome| match outcome {
        Ok(()) => {
            notices.offer_back(words::removed(), move || add(book, list, note.clone(), notices))
        }
        Err(reason) => notices.toast(reason),
    });
}

/// For a button, which has nowhere of its own to show a refusal.
pub(super) fn add(book: impl Notebook, list: NoteList, note: String, notices: Notices) {
    when_ready(book.add(list, note), move |added| added.unwrap_or_else(|why| notices.toast(why)));
}

#[component]
pub fn AddNote(
    list: NoteList,
    add: impl Fn(String) -> Reply + Send + Sync + 'static,
) -> impl IntoView {
    let label = match list {
        NoteList::Private => words::add_a_note(),
        NoteList::Veils => words::add_a_veil(),
        _ => words::add_a_line(),
    };
    view! { <Field label typed=FieldState::add(draft_of(list), add) submit=words::add() /> }
}

pub(super) fn draft_of(list: NoteList) -> DraftName {
    DraftName::new(match list {
        NoteList::Private => "note",
        NoteList::Veils => "veil",
        _ => "line",
    })
}

#[component]
pub fn PrivateNotes() -> impl IntoView {
    let show = |note| Some(view! { <PrivateNote note /> }.into_any());
    view! { <Notes book=Table::expect() list=NoteList::Private show /> }
}

/// A note has no key, so its draft is known by the words that it started from.
#[component]
fn PrivateNote(note: String) -> impl IntoView {
    let table = Table::expect();
    let keep = move |edit| table.submit_as(Actor::Gm, Intent::EditNote(NoteList::Private, edit));
    view! {
        <Field
            label=words::note()
            typed=FieldState::edit(DraftName::of_words("note", &note), move || note.clone(), keep)
        />
    }
}
