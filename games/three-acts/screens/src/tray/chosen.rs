//! What can be done with a card or a name that has been tapped.

use leptos::prelude::*;
use three_acts::{CardView, NpcView, Owner, PcView, SceneCall, StoryIntent, Who};
use web::{table::ActionButton, widgets::*};

use super::panel::{AddAspect, Buttons, Cancel, Words};
use crate::{
    context::use_story,
    dialogs::{open_card, open_npc, open_seat},
    focus::{Choice, Focus},
};

#[component]
pub fn ChosenCard(card: Signal<CardView>) -> impl IntoView {
    let (table, story) = use_story();
    let focus = Focus::expect();
    let dialogs = Dialogs::expect();
    let key = card.read().key;
    let edit = move || {
        focus.clear();
        open_card(dialogs, key);
    };
    let pin = move || {
        table.action(if card.read().pinned {
            StoryIntent::Unpin(key)
        } else {
            StoryIntent::Pin(key)
        })
    };
    let may_pin = move || {
        focus.acts_for(Who::Gm)
            && (card.read().pinned || story.read().between.as_ref().is_some_and(|it| it.may_pin))
    };
    let scene = move || {
        let scene = card.read().scene();
        focus.me().map_or(scene.clone(), |me| scene.handed_to(me))
    };
    view! {
        <div class="tray-row">
            <div class="tray-words">
                <Paragraph class="label" text=move || card.read().heading() />
                <h2 class="lead">
                    <Text own=true value=move || card.read().shown.clone() />
                </h2>
            </div>
            <Buttons>
                <When test=move || story.read().between.is_some()>
                    <Button
                        label=words::call_a_scene_about_it()
                        primary=true
                        on_press=move || focus.ask(Choice::Call(scene()))
                    />
                </When>
                <When test=focus.acts_for(card.read().owner.keeper())>
                    <Button label=words::edit() on_press=edit />
                </When>
                <ActionButton
                    label=move || if card.read().pinned { words::unpin() } else { words::pin() }
                    action=move || may_pin().then(pin)
                    then=move || focus.clear()
                />
                <Cancel />
            </Buttons>
        </div>
    }
}

/// In a scene.
#[component]
pub fn ChosenPc(pc: Signal<PcView>) -> impl IntoView {
    let focus = Focus::expect();
    let dialogs = Dialogs::expect();
    let key = pc.read().key;
    let done = move || focus.clear();
    let seat = move || {
        done();
        open_seat(dialogs, Who::Pc(key));
    };
    let heading = move || match pc.read().entrance {
        Some(_) => words::is_outside_scene(&pc.read().name),
        None => words::is_in_scene(&pc.read().name),
    };
    view! {
        <div class="tray-row">
            <Words heading />
            <Buttons>
                <With value=move || pc.read().entrance.clone() let:entrance>
                    <ActionButton
                        label=words::invite()
                        primary=true
                        action=move || entrance.read().invite.clone()
                        then=done
                    />
                    <ActionButton
                        label=move || words::crash(entrance.read().crash.price)
                        action=move || entrance.read().crash.clone()
                        then=done
                    />
                </With>
                <ActionButton
                    label=words::step_out_of_the_scene()
                    action=move || pc.read().step_out.clone()
                    then=done
                />
                <AddAspect on=Owner::Pc(key) />
                <When test=focus.acts_for(Who::Pc(key))>
                    <Button label=words::names_and_points() on_press=seat />
                </When>
                <Cancel />
            </Buttons>
        </div>
    }
}

#[component]
pub fn ChosenNpc(npc: Signal<NpcView>) -> impl IntoView {
    let (table, story) = use_story();
    let focus = Focus::expect();
    let dialogs = Dialogs::expect();
    let key = npc.read().key;
    let notices = Notices::expect();
    let put_away = move || {
        let notice = words::npc_was_put_away(&npc.read().name);
        table.send_then(StoryIntent::PutAway(key), move || {
            focus.clear();
            notices.toast(notice);
        });
    };
    let edit = move || {
        focus.clear();
        open_npc(dialogs, key);
    };
    view! {
        <div class="tray-row">
            <Words heading=move || npc.read().name.clone() text=words::npc() />
            <Buttons>
                <When test=move || story.read().between.is_some()>
                    <Button
                        label=words::call_a_scene_with_them()
                        primary=true
                        on_press=move || {
                            focus
                                .ask(
                                    Choice::Call(SceneCall {
                                        npcs: vec![key],
                                        ..SceneCall::by(focus.me().unwrap_or(Who::Gm))
                                    }),
                                )
                        }
                    />
                </When>
                <When test=move || npc.read().in_scene>
                    <Button
                        label=words::step_out_of_the_scene()
                        on_press=move || focus.send(StoryIntent::NpcOut(key))
                    />
                </When>
                <AddAspect on=Owner::Npc(key) />
                <When test=focus.acts_for(Who::Gm)>
                    <Button label=words::rename() on_press=edit />
                    <Button label=words::put_away() on_press=put_away />
                </When>
                <Cancel />
            </Buttons>
        </div>
    }
}
