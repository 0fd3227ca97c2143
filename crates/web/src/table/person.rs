//! Changing a player's emblem and colour.

use engine::{Emblem, Look};
use leptos::prelude::*;

use crate::{
    browser::{chance, page},
    widgets::*,
};

/// A player on the set-up screen. A tap on their face deals it an emblem that nobody has.
#[component]
pub fn Member(
    #[prop(into)] name: Signal<String>,
    /// A smaller line under it.
    #[prop(into)]
    aside: Signal<String>,
    #[prop(into)] look: Signal<Look>,
    /// Everyone's, this player's too.
    #[prop(into)]
    in_use: Signal<Vec<Emblem>>,
    #[prop(into)] on_pick: Callback<Look>,
    #[prop(into)] on_edit: Callback<()>,
) -> impl IntoView {
    let deal = move || {
        let free = Vec::from_iter(Emblem::for_players().filter(|it| !in_use.read().contains(it)));
        if let Some(emblem) = chance::pick(&free) {
            on_pick.run(Look { emblem, ..look.get() });
        }
    };
    view! {
        <Group class="member" name=move || name.get()>
            <Button
                class="face-button"
                name=move || words::another_emblem_for(name.get())
                repeats=true
                on_press=deal
            >
                <Face look />
            </Button>
            <Button name=move || words::edit_named(name.get()) opens_dialog=true on_press=on_edit>
                <Text own=true value=move || name.get() />
                <small><Text own=true value=move || aside.get() /></small>
            </Button>
        </Group>
    }
}

/// Folded away under a player's face, every emblem and colour that they could have.
#[component]
pub fn LookButton(
    #[prop(into)] look: Signal<Look>,
    #[prop(optional, into)] in_use: Signal<Vec<Emblem>>,
    #[prop(into)] on_pick: Callback<Look>,
) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let toggle = move || {
        *is_open.write() ^= true;
        page::reveal(".looks + .looks");
    };
    let taken = move || {
        Vec::from_iter(in_use.get().into_iter().filter(|emblem| *emblem != look.get().emblem))
    };
    view! {
        <div class="row">
            <Button
                class="look-button"
                repeats=true
                on_press=toggle
                attr:aria-expanded=move || is_open.get().to_string()
            >
                <Face look />
                <span>{words::emblem_and_colour()}</span>
            </Button>
        </div>
        <When test=is_open><LookPicker look taken on_pick /></When>
    }
}
