use engine::Route;
use leptos::prelude::*;
use web::{
    browser::offline::Offline,
    games,
    games::{GameEntry, Poster},
    shell::{UpdateButton, Updates},
    widgets::*,
};

use super::listing::{Listing, Resume};

/// It is in the first piece of the wasm, so it uses neither the engine's record nor `storage`.
/// `index.html` has a copy, which is painted before the app arrives.
#[component]
pub fn Home(listing: Signal<Listing>, children: Children) -> impl IntoView {
    let updates = Updates::expect();
    let status = move || match updates.offline.get() {
        _ if updates.waiting.get() => None,
        Offline::Checking => Some((Icon::CLOCK, words::checking())),
        Offline::Ready => Some((Icon::CHECK, words::ready_offline())),
        Offline::NotYet(_) => Some((Icon::CLOCK, words::not_saved_for_offline_yet())),
        Offline::Insecure | Offline::Unsupported => {
            Some((Icon::WARNING, words::needs_a_connection()))
        }
    };
    let with_warning =
        move |(icon, label)| (icon, label, listing.read().lacks_backup.then(words::not_backed_up));
    view! {
        <header class="bar front">
            <h1>{words::app_name()} " " <small>{words::tagline()}</small></h1>
            <UpdateButton />
            <Rows items=move || Vec::from_iter(status().map(with_warning)) let:((icon, label, about))>
                <Link class="quiet dim status" icon label nostrip:about to=Route::Ready />
            </Rows>
        </header>
        <main class="home">
            {children()}
            <Each
                items=move || Vec::from_iter(listing.get().last)
                key=|resume| resume.to.hash()
                children=resume
            />
            <div class="posters">{games::all().map(poster).collect_view()}</div>
            <nav class="foot">
                <Link class="quiet" icon=Icon::SCAN label=words::join_a_table() to=Route::Join(String::new()) />
                <Link class="quiet" icon=Icon::GAMES label=words::all_games() to=Route::Games />
                <Link class="quiet" icon=Icon::HOSTS label=words::for_hosts() to=Route::Hosts />
                <Link class="quiet" icon=Icon::LANGUAGES label=words::settings() to=Route::Settings />
            </nav>
        </main>
    }
}

fn poster(game: &'static GameEntry) -> impl IntoView {
    let Poster { pitch, needs, picture: href, colour } = game.poster;
    let lesson = match game.features.rehearsal {
        Some(_) => Route::Rehearse(game.kind()),
        None => Route::Rules(game.kind()),
    };
    view! {
        <section class=format!("cover poster {}", colour_class(colour))>
            {picture("emblem", href.into())}
            <h2>{game.name()}</h2>
            <p class="big">{pitch()}</p>
            <p class="dim">{needs()}</p>
            <div class="row">
                <Link class="go" label=(game.new_game)() to=Route::New(game.kind()) />
                <Link label=words::learn() name=words::labelled(words::learn(), game.name()) to=lesson />
            </div>
        </section>
    }
}

fn resume(resume: Signal<Resume>) -> impl IntoView {
    let art = move || resume.read().art.clone();
    let colour = move || art().map(|(colour, _)| colour_class(colour)).unwrap_or_default();
    view! {
        <div class=move || format!("cover resume {}", colour())>
            <Rows items=move || Vec::from_iter(art()) let:((_, href))>{picture("emblem", href)}</Rows>
            <div class="gap">
                <h2><Text own=true value=move || resume.read().title.clone() /></h2>
                <p class="dim"><Text own=true value=move || resume.read().about.clone() /></p>
            </div>
            <Link icon=Icon::FORWARD label=resume.read().label to=resume.read().to.clone() />
        </div>
    }
}
