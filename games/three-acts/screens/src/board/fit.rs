//! What the two boards share in choosing a layout.
//!
//! The stylesheet does the laying out. A fit sets its switches, and asks the browser whether the
//! result overflows, so it is right for any font, language and words.

use leptos::{html::Div, prelude::*};
use wasm_bindgen::JsCast;
use web::browser::size::{self, Cause, SizeWatch};
use web_sys::HtmlElement;

/// The size of the page's own text, in pixels, unless it has been made larger.
const USUAL_TEXT: f64 = 18.0;
/// A column that is narrower than this many times the type size breaks words.
pub const NARROWEST_COLUMN: f64 = 8.9;
/// In pixels, as in the styles. A layout that has no room for its cards at this height need not be tried.
pub const SHORTEST_CARD: usize = 44;
/// A phone is left to the stylesheet, and scrolls.
const NARROWEST_BOARD: i32 = 660;

/// Fits a board again when its size or its `words` change. No tap that changes neither moves a card.
/// `fit` is given the layout that the board had, if only its words have changed since.
pub fn keep_fitted<Layout: 'static>(
    element: NodeRef<Div>,
    words: Memo<u64>,
    fit: impl Fn(&HtmlElement, Option<Layout>) -> Option<Layout> + Copy + 'static,
) {
    let watch = StoredValue::new_local(None);
    let fitted = StoredValue::new_local(None);
    Effect::new(move || {
        let Some(board) = element.get() else { return };
        _ = words.get();
        let watched = board.clone();
        let refit = move |cause| {
            let size = (board.offset_width(), board.offset_height());
            let last = fitted.try_update_value(Option::take).flatten();
            let last = last.filter(|(was, _)| *was == size && cause != Cause::FontArrived);
            if size.0 < NARROWEST_BOARD {
                for name in ["data-shape", "data-fold", "style"] {
                    _ = board.remove_attribute(name);
                }
            } else {
                fitted.try_set_value(
                    fit(&board, last.map(|(_, layout)| layout)).map(|layout| (size, layout)),
                );
            }
        };
        watch.set_value(SizeWatch::new(&watched, refit));
    });
}

/// How much larger than usual the page's text is.
pub fn text_scale() -> f64 {
    size::root_font_size().map_or(1.0, |size| size / USUAL_TEXT)
}

pub fn all_in(element: &HtmlElement, selector: &str) -> Vec<HtmlElement> {
    let Ok(found) = element.query_selector_all(selector) else { return Vec::new() };
    (0..found.length()).filter_map(|at| found.get(at)?.dyn_into().ok()).collect()
}

pub fn count_in(element: &HtmlElement, selector: &str) -> usize {
    element.query_selector_all(selector).map_or(0, |found| found.length() as usize)
}

/// How many columns a hand takes, with no more than so many cards to a column.
pub fn span(cards: usize, rows: usize) -> usize {
    cards.div_ceil(rows).max(1)
}
