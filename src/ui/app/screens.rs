//! Which screen an address leads to, and which piece of the wasm each is in.
//!
//! The build puts whatever only a `#[wasm_split]` function leads to in a file of its own. Each
//! returns plain functions, so that once it has arrived, drawing waits for nothing.

use leptos::{prelude::*, wasm_split::wasm_split};
use table_read::{
    record::{GameId, Kind},
    route::{GamePage, Route},
    words,
};

use crate::ui::{
    decks::DecksPage,
    home::{Absent, AllGames, Import, KeepListed, Listing, NewGame, Readiness, RulesPage},
    join::JoinPage,
    kit::{ClassPage, GameKit, KitPage, PlaysetKit},
    line::ShowScreens,
    my_card::WriteMyCard,
    prep::{PlaysetPage, PrepPage},
    shell::{Decks, Lost, LostGames, Rejoin, SavedDecks, SavedGames, SheetPage, StorageNotice},
    table::{Bookmark, KeepsakePage, OpenGame, Pausable, Rehearse, Table},
    three_acts::StoryScreens,
    widgets::*,
};

/// Storage, the rules and the table.
#[derive(Clone, Copy)]
pub struct Common {
    /// Provides the contexts that Home can do without.
    pub start: fn(),
    pub notice: fn() -> AnyView,
    pub on_home: fn(RwSignal<Listing>) -> AnyView,
    pub screen: fn(Route) -> AnyView,
}

#[wasm_split(common, wasm_split_path = leptos::wasm_split, fallible)]
pub fn common() -> Fetched<Common> {
    Ok(Common {
        start: || {
            SavedGames::expect().open_storage();
            SavedDecks::provide();
            Bookmark::provide();
            Decks::provide();
        },
        notice: || view! { <StorageNotice /> }.into_any(),
        on_home: |listing| view! { <KeepListed listing /> <LostGames /> <Rejoin /> }.into_any(),
        screen,
    })
}

#[wasm_split(line, wasm_split_path = leptos::wasm_split, fallible)]
pub fn line() -> Fetched<fn() -> AnyView> {
    Ok(|| view! { <ShowScreens /> }.into_any())
}

#[wasm_split(three_acts, wasm_split_path = leptos::wasm_split, fallible)]
pub fn three_acts() -> Fetched<fn() -> AnyView> {
    Ok(|| view! { <StoryScreens /> }.into_any())
}

/// A phone's side of live seats. The tablet's is in the same piece.
#[wasm_split(phones, wasm_split_path = leptos::wasm_split, fallible)]
pub fn join() -> Fetched<fn(String) -> AnyView> {
    Ok(|code| view! { <JoinPage code><LiveScreens /></JoinPage> }.into_any())
}

/// All that is not needed to play.
#[wasm_split(pages, wasm_split_path = leptos::wasm_split, fallible)]
pub fn pages() -> Fetched<fn(Route) -> AnyView> {
    Ok(page)
}

fn screen(route: Route) -> AnyView {
    match route {
        Route::New(kind) => view! { <NewGame kind /> }.into_any(),
        Route::Rehearse(kind) => view! { <Rehearse kind><LiveScreens /></Rehearse> }.into_any(),
        Route::Game(id, page) if page.is_live() => {
            view! { <GameRoute id page><LiveScreens /></GameRoute> }.into_any()
        }
        Route::Join(code) => {
            view! { <Lazy load=join let:join>{join(code.clone())}</Lazy> }.into_any()
        }
        route => view! { <Lazy load=pages let:page>{page(route.clone())}</Lazy> }.into_any(),
    }
}

fn page(route: Route) -> AnyView {
    match route {
        Route::Games => view! { <AllGames /> }.into_any(),
        Route::Import => view! { <Import /> }.into_any(),
        Route::Ready => view! { <Readiness /> }.into_any(),
        Route::Card => view! { <WriteMyCard /> }.into_any(),
        Route::Prep => view! { <PrepPage /> }.into_any(),
        Route::Playset(id) => view! { <PlaysetPage id /> }.into_any(),
        Route::PlaysetKit(id) => view! { <PlaysetKit id /> }.into_any(),
        Route::Decks => view! { <DecksPage /> }.into_any(),
        Route::Kit => view! { <KitPage /> }.into_any(),
        Route::Class => view! { <ClassPage /> }.into_any(),
        Route::Rules(kind) => view! { <RulesPage kind /> }.into_any(),
        Route::Sheet(kind) => view! { <SheetPage kind /> }.into_any(),
        Route::Game(id, page @ GamePage::Kit) => {
            view! { <GameRoute id page><Pausable><GameKit /></Pausable></GameRoute> }.into_any()
        }
        Route::Game(id, page) => {
            view! { <GameRoute id page><Pausable><KeepsakePage page /></Pausable></GameRoute> }
                .into_any()
        }
        // All but the last are drawn before it comes to this.
        Route::Home | Route::New(_) | Route::Rehearse(_) | Route::Join(_) | Route::Unknown => {
            view! { <Lost why=words::no_such_page() /> }.into_any()
        }
    }
}

#[component]
fn GameRoute(id: GameId, page: GamePage, children: ChildrenFn) -> impl IntoView {
    let missing = id.clone();
    let absent = move || view! { <Absent id=missing.clone() /> };
    view! { <OpenGame id page absent children /> }
}

#[component]
fn LiveScreens() -> impl IntoView {
    match Table::expect().kind {
        Kind::Line => view! { <Lazy load=line let:screens>{screens()}</Lazy> }.into_any(),
        Kind::ThreeActs => {
            view! { <Lazy load=three_acts let:screens>{screens()}</Lazy> }.into_any()
        }
    }
}
