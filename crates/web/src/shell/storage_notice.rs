use engine::Route;
use leptos::prelude::*;

use super::{backup::BackUpButton, saved_games::SavedGames};
use crate::{
    browser::{storage, storage::Fault, store},
    widgets::*,
};

/// Lasts for as long as the store is refusing games.
#[component]
pub fn StorageNotice() -> impl IntoView {
    let games = SavedGames::expect();
    let trouble = move || {
        games.changes();
        trouble()
    };
    view! {
        <div role="alert">
            <With value=trouble let:trouble>
                <div class="trouble">
                    <Paragraph text=trouble />
                    <BackUpButton />
                    {(!store::is_blocked())
                        .then(|| view! { <Link label=words::make_room() to=Route::Games /> })}
                </div>
            </With>
        </div>
    }
}

fn trouble() -> Option<String> {
    let games = storage::games().at_risk();
    let Some(first) = games.first() else {
        return store::is_blocked().then(|| words::storage_blocked_for_now().into());
    };
    let cause =
        if first.fault == Fault::Full { words::storage_full() } else { words::storage_blocked() };
    // A game that was deleted for good has no title.
    let title = |id: &str| {
        let head = storage::games().head(id)?.ok()?;
        let game = (!words::spoken().is_english()).then(|| storage::games().game(id)?.ok());
        let title = game.flatten().map_or(head.summary.title, |game| game.name());
        Some(title).filter(|title| !title.is_empty())
    };
    let titles: Vec<_> =
        games.iter().filter_map(|game| title(&game.id).map(words::quoted)).collect();
    let which = match titles.len() {
        0 => words::your_games().into(),
        1 | 2 => words::all_of(&titles),
        many => words::game_count(many),
    };
    let fate = if games.iter().all(|game| game.is_mirrored) {
        words::only_in_mirror(which)
    } else {
        words::only_in_memory(which)
    };
    Some(format!("{cause} {fate}"))
}
