//! An open scene, and how its last conflict came out.

use engine::Audience;
use leptos::prelude::*;
use three_acts::SceneView;
use web::{browser::page, table::ActionButton, widgets::*};

use super::panel::{AddAspect, Buttons, GmCards, MustHold, RecountField, Words};
use crate::{context::use_story, dialogs::Framing};

#[component]
pub fn Scene(scene: Signal<SceneView>) -> impl IntoView {
    let (table, story) = use_story();
    let me = Memo::new(move |_| story.read().pc(table.seat()?).cloned());
    let how = match table.audience {
        Audience::Table => words::how_to_enter(),
        Audience::Display => "",
        _ if scene.read().close.is_anothers => "",
        _ => words::how_to_invite_from_a_seat(),
    };
    let is_outside = move || me.read().as_ref().is_some_and(|me| me.entrance.is_some());
    let outcome = move || story.read().outcome.clone();
    // On a phone, the tray may have been scrolled down to Resolve.
    page::reveal(".tray .lead");
    view! {
        <div class="tray-row">
            <When test=move || outcome().is_none()>
                <Words
                    heading=move || scene.read().heading.clone()
                    text=move || scene.read().company.clone().unwrap_or_default()
                >
                    <Paragraph class="dim" text=how />
                </Words>
            </When>
            <With value=outcome let:outcome>
                <Group class="tray-words" name=words::outcome()>
                    <h2 class="lead tray-verdict">
                        <Text value=move || outcome.read().verdict.clone() />
                    </h2>
                    <Paragraph
                        class="dim"
                        text=move || outcome.read().bids.clone().unwrap_or_default()
                    />
                    <MustHold cards=move || outcome.read().still_true.clone() />
                    <RecountField />
                </Group>
            </With>
            <Buttons>
                <ActionButton
                    label=words::conflict()
                    primary=true
                    action=move || (!is_outside()).then(|| scene.read().conflict.clone())
                />
                <With value=move || me.get()?.entrance let:entrance>
                    <ActionButton
                        label=move || words::crash(entrance.read().crash.price)
                        action=move || entrance.read().crash.clone()
                    />
                </With>
                <ActionButton
                    label=words::end_the_scene()
                    main=true
                    action=move || scene.read().close.clone()
                />
                <When test=move || !is_outside()>
                    <DialogButton label=words::set_the_scene()><Framing /></DialogButton>
                </When>
                <ActionButton label=words::step_out_of_the_scene() action=move || me.get()?.step_out />
                <AddAspect />
                <GmCards />
            </Buttons>
        </div>
    }
}
