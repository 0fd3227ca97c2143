use leptos::{prelude::*, text_prop::TextProp};

/// Things that belong together, under a name that a screen reader gives them.
#[component]
pub fn Group(
    #[prop(into)] name: TextProp,
    #[prop(optional, into)] class: TextProp,
    /// It may scroll, so a keyboard must be able to reach it.
    #[prop(optional)]
    scrolls: bool,
    children: Children,
) -> impl IntoView {
    view! {
        <div role="group" class=move || class.get() aria-label=name tabindex=scrolls.then_some("0")>
            {children()}
        </div>
    }
}

/// The usual last row of a dialog.
#[component]
pub fn Actions(children: Children) -> impl IntoView {
    view! { <div class="row actions">{children()}</div> }
}

/// HTML that we built, with any user's text in it already escaped.
#[component]
pub fn TrustedHtml(
    #[prop(into)] html: Signal<String>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! { <div class=class inner_html=html /> }
}
