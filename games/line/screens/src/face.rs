use leptos::prelude::*;
use line::CreativeView;
use web::widgets::*;

/// A player's initial on their colour.
#[component]
pub fn Face(creative: Signal<CreativeView>) -> impl IntoView {
    view! {
        <span class=format!("face seat-{}", creative.read().colour) aria-hidden="true">
            <Text own=true value=move || creative.read().initial.clone() />
        </span>
    }
}
