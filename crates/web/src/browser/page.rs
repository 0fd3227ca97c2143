//! The document itself: its address, its focus, and what is set on its root.

use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlElement, Url};

use super::{js, time};

/// Where the app is served from, without its route.
pub fn address() -> String {
    let href = window().location().href().unwrap_or_default();
    let base = href.split(['#', '?']).next().unwrap_or_default();
    base.trim_end_matches(|c| c != '/').into()
}

/// Where other devices can find it. If it has been opened on the computer that serves it, that is
/// whatever the build was told.
pub fn address_for_others() -> String {
    let site = meta("site");
    if is_on_loopback(&address()) && !site.is_empty() { site } else { address() }
}

pub fn is_on_loopback(address: &str) -> bool {
    live::Relay::is_loopback_host(&host_of(address))
}

/// Without its port.
pub fn host_of(address: &str) -> String {
    Url::new(address).map(|url| url.hostname()).unwrap_or_default()
}

/// What the build has written in one of the page's `meta` elements.
pub fn meta(name: &str) -> String {
    let meta = find(&format!("meta[name={name}]"));
    meta.and_then(|meta| meta.get_attribute("content")).unwrap_or_default()
}

/// Whether it came over `https://`.
pub fn is_encrypted() -> bool {
    window().location().protocol().is_ok_and(|scheme| scheme == "https:")
}

/// Such as a laptop's, on a room's network. It can change, and games stay behind with the old one.
pub fn has_passing_address() -> bool {
    !window().is_secure_context()
}

/// A laptop, or a tablet on its side.
pub fn is_wide() -> bool {
    window()
        .match_media("(min-width: 900px) and (min-height: 600px)")
        .ok()
        .flatten()
        .is_some_and(|it| it.matches())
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

/// In the next frame, so that whatever the same tap has added is on the page.
pub fn print() {
    leptos::prelude::request_animation_frame(|| drop(window().print()));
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

/// Whether a text area grows with its text, as in Safari only from 26.2.
pub fn sizes_fields() -> bool {
    let asked =
        js::call(&js::get(&window(), "CSS"), "supports", &[&"field-sizing: content".into()]);
    asked.is_ok_and(|supports| supports.is_truthy())
}

pub fn set_root(attribute: &str, value: &str) {
    // Even the same value again would have the page's styles looked over.
    let root = find("html").filter(|root| root.get_attribute(attribute).as_deref() != Some(value));
    _ = root.map(|root| root.set_attribute(attribute, value));
}

/// `start.js` puts it back after a reload, before anything is painted.
pub fn set_theme(is_dark: bool) {
    let theme = if is_dark { "dark" } else { "light" };
    set_root("data-theme", theme);
    let key = format!("{}theme", super::PREFIX);
    _ = js::call(&js::get(&window(), "sessionStorage"), "setItem", &[&key.into(), &theme.into()]);
}

/// After the coming redraw: if the focused control has gone, focus moves to the heading of
/// whatever is now to be done.
pub fn keep_focus() {
    after_redraw(|| {
        if document().active_element().is_none_or(|now| now.tag_name() == "BODY") {
            focus_lead();
        }
    });
}

/// For a redraw that lays the same fields out afresh: the focus goes to the one that has the same
/// label, before another key can be pressed, and so a keyboard stays up.
pub(crate) fn keep_typing() -> impl FnOnce() {
    let label = |field: &JsValue| js::get(&js::get(field, "previousElementSibling"), "textContent");
    let focused = document().active_element().filter(|it| it.tag_name() == "TEXTAREA");
    let wanted = focused.map(|field| label(&field));
    move || {
        let fields = document().query_selector_all("main textarea").into_iter();
        match fields.flat_map(|all| all.values()).flatten().find(|it| Some(label(it)) == wanted) {
            Some(field) => drop(field.unchecked_into::<HtmlElement>().focus()),
            None => keep_focus(),
        }
    }
}

/// Safari does not focus a button that is tapped, and so has nowhere to put focus after a dialog.
pub fn focus_tapped_button() {
    let target = js::get(&js::get(&window(), "event"), "target").dyn_into::<Element>().ok();
    let button = target.and_then(|target| target.closest("button").ok()?);
    if let Some(button) = button {
        _ = js::call(&button, "focus", &[&js::object(&[("preventScroll", true.into())])]);
    }
}

pub fn has_focus(element: &Element) -> bool {
    document().active_element().as_ref() == Some(element)
}

/// In a dialog that has just opened: its first field if that asks for it, or else its heading.
pub fn focus_in_dialog() {
    match find("dialog[open] [autofocus]") {
        Some(field) => drop(field.focus()),
        None => focus_lead(),
    }
}

fn focus_lead() {
    focus(["dialog[open] .lead", "dialog[open] h2", "main .lead", "h1"].into_iter().find_map(find));
}

/// Moves focus to something that the coming redraw will show.
pub fn focus_soon(selector: &'static str) {
    after_redraw(move || focus(find(selector)));
}

pub fn focus_control_soon(selector: &'static str) {
    after_redraw(move || focus_control(selector));
}

/// It must be asked for in a tap. Where it is refused, as on an iPhone, the page stays as it is.
pub fn fill_the_screen() {
    if let Some(root) = find("html") {
        let asked = js::ask(&root, "requestFullscreen", &[]);
        js::spawn(async move { drop(asked.await) });
    }
}

pub fn leave_full_screen() {
    if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    }
}

pub fn focus_control(selector: &str) {
    let _ = find(selector).map(|control| control.focus());
}

fn focus(element: Option<HtmlElement>) {
    if let Some(element) = element {
        element.set_tab_index(-1);
        let _ = js::call(&element, "focus", &[&js::object(&[("preventScroll", true.into())])]);
    }
}

pub fn to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Brings something into view after the coming redraw, on a screen small enough to scroll.
pub fn reveal(selector: &'static str) {
    after_redraw(move || {
        let nearest = js::object(&[("block", "nearest".into())]);
        let _ = find(selector).map(|element| js::call(&element, "scrollIntoView", &[&nearest]));
    });
}

/// The same for something tall, whose beginning is what matters.
pub fn reveal_top(selector: &'static str) {
    after_redraw(move || _ = find(selector).map(|element| element.scroll_into_view()));
}

fn after_redraw(then: impl FnOnce() + 'static) {
    js::spawn(async move {
        time::sleep(0).await;
        then();
    });
}

/// Tells the styles whether the last thing to be used was a key. Typing does not count, since a
/// finger does that too.
pub fn note_keys() {
    js::listen(&window(), "pointerdown", |_| set_root("data-input", "pointer"));
    js::listen(&window(), "keydown", |event| {
        let is_typing = event.target().is_some_and(|it| js::get(&it, "tagName") == "TEXTAREA");
        if !is_typing || js::get(&event, "key") == "Tab" {
            set_root("data-input", "keys");
        }
    });
}
