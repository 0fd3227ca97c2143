//! The styles and fonts that Home can do without.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Event;

use super::{js, page};

/// Adds them to the page, unless it has them. `None` if they did not arrive.
pub async fn fetch_common() -> Option<()> {
    let link = match page::find("#common-style") {
        Some(link) if link.has_attribute("data-arrived") => return Some(()),
        Some(link) => link.into(),
        None => {
            let link = document().create_element("link").ok()?;
            link.set_id("common-style");
            link.set_attribute("rel", "stylesheet").ok()?;
            link.set_attribute("href", &page::meta("common-style")).ok()?;
            page::find("head")?.append_child(&link).ok()?;
            link
        }
    };
    let outcome = JsFuture::from(js::first_event(&link, &["load", "error"])).await.ok()?;
    if outcome.unchecked_into::<Event>().type_() == "load" {
        link.set_attribute("data-arrived", "").ok()
    } else {
        link.remove();
        None
    }
}

/// On a first visit, `start.js` holds them back until this.
pub fn release_fonts() {
    js::announce("fontswanted");
}
