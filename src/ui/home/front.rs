use engine::{Head, Route};
use leptos::prelude::*;
use web::{
    browser::offline::Offline,
    games,
    games::PageLink,
    shell::{LanguageButton, SettingsButton, UpdateButton, Updates},
    widgets::*,
};

use super::{about::billing, listing::Listing};

/// It is in the first piece of the wasm, so it uses neither the engine's record nor `storage`.
#[component]
pub fn Home(listing: Signal<Listing>, children: Children) -> impl IntoView {
    let offline = Updates::expect().offline;
    let status = move || match offline.get() {
        Offline::Checking => words::checking(),
        Offline::Ready => words::ready_offline_ticked(),
        Offline::NotYet(_) => words::not_saved_for_offline_yet(),
        Offline::Insecure | Offline::Unsupported => words::needs_a_connection(),
    };
    let resume = |head: Signal<Head>| {
        view! {
            <div class="resume">
                <div class="gap">
                    <Paragraph class="label" text=move || billing(&head.read()) />
                    <h2>
                        <Text own=true value=move || head.read().summary.title.clone() />
                    </h2>
                </div>
                <Link
                    class="go"
                    label=words::continue_game()
                    to=Route::table(&head.read().id)
                />
            </div>
        }
    };
    let link = |PageLink { label, path }| {
        view! { <Link label=label() to=Route::Other(path.into()) /> }
    };
    view! {
        <header class="bar front">
            <h1>{words::app_name()} " " <small>{words::tagline()}</small></h1>
            <UpdateButton />
            <Link class="quiet" label=status to=Route::Ready />
        </header>
        <main class="home">
            {children()}
            <Each
                items=move || Vec::from_iter(listing.get().last)
                key=|head| head.id.clone()
                children=resume
            />
            <div class="posters">{games::all().map(|game| (game.poster)()).collect_view()}</div>
            <div class="row foot">
                <Link label=words::join_a_table() to=Route::Join(String::new()) />
                <Link label=words::write_my_card() to=Route::Card />
                {games::all().filter_map(|game| game.features.home_link).map(link).collect_view()}
                <Link label=words::your_decks() to=Route::Decks />
                <Link label=words::printed_kit() to=Route::Kit />
                <Link label=move || words::all_games_count(listing.read().count) to=Route::Games />
            </div>
            <div class="row foot foot-device">
                <When
                    test=move || listing.read().lacks_backup
                    fallback=|| view! { <span class="dim gap">{words::games_stay_here()}</span> }
                >
                    <span class="warning gap">{words::play_has_no_backup()}</span>
                    <Link label=words::keep_it_safe() to=Route::Ready />
                </When>
                <Link label=words::import() to=Route::Import />
                <LanguageButton />
                <SettingsButton />
            </div>
        </main>
        <DialogOutlet />
    }
}
