//! TR27: backing a side, and saying how.

use engine::Key;
use leptos::prelude::*;
use three_acts::Who;
use web::widgets::*;

use super::{
    held_up::HeldUp,
    parts::{Buttons, Cancel, LabelledButton, Words},
};
use crate::{context::use_story, focus::Focus};

/// Someone who could back a side, or be one.
#[component]
pub fn Bystander(pc: Key) -> impl IntoView {
    let (_, story) = use_story();
    let who = Who::Pc(pc);
    view! {
        <div class="tray-page">
            <Words heading=move || words::whose_side(story.read().name(who)) text=words::backing_is() />
            <Buttons>
                <BackButtons pc />
                <OwnSideButton who label=words::take_my_own_side() />
                <Cancel />
            </Buttons>
        </div>
    }
}

#[component]
pub fn OwnSideButton(who: Who, label: &'static str) -> impl IntoView {
    let (_, story) = use_story();
    let focus = Focus::expect();
    view! {
        <With value=move || story.read().standing_alone(who) let:intent>
            <Button label on_press=move || focus.send(intent.get()) />
        </With>
    }
}

/// One for each side that they could back. It ends what was being chosen, unless that `goes_on`.
#[component]
pub fn BackButtons(pc: Key, #[prop(optional)] goes_on: bool) -> impl IntoView {
    let (_, story) = use_story();
    let focus = Focus::expect();
    let sides = move || story.read().pc(pc).map(|pc| pc.back.clone()).unwrap_or_default();
    view! {
        <Each items=sides key=|(label, _)| label.clone() let:side>
            <LabelledButton action=move || Some(side.get()) then=move || if !goes_on { focus.clear() } />
        </Each>
    }
}

/// An ally's moment. A tap on any card answers it.
#[component]
pub fn Helper(pc: Key) -> impl IntoView {
    let (_, story) = use_story();
    let focus = Focus::expect();
    let who = Who::Pc(pc);
    let how = move || story.read().advice_to_ally(pc).unwrap_or_default();
    let asked = move || {
        let story = story.read();
        story
            .helped_by(pc)
            .map(|side| words::how_do_you_help(story.name(who), &side.name))
            .unwrap_or_default()
    };
    view! {
        <div class="tray-page">
            <HeldUp who heading=asked text=how><Score /></HeldUp>
            <Buttons>
                <BackButtons pc goes_on=true />
                <OwnSideButton who label=words::take_my_own_side() />
                <Button class="go tray-end" label=words::next() main=true on_press=move || focus.ask_for_help(Some(pc)) />
            </Buttons>
        </div>
    }
}

/// Each side's total, and the faces that have landed on it.
#[component]
fn Score() -> impl IntoView {
    let (_, story) = use_story();
    let sides = move || {
        let story = story.read();
        let sides = story.conflict.iter().flat_map(|it| &it.sides).filter(|it| it.is_bidding);
        sides.map(|it| (it.name.clone(), it.look, it.backers.clone(), it.total())).collect()
    };
    view! {
        <Rows items=sides let:((name, look, backers, total))>
            <Group class="score" name=words::side_of(name)>
                <Face look />
                {backers.into_iter().map(|look| view! { <Face look /> }).collect_view()}
                <b>{total}</b>
            </Group>
        </Rows>
    }
}
