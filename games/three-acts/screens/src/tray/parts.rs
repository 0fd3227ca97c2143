//! The parts that the tray's contents share.

use engine::{Action, DraftName};
use leptos::{prelude::*, text_prop::TextProp};
use three_acts::{Owner, Recount, StoryIntent};
use web::{table::ActionButton, widgets::*};

use crate::{context::use_story, focus::Focus};

/// What is happening, in large type, with a small label over it and a line under it.
#[component]
pub fn Words(
    #[prop(into)] heading: TextProp,
    #[prop(optional, into)] label: TextProp,
    #[prop(optional, into)] text: TextProp,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let heading = Memo::new(move |_| heading.get().into_owned());
    view! {
        <div class="tray-words">
            <Paragraph class="label" text=label />
            <h2 class="lead" data-length=move || length_of(&heading.read())>
                <Text own=true value=heading />
            </h2>
            <Paragraph class="tray-line own" text />
            {children.map(|children| children())}
        </div>
    }
}

/// For the styles, which give a longer heading smaller type. A character of Japanese is as wide as two letters.
pub fn length_of(heading: &str) -> &'static str {
    match heading.chars().map(|c| if c.len_utf8() > 2 && c.is_alphabetic() { 2 } else { 1 }).sum() {
        0..=38_usize => "short",
        39..=52 => "medium",
        53..=110 => "long",
        111..=160 => "longer",
        _ => "longest",
    }
}

/// A display has none.
#[component]
pub fn Buttons(children: Children) -> impl IntoView {
    use_context::<ReadOnly>()
        .is_none()
        .then(|| view! { <div class="tray-buttons">{children()}</div> })
}

/// An action that the view has given its label.
#[component]
pub fn LabelledButton(
    #[prop(into)] action: Signal<Option<(String, Action)>>,
    #[prop(optional, into)] class: TextProp,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional)] main: bool,
    #[prop(optional, into)] then: Option<Callback<()>>,
) -> impl IntoView {
    let label = move || action.get().map(|(label, _)| label).unwrap_or_default();
    view! { <ActionButton label action=move || Some(action.get()?.1) class nostrip:icon main nostrip:then /> }
}

#[component]
pub fn Cancel(#[prop(default = words::cancel())] label: &'static str) -> impl IntoView {
    let focus = Focus::expect();
    view! { <Button class="quiet tray-end" label on_press=move || focus.clear() /> }
}

#[component]
pub fn AddACard(#[prop(default = Owner::World)] on: Owner) -> impl IntoView {
    let focus = Focus::expect();
    view! { <Button icon=Icon::PLUS label=words::add_an_aspect() on_press=move || focus.write_about(on) /> }
}

/// One optional line on the scene or conflict that has just ended.
#[component]
pub fn RecountField(#[prop(optional, into)] on_enter: Option<Callback<()>>) -> impl IntoView {
    let (table, story) = use_story();
    let is_table = use_context::<ReadOnly>().is_none();
    let field = move |recount: Signal<Recount>| {
        let key = recount.read().key;
        let typed = FieldState::edit(
            DraftName::of("recount", key),
            move || recount.read().text.clone(),
            move |edit| table.submit(StoryIntent::Recount(key, edit)),
        );
        let label = recount.read().label.clone();
        view! { <Field hint=words::optional_line(&label) label typed nostrip:on_enter /> }
    };
    view! {
        <Each
            items=move || Vec::from_iter(story.read().recount.clone().filter(|_| is_table))
            key=|recount| recount.key
            children=field
        />
    }
}
