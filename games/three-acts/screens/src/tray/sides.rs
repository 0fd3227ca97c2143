//! The questions that a conflict asks: whose tap a note is, and what a side does with no card.

use engine::Key;
use leptos::prelude::*;
use three_acts::{SideView, Stance, StoryIntent, Who, wording::stance_name};
use web::widgets::*;

use super::{
    allies::BackButtons,
    parts::{Buttons, Cancel, Words},
};
use crate::{context::use_story, focus::Focus};

#[component]
pub fn WhoseTap(card: Key) -> impl IntoView {
    let (_, story) = use_story();
    view! {
        <div class="tray-page">
            <Words
                heading=words::whose_tap_is_it()
                text=move || {
                    story
                        .read()
                        .card(card)
                        .map(|card| words::quoted(&card.shown))
                        .unwrap_or_default()
                }
            />
            <Buttons>
                <Takers card />
                <Cancel />
            </Buttons>
        </div>
    }
}

#[component]
pub fn SideOptions(side: Signal<SideView>) -> impl IntoView {
    let (_, story) = use_story();
    let focus = Focus::expect();
    let who = side.read().who;
    let conflict = side.read().conflict;
    let settled = Signal::derive(move || {
        story.read().conflict.as_ref().and_then(|conflict| conflict.settled.clone())
    });
    let stance = move |stance: Stance| {
        view! {
            <Button
                label=stance_name(stance)
                pressed=move || side.read().stance == stance
                blocked=settled
                on_press=move || focus.send(StoryIntent::TakeStance(conflict, who, stance))
            />
        }
    };
    let to_hand_on = move || {
        let is_open = settled.read().is_none() && focus.me().is_none();
        Vec::from_iter(side.read().shared_card.filter(|_| is_open))
    };
    view! {
        <div class="tray-page">
            <Words
                heading=move || words::side_of(&side.read().name)
                text=move || settled.get().unwrap_or(words::stance_aloud().into())
            />
            <Buttons>
                {who.actor().seat().map(|pc| view! { <BackButtons pc /> })}
                {[Stance::Positive, Stance::None, Stance::Negative].map(stance)}
                <Button
                    label=words::withdraw()
                    blocked=settled
                    on_press=move || focus.send(StoryIntent::Withdraw(conflict, who))
                />
                <Cancel />
                <Rows items=to_hand_on let:card>
                    <Takers card holder=who />
                </Rows>
            </Buttons>
        </div>
    }
}

/// A button for each of those in the scene who could take a card.
#[component]
fn Takers(card: Key, #[prop(optional)] holder: Option<Who>) -> impl IntoView {
    let (_, story) = use_story();
    let focus = Focus::expect();
    let takers = move || {
        let story = story.read();
        let parties = story.scene.iter().flat_map(|scene| &scene.parties);
        parties.filter(|(who, _)| Some(*who) != holder).cloned().collect()
    };
    view! {
        <Rows items=takers let:((side, name))>
            <Button
                label=if holder.is_some() { words::hand_card_to(name) } else { name }
                on_press=move || focus.give_card(card, side)
            />
        </Rows>
    }
}
