//! Finding somewhere for a notice to float where it covers no control.

use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element};

use super::page;

/// The styles say where each is. The first that is clear is taken, or else the one that covers least.
const SPOTS: [&str; 4] = ["title", "bottom", "top", "middle"];
const CONTROLS: &str = ":is(button, a, textarea, select, summary):not(.toast *)";
const NARROWEST_TITLE: f64 = 240.0;
/// Covering Pause is worse than covering anything else.
const WEIGHT_OF_PAUSE: f64 = 1_000.0;

pub fn move_to_one(selector: &str) -> Option<()> {
    let notice = page::find(selector)?;
    let layer = page::find("dialog[open]").or_else(|| page::find("#app"))?;
    let controls = layer.query_selector_all(CONTROLS).ok()?;
    let controls = Vec::from_iter(
        (0..controls.length())
            .filter_map(|at| controls.get(at))
            .map(JsCast::unchecked_into::<Element>),
    );
    let title = layer.query_selector(".dialog-bar h2, .bar h1").ok()?;
    let title = title.map(|title| title.get_bounding_client_rect());
    let title = title.filter(|it| it.top() >= 0.0 && it.width() >= NARROWEST_TITLE);
    if let Some(title) = &title {
        let (left, width) = (title.left() as i32, title.width() as i32);
        notice.style().set_css_text(&format!("--title-left:{left}px;--title-width:{width}px"));
    }
    let covered = |spot: &&str| {
        _ = notice.set_attribute("data-spot", spot);
        let area = notice.get_bounding_client_rect();
        let weighed = |control: &Element| {
            let weight = if control.class_list().contains("pause") { WEIGHT_OF_PAUSE } else { 1.0 };
            weight * overlap(&area, &control.get_bounding_client_rect())
        };
        controls.iter().map(weighed).sum::<f64>() as u64
    };
    let best = SPOTS.into_iter().skip(usize::from(title.is_none())).min_by_key(covered)?;
    notice.set_attribute("data-spot", best).ok()
}

fn overlap(one: &DomRect, other: &DomRect) -> f64 {
    let width = one.right().min(other.right()) - one.left().max(other.left());
    let height = one.bottom().min(other.bottom()) - one.top().max(other.top());
    width.max(0.0) * height.max(0.0)
}
