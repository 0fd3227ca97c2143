use leptos::prelude::*;
use three_acts::{SceneCall, StoryIntent, Who};
use web::{table::ActionButton, widgets::*};

use super::{
    chosen::FreeCardsButton,
    parts::{Buttons, Cancel, Words},
};
use crate::{
    context::use_story,
    dialogs::open_seat,
    focus::{Choice, Focus},
};

/// A scene that is being set up. Its guests are picked on the board.
#[component]
pub fn Calling(call: Signal<SceneCall>) -> impl IntoView {
    let (_, story) = use_story();
    let focus = Focus::expect();
    let dialogs = Dialogs::expect();
    let is_seat = focus.me().is_some();
    let caller = move || call.read().caller;
    let about = move || {
        call.read().about.and_then(|card| Some(words::scene_about(&story.read().card(card)?.shown)))
    };
    let hand_over = move |caller| focus.choose(Choice::Call(call.get().handed_to(caller)));
    let seat = move || {
        open_seat(dialogs, caller());
        focus.clear();
    };
    let their_own = move || {
        view! {
            <Button label=words::names_and_points() on_press=seat />
            <Switch on=caller let:who><FreeCardsButton who /></Switch>
        }
    };
    view! {
        <div class="tray-page">
            <Words
                heading=move || words::who_is_invited(story.read().name(caller()))
                text=move || about().unwrap_or_else(|| if is_seat { "" } else { words::how_to_invite() }.into())
            >
                <When test=is_seat><Guests call /></When>
            </Words>
            <Buttons>
                <Button
                    label=words::start_the_scene()
                    primary=true
                    on_press=move || focus.send(StoryIntent::Call(call.get()))
                />
                <ActionButton
                    label=words::pass_instead()
                    action=move || story.read().purse(caller()).and_then(|purse| purse.pass.clone())
                    then=move || focus.clear()
                />
                <When test=!is_seat>
                    <When test=move || call.read().about.is_some() fallback=their_own>
                        <Select
                            label=words::called_by()
                            options=move || story.read().everyone()
                            chosen=caller
                            on_choose=hand_over
                        />
                    </When>
                </When>
                <Cancel />
            </Buttons>
        </div>
    }
}

/// A phone does not have everyone's name in view.
#[component]
fn Guests(call: Signal<SceneCall>) -> impl IntoView {
    let (_, story) = use_story();
    let focus = Focus::expect();
    let others = move || {
        let story = story.read();
        let others = story.present().filter(|pc| Who::Pc(pc.key) != call.read().caller);
        others.map(|pc| (pc.key, pc.short.clone())).collect()
    };
    view! {
        <Buttons>
            <Rows items=others let:((pc, label))>
                <Button
                    label
                    pressed=move || call.read().guests.contains(&pc)
                    repeats=true
                    on_press=move || focus.tap_party(Who::Pc(pc))
                />
            </Rows>
        </Buttons>
    }
}
