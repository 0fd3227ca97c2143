use engine::Route;
use leptos::prelude::*;
use web::{
    games,
    games::{GameEntry, PageLink},
    shell::{BackUpButton, Page},
    widgets::*,
};

/// `#/hosts`: all that is done before or after a game, and not at the table.
#[component]
pub fn ForHosts() -> impl IntoView {
    let own_page = |PageLink { label, about, path }| {
        view! { <Link icon=Icon::HOSTS label=label() about=about() to=Route::Other(path.into()) /> }
    };
    let rules = |game: &'static GameEntry| {
        view! {
            <Link
                icon=Icon::LEARN
                label=words::rules_of(game.name())
                about=words::how_to_play_is()
                to=Route::Rules(game.kind())
            />
        }
    };
    view! {
        <Page title=words::for_hosts()>
            <div class="menu">
                {games::all().filter_map(|game| game.features.host_link).map(own_page).collect_view()}
                <Link icon=Icon::CARDS label=words::your_decks() about=words::your_decks_is() to=Route::Decks />
                <Link icon=Icon::PRINT label=words::printed_kit() about=words::printed_kit_is() to=Route::Kit />
                <Link icon=Icon::IMPORT label=words::import() about=words::import_is() to=Route::Import />
                <BackUpButton about=words::back_up_is() />
                <Link
                    icon=Icon::CHECK
                    label=words::ready_for_the_convention()
                    about=words::ready_is()
                    to=Route::Ready
                />
                {games::all().map(rules).collect_view()}
            </div>
            <p class="dim fine">{words::games_stay_here()} " " {words::credits()}</p>
        </Page>
    }
}
