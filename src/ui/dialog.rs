//! One modal dialog at a time, over whichever screen is showing.

use std::{rc::Rc, sync::Arc};

use leptos::{html::Dialog, prelude::*};

use super::{app::app, notice, table, widgets::*};
use crate::browser::page;

/// Opens a dialog whose body is redrawn as the things that it reads change.
pub fn open(title: &str, body: impl Fn() -> Piece + Send + Sync + 'static) {
    fn build(title: &str, body: Arc<dyn Thunk<Piece> + Send + Sync>) {
        open_with(title, move || {
            let body = body.clone();
            live(move || body.run())
        });
    }
    build(title, Arc::new(body));
}

/// Opens a dialog whose body is built once, and so can make signals of its own.
pub fn open_with(title: &str, build: impl Fn() -> Piece + 'static) {
    fn show(title: String, build: Box<dyn Thunk<Piece>>) {
        app().toast.set(None);
        app().dialog.set(Some(Rc::new(move || {
            let pause = table::is_laid().then(table::pause_button);
            let bar = div("dialog-bar", (h2("", title.as_str()), pause, button("Close", close)));
            (bar, pane("dialog-body", &title, build.run()), notice::messages()).view()
        })));
    }
    show(title.into(), Box::new(build));
}

pub fn close() {
    // Closing it natively first gives focus back to whatever opened it.
    if let Some(element) = page::find("dialog[open]") {
        wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlDialogElement>(element).close();
    }
    app().dialog.set(None);
}

pub fn is_open() -> bool {
    app().dialog.with(Option::is_some)
}

pub fn layer() -> Piece {
    let element = NodeRef::<Dialog>::new();
    Effect::new(move || {
        if let Some(element) = element.get().filter(|_| is_open()) {
            let title =
                element.query_selector("h2").ok().flatten().and_then(|title| title.text_content());
            let _ = element.set_attribute("aria-label", &title.unwrap_or_default());
            if !element.open() {
                let _ = element.show_modal();
            }
            match page::find("dialog .typing textarea") {
                Some(field) => drop(field.focus()),
                None => page::focus_lead(),
            }
        }
    });
    let content = live(|| app().dialog.get().map_or_else(nothing, |build| untrack(|| build())));
    // The event comes late, and by then another dialog may have been opened.
    let on_close = move |_| {
        if element.get_untracked().is_some_and(|element| !element.open()) {
            app().dialog.set(None);
        }
    };
    let content = AnyView::from((content, div("shield", ())).view());
    view! { <dialog node_ref=element on:close=on_close>{content}</dialog> }.into_any().into()
}

/// The usual last row of a dialog.
pub fn actions(buttons: impl Parts) -> Piece {
    div("row actions", buttons)
}
