//! IndexedDB. A killed browser loses its last localStorage writes, but not these.

use std::cell::RefCell;

use futures::{FutureExt, channel::oneshot};
use js_sys::Array;
use storage::{Fault, Later};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransaction, IdbTransactionMode};

use super::{PREFIX, js};

/// Games by their ids, as the first release kept them; all else by name; and every label by name.
const TABLES: [&str; 3] = ["games", "others", "labels"];
const GAME: &str = "game:";

type Job = Box<dyn FnOnce(Option<&IdbDatabase>)>;
type Requests = Result<Vec<IdbRequest>, JsValue>;

thread_local! {
    static DATABASE: RefCell<Option<IdbDatabase>> = const { RefCell::new(None) };
    /// What is waiting for the database to open, in order.
    static QUEUE: RefCell<Vec<Job>> = const { RefCell::new(Vec::new()) };
}

/// Whether this browser offers IndexedDB at all.
pub fn exists() -> bool {
    leptos::prelude::window().indexed_db().is_ok_and(|factory| factory.is_some())
}

pub fn labels() -> Later<Result<Vec<(String, String)>, Fault>> {
    let ask = |[games, _, labels]: [IdbObjectStore; 3]| {
        Ok(vec![games.get_all_keys()?, labels.get_all_keys()?, labels.get_all()?])
    };
    let pair = |answers: Vec<JsValue>| {
        let list = |at: usize| {
            Array::from(&answers[at]).into_iter().map(|it| it.as_string().unwrap_or_default())
        };
        let unlabelled = list(0).map(|id| (format!("{GAME}{id}"), String::new()));
        unlabelled.chain(list(1).zip(list(2))).collect()
    };
    transact(IdbTransactionMode::Readonly, ask).map(move |answers| answers.map(pair)).boxed_local()
}

pub fn read(name: &str) -> Later<Result<Option<String>, Fault>> {
    let (table, key) = place(name);
    text_of(transact(IdbTransactionMode::Readonly, move |tables| {
        Ok(vec![tables[table].get(&key)?])
    }))
}

/// Gives the text that was there before.
pub fn write(name: &str, label: &str, text: &str) -> Later<Result<Option<String>, Fault>> {
    let (table, key) = place(name);
    let [name, label, text] = [name, label, text].map(JsValue::from);
    text_of(transact(IdbTransactionMode::Readwrite, move |tables| {
        let before = tables[table].get(&key)?;
        tables[table].put_with_key(&text, &key).and(tables[2].put_with_key(&label, &name))?;
        Ok(vec![before])
    }))
}

pub fn remove(name: &str) {
    let (table, key) = place(name);
    let name = JsValue::from(name);
    drop(transact(IdbTransactionMode::Readwrite, move |tables| {
        Ok(vec![tables[table].delete(&key)?, tables[2].delete(&name)?])
    }));
}

fn place(name: &str) -> (usize, JsValue) {
    name.strip_prefix(GAME).map_or_else(|| (1, name.into()), |id| (0, id.into()))
}

fn text_of(answers: Later<Result<Vec<JsValue>, Fault>>) -> Later<Result<Option<String>, Fault>> {
    answers.map(|answers| Ok(answers?.first().and_then(JsValue::as_string))).boxed_local()
}

/// Makes the requests as soon as the database is open, and gives their results on committing.
fn transact(
    mode: IdbTransactionMode,
    ask: impl FnOnce([IdbObjectStore; 3]) -> Requests + 'static,
) -> Later<Result<Vec<JsValue>, Fault>> {
    let (begun, beginning) = oneshot::channel();
    with_database(Box::new(move |database| {
        let start = || {
            let transaction = begin(database?, mode)?;
            let [games, others, labels] = TABLES.map(|name| transaction.object_store(name).ok());
            let requests = ask([games?, others?, labels?]).ok()?;
            let end = JsFuture::from(js::first_event(&transaction, &["complete", "abort"]));
            // Otherwise the commit waits for this page to hear back, which a closing page never does.
            _ = js::call(&transaction, "commit", &[]);
            Some((transaction, requests, end))
        };
        _ = begun.send(start());
    }));
    Box::pin(async move {
        let (transaction, requests, end) = beginning.await.ok().flatten().ok_or(Fault::Blocked)?;
        if end.await.is_ok_and(|end| js::get(&end, "type") == "complete") {
            Ok(requests.iter().map(|request| js::get(request, "result")).collect())
        } else {
            Err(js::fault(&js::get(&transaction, "error")))
        }
    })
}

fn begin(database: &IdbDatabase, mode: IdbTransactionMode) -> Option<IdbTransaction> {
    let tables: Array = TABLES.into_iter().map(JsValue::from).collect();
    database.transaction_with_str_sequence_and_mode(&tables, mode).ok()
}

/// A connection that has been lost is opened again.
fn with_database(job: Job) {
    if let Some(database) = DATABASE.with_borrow(Clone::clone) {
        return job(Some(&database));
    }
    QUEUE.with_borrow_mut(|queue| queue.push(job));
    if QUEUE.with_borrow(Vec::len) == 1 {
        js::spawn(async {
            let database = open().await;
            DATABASE.set(database.clone());
            QUEUE.take().into_iter().for_each(|job| job(database.as_ref()));
        });
    }
}

async fn open() -> Option<IdbDatabase> {
    let factory = leptos::prelude::window().indexed_db().ok()??;
    let request = factory.open_with_u32(&format!("{PREFIX}mirror"), 2).ok()?;
    js::listen(&request, "upgradeneeded", |event| {
        let database: IdbDatabase = js::get(&js::get(&event, "target"), "result").unchecked_into();
        // Making one that is already there fails, and harms nothing.
        TABLES.into_iter().for_each(|name| drop(database.create_object_store(name)));
    });
    JsFuture::from(js::first_event(&request, &["success", "error"])).await.ok()?;
    let database: IdbDatabase = request.result().ok()?.dyn_into().ok()?;
    for ending in ["versionchange", "close"] {
        js::listen(&database, ending, |_| DATABASE.take().iter().for_each(IdbDatabase::close));
    }
    Some(database)
}
