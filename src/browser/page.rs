//! The document itself: its address, its focus, and what is set on its root.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::{js, time};

/// Where the app is served from, without its route.
pub fn address() -> String {
    let href = window().location().href().unwrap_or_default();
    let base = href.split(['#', '?']).next().unwrap_or_default();
    base.strip_suffix("index.html").unwrap_or(base).into()
}

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn go(hash: &str) {
    let _ = window().location().set_hash(hash);
}

/// Goes somewhere that Back should not return from.
pub fn replace(hash: &str) {
    let _ = window().location().replace(hash);
}

pub fn reload() {
    let _ = window().location().reload();
}

pub fn print() {
    let _ = window().print();
}

pub fn open_window(hash: &str) {
    let _ = window().open_with_url_and_target(hash, "_blank");
}

/// Runs whenever the page comes back into view.
pub fn on_return(handler: impl Fn() + 'static) {
    js::listen(&document(), "visibilitychange", move |_| {
        if !document().hidden() {
            handler();
        }
    });
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub fn set_root(attribute: &str, value: &str) {
    let _ = find("html").map(|root| root.set_attribute(attribute, value));
}

/// After the coming redraw: if the focused control has gone or become another, focus moves to the
/// heading of whatever is now to be done.
pub fn keep_focus() {
    let name =
        |element: &Element| element.get_attribute("aria-label").or_else(|| element.text_content());
    let before = document().active_element().map(|element| (name(&element), element));
    after_redraw(move || {
        let stayed = match (document().active_element(), before) {
            (Some(now), _) if now.tag_name() == "BODY" => false,
            (Some(now), Some((was_named, was))) if now == was => name(&now) == was_named,
            (now, _) => now.is_some(),
        };
        if !stayed {
            focus_lead();
        }
    });
}

pub fn focus_lead() {
    focus(["dialog[open] .lead", "dialog[open] h2", "main .lead", "h1"].into_iter().find_map(find));
}

/// Moves focus to something that the coming redraw will show.
pub fn focus_soon(selector: &'static str) {
    after_redraw(move || focus(find(selector)));
}

fn focus(element: Option<HtmlElement>) {
    if let Some(element) = element {
        element.set_tab_index(-1);
        let _ = js::call(&element, "focus", &[&js::object(&[("preventScroll", true.into())])]);
    }
}

/// Brings something into view after the coming redraw, on a screen small enough to scroll.
pub fn reveal(selector: &'static str) {
    after_redraw(move || {
        let nearest = js::object(&[("block", "nearest".into())]);
        let _ = find(selector).map(|element| js::call(&element, "scrollIntoView", &[&nearest]));
    });
}

fn after_redraw(then: impl FnOnce() + 'static) {
    js::spawn(async move {
        time::sleep(0).await;
        then();
    });
}
