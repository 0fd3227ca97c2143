use engine::GameId;
use leptos::prelude::*;
use three_acts::playset::{Playset, PrepRoute, SHIPPED};
use web::{
    shell::{Decks, Desk, Lost, PaperPage, Printable, SavedDecks},
    widgets::*,
};

use super::{SavedPlaysets, saved::shipped_playset};
use crate::THREE_ACTS;

/// For one of this device's playsets, or one of ours by its name.
#[component]
pub fn PlaysetKit(id: GameId) -> impl IntoView {
    let saved = SavedPlaysets::expect();
    let decks = Decks::expect();
    let name = SHIPPED.into_iter().find(|name| *name == id.as_str());
    let shipped = awaited(async move { shipped_playset(decks, name?).await });
    let own_decks = SavedDecks::expect();
    let playset = Memo::new(move |_| {
        let mut playset = shipped.get()?.or_else(|| saved.get(&id).ok())?;
        playset.cover = playset.cover.or(own_decks.own.read().own_cover(playset.genre.as_str()));
        Some(playset)
    });
    let is_there = move || {
        shipped.read().is_none() || playset.get().is_some_and(|it| it != Playset::default())
    };
    let own = Memo::new(move |_| {
        Vec::from_iter(playset.get().iter().flat_map(|it| it.handouts()).map(Printable::Made))
    });
    view! {
        <When test=is_there fallback=|| view! { <Lost why=words::no_playset_to_print() /> }>
            <PaperPage back_label=words::prep() back=PrepRoute::Shelf.into()>
                <Desk game=&THREE_ACTS own secret=move |()| playset.get().map(|it| it.gm_page()) />
            </PaperPage>
        </When>
    }
}
