//! An open scene.

use leptos::prelude::*;
use three_acts::{DealtIdea, SceneView, StoryIntent, Who};
use web::{browser::page, table::ActionButton, widgets::*};

use super::parts::{AddACard, Buttons, Words};
use crate::{
    context::use_story,
    dialogs::Framing,
    focus::Focus,
    stuck::{PutDown, Stuck, StuckButton, Suggestions, ThreeMore, Topic},
};

#[component]
pub fn Scene(scene: Signal<SceneView>) -> impl IntoView {
    let (table, story) = use_story();
    let focus = Focus::expect();
    let stuck = Stuck::expect();
    let me = Memo::new(move |_| story.read().pc(table.seat()?).cloned());
    let is_inside = move || me.read().as_ref().is_none_or(|me| me.entrance.is_none());
    let topic = Signal::derive(move || Topic::Twists(scene.read().key));
    let take = move |twist: DealtIdea| {
        let taken = topic.get();
        table
            .send_then(StoryIntent::Twist(scene.read().key, twist), move || stuck.put_down(&taken));
    };
    let twists = move || {
        view! {
            <p class="label">{words::pick_a_twist()}</p>
            <Suggestions topic on_take=take />
            <Buttons><ThreeMore topic /><PutDown topic /></Buttons>
        }
    };
    // On a phone, the tray may have been scrolled down to its buttons.
    page::reveal(".tray .lead");
    view! {
        <div class="tray-page">
            <When test=move || !stuck.has_dealt(&topic.read()) fallback=twists>
                <Words
                    label=move || scene.read().label.clone()
                    heading=move || scene.read().headline.clone()
                    text=move || scene.read().line.clone()
                />
                <Buttons>
                    <ActionButton
                        label=words::conflict()
                        class=move || if scene.read().is_decided { "" } else { "go" }
                        main=true
                        action=move || is_inside().then(|| scene.read().conflict.clone())
                    />
                    <With value=move || me.get()?.entrance let:entrance>
                        <ActionButton
                            label=move || words::crash(entrance.read().crash.price)
                            action=move || entrance.read().crash.clone()
                        />
                    </With>
                    <When test=is_inside>
                        <DialogButton icon=Icon::WRITE label=words::set_the_scene()><Framing /></DialogButton>
                    </When>
                    <AddACard />
                    <When test=focus.acts_for(Who::Gm)><StuckButton topic /></When>
                    <ActionButton label=words::step_out_of_the_scene() action=move || me.get()?.step_out />
                    <ActionButton class=move || if scene.read().is_decided { "go tray-end" } else { "tray-end" } label=words::end_the_scene() main=true action=move || scene.read().close.clone() />
                </Buttons>
            </When>
        </div>
    }
}
