use std::time::Duration;

use leptos::prelude::*;
use table_read::{
    record::GameId,
    route::GamePage,
    session::{Adopted, Audience, Fingerprint, Session},
    words,
};

use super::{
    context::Table,
    local::LocalGame,
    phones::{Phones, WithPhones},
};
use crate::{
    browser::{self, storage},
    ui::{
        shell::{Decks, DeviceSettings, SavedGames},
        widgets::*,
    },
};

/// Opens a game and gives its children the [`Table`], for as long as it is on this device.
#[component]
pub fn OpenGame(
    id: GameId,
    page: GamePage,
    #[prop(into)] absent: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    let games = SavedGames::expect();
    let is_display = matches!(page, GamePage::Display | GamePage::Present);
    let audience = if is_display { Audience::Display } else { Audience::Table };
    provide_context(page);
    if page == GamePage::Present {
        on_cleanup(browser::page::leave_full_screen);
    }
    let (is_open, looked) = (RwSignal::new(false), RwSignal::new(false));
    let opened = StoredValue::new(None::<Session>);
    let key = id.clone();
    storage::games().watch(id.as_str());
    on_cleanup({
        let id = id.clone();
        move || storage::games().unwatch(id.as_str())
    });
    let look = move || {
        games.changes();
        if !is_open.get() {
            opened.set_value(games.open(&key));
            is_open.maybe_update(|is_open| {
                *is_open = opened.read_value().is_some();
                *is_open
            });
        }
    };
    untrack(&look);
    Effect::new(look);
    // A killed browser may have left the latest moves, or the whole game, in the mirror alone.
    if page == GamePage::Table || !is_open.get_untracked() {
        storage::games().change(id.as_str(), move || _ = looked.try_set(true));
    } else {
        looked.set(true);
    }

    let take = move || opened.write_value().take();
    let screen = move |open: bool| match take().filter(|_| open) {
        Some(session) => {
            let game = LocalGame::new(session);
            provide_table(game, audience);
            Effect::new(move || {
                if game.is_gone() {
                    is_open.set(false)
                }
            });
            // A display window follows the table's, and that is where the phones are.
            match page {
                GamePage::Display => children(),
                _ => {
                    let (phones, children) = (Phones::provide(), children.clone());
                    view! { <WithPhones phones children /> }.into_any()
                }
            }
        }
        None => {
            let absent = absent.clone();
            view! { <When test=looked>{absent.run()}</When> }.into_any()
        }
    };
    view! { <Switch on=move || is_open.get() children=screen /> }
}

/// Nothing of a rehearsal is stored, not even a draft.
pub(super) fn provide_rehearsal(game: LocalGame) {
    provide_any_table(game, Audience::Table);
    provide_context(DraftScope(format!("{}{}", Drafts::UNSTORED, game.id())));
}

fn provide_any_table(game: LocalGame, audience: Audience) -> Table {
    let table = Table::of_local(game, audience);
    provide_context(game);
    provide_context(table);
    DeviceSettings::expect().suit(table.kind);
    run_clocks(game, table);
    Decks::expect().avoid(Signal::derive(move || game.read(Session::avoided)));
    table
}

fn provide_table(game: LocalGame, audience: Audience) {
    let table = provide_any_table(game, audience);
    if audience == Audience::Display {
        provide_context(ReadOnly);
    } else {
        provide_context(DraftScope(game.id().to_string()));
        tend_drafts(game, table);
    }
    keep_season_in_step(game);
}

/// Every episode gets the lines, veils and strikes of every other, on opening and on each change.
fn keep_season_in_step(game: LocalGame) {
    let (games, notices) = (SavedGames::expect(), Notices::expect());
    let state = Memo::new(move |_| (game.read(Session::limits), games.mirror_scan()));
    Effect::new(move || {
        state.track();
        let head = game.head();
        browser::spawn(async move {
            if let Err(cause) = games.share_limits(&head).await {
                notices.toast(words::season_not_in_step(cause));
            }
        });
    });
}

/// Makes the view again whenever it says that one of its clocks has run on.
fn run_clocks(game: LocalGame, table: Table) {
    let period = Memo::new(move |_| table.view.read().stale_in);
    Effect::new(move || {
        let start = |period: u32| {
            set_interval_with_handle(move || game.tick(), Duration::from_secs(period.into()))
        };
        if let Some(Ok(timer)) = period.get().map(start) {
            on_cleanup(move || timer.clear());
        }
    });
    let on_return = window_event_listener_untyped("visibilitychange", move |_| game.tick());
    on_cleanup(move || on_return.remove());
}

/// A draft goes when its thing does, or when its words are struck, in any episode.
fn tend_drafts(game: LocalGame, table: Table) {
    let (drafts, scope) = (Drafts::expect(), game.id().to_string());
    for (name, draft) in drafts.load(&scope).into_iter().filter(|(name, _)| name.contains(':')) {
        drafts.set(&Drafts::key(&scope, &name), None);
        match game.read(|session| session.adopt(&name, &draft.text)) {
            Some(Adopted::Draft(name)) => {
                drafts.set(&Drafts::key(&scope, &name.to_string()), Some(draft))
            }
            Some(Adopted::Bid(intent)) => drop(table.submit(intent)),
            None => {}
        }
    }
    let notices = Notices::expect();
    Effect::new(move || {
        let orphans = game.read(|session| drafts.drop_orphans(&scope, |key| session.has(key)));
        if Phones::get().is_some_and(Phones::took_last_step) {
            notices.overtaken(&orphans);
        }
    });
    let (games, hidden) = (SavedGames::expect(), Memo::new(move |_| game.read(Session::hidden)));
    Effect::new(move |before: Option<Vec<String>>| {
        let all = hidden.get();
        let is_new = |text: &&String| before.as_ref().is_some_and(|before| !before.contains(text));
        let just_struck = Vec::from_iter(all.iter().filter(is_new).map(|it| Fingerprint::of(it)));
        for episode in games.episodes(&game.head()).iter().filter(|_| !all.is_empty()) {
            drafts.load(episode.as_str());
            drafts.retain(episode.as_str(), |_, draft| {
                !draft.is_any_of(&all) && !draft.holds_any_of(&just_struck)
            });
        }
        all
    });
}
