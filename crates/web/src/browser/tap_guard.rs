//! Covers the place of a tap for a moment, so that a double tap cannot also hit whatever is drawn
//! there next.

use std::cell::Cell;

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

use super::{js, page, time};

/// A second tap in the same place within this time is the same tap.
const DOUBLE_TAP_MILLIS: i32 = 350;

thread_local! {
    static TAPS: Cell<u32> = const { Cell::new(0) };
}

/// Buttons raise it for themselves.
pub fn raise_for_links() {
    js::listen(&document(), "click", |tap| {
        let target = tap.target().and_then(|target| target.dyn_into::<Element>().ok());
        if target.and_then(|target| target.closest("a").ok()?).is_some() {
            raise(tap.unchecked_ref());
        }
    });
}

pub fn raise(tap: &MouseEvent) {
    let by_keyboard = tap.detail() == 0;
    if by_keyboard {
        return;
    }
    let this_tap = TAPS.get().wrapping_add(1);
    TAPS.set(this_tap);
    style(&format!("display: block; translate: {}px {}px", tap.client_x(), tap.client_y()));
    js::spawn(async move {
        time::sleep(DOUBLE_TAP_MILLIS).await;
        if TAPS.get() == this_tap {
            style("");
        }
    });
}

/// A modal dialog makes the rest of the page inert, so it has a guard of its own.
fn style(css: &str) {
    for guard in ["body > .tap-guard", "dialog > .tap-guard"].into_iter().filter_map(page::find) {
        guard.style().set_css_text(css);
    }
}
