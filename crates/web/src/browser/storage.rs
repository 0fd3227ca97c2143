//! This tab as a host for the `storage` crate.

use std::{
    cell::{Cell, OnceCell},
    rc::Rc,
};

pub use ::storage::{Fault, MirrorScan};
use ::storage::{GAME, Games, Host, Later, Lock, News, Storage, StoredValues};
use engine::{GameId, GameKind, Head, LoadError, Route, Rulebook, Rulebooks};

pub use super::mirror::exists as has_mirror;
use super::{PREFIX, device, js, mirror, page, store, tabs, time};
use crate::games as known;

type Listener = Box<dyn Fn(&str)>;

thread_local! {
    static VALUES: StoredValues = StoredValues::open(Rc::new(Tab));
    static STORAGE: OnceCell<Storage> = const { OnceCell::new() };
    static ON_CHANGE: OnceCell<Listener> = const { OnceCell::new() };
    static IS_PERSISTENT: Cell<Option<bool>> = const { Cell::new(None) };
    static HAS_ASKED: Cell<bool> = const { Cell::new(false) };
}

pub fn get() -> Storage {
    STORAGE.with(|storage| storage.get_or_init(|| Storage::open(values())).clone())
}

/// Unlike [`get`], this reads no game, and brings none of the code that does.
pub fn values() -> StoredValues {
    VALUES.with(Clone::clone)
}

pub fn games() -> Games {
    get().games
}

/// `None` until something has needed it. Unlike [`get`], this brings none of the rules with it.
pub fn games_if_open() -> Option<Games> {
    STORAGE.with(|storage| Some(storage.get()?.games.clone()))
}

pub fn would_reloading_lose_play() -> bool {
    games_if_open().is_some_and(|games| games.at_risk().iter().any(|game| !game.is_mirrored))
}

/// Whether the browser promises not to clear our storage by itself. `None` until it has said.
pub fn is_persistent() -> Option<bool> {
    IS_PERSISTENT.get()
}

/// Finds that out, after asking it to if `ask`.
pub async fn check_persistence(ask: bool) -> bool {
    let is_persistent = device::is_persistent(ask).await || IS_PERSISTENT.get() == Some(true);
    if IS_PERSISTENT.replace(Some(is_persistent)) != Some(is_persistent) {
        Tab.changed("persistence");
    }
    is_persistent
}

/// The text of each game in the store, for before the storage is open.
pub fn stored_saves() -> impl Iterator<Item = String> {
    store::names()
        .into_iter()
        .filter(|name| name.starts_with(GAME))
        .filter_map(|name| store::read(&name))
}

/// The head of each of those, or `None` where its first line cannot be read.
pub fn stored_heads() -> Vec<Option<Head>> {
    store::names()
        .iter()
        .filter(|name| name.starts_with(GAME))
        .map(|name| head_under(name))
        .collect()
}

pub fn game_kind_at(route: &Route) -> Option<GameKind> {
    match route {
        Route::New(kind) | Route::Rehearse(kind) => Some(kind.clone()),
        Route::Game(id, _) => stored_head(id).map(|head| head.game),
        _ => None,
    }
}

fn stored_head(id: &GameId) -> Option<Head> {
    head_under(&format!("{GAME}{id}"))
}

fn head_under(name: &str) -> Option<Head> {
    Head::read(&store::first_line(name)?).ok()
}

/// From now on, reports the name of whatever changes, in this tab or in another.
pub fn start(on_change: impl Fn(&str) + 'static) {
    let mirror_scan = || js::spawn(async { get().mirror_scan().await });
    drop(get());
    known::on_arrival(|| games().rules_arrived());
    ON_CHANGE.with(|slot| drop(slot.set(Box::new(on_change))));
    tabs::on_news(|news, id| get().hear(news, id));
    js::listen(&leptos::prelude::window(), "storage", |event| {
        let key = js::get(&event, "key").as_string().unwrap_or_default();
        if let Some(name) = key.strip_prefix(PREFIX) {
            get().notice(name);
        }
    });
    page::on_return(move || {
        games().retry();
        mirror_scan();
    });
    js::spawn(async move {
        check_persistence(false).await;
    });
    js::spawn(async move {
        time::after_paint().await;
        mirror_scan();
    });
}

struct Tab;

impl Rulebooks for Tab {
    fn rulebook(&self, kind: &GameKind) -> Result<Rulebook, LoadError> {
        known::rulebook(kind)
    }
}

impl Host for Tab {
    fn fetch_rules(&self, kind: &GameKind) -> Later<()> {
        let game = known::find(kind.as_str());
        Box::pin(async move {
            if let Some(game) = game {
                // Whoever asked finds out that they are still missing.
                _ = game.fetch().await;
            }
        })
    }

    fn any_kind(&self) -> GameKind {
        known::all().next().map_or("", |game| game.id).into()
    }

    fn names(&self) -> Vec<String> {
        store::names()
    }

    fn read(&self, name: &str) -> Option<String> {
        store::read(name)
    }

    fn write(&self, name: &str, text: &str) -> Result<(), Fault> {
        store::write(name, text)
    }

    fn remove(&self, name: &str) {
        store::forget(name);
    }

    fn is_persistent(&self) -> bool {
        is_persistent() == Some(true)
    }

    fn ask_to_persist(&self) {
        if !HAS_ASKED.replace(true) {
            js::spawn(async { _ = check_persistence(true).await });
        }
    }

    fn mirror_labels(&self) -> Later<Result<Vec<(String, String)>, Fault>> {
        mirror::labels()
    }

    fn mirror_read(&self, name: &str) -> Later<Result<Option<String>, Fault>> {
        mirror::read(name)
    }

    fn mirror_write(
        &self,
        name: &str,
        label: &str,
        text: &str,
    ) -> Later<Result<Option<String>, Fault>> {
        mirror::write(name, label, text)
    }

    fn mirror_remove(&self, name: &str) {
        mirror::remove(name);
    }

    fn lock(&self, id: &str) -> Later<()> {
        Box::pin(tabs::take_over(id.into()))
    }

    fn has_lock(&self, id: &str) -> bool {
        tabs::holds(id)
    }

    fn resign(&self, id: &str) -> Option<Lock> {
        let release = tabs::give_up(id)?;
        Some(Box::new(move || drop(release.call0(&wasm_bindgen::JsValue::NULL))))
    }

    fn tell(&self, news: News, id: &str) {
        tabs::tell(news, id);
    }

    fn changed(&self, name: &str) {
        ON_CHANGE.with(|listener| {
            if let Some(on_change) = listener.get() {
                on_change(name)
            }
        });
    }

    fn spawn(&self, task: Later<()>) {
        js::spawn(task);
    }

    fn painted(&self) -> Later<()> {
        Box::pin(time::after_paint())
    }

    fn sleep(&self, millis: u32) -> Later<()> {
        match millis {
            0 => Box::pin(time::yield_now()),
            _ => Box::pin(time::sleep(millis.cast_signed())),
        }
    }

    fn now(&self) -> u64 {
        time::now()
    }
}
