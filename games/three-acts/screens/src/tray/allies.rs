//! TR27: backing a side, and saying how.

use engine::Key;
use leptos::prelude::*;
use three_acts::{Stance, StoryIntent, Who};
use web::{table::ActionButton, widgets::*};

use super::parts::{Buttons, Cancel, Words};
use crate::{context::use_story, focus::Focus};

/// Someone who could back a side, or be one.
#[component]
pub fn Bystander(pc: Key, conflict: Key) -> impl IntoView {
    let (_, story) = use_story();
    let focus = Focus::expect();
    let who = Who::Pc(pc);
    view! {
        <div class="tray-page">
            <Words heading=move || words::whose_side(story.read().name(who)) text=words::backing_is() />
            <Buttons>
                <BackButtons pc />
                <Button label=words::take_my_own_side() on_press=move || focus.send(StoryIntent::TakeStance(conflict, who, Stance::None)) />
                <Cancel />
            </Buttons>
        </div>
    }
}

/// One for each side that they could back.
#[component]
pub fn BackButtons(pc: Key) -> impl IntoView {
    let (_, story) = use_story();
    let focus = Focus::expect();
    let sides = move || story.read().pc(pc).map(|pc| pc.back.clone()).unwrap_or_default();
    view! {
        <Each items=sides key=|(label, _)| label.clone() let:side>
            <ActionButton label=move || side.read().0.clone() action=move || side.read().1.clone() then=move || focus.clear() />
        </Each>
    }
}

/// A backer's moment. A tap on a card answers it.
#[component]
pub fn Helper(pc: Key) -> impl IntoView {
    let (_, story) = use_story();
    let focus = Focus::expect();
    let who = Who::Pc(pc);
    let how = move || story.read().advice_to_ally(pc).unwrap_or_default();
    view! {
        <div class="verdict">
            <div class="verdict-faces"><Face look=move || story.read().look(who) /></div>
            <div class="tray-page">
                <Words heading=move || words::how_do_you_help(story.read().name(who)) text=how />
                <Buttons>
                    <Cancel label=words::on_to_the_bids() />
                    <Button label=words::next() primary=true on_press=move || focus.ask_for_help(Some(pc)) />
                </Buttons>
            </div>
        </div>
    }
}
