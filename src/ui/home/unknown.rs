//! A text that is in none of our formats: what it is, and then its preview.

use decks::{Deck, Genre, Pile};
use engine::Route;
use leptos::prelude::*;
use line_screens::take_names_to_class;
use three_acts_screens::NotesAsPlayset;
use web::{
    browser::page,
    paste::{AddAll, Previewed, deck_reader},
    shell::SavedDecks,
    widgets::*,
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum TextKind {
    Notes,
    Cards,
    Names,
}

#[component]
pub fn Unknown(text: String) -> impl IntoView {
    let text = StoredValue::new(text);
    let drafts = Drafts::expect();
    let kind = RwSignal::new(None);
    let kinds = || {
        let notes = (TextKind::Notes, words::it_is_notes());
        let others =
            [(TextKind::Cards, words::it_is_cards()), (TextKind::Names, words::it_is_names())];
        Vec::from_iter([notes].into_iter().chain(others).map(|(it, name)| (Some(it), name.into())))
    };
    let choose = move |chosen| {
        if chosen == Some(TextKind::Names) {
            take_names_to_class(&text.read_value(), drafts)
        } else {
            kind.set(chosen)
        }
    };
    let preview = move |kind| match kind {
        Some(TextKind::Notes) => view! { <AsNotes text=text.get_value() /> }.into_any(),
        Some(TextKind::Cards) => view! { <AsCards text /> }.into_any(),
        Some(TextKind::Names) | None => ().into_any(),
    };
    view! {
        <Choices label=words::what_is_this() options=kinds chosen=move || kind.get() on_choose=choose />
        <Switch on=move || kind.get() children=preview />
    }
}

#[component]
fn AsCards(text: StoredValue<String>) -> impl IntoView {
    let saved = SavedDecks::expect();
    let deck = RwSignal::new(Deck::PROPS);
    let pile = move || Pile::new(Genre::Every, deck.get());
    let add = move |cards| {
        saved.add(&cards);
        saved.remember_open(&pile());
        page::go(&Route::Decks.hash());
    };
    view! {
        <Select
            label=words::deck()
            options=|| Deck::all().map(|deck| (deck, deck.label())).collect()
            chosen=move || deck.get()
            on_choose=move |chosen| deck.set(chosen)
        />
        <Previewed
            reader=deck_reader
            read=move |read, overrides| read(&text.read_value(), &pile(), &saved.own.read(), overrides)
            let:reading
        >
            <AddAll reading on_add=add />
        </Previewed>
    }
}

#[component]
pub fn AsNotes(text: String) -> impl IntoView {
    view! { <NotesAsPlayset text /> }
}
