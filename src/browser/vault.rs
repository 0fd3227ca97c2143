//! Where games are kept: the store, its mirror, and this tab's memory for what the store lacks.

use std::cell::{Cell, RefCell};

use js_sys::JsString;
use table_read::record::{Damage, Game, Head, Mend, arrive, reconcile};
use wasm_bindgen::JsValue;

use super::{
    PREFIX, js, mirror, page,
    store::{self, Fault},
    tabs::{self, News},
    time,
};

const GAME: &str = "game:";
/// Ample time for a write to the store to reach the other tabs.
const MILLIS_TO_SPREAD: i32 = 300;

/// A save that is later than the store's.
#[derive(Clone)]
pub struct Unstored {
    pub id: String,
    save: JsString,
    /// `None` if it is another tab's, and only on its way to this tab's view of the store.
    pub fault: Option<Fault>,
    pub mirrored: bool,
}

type Change = Box<dyn FnOnce()>;

thread_local! {
    static UNSTORED: RefCell<Vec<Unstored>> = const { RefCell::new(Vec::new()) };
    /// Changes that are waiting for this tab to take over their game.
    static WAITING: RefCell<Vec<(String, Change)>> = const { RefCell::new(Vec::new()) };
    static NOTIFY: Cell<fn(&str)> = const { Cell::new(|_| {}) };
}

/// Reconciles the store with its mirror, and from then on reports each game that changes.
pub fn start(on_change: fn(&str)) {
    NOTIFY.set(on_change);
    tabs::on_news(|news, id| match news {
        News::Changed => js::spawn(follow(id)),
        News::Wanted => js::spawn(hand_over(id)),
    });
    js::listen(&leptos::prelude::window(), "storage", |event| {
        let key = js::get(&event, "key").as_string().unwrap_or_default();
        if let Some(id) = key.strip_prefix(PREFIX).and_then(|name| name.strip_prefix(GAME)) {
            js::spawn(follow(id.into()));
        }
    });
    page::on_return(retry);
    js::spawn(async {
        time::after_paint().await;
        let Some(mirrored) = mirror::all().await else { return };
        let unmirrored =
            ids().into_iter().filter(|id| mirrored.iter().all(|(other, _)| other != id));
        let differing = mirrored.iter().filter(|(id, save)| stored(id).as_ref() != Some(save));
        for id in unmirrored.chain(differing.map(|(id, _)| id.clone())) {
            change(&id, || {});
        }
    });
}

pub fn ids() -> Vec<String> {
    let mut ids = store::names(GAME);
    for Unstored { id, .. } in unstored() {
        if !ids.contains(&id) {
            ids.push(id);
        }
    }
    ids
}

pub fn read(id: &str) -> Option<String> {
    latest(id).map(String::from)
}

pub fn read_all() -> Vec<String> {
    ids().iter().filter_map(|id| read(id)).collect()
}

/// Copies no more than the first line of a sound save into the app.
pub fn head(id: &str) -> Option<Result<Head, Damage>> {
    let save = latest(id)?;
    let first_line =
        u32::try_from(save.index_of("\n", 0)).map(|end| String::from(save.slice(0, end)));
    let head = first_line.ok().and_then(|line| Head::read(&line).ok());
    Some(
        head.map_or_else(|| Head::read(&String::from(save)), Ok)
            .and_then(|head| filed_as(id, &head).map(|()| head)),
    )
}

pub fn game(id: &str) -> Option<Result<Game, Damage>> {
    Some(Game::decode(&read(id)?).and_then(|game| filed_as(id, &game.head).map(|()| game)))
}

/// Runs a change to a game once this tab is its writer and has its latest save: nearly always, now.
pub fn change(id: &str, change: impl FnOnce() + 'static) {
    fn run(id: &str, change: Change) {
        let taking_over = is_waiting(id);
        if tabs::holds(id) && !taking_over {
            return change();
        }
        WAITING.with_borrow_mut(|waiting| waiting.push((id.into(), change)));
        if !taking_over {
            js::spawn(take_over(id.into()));
        }
    }
    run(id, Box::new(change));
}

pub fn save(game: &Game) {
    write(game.head.id.as_str(), &game.encode());
}

/// Only for a new game, or from inside [`change`].
pub fn write(id: &str, save: &str) {
    if put(id, save.into()) {
        retry();
    }
}

/// The games that the store has refused.
pub fn at_risk() -> Vec<Unstored> {
    unstored().into_iter().filter(|game| game.fault.is_some()).collect()
}

pub fn is_blocked() -> bool {
    store::probe().is_err()
}

/// Says whether the store took it.
fn put(id: &str, save: JsString) -> bool {
    let (game, ours, replaced) = (id.to_owned(), save.clone(), latest(id));
    // The mirror may hold moves that this tab never saw, as when it was too slow to say so.
    let on_displaced = move |theirs: JsString| {
        if Some(&theirs) != replaced.as_ref() && compare(&ours, &theirs) != Mend::KeepStored {
            let id = game.clone();
            change(&game, move || mend(&id, Some(theirs)));
        }
    };
    let fault = store::write(&format!("{GAME}{id}"), &save).err();
    // The notice about it should not flicker while the mirror catches up.
    let mirrored = unstored().iter().any(|game| game.id == id && game.mirrored);
    hold(id, fault.map(|_| Unstored { id: id.into(), save: save.clone(), fault, mirrored }));
    let id = id.to_owned();
    js::spawn(async move {
        let mirrored = mirror::put(&id, &save, on_displaced).await.is_some();
        tabs::tell(News::Changed, &id);
        if let Some(game) = at_risk().into_iter().find(|game| game.id == id && game.save == save) {
            hold(&id, Some(Unstored { mirrored, ..game }));
        }
    });
    fault.is_none()
}

fn retry() {
    for Unstored { id, .. } in at_risk() {
        change(&id.clone(), move || {
            if let Some(game) = at_risk().into_iter().find(|game| game.id == id) {
                put(&id, game.save);
            }
        });
    }
}

async fn take_over(id: String) {
    tabs::take_over(&id).await;
    mend(&id, mirror::get(&id).await);
    let ready: Vec<_> = WAITING
        .with_borrow_mut(|waiting| waiting.extract_if(.., |(game, _)| *game == id).collect());
    ready.into_iter().for_each(|(_, change)| change());
}

async fn hand_over(id: String) {
    // A tab that is asking keeps asking, so it is safe to finish taking over first.
    if let Some(release) = (!is_waiting(&id)).then(|| tabs::give_up(&id)).flatten() {
        // This read queues behind our last write, so the next writer will find it.
        if mirror::get(&id).await != latest(&id) {
            time::sleep(MILLIS_TO_SPREAD).await;
        }
        let _ = release.call0(&JsValue::NULL);
    }
}

/// Catches up with another tab. Each process caches the store, so the mirror may be ahead of it.
async fn follow(id: String) {
    catch_up(&id, mirror::get(&id).await);
}

/// Brings the store and the mirror up to the latest save.
fn mend(id: &str, mirrored: Option<JsString>) {
    catch_up(id, mirrored.clone());
    let best = latest(id);
    if let Some(save) = best.clone().filter(|_| best != stored(id) || best != mirrored) {
        put(id, save);
    }
}

/// Shows the latest of a game's saves, and keeps any that has diverged as a game of its own.
fn catch_up(id: &str, mirrored: Option<JsString>) {
    let (mut best, mut diverged) = (stored(id), Vec::new());
    for other in [in_memory(id), mirrored].into_iter().flatten() {
        match best.as_ref().map_or(Mend::TakeMirrored, |best| compare(best, &other)) {
            Mend::KeepStored => {}
            Mend::TakeMirrored => best = Some(other),
            Mend::KeepBoth => diverged.push(other),
        }
    }
    let held = |save: JsString| {
        let ours = unstored().into_iter().find(|game| game.id == id && game.save == save);
        ours.unwrap_or(Unstored { id: id.into(), save, fault: None, mirrored: true })
    };
    hold(id, best.filter(|best| Some(best) != stored(id).as_ref()).map(held));
    for game in diverged.iter().filter_map(|save| Game::decode(&String::from(save)).ok()) {
        if let (_, Some(copy)) = arrive(game, &|id| read(id.as_str())) {
            put(copy.head.id.as_str(), copy.encode().into());
        }
    }
}

fn compare(ours: &JsString, theirs: &JsString) -> Mend {
    if ours == theirs {
        return Mend::KeepStored;
    }
    reconcile(&String::from(ours), &String::from(theirs))
}

fn hold(id: &str, game: Option<Unstored>) {
    UNSTORED.with_borrow_mut(|games| {
        games.retain(|game| game.id != id);
        games.extend(game);
    });
    NOTIFY.get()(id);
}

/// A save under the wrong key would be written back over another game.
fn filed_as(id: &str, head: &Head) -> Result<(), Damage> {
    let matches = head.id.as_str() == id;
    matches
        .then_some(())
        .ok_or_else(|| Damage::Garbled("it is stored under another game’s id".into()))
}

fn is_waiting(id: &str) -> bool {
    WAITING.with_borrow(|waiting| waiting.iter().any(|(game, _)| game == id))
}

/// Empty rather than panicking if it is in use, because the panic page reads it too.
fn unstored() -> Vec<Unstored> {
    UNSTORED.with(|games| games.try_borrow().map(|games| games.clone()).unwrap_or_default())
}

fn in_memory(id: &str) -> Option<JsString> {
    unstored().into_iter().find(|game| game.id == id).map(|game| game.save)
}

fn stored(id: &str) -> Option<JsString> {
    store::read(&format!("{GAME}{id}"))
}

fn latest(id: &str) -> Option<JsString> {
    in_memory(id).or_else(|| stored(id))
}
