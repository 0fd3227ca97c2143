//! Between scenes: who calls the next, TR14's prompts, and the Act break.

use engine::Actor;
use leptos::prelude::*;
use three_acts::{BetweenView, Standing, Who};
use web::{table::ActionButton, widgets::*};

use super::panel::{AddAspect, Buttons, GmCards, RecountField, Words};
use crate::{
    context::use_story,
    dialogs::{ActBreak, BigQuestion, SlotTime},
    focus::Focus,
};

#[component]
pub fn Between(between: Signal<BetweenView>) -> impl IntoView {
    let (table, story) = use_story();
    let focus = Focus::expect();
    let how = if table.acts_for(Actor::Table) { words::how_to_call() } else { "" };
    let caller = focus.me().unwrap_or(Who::Gm);
    let hint = move || {
        let between = between.read();
        let complication = story.read().complication.clone();
        let aim = if complication.is_empty() {
            between.purpose.clone()
        } else {
            words::log_complication(complication)
        };
        [&*aim, &between.idea].join(" ")
    };
    let owed = move || match story.read().purse(caller).map(|it| it.standing) {
        Some(Standing::YetToCall) if table.is_seat() => "go",
        Some(Standing::YetToCall) => "tray-owed",
        _ => "",
    };
    let pass = move || story.read().purse(focus.me()?)?.pass.clone();
    view! {
        <div class="tray-row">
            <Words heading=move || between.read().heading.clone() text=how>
                <Paragraph class="dim tray-hint" text=hint />
                <RecountField />
            </Words>
            <Buttons>
                <Button
                    label=if table.is_seat() { words::call_a_scene() } else { words::gm_calls() }
                    class=owed
                    main=true
                    on_press=move || focus.tap_party(caller)
                />
                <ActionButton label=words::pass_this_act() action=pass />
                <AddAspect />
                <GmCards />
                <When test=focus.acts_for(Who::Gm)><GmsButtons between /></When>
            </Buttons>
        </div>
    }
}

#[component]
fn GmsButtons(between: Signal<BetweenView>) -> impl IntoView {
    let (_, story) = use_story();
    view! {
        <DialogButton
            label=move || between.read().act_break.label.clone()
            title=words::end_the_act()
            class=move || if between.read().everyone_has_called { "go" } else { "" }
            main=true
        >
            <ActBreak />
        </DialogButton>
        <When test=move || between.read().wants_question>
            <DialogButton
                label=words::name_the_big_question()
                title=words::the_big_question()
            >
                <BigQuestion />
            </DialogButton>
        </When>
        <When test=move || story.read().slot.overruns>
            <DialogButton label=words::short_of_time() class="pause">
                <SlotTime />
            </DialogButton>
        </When>
    }
}
