//! L5, LR17: the scene that hangs over the stage, and the ways to change it.

use engine::DraftName;
use leptos::prelude::*;
use line::{Beat, Prompt};
use web::{shell::Decks, widgets::*};

use super::context::use_show;

#[component]
pub fn Backdrop() -> impl IntoView {
    let (_, show) = use_show();
    let dialogs = Dialogs::expect();
    let is_display = use_context::<ReadOnly>().is_some();
    let words = move || match show.read().backdrop.as_str() {
        "" if !is_display => words::write_the_scene().to_owned(),
        scene => scene.to_owned(),
    };
    let open = move || dialogs.open(words::what_the_audience_sees(), Scenes);
    view! {
        <Button class="quiet theatre-backdrop" icon=Icon::WRITE opens_dialog=true on_press=open>
            <Text own=true value=words />
        </Button>
    }
}

#[component]
fn Scenes() -> impl IntoView {
    let (table, show) = use_show();
    let (decks, dialogs) = (Decks::expect(), Dialogs::expect());
    let close = move || dialogs.close();
    let this_scene = move |scene: Signal<Prompt>| {
        let typed = FieldState::edit(
            DraftName { field: "setting".into(), of: scene.read().taken },
            move || scene.read().text.clone(),
            move |edit| table.submit(scene.get().reworded(edit)),
        );
        let suggest =
            move || decks.draw("line", &scene.get().deck, move |card| typed.suggest(card));
        let label =
            if scene.read().taken.is_some() { words::this_scene() } else { words::lights_up_on() };
        view! { <Field label typed autofocus=scene.read().text.is_empty() on_enter=close on_suggest=suggest /> }
    };
    let next = FieldState::add(DraftName::new("scene"), move |words| {
        table.submit(show.get().taking(Beat::Scene, words))
    });
    let suggest = move || {
        Beat::Scene
            .deck()
            .into_iter()
            .for_each(|deck| decks.draw("line", deck, move |card| next.suggest(card)))
    };
    view! {
        <Each items=move || vec![show.read().scene.clone()] key=|scene| scene.taken children=this_scene />
        <When test={show.read().moment.number > 0 || !show.read().scene.text.is_empty()}>
            <Field label=words::a_new_scene() typed=next on_enter=close on_suggest=suggest />
        </When>
        <Actions><Button label=words::done() primary=true on_press=close /></Actions>
    }
}
