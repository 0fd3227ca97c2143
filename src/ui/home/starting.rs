//! From Home into a game.

use engine::{Route, Rulebook};
use leptos::prelude::*;
use web::{
    browser,
    browser::{chance, page, storage},
    games::GameEntry,
    shell::{Guide, Page},
    widgets::*,
};

/// Starts a game, in the place of any that was begun and left blank, and goes to it.
#[component]
pub fn NewGame(rulebook: Rulebook) -> impl IntoView {
    let notices = Notices::expect();
    let on_screen = OnScreen::here();
    browser::spawn(async move {
        let begun = storage::games().begin(rulebook, chance::game_id()).await;
        let begun = begun.inspect_err(|why| notices.toast(why.to_string()));
        if on_screen.is_still() {
            page::replace(&begun.map_or(Route::Home, |id| Route::table(&id)).hash());
        }
    });
}

#[component]
pub fn RulesPage(game: &'static GameEntry) -> impl IntoView {
    view! {
        <Page title=game.name()>
            <Guide game />
            <div class="row">
                <Link class="go" label=(game.new_game)() to=Route::New(game.kind()) />
            </div>
        </Page>
    }
}
