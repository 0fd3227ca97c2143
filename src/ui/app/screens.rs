//! The entry points of the pieces, and which screen each address in them leads to.

use engine::{GameId, GamePage, Route};
use futures::future;
use leptos::{prelude::*, wasm_split::wasm_split};
use web::{
    browser::styles,
    games,
    games::{Fetched, GameEntry, Piece, Play},
    shell::{
        Lost, LostGames, Page, SavedGames, SettingsForm, SheetPage, StorageNotice, StrandedGames,
    },
    table::{OpenGame, PaperKeepsake, Pausable, PosterPage, Rehearse, StartGame, Table},
    widgets::*,
};

use super::{new_game::NewGame, pieces::Pieces};
use crate::ui::{
    decks::DecksPage,
    home::{Absent, AllGames, ForHosts, Import, KeepListed, Listing, Readiness, RulesPage},
    join::JoinPage,
    kit::{GameKit, KitPage},
    my_card::WriteMyCard,
};

/// Storage, the engine and the table.
#[derive(Clone, Copy)]
pub struct Common {
    pub start: fn(),
    pub notice: fn() -> AnyView,
    pub on_home: fn(RwSignal<Listing>) -> AnyView,
    pub start_game: fn(Play) -> AnyView,
    pub screen: fn(Route) -> AnyView,
}

#[wasm_split(common, wasm_split_path = leptos::wasm_split, fallible)]
pub fn common() -> Fetched<Common> {
    Ok(Common {
        start: || SavedGames::expect().open_storage(),
        notice: || view! { <StorageNotice /> }.into_any(),
        on_home: |listing| {
            view! { <KeepListed listing /> <LostGames /> <StrandedGames /> }.into_any()
        },
        start_game: |play| view! { <StartGame play /> }.into_any(),
        screen,
    })
}

/// The first screens of every game.
pub async fn set_up() -> Result<fn(&'static GameEntry, Pieces) -> AnyView, ()> {
    styled(async {
        games::fetch_each(|game| game.head_start.as_ref()).await?;
        set_up_piece().await
    })
    .await
}

/// A phone, as far as its seat.
pub async fn join() -> Result<fn(String) -> AnyView, ()> {
    styled(join_piece()).await
}

/// A piece, once the styles that Home can do without have come too.
pub async fn styled<T>(piece: impl Future<Output = Fetched<T>>) -> Result<T, ()> {
    let (code, styles) = future::join(piece, styles::fetch_common()).await;
    styles.and(code.ok()).ok_or(())
}

/// All that is not needed to play.
pub async fn pages() -> Fetched<fn(Route) -> AnyView> {
    games::fetch_each(|game| game.pages.as_ref()).await?;
    pages_piece().await
}

pub async fn rehearsals() -> Fetched<fn(&'static GameEntry) -> AnyView> {
    games::fetch_each(|game| game.rehearsal.as_ref()).await?;
    rehearsal_piece().await
}

#[wasm_split(set_up, wasm_split_path = leptos::wasm_split, fallible)]
fn set_up_piece() -> Fetched<fn(&'static GameEntry, Pieces) -> AnyView> {
    Ok(|game, pieces| view! { <NewGame game pieces /> }.into_any())
}

#[wasm_split(join, wasm_split_path = leptos::wasm_split, fallible)]
fn join_piece() -> Fetched<fn(String) -> AnyView> {
    Ok(|code| view! { <JoinPage code /> }.into_any())
}

#[wasm_split(pages, wasm_split_path = leptos::wasm_split, fallible)]
fn pages_piece() -> Fetched<fn(Route) -> AnyView> {
    Ok(|route| page(route).unwrap_or_else(no_such_page))
}

#[wasm_split(pages, wasm_split_path = leptos::wasm_split, fallible)]
fn rehearsal_piece() -> Fetched<fn(&'static GameEntry) -> AnyView> {
    Ok(|game| match game.features.rehearsal.as_ref().and_then(Piece::get) {
        Some(tutor) => view! { <Rehearse game tutor><LiveScreens /></Rehearse> }.into_any(),
        None => no_such_page(),
    })
}

fn screen(route: Route) -> AnyView {
    match route {
        Route::Rehearse(kind) if let Some(game) = games::find(kind.as_str()) => {
            view! { <Lazy load=rehearsals let:rehearse>{rehearse(game)}</Lazy> }.into_any()
        }
        Route::Game(id, page) if page.is_live() => {
            view! { <GameRoute id page><LiveScreens /></GameRoute> }.into_any()
        }
        Route::Hosts => view! { <ForHosts /> }.into_any(),
        Route::Settings => {
            view! { <Page title=words::settings()><SettingsForm /></Page> }.into_any()
        }
        route => view! { <Lazy load=pages let:page>{page(route.clone())}</Lazy> }.into_any(),
    }
}

fn page(route: Route) -> Option<AnyView> {
    Some(match route {
        Route::Games => with_every_game(|| view! { <AllGames /> }.into_any()),
        Route::Import => with_every_game(|| view! { <Import /> }.into_any()),
        Route::Ready => view! { <Readiness /> }.into_any(),
        Route::Card => view! { <WriteMyCard /> }.into_any(),
        Route::Decks => view! { <DecksPage /> }.into_any(),
        Route::Keep(code) => view! { <PosterPage code /> }.into_any(),
        Route::Kit => view! { <KitPage /> }.into_any(),
        Route::Rules(kind) => view! { <RulesPage game=games::find(kind.as_str())? /> }.into_any(),
        Route::Sheet(kind) => view! { <SheetPage game=games::find(kind.as_str())? /> }.into_any(),
        Route::Game(id, page @ GamePage::Kit) => {
            view! { <GameRoute id page><Pausable><GameKit /></Pausable></GameRoute> }.into_any()
        }
        Route::Game(id, GamePage::Keepsake(slug)) => {
            let page = GamePage::Keepsake(slug.clone());
            let slug = StoredValue::new(slug);
            view! {
                <GameRoute id page>
                    <Pausable><PaperKeepsake slug=slug.get_value() /></Pausable>
                </GameRoute>
            }
            .into_any()
        }
        Route::Other(path) => {
            games::all().find_map(|game| (game.features.pages.as_ref()?.get()?.at)(&path))?
        }
        // These are drawn before it comes to this, unless they name no game.
        Route::Home | Route::Hosts | Route::Settings | Route::Join(_) => return None,
        Route::New(_) | Route::Rehearse(_) | Route::Game(..) => return None,
    })
}

fn with_every_game(page: fn() -> AnyView) -> AnyView {
    view! { <Lazy load=games::fetch_all children=move |()| page() /> }.into_any()
}

fn no_such_page() -> AnyView {
    view! { <Lost why=words::no_such_page() /> }.into_any()
}

#[component]
fn GameRoute(id: GameId, page: GamePage, children: ChildrenFn) -> impl IntoView {
    let missing = id.clone();
    let absent = move || view! { <Absent id=missing.clone() /> };
    view! { <OpenGame id page absent children /> }
}

#[component]
fn LiveScreens() -> impl IntoView {
    let game = Table::expect().game;
    view! { <Lazy load=move || game.fetch() let:play>{(play.screens)()}</Lazy> }
}
