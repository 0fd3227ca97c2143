//! All that runs before any piece has arrived: Home, and the contexts that it needs.

use engine::Route;
use leptos::prelude::*;
use web::{
    browser,
    browser::{device, history, page, rescue, tap_guard, touch, viewport},
    games,
    shell::{DeviceSettings, Languages, SavedGames, Updates},
    widgets::*,
};

use super::{
    pieces::{Pieces, fetch_for},
    screens,
};
use crate::ui::{
    games::GAMES,
    home::{Dropped, Home, Listing},
};

pub fn start() {
    rescue::install();
    games::install(GAMES);
    let Some(root) = page::find("#app") else { return };
    leptos::mount::mount_to(root, App).forget();
    tap_guard::raise_for_links();
    touch::start();
    page::note_keys();
    device::start();
    viewport::follow_keyboard();
}

#[component]
fn App() -> impl IntoView {
    AppWide::provide();
    Notices::provide();
    Drafts::provide();
    Typing::provide();
    let dialogs = Dialogs::provide();
    let languages = Languages::provide();
    let route = RwSignal::new(Route::from_hash(&page::hash()));
    DeviceSettings::provide(route.into());
    SavedGames::provide();
    Updates::provide();
    Dropped::provide();

    let notices = Notices::expect();
    let typing = Typing::expect();
    browser::listen(&window(), "hashchange", move |_| {
        dialogs.close();
        when_ready(typing.keep_edits(), move |kept| {
            kept.unwrap_or_else(|reason| notices.toast(words::not_kept(reason)))
        });
        notices.leave_screen();
        route.set(Route::from_hash(&page::hash()));
        page::to_top();
        page::keep_focus();
    });
    browser::listen(&window(), history::SWAPPED, move |_| {
        route.set(Route::from_hash(&page::hash()))
    });
    // A language that failed to arrive is tried again, but only where a redraw interrupts nobody.
    for event in ["online", "hashchange"] {
        browser::listen(&window(), event, move |_| {
            if route.get_untracked() == Route::Home {
                languages.try_again();
            }
        });
    }
    let pieces = Pieces::new();
    let has_words = Memo::new(move |_| languages.spoken.read().is_some());
    Effect::new(move || browser::spawn(fetch_for(route.get())));
    // Until a language has arrived there is nothing to draw, and nothing should slow its coming.
    Effect::new(move || {
        if has_words.get() {
            page::find("#placeholder").inspect(|home| home.remove());
            browser::spawn(pieces.fetch_all(route.into()));
        }
    });
    view! {
        // Words are not signals. A new language draws the screen afresh, and drafts outlive that.
        <Rows items=move || Vec::from_iter(languages.spoken.get()) let:_language>
            <When test=move || pieces.has_common()>{pieces.arrived.get().map(|it| (it.notice)())}</When>
            <Switch on=move || route.get() let:route><Screen route pieces /></Switch>
        </Rows>
        <Messages shown=move || !dialogs.is_open() />
    }
}

#[component]
fn Screen(route: Route, pieces: Pieces) -> impl IntoView {
    match route {
        Route::Home => view! { <HomeScreen pieces /> }.into_any(),
        Route::New(kind) if let Some(game) = games::find(kind.as_str()) => {
            view! { <Lazy load=screens::set_up let:draw>{draw(game, pieces)}</Lazy> }.into_any()
        }
        Route::Join(code) => {
            view! { <Lazy load=screens::join let:draw>{draw(code.clone())}</Lazy> }.into_any()
        }
        route => {
            view! { <Lazy load=move || pieces.common() let:common>{(common.screen)(route.clone())}</Lazy> }
                .into_any()
        }
    }
}

#[component]
fn HomeScreen(pieces: Pieces) -> impl IntoView {
    // Home is never drawn afresh under a finger. The common piece takes over its list.
    let is_early = !pieces.has_common();
    let listing = RwSignal::new(if is_early { Listing::at_a_glance() } else { Listing::default() });
    let retry = move || browser::spawn(async move { _ = pieces.common().await });
    view! {
        <Home listing=listing.into()>
            <When test=move || pieces.has_common()>{pieces.arrived.get().map(|it| (it.on_home)(listing))}</When>
            <When test=pieces.has_failed>
                <div class="strip">
                    <p class="gap" role="alert">{words::piece_did_not_arrive()}</p>
                    <Button label=words::try_again() on_press=retry />
                </div>
            </When>
        </Home>
    }
}
