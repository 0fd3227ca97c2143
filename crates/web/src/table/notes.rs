//! Lines, veils and the GM's notes: lists with no names attached, outside undo and the log.

use engine::{Actor, DraftName, Intent, NoteList};
use leptos::prelude::*;

use super::context::Table;
use crate::widgets::*;

#[component]
pub fn Notes(list: NoteList, #[prop(into)] notes: Signal<Vec<String>>) -> impl IntoView {
    let table = Table::expect();
    let notices = Notices::expect();
    let actor = if list == NoteList::Private { Actor::Gm } else { Actor::Table };
    let can_remove = list == NoteList::Private || !table.is_seat();
    let add = move |words| table.submit_as(actor, Intent::AddNote(list, words));
    let row = move |note: String| {
        let name = words::remove_item(&note);
        let shown = note.clone();
        let remove = move || {
            let note = note.clone();
            when_ready(
                table.submit_as(actor, Intent::RemoveNote(list, note.clone())),
                move |outcome| match outcome {
                    Ok(()) => notices.offer_back(words::removed(), move || drop(add(note.clone()))),
                    Err(reason) => notices.toast(reason),
                },
            );
        };
        let content = match list {
            NoteList::Private => view! { <PrivateNote note=shown /> }.into_any(),
            _ => view! { <Text own=true value=shown /> }.into_any(),
        };
        let remove = can_remove
            .then(|| view! { <Button class="quiet" label=words::remove() name in_field=true on_press=remove /> });
        view! { <li>{content} {remove}</li> }
    };
    view! {
        <ul class="list">
            <Rows items=move || notes.get() children=row />
        </ul>
        <AddNote list add />
    }
}

#[component]
pub fn AddNote(
    list: NoteList,
    add: impl Fn(String) -> Reply + Send + Sync + 'static,
) -> impl IntoView {
    let (label, draft) = match list {
        NoteList::Private => (words::add_a_note(), "note"),
        NoteList::Veils => (words::add_a_veil(), "veil"),
        _ => (words::add_a_line(), "line"),
    };
    view! { <Field label typed=FieldState::add(DraftName::new(draft), add) submit=words::add() /> }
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
