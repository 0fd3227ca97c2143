//! How to play a game, and the way into one.

use engine::Route;
use leptos::prelude::*;
use web::{
    games::GameEntry,
    shell::{Guide, Page},
    widgets::*,
};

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
