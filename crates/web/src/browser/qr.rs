//! QR codes, through the worker in `crates/scanner`, which is started when first wanted.

use std::cell::RefCell;

use js_sys::Promise;
use wasm_bindgen::JsValue;
use web_sys::{ImageData, Worker};

use super::{js, offline};

/// The worker could not be loaded, or has stopped answering.
pub struct NoScanner;

thread_local! {
    /// With a promise of its first message, or of its failure.
    static WORKER: RefCell<Option<(Worker, Promise)>> = const { RefCell::new(None) };
}

/// An SVG of the code for some text.
pub async fn draw(text: &str) -> Result<Option<String>, NoScanner> {
    ask(&text.into()).await
}

pub async fn read(picture: &ImageData) -> Result<Option<String>, NoScanner> {
    ask(picture).await
}

async fn ask(question: &JsValue) -> Result<Option<String>, NoScanner> {
    let answer = async {
        let (worker, started) = WORKER.with_borrow(Clone::clone).or_else(start)?;
        let started = js::within(20_000, &started).await?;
        (js::get(&started, "type") == "message").then_some(())?;
        js::exchange(&worker, question).await
    };
    let answer = answer.await;
    if answer.as_ref().is_none_or(|answer| *answer == false) {
        WORKER.take().inspect(|(worker, _)| worker.terminate());
    }
    answer.map(|answer| answer.as_string()).ok_or(NoScanner)
}

fn start() -> Option<(Worker, Promise)> {
    let worker = Worker::new(&offline::part_url("scanner_loader.js")).ok()?;
    // Its trouble is not the app's, and must not reach the window as an error.
    js::listen(&worker, "error", |error| error.prevent_default());
    let started = (worker.clone(), js::first_event(&worker, &["message", "error"]));
    WORKER.set(Some(started.clone()));
    Some(started)
}
