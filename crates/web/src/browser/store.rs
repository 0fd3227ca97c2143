//! localStorage. What can be made again, such as a setting, comes here directly. All else goes
//! through [`super::storage`].

use gloo_storage::{LocalStorage, Storage as _};
use js_sys::JsString;
use leptos::prelude::{on_cleanup, window_event_listener_untyped};
use serde::{Serialize, de::DeserializeOwned};
use storage::Fault;
use wasm_bindgen::JsCast;
use web_sys::Storage;

use super::{PREFIX, js};

pub fn is_blocked() -> bool {
    probe().is_err()
}

/// An unreadable value counts as none.
pub fn recall<T: DeserializeOwned>(name: &str) -> Option<T> {
    probe().ok()?;
    LocalStorage::get(key(name)).ok()
}

/// If there is no room, it lasts as long as the tab does.
pub fn remember(name: &str, value: &impl Serialize) {
    _ = probe().map(|_| LocalStorage::set(key(name), value));
}

/// Runs whenever another tab has changed what is stored under this name, until the calling
/// component goes.
pub fn on_change_elsewhere(name: &str, handler: impl Fn() + 'static) {
    let key = key(name);
    let listener = window_event_listener_untyped("storage", move |event| {
        if js::get(&event, "key") == key {
            handler();
        }
    });
    on_cleanup(move || listener.remove());
}

/// How many characters every site on this origin has stored.
pub fn characters_used() -> u32 {
    let Ok(storage) = probe() else { return 0 };
    let values = js_sys::Object::values(storage.unchecked_ref::<js_sys::Object>());
    values.iter().map(|value| value.unchecked_into::<JsString>().length()).sum()
}

pub fn names() -> Vec<String> {
    let Ok(storage) = probe() else { return Vec::new() };
    let keys = js_sys::Object::keys(storage.unchecked_ref::<js_sys::Object>());
    keys.iter().filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.to_owned())).collect()
}

pub(super) fn read(name: &str) -> Option<String> {
    probe().ok()?.get_item(&key(name)).ok()?
}

/// Without copying the rest into the wasm.
pub(super) fn first_line(name: &str) -> Option<String> {
    let text = js::call(probe().ok()?.as_ref(), "getItem", &[&key(name).into()]).ok()?;
    text.dyn_ref::<JsString>()?.split_limit("\n", 1).get(0).as_string()
}

pub(super) fn write(name: &str, text: &str) -> Result<(), Fault> {
    probe()?.set_item(&key(name), text).map_err(|why| js::fault(&why))
}

pub fn forget(name: &str) {
    _ = probe().map(|storage| storage.remove_item(&key(name)));
}

/// gloo-storage throws when storage is blocked, so it is only used once this has succeeded.
fn probe() -> Result<Storage, Fault> {
    leptos::prelude::window().local_storage().ok().flatten().ok_or(Fault::Blocked)
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}
