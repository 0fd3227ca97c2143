use leptos::{prelude::*, text_prop::TextProp};

/// Words that can change.
///
/// They get an element of their own, whose whole text is set. A browser that translates the page
/// replaces its text nodes, and a bare `{move || …}` would go on updating one that has gone.
#[component]
pub fn Text(
    #[prop(into)] value: TextProp,
    #[prop(optional)] class: &'static str,
    /// They are a user's own: never translated, and free to run right to left.
    #[prop(optional)]
    own: bool,
) -> impl IntoView {
    let text = Memo::new(move |_| value.get().into_owned());
    let class = if own { format!("own {class}") } else { class.into() };
    view! { <span class=class translate=own.then_some("no") prop:textContent=text /> }
}

/// A paragraph of words that can change. It takes no room while there are none.
#[component]
pub fn Paragraph(
    #[prop(into)] text: TextProp,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let text = Memo::new(move |_| text.get().into_owned());
    view! { <p class=class prop:textContent=text /> }
}
