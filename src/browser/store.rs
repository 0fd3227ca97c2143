//! localStorage. Games go through [`super::vault`]; settings and drafts come here directly.

use gloo_storage::{LocalStorage, Storage as _};
use js_sys::JsString;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::JsCast;
use web_sys::Storage;

use super::{PREFIX, js};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Full,
    Blocked,
}

/// gloo-storage throws when storage is blocked, so it is only used once this has succeeded.
pub(super) fn probe() -> Result<Storage, Fault> {
    leptos::prelude::window().local_storage().ok().flatten().ok_or(Fault::Blocked)
}

/// A setting or a draft. These can be made again, so an unreadable one counts as none.
pub fn recall<T: DeserializeOwned>(name: &str) -> Option<T> {
    probe().ok()?;
    LocalStorage::get(key(name)).ok()
}

/// Says whether it was stored.
pub fn remember(name: &str, value: &impl Serialize) -> bool {
    probe().is_ok() && LocalStorage::set(key(name), value).is_ok()
}

pub fn forget(name: &str) {
    let _ = probe().map(|storage| storage.remove_item(&key(name)));
}

/// The rest of every name that begins with `start`.
pub fn names(start: &str) -> Vec<String> {
    let Ok(storage) = probe() else { return Vec::new() };
    let start = key(start);
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|at| storage.key(at).ok().flatten());
    keys.filter_map(|key| key.strip_prefix(&start).map(str::to_owned)).collect()
}

/// Text that stays on the JavaScript side until someone needs it here.
pub(super) fn read(name: &str) -> Option<JsString> {
    js::call(probe().ok()?.as_ref(), "getItem", &[&key(name).into()]).ok()?.dyn_into().ok()
}

pub(super) fn write(name: &str, text: &JsString) -> Result<(), Fault> {
    js::call(probe()?.as_ref(), "setItem", &[&key(name).into(), text]).map(drop).map_err(|why| {
        if js::get(&why, "name") == "QuotaExceededError" { Fault::Full } else { Fault::Blocked }
    })
}

/// How many characters every site on this origin has stored.
pub fn characters_used() -> u32 {
    let Ok(storage) = probe() else { return 0 };
    let values = js_sys::Object::values(storage.unchecked_ref::<js_sys::Object>());
    values.iter().map(|value| value.unchecked_into::<JsString>().length()).sum()
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}
