//! What a table may see of a playset before it chooses one, and running that.

use engine::{Look, Route, phrases::length};
use futures::future::join_all;
use leptos::prelude::*;
use three_acts::playset::{Playset, SHIPPED};
use web::{
    browser::{chance, page, storage, time},
    shell::{Decks, SavedDecks},
    widgets::*,
};

use super::saved::shipped_playset;
use crate::set_up::ContentNotes;

#[component]
pub fn Bill(#[prop(into)] playset: Signal<Playset>) -> impl IntoView {
    let decks = SavedDecks::expect();
    let kicker = move || {
        let playset = playset.read();
        let parts = [playset.genre.legible().map(String::from), playset.minutes.map(length)];
        Vec::from_iter(parts.into_iter().flatten()).join(" · ")
    };
    view! {
        <Cover look=move || cover_of(&playset.read(), decks) class="bill">
            <Text class="bill-title" own=true value=move || playset.read().name().to_owned() />
            " "
            <Text class="label" own=true value=kicker />
            " "
            <Text class="bill-hook" own=true value=move || playset.read().hook().to_owned() />
            " "
            <ContentNotes notes=move || playset.read().content_notes.to_string() />
        </Cover>
    }
}

/// Its own, or else that of its genre.
pub fn cover_of(playset: &Playset, decks: SavedDecks) -> Look {
    playset.cover.unwrap_or_else(|| decks.own.read().cover(playset.genre.as_str()))
}

/// One of ours, with its name, unless it could not be fetched.
type Shipped = Option<(&'static str, Playset)>;

/// They come all at once.
pub fn use_shipped() -> ReadSignal<Option<Vec<Shipped>>> {
    let decks = Decks::expect();
    let fetch = move |name| async move { Some((name, shipped_playset(decks, name).await?)) };
    awaited(join_all(SHIPPED.map(fetch)))
}

/// What starts a story from a playset, and goes to it.
pub fn use_run() -> impl Fn(Playset) + Copy + Send + Sync {
    let notices = Notices::expect();
    let decks = SavedDecks::expect();
    move |mut playset| {
        playset.cover = playset.cover.or(decks.own.read().own_cover(playset.genre.as_str()));
        match playset.run(chance::game_id(), time::now()) {
            // Back must not lead from the table to the page with the secrets on it.
            Ok(story) => {
                storage::games().save(&story);
                page::replace(&Route::table(&story.head.id).hash());
            }
            Err(refusal) => notices.toast(refusal.to_string()),
        }
    }
}

#[component]
pub fn RunButton(#[prop(into)] playset: Signal<Playset>) -> impl IntoView {
    let run = use_run();
    let name = move || words::labelled(words::run_this(), playset.read().name());
    view! { <Button label=words::run_this() name primary=true on_press=move || run(playset.get()) /> }
}
