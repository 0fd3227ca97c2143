//! After a panic the app cannot run, so its page is made of plain links that need nothing from it.

use table_read::record::rescue;
use wasm_bindgen::JsCast;

use super::{
    js, page,
    share::{Format, Outgoing},
    vault,
};

pub fn install() {
    std::panic::set_hook(Box::new(|panic| show(&panic.to_string())));
    // A trap, or an exception thrown through the wasm stack, stops the app just as surely.
    js::listen(&leptos::prelude::window(), "error", |event| {
        let stack = js::get(&js::get(&event, "error"), "stack").as_string().unwrap_or_default();
        if stack.contains("wasm") {
            show(stack.lines().next().unwrap_or_default());
        }
    });
}

fn show(cause: &str) {
    let Some(rescue_page) = page::find("#rescue[hidden]") else { return };
    rescue_page.set_hidden(false);
    page::find("#app").inspect(|app| app.remove());
    page::find("#rescue samp").inspect(|detail| detail.set_text_content(Some(cause)));
    let text = rescue(&vault::read_all());
    let backup = Outgoing { name: "Table Read backup".into(), format: Format::Json, text };
    page::find("#rescue [download]").and_then(|link| backup.offer_at(link.unchecked_ref()));
}
