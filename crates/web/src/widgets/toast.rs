use leptos::prelude::*;

use super::{flow::Rows, notices::Notices, text::Paragraph};
use crate::browser::{clear_spot, page, tap_guard};

/// The toast and the live region. A modal dialog hides the rest of the page, so it has its own.
#[component]
pub fn Messages(#[prop(into)] shown: Signal<bool>) -> impl IntoView {
    let notices = Notices::expect();
    let toasts = move || {
        let toast = notices.toast.get().filter(|_| shown.get());
        Vec::from_iter(toast.map(|it| (it.message.clone(), it.offer.as_ref().map(|it| it.label))))
    };
    // A tap on it goes no further, and nor does the second half of a double tap.
    let dismiss = move |tap| {
        tap_guard::raise(&tap);
        notices.hide_toast();
    };
    let take_offer = move |tap: leptos::ev::MouseEvent| {
        tap.stop_propagation();
        tap_guard::raise(&tap);
        let toast = notices.toast.write().take();
        if let Some(offer) = toast.as_ref().and_then(|toast| toast.offer.as_ref()) {
            (offer.take)();
        }
        page::keep_focus();
    };
    let toast = move |(message, offer): (String, Option<&'static str>)| {
        request_animation_frame(|| _ = clear_spot::move_to_one(".toast"));
        view! {
            <p class="toast" on:click=dismiss>
                <span>{message}</span>
                {offer.map(|label| view! { <button type="button" on:click=take_offer>{label}</button> })}
            </p>
        }
    };
    view! {
        <div class="messages" role="status">
            <Rows items=toasts children=toast />
            <Paragraph
                class="unseen"
                text=move || if shown.get() { notices.said.get() } else { String::new() }
            />
        </div>
    }
}
