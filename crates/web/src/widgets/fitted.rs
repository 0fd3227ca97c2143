//! A box whose type is made smaller until all of it shows.

use leptos::{html::Div, prelude::*};
use web_sys::HtmlElement;

use crate::browser::size::{SizeWatch, shows_everything};

/// What `--fit` can be, for the styles to multiply by. If the last is too large, the box scrolls.
const SCALES: [&str; 7] = ["1", "0.92", "0.84", "0.78", "0.72", "0.66", "0.6"];

/// Its size must not depend on its children.
#[component]
pub fn Fitted(
    class: &'static str,
    /// What a screen reader calls it.
    name: &'static str,
    /// It is fitted again when this changes, and at no other tap.
    #[prop(into)]
    words: Signal<String>,
    children: Children,
) -> impl IntoView {
    let element = NodeRef::<Div>::new();
    let words = Memo::new(move |_| words.get());
    let watch = StoredValue::new_local(None);
    Effect::new(move || {
        let Some(fitted) = element.get() else { return };
        // A memo that is only tracked is never worked out, and so never changes.
        words.with(|_| {});
        watch.set_value(SizeWatch::new(&fitted.clone(), move |_| fit(&fitted)));
    });
    view! { <div node_ref=element class=class role="group" aria-label=name tabindex="0">{children()}</div> }
}

/// `data-squeezed` lets the styles break a word, once every size has been tried with them whole.
fn fit(element: &HtmlElement) {
    for is_squeezed in [false, true] {
        _ = element.toggle_attribute_with_force("data-squeezed", is_squeezed);
        for scale in SCALES {
            _ = HtmlElement::style(element).set_property("--fit", scale);
            if shows_everything(element) {
                return;
            }
        }
    }
}
