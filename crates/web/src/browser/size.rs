//! Watching for whatever changes how much text fits in an element.

use std::mem;

use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, EventTarget, HtmlElement, ResizeObserver};

use super::js;

const FONTS_LOADED: &str = "loadingdone";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// The watch has begun, and the element is about to be painted.
    Start,
    Resized,
    FontArrived,
}

/// Dropping it stops the watching.
pub struct SizeWatch {
    observer: ResizeObserver,
    fonts: EventTarget,
    _on_resize: Closure<dyn FnMut()>,
    on_font: Closure<dyn Fn()>,
}

impl SizeWatch {
    pub fn new(element: &Element, handler: impl Fn(Cause) + Clone + 'static) -> Option<Self> {
        let report = handler.clone();
        let mut cause = Cause::Start;
        let on_resize = Closure::new(move || report(mem::replace(&mut cause, Cause::Resized)));
        let on_font = Closure::new(move || handler(Cause::FontArrived));
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok()?;
        observer.observe(element);
        let fonts: EventTarget = js::get(&document(), "fonts").unchecked_into();
        fonts
            .add_event_listener_with_callback(FONTS_LOADED, on_font.as_ref().unchecked_ref())
            .ok()?;
        Some(Self { observer, fonts, _on_resize: on_resize, on_font })
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
        let on_font = self.on_font.as_ref().unchecked_ref();
        let _ = self.fonts.remove_event_listener_with_callback(FONTS_LOADED, on_font);
    }
}

pub fn shows_everything(element: &HtmlElement) -> bool {
    element.scroll_height() <= element.client_height()
        && element.scroll_width() <= element.client_width()
}

/// The size of the page's own text, in pixels.
pub fn root_font_size() -> Option<f64> {
    let style = window().get_computed_style(&document().document_element()?).ok()??;
    style.get_property_value("font-size").ok()?.strip_suffix("px")?.parse().ok()
}
