//! The part of the page that a keyboard leaves in view.

use leptos::prelude::window;
use wasm_bindgen::JsCast;

use super::{js, page};

/// Less than this is a toolbar, and not a keyboard.
const LOWEST_KEYBOARD: f64 = 120.0;

/// Other browsers make the page shorter. iOS lays its keyboard over it, so the styles are told how
/// much is left. Either way, the field that is being typed in stays in sight.
pub fn follow_keyboard() {
    js::listen(&window(), "resize", |_| page::reveal("textarea:focus"));
    let seen = js::get(&window(), "visualViewport");
    let measured = seen.clone();
    let on_resize = move |_| {
        let [height, scale] = ["height", "scale"].map(|it| js::get(&measured, it).as_f64());
        // Pinching to zoom makes it smaller too.
        let left = height.unwrap_or_default() * scale.unwrap_or_default();
        let whole = js::get(&window(), "innerHeight").as_f64().unwrap_or_default();
        let is_up = whole - left >= LOWEST_KEYBOARD;
        page::set_root("data-keyboard", if is_up { "up" } else { "down" });
        if let Some(root) = page::find("html") {
            _ = root.style().set_property("--above-keyboard", &format!("{}px", left as u32));
        }
        if is_up {
            // It has scrolled to the field, which the shorter layout has now moved.
            if page::find(".show, .acts").is_some() {
                page::to_top();
            }
            page::reveal("textarea:focus");
        }
    };
    if seen.is_truthy() {
        js::listen(seen.unchecked_ref(), "resize", on_resize);
    }
}
