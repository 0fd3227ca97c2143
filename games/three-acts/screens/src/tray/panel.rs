//! The parts that the tray's contents share.

use engine::DraftName;
use leptos::{prelude::*, text_prop::TextProp};
use three_acts::{Owner, Recount, StillTrue, StoryIntent, Who};
use web::widgets::*;

use crate::{context::use_story, dialogs::GmButton, focus::Focus};

/// More characters than this do not fit, and are left to the outlines on the board.
const ROOM_FOR_CARDS: usize = 150;

/// A heading and a line under it, with any children below those.
#[component]
pub fn Words(
    #[prop(into)] heading: TextProp,
    #[prop(optional, into)] text: TextProp,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="tray-words">
            <h2 class="lead">
                <Text value=heading />
            </h2>
            <Paragraph class="dim" text />
            {children.map(|children| children())}
        </div>
    }
}

/// A display has none.
#[component]
pub fn Buttons(children: Children) -> impl IntoView {
    use_context::<ReadOnly>()
        .is_none()
        .then(|| view! { <div class="tray-buttons">{children()}</div> })
}

#[component]
pub fn Cancel() -> impl IntoView {
    let focus = Focus::expect();
    view! { <Button label=words::cancel() on_press=move || focus.clear() /> }
}

#[component]
pub fn AddAspect(#[prop(default = Owner::World)] on: Owner) -> impl IntoView {
    let focus = Focus::expect();
    view! {
        <Button
            label=words::add_aspect()
            name=words::add_aspect_spoken()
            on_press=move || focus.write_about(on)
        />
    }
}

/// A story that has a playset keeps the GM's cards within reach, and so does the GM's phone.
#[component]
pub fn GmCards() -> impl IntoView {
    let (table, story) = use_story();
    let focus = Focus::expect();
    (focus.acts_for(Who::Gm) && (story.read().prep.is_some() || table.is_seat()))
        .then(|| view! { <GmButton /> })
}

/// T15.
#[component]
pub fn MustHold(#[prop(into)] cards: Signal<StillTrue>) -> impl IntoView {
    let text = move || match cards.get().quoted {
        quoted if quoted.is_empty() => String::new(),
        quoted
            if quoted.iter().map(|card| card.chars().count()).sum::<usize>() <= ROOM_FOR_CARDS =>
        {
            words::still_true(&quoted)
        }
        quoted => words::still_true_marked(quoted.len()),
    };
    view! { <Paragraph class="tray-holds" text /> }
}

/// One optional line on the scene or conflict that has just ended.
#[component]
pub fn RecountField() -> impl IntoView {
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
        view! { <Field hint=words::optional_line(&label) label typed /> }
    };
    view! {
        <Each
            items=move || Vec::from_iter(story.read().recount.clone().filter(|_| is_table))
            key=|recount| recount.key
            children=field
        />
    }
}
