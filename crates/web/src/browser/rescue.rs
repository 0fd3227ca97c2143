//! After a panic the app cannot run, so its page is made of plain links that need nothing from it.

use engine::Backup;
use wasm_bindgen::JsCast;

use super::{
    js, page,
    share::{Format, Outgoing},
    storage,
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
    for (selector, words) in [
        ("#rescue h1", words::app_has_stopped()),
        ("#rescue .big", words::our_fault()),
        ("#rescue .go", words::reload_the_app()),
        ("#rescue [download]", words::export_all_games()),
        ("#rescue .warning", words::rescue_may_lack()),
        ("#rescue summary", words::if_download_fails()),
        ("#rescue label span", words::copy_all_of_this()),
    ] {
        page::find(selector).inspect(|element| element.set_text_content(Some(words)));
    }
    page::find("#app").inspect(|app| app.remove());
    page::find("#rescue samp").inspect(|detail| detail.set_text_content(Some(cause)));
    let (saves, lacks_some) = match storage::games_if_open() {
        Some(games) => games.rescue(),
        None => (storage::stored_saves().collect(), true),
    };
    page::find("#rescue .warning").inspect(|warning| warning.set_hidden(!lacks_some));
    let backup = Outgoing::new(
        words::app_name(),
        words::backup(),
        Format::Json,
        Backup::rescue(&saves, lacks_some),
    );
    page::find("#rescue textarea").inspect(|area| area.set_text_content(Some(&backup.text)));
    page::find("#rescue [download]").and_then(|link| backup.offer_at(link.unchecked_ref()));
}
