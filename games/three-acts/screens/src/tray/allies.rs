//! TR27: backing a side, and saying how.

use engine::Key;
use leptos::prelude::*;
use three_acts::{CardView, Who};
use web::widgets::*;

use super::parts::{Buttons, Cancel, LabelledButton, Words};
use crate::{context::use_story, focus::Focus};

/// The tray has room for a hand of so many cards.
const HELD_UP: usize = 5;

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

/// An ally's moment, with their hand held up for the table to read. A tap on any card answers it.
#[component]
pub fn Helper(pc: Key) -> impl IntoView {
    let (_, story) = use_story();
    let focus = Focus::expect();
    let who = Who::Pc(pc);
    let how = move || story.read().advice_to_ally(pc).unwrap_or_default();
    let hand = move || {
        let cards = story.read().pc(pc).map(|pc| pc.cards.clone()).unwrap_or_default();
        if cards.len() > HELD_UP { Vec::new() } else { cards }
    };
    let card = move |card: Signal<CardView>| {
        view! {
            <Button class="suggestion" pressed=move || card.read().tapped.is_some() on_press=move || focus.tap_card(card.get().key)>
                <Text own=true value=move || card.read().shown.clone() />
            </Button>
        }
    };
    view! {
        <div class="tray-page ally">
            <div class="ally-asked">
                <Face look=move || story.read().look(who) />
                <Words heading=move || words::how_do_you_help(story.read().name(who)) text=how />
            </div>
            <div class="suggestions"><Each items=hand key=|card| card.key children=card /></div>
            <Buttons>
                <BackButtons pc goes_on=true />
                <OwnSideButton who label=words::take_my_own_side() />
                <Button class="go tray-end" label=words::next() main=true on_press=move || focus.ask_for_help(Some(pc)) />
            </Buttons>
        </div>
    }
}
