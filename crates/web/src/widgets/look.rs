//! Emblems and colours: a player's face, a story's cover, and picking either.

use engine::{Colour, Emblem, Look};
use leptos::prelude::*;

use super::{
    button::Button,
    flow::{Rows, Switch},
    icon::picture,
    layout::Group,
};

/// The class that gives an element a colour to draw with.
pub fn colour_class(colour: Colour) -> String {
    format!("colour-{}", colour.id())
}

/// An emblem on a disc.
#[component]
pub fn Face(#[prop(into)] look: Signal<Look>) -> impl IntoView {
    view! {
        <span class=move || format!("face {}", colour_class(look.get().colour))>
            <Drawn look />
        </span>
    }
}

/// A panel in a story's colour, with its emblem behind its children.
#[component]
pub fn Cover(
    #[prop(into)] look: Signal<Look>,
    class: &'static str,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class=move || format!("cover {class} {}", colour_class(look.get().colour))>
            <Drawn look />
            {children.map(|children| children())}
        </div>
    }
}

#[component]
fn Drawn(look: Signal<Look>) -> impl IntoView {
    view! { <Switch on=move || look.get().emblem let:emblem>{picture("emblem", emblem.href())}</Switch> }
}

#[component]
pub fn LookPicker(
    #[prop(into)] look: Signal<Look>,
    /// Emblems that are someone else's.
    #[prop(optional, into)]
    taken: Signal<Vec<Emblem>>,
    #[prop(into)] on_pick: Callback<Look>,
) -> impl IntoView {
    let colour = move |colour: Colour| {
        view! {
            <Button
                class=format!("swatch {}", colour_class(colour))
                name=colour.name()
                pressed=move || look.get().colour == colour
                repeats=true
                on_press=move || on_pick.run(Look { colour, ..look.get() })
            />
        }
    };
    let emblem = move |(emblem, number): (Emblem, usize)| {
        view! {
            <Button
                name=words::emblem_number(number)
                pressed=move || look.get().emblem == emblem
                repeats=true
                on_press=move || on_pick.run(Look { emblem, ..look.get() })
            >
                {picture("emblem", emblem.href())}
            </Button>
        }
    };
    let free = move || {
        Emblem::all().zip(1..).filter(|(emblem, _)| !taken.read().contains(emblem)).collect()
    };
    view! {
        <Group class="looks" name=words::colour()>
            {Colour::ALL.map(colour).into_iter().collect_view()}
        </Group>
        <Group class=move || format!("looks {}", colour_class(look.get().colour)) name=words::emblem()>
            <Rows items=free children=emblem />
        </Group>
    }
}
