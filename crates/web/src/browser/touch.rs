//! A tablet that several people touch at once.
//!
//! While a second finger is on the glass a browser sends no click, so those taps are clicked here.

use std::cell::{Cell, RefCell};

use engine::Millis;
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{
    AddEventListenerOptions, Element, Event, HtmlElement, MouseEvent, MouseEventInit, Touch,
    TouchEvent, TouchList,
};

use super::{js, time};

/// A finger that moves further than this is dragging, and one that stays longer is resting.
const TAP_PIXELS: i32 = 14;
const TAP_MILLIS: f64 = 900.0;
const CONTROLS: &str = "button, a[href], summary, textarea, input, select";
/// Long enough for the click that follows a lifted finger.
const MILLIS_TO_CLICK: i32 = 40;

struct Finger {
    id: i32,
    start: (i32, i32),
    since: f64,
    zoom: Option<f64>,
    /// Another finger has been down at the same time.
    shared: bool,
}

thread_local! {
    static FINGERS: RefCell<Vec<Finger>> = const { RefCell::new(Vec::new()) };
    static PRESSING: Cell<bool> = const { Cell::new(false) };
    /// When a finger came down, until that has become a click.
    static TOUCHED: Cell<Millis> = const { Cell::new(0) };
}

pub fn start() {
    let document = document();
    // The first of these must never hold up scrolling.
    let passive = AddEventListenerOptions::new();
    passive.set_passive(true);
    js::listen_with(&document, "touchstart", &passive, |event| press(event.unchecked_ref()));
    js::listen(&document, "touchend", |event| lift(event.unchecked_ref()));
    js::listen(&document, "mousedown", |_| PRESSING.set(true));
    js::listen(&document, "click", |_| TOUCHED.set(0));
    for name in ["mouseup", "dragend", "contextmenu"] {
        js::listen(&document, name, |_| PRESSING.set(false));
    }
}

/// Waits until any press that is under way has become a click, so that the page can change without
/// moving from under it.
pub async fn after_press() {
    let mut pressing = true;
    while pressing && document().has_focus().unwrap_or(false) {
        pressing = PRESSING.get();
        time::sleep(MILLIS_TO_CLICK).await;
    }
}

/// Whether a press that is under way may yet become a click.
pub(crate) fn is_tapping() -> bool {
    PRESSING.get() || time::now().abs_diff(TOUCHED.get()) < TAP_MILLIS as Millis
}

fn press(event: &TouchEvent) {
    TOUCHED.set(time::now());
    let down = each(&event.touches());
    FINGERS.with_borrow_mut(|fingers| {
        for touch in each(&event.changed_touches()) {
            fingers.retain(|finger| finger.id != touch.identifier());
            fingers.push(Finger {
                id: touch.identifier(),
                start: place(&touch),
                since: event.time_stamp(),
                zoom: zoom(),
                shared: false,
            });
        }
        fingers.retain(|finger| down.iter().any(|touch| touch.identifier() == finger.id));
        fingers.iter_mut().for_each(|finger| finger.shared |= down.len() > 1);
    });
}

fn lift(event: &TouchEvent) {
    for touch in each(&event.changed_touches()) {
        let finger = FINGERS
            .with_borrow_mut(|all| all.extract_if(.., |it| it.id == touch.identifier()).next());
        let is_shared_tap =
            finger.is_some_and(|Finger { start: (x, y), since, shared, zoom: was, .. }| {
                let moved = (touch.client_x() - x).abs().max((touch.client_y() - y).abs());
                // One finger of a pinch may not move at all.
                shared
                    && zoom() == was
                    && moved <= TAP_PIXELS
                    && event.time_stamp() - since <= TAP_MILLIS
            });
        let control = touch
            .target()
            .and_then(|target| target.dyn_into::<Element>().ok()?.closest(CONTROLS).ok()?);
        if let Some(control) = control.filter(|_| is_shared_tap) {
            // A browser that would have clicked after all now does not.
            Event::prevent_default(event);
            click(control.unchecked_ref(), place(&touch));
        }
    }
}

fn click(control: &HtmlElement, (x, y): (i32, i32)) {
    let _ = control.focus();
    if control.matches("select, input").unwrap_or(false) {
        let _ = js::call(control, "showPicker", &[]);
        return;
    }
    let tap = MouseEventInit::new();
    tap.set_bubbles(true);
    tap.set_cancelable(true);
    tap.set_detail(1);
    tap.set_client_x(x);
    tap.set_client_y(y);
    let _ = MouseEvent::new_with_mouse_event_init_dict("click", &tap)
        .and_then(|tap| control.dispatch_event(&tap));
}

fn each(touches: &TouchList) -> Vec<Touch> {
    (0..touches.length()).filter_map(|at| touches.get(at)).collect()
}

fn zoom() -> Option<f64> {
    js::get(&js::get(&window(), "visualViewport"), "scale").as_f64()
}

fn place(touch: &Touch) -> (i32, i32) {
    (touch.client_x(), touch.client_y())
}
