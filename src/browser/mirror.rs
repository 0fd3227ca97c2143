//! IndexedDB. A killed browser loses its last localStorage writes, but not these.

use std::cell::RefCell;

use js_sys::{Array, JsString};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

use super::{PREFIX, js};

const GAMES: &str = "games";
/// Safari's IndexedDB can hang. Play must not hang with it.
const PATIENCE: i32 = 3_000;

thread_local! {
    static DATABASE: RefCell<Option<IdbDatabase>> = const { RefCell::new(None) };
}

pub async fn get(id: &str) -> Option<JsString> {
    result(games(IdbTransactionMode::Readonly).await?.get(&id.into()).ok()?).await?.dyn_into().ok()
}

pub async fn all() -> Option<Vec<(String, JsString)>> {
    let games = games(IdbTransactionMode::Readonly).await?;
    let (ids, saves) = (games.get_all_keys().ok()?, games.get_all().ok()?);
    let saves = Array::from(&result(saves).await?);
    let ids = Array::from(&ids.result().ok()?);
    let pair = |(id, save): (JsValue, JsValue)| Some((id.as_string()?, save.dyn_into().ok()?));
    Some(ids.iter().zip(saves.iter()).filter_map(pair).collect())
}

/// `Some` once the save is committed. However late that is, the one that it displaced is reported.
pub async fn put(
    id: &str,
    save: &JsString,
    on_displaced: impl FnOnce(JsString) + 'static,
) -> Option<()> {
    let games = games(IdbTransactionMode::Readwrite).await?;
    let before = games.get(&id.into()).ok()?;
    games.put_with_key(save, &id.into()).ok()?;
    let end = js::first_event(&games.transaction(), &["complete", "abort"]);
    let committed = |end: JsValue| (js::get(&end, "type") == "complete").then_some(());
    let however_late = JsFuture::from(end.clone());
    js::spawn(async move {
        if however_late.await.ok().and_then(committed).is_some() {
            let _ = js::get(&before, "result").dyn_into().map(on_displaced);
        }
    });
    // Otherwise the commit waits for this page to hear back, which a closing page never does.
    let _ = js::call(&games.transaction(), "commit", &[]);
    js::within(PATIENCE, &end).await.and_then(committed)
}

/// A new transaction. A connection that has been lost is opened again.
async fn games(mode: IdbTransactionMode) -> Option<IdbObjectStore> {
    let begin = |database: &IdbDatabase| {
        database.transaction_with_str_and_mode(GAMES, mode).ok()?.object_store(GAMES).ok()
    };
    if let Some(games) = DATABASE.with_borrow(|database| begin(database.as_ref()?)) {
        return Some(games);
    }
    let factory = leptos::prelude::window().indexed_db().ok()??;
    let request = factory.open_with_u32(&format!("{PREFIX}mirror"), 1).ok()?;
    js::listen(&request, "upgradeneeded", |event| {
        let database: IdbDatabase = js::get(&js::get(&event, "target"), "result").unchecked_into();
        let _ = database.create_object_store(GAMES);
    });
    let opened: IdbDatabase = result(request.into()).await?.unchecked_into();
    js::listen(&opened, "versionchange", |event| {
        drop(js::call(&js::get(&event, "target"), "close", &[]))
    });
    let games = begin(&opened);
    DATABASE.set(Some(opened));
    games
}

async fn result(request: IdbRequest) -> Option<JsValue> {
    js::within(PATIENCE, &js::first_event(&request, &["success", "error"])).await?;
    request.result().ok().filter(|result| !result.is_undefined())
}
