//! A text that is in none of our formats: what it is, and then its preview.

use leptos::prelude::*;
use table_read::{
    cards::{Genre, Pile},
    content::deck::Deck,
    route::Route,
    session::{Draft, DraftName, prep::Playset},
    words,
};

use crate::{
    browser::page,
    ui::{
        reading::{AddAll, Previewed},
        shell::{SavedDecks, SavedPlaysets},
        widgets::*,
    },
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
    // The class's page has the class, and the same preview.
    let take_to_class = move || {
        let key = Drafts::key(DraftScope::CLASS, DraftName::NAMES);
        let half_typed = drafts.get(&key).map_or(String::new(), |draft| draft.text + "\n\n");
        drafts.set(&key, Some(Draft { from: None, text: half_typed + &text.read_value() }));
        page::go(&Route::Class.hash());
    };
    let choose = move |chosen| {
        if chosen == Some(TextKind::Names) { take_to_class() } else { kind.set(chosen) }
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
pub fn AsNotes(text: String) -> impl IntoView {
    let text = StoredValue::new(text);
    let saved = SavedPlaysets::expect();
    let add =
        move |playset: Playset| page::go(&Route::Playset(saved.add_unless_here(&playset)).hash());
    view! {
        <Previewed
            read=move |readers, overrides| (readers.notes)(&text.read_value(), &Playset::default(), overrides)
            let:reading
        >
            <AddAll reading on_add=add />
        </Previewed>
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
            options=|| Deck::all().map(|deck| (deck, deck.label().into())).collect()
            chosen=move || deck.get()
            on_choose=move |chosen| deck.set(chosen)
        />
        <Previewed
            read=move |readers, overrides| (readers.deck)(&text.read_value(), &pile(), &saved.own.read(), overrides)
            let:reading
        >
            <AddAll reading on_add=add />
        </Previewed>
    }
}
