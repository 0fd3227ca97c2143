//! A stop in the browser's history, so that Back closes a dialog before it leaves a page.
//!
//! A dialog that is closed in some other way leaves its stop behind, because going back is slow and
//! would race with whatever the table taps next. The next dialog uses it, and Back steps over it.

use std::cell::{Cell, RefCell};

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::{js, page};

/// The event that [`swap`] sends.
pub const SWAPPED: &str = "swapped";
const STOP: &str = "dialog";
const UNDER_STOP: &str = "under a dialog";

thread_local! {
    static AT_STOP: Cell<bool> = const { Cell::new(false) };
    static HASH: RefCell<String> = const { RefCell::new(String::new()) };
}

pub fn add_stop() {
    if let Some(history) = window().history().ok().filter(|_| state() != STOP) {
        let added =
            history.replace_state(&UNDER_STOP.into(), "").and(history.push_state(&STOP.into(), ""));
        AT_STOP.set(added.is_ok());
    }
}

/// When Back leaves a stop, `close` says whether there was anything to close.
pub fn on_leaving_stop(close: impl Fn() -> bool + 'static) {
    AT_STOP.set(state() == STOP);
    HASH.set(page::hash());
    js::listen(&window(), "popstate", move |_| {
        let same_page = HASH.replace(page::hash()) == page::hash();
        if AT_STOP.replace(state() == STOP) && same_page && state() == UNDER_STOP && !close() {
            let _ = window().history().and_then(|history| history.back());
        }
    });
}

/// Gives the same page another address. Unlike a `hashchange`, that is heard of at once.
pub fn swap(hash: &str) {
    _ = window().history().and_then(|it| it.replace_state_with_url(&JsValue::NULL, "", Some(hash)));
    HASH.set(page::hash());
    js::announce(SWAPPED);
}

fn state() -> JsValue {
    window().history().and_then(|history| history.state()).unwrap_or(JsValue::NULL)
}
