use engine::Route;
use leptos::{ev::MouseEvent, prelude::*, text_prop::TextProp};

use super::{
    icon::Icon, notices::Notices, reply::when_ready, text::Text, typed::InDialog, typing::Typing,
};
use crate::browser::{page, tap_guard};

/// A context: this is a display, where a button is drawn as plain text.
#[derive(Clone, Copy)]
pub struct ReadOnly;

/// Before it does anything, a button keeps whatever edit was being typed.
#[component]
pub fn Button(
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] label: Option<TextProp>,
    #[prop(optional)] icon: Option<Icon>,
    /// A smaller line under the label, as in a menu.
    #[prop(optional)]
    about: Option<&'static str>,
    /// What it shows, if that is more than a label.
    #[prop(optional)]
    children: Option<Children>,
    #[prop(optional, into)] class: TextProp,
    /// What a screen reader calls it, where its text would not tell it from its neighbours.
    #[prop(optional, into)]
    name: Signal<Option<String>>,
    #[prop(optional, into)] pressed: Signal<Option<bool>>,
    /// With a reason, it does nothing but give that reason.
    #[prop(optional, into)]
    blocked: Signal<Option<String>>,
    /// The one to tap if in doubt. It is a main button too.
    #[prop(optional)]
    primary: bool,
    /// It moves the game on: it also adds what was typed to be added, and waits for any text that
    /// is refused.
    #[prop(optional)]
    main: bool,
    /// It acts on what is being typed, and so keeps none of it first.
    #[prop(optional)]
    in_field: bool,
    /// Two quick taps mean it twice.
    #[prop(optional)]
    repeats: bool,
    #[prop(optional)] opens_dialog: bool,
) -> impl IntoView {
    let spoken = label.clone().filter(|_| about.is_some()).map(|label| label.get().into_owned());
    let content = view! {
        {icon.map(Icon::view)}
        {label.map(|value| view! { <Text value /> })}
        {about.map(|about| view! { <small>{about}</small> })}
        {children.map(|children| children())}
    };
    let class = move || format!("{}{}", class.get(), if primary { " go" } else { "" });
    if use_context::<ReadOnly>().is_some() {
        let class = move || {
            format!("{} still{}", class(), if pressed.get() == Some(true) { " chosen" } else { "" })
        };
        return view! { <div class=class>{content}</div> }.into_any();
    }

    let notices = Notices::expect();
    let typing = Typing::expect();
    let in_dialog = use_context::<InDialog>().is_some();
    let act = move || match blocked.try_get_untracked() {
        Some(Some(reason)) => notices.toast(reason),
        Some(None) => {
            page::keep_focus();
            untrack(|| on_press.try_run(()));
        }
        None => {}
    };
    let on_click = move |tap: MouseEvent| {
        if !repeats && blocked.get_untracked().is_none() {
            tap_guard::raise(&tap);
        }
        if primary || main {
            when_ready(typing.keep_all(in_dialog), move |kept| {
                kept.map_or_else(|why| notices.toast(why), |()| act())
            });
        } else {
            if !in_field {
                drop(typing.keep_edits());
            }
            act();
        }
    };
    // What a main button is about to add may be all that it is waiting for.
    let looks_blocked =
        move || blocked.read().is_some() && !((primary || main) && typing.has_unadded(in_dialog));
    view! {
        <button
            type="button"
            class=class
            aria-label=move || name.get().or_else(|| spoken.clone())
            aria-description=about
            aria-haspopup=opens_dialog.then_some("dialog")
            aria-pressed=move || pressed.get().map(|pressed| pressed.to_string())
            aria-disabled=move || looks_blocked().then_some("true")
            on:click=on_click
        >
            {content}
        </button>
    }
    .into_any()
}

/// Turns one thing on and off.
#[component]
pub fn Toggle(
    label: &'static str,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] blocked: Signal<Option<String>>,
) -> impl IntoView {
    view! { <Button class="switch" label pressed=move || is_on.get() blocked repeats=true on_press /> }
}

/// A link that looks like a button.
#[component]
pub fn Link(
    #[prop(into)] label: TextProp,
    to: Route,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] icon: Option<Icon>,
    /// A smaller line under the label, as in a menu.
    #[prop(optional)]
    about: Option<&'static str>,
    /// What a screen reader calls it, where its text would not tell it from its neighbours.
    #[prop(optional)]
    name: Option<String>,
) -> impl IntoView {
    let name = name.or_else(|| about.map(|_| label.get().into_owned()));
    view! {
        <a class=format!("button {class}") href=to.hash() aria-label=name aria-description=about>
            {icon.map(Icon::view)}
            <Text value=label />
            {about.map(|about| view! { <small>{about}</small> })}
        </a>
    }
}
