//! Beginning Act I, and ending any Act.

use leptos::prelude::*;
use three_acts::Who;
use web::{table::ActionButton, widgets::*};

use super::{
    house::{HouseRules, SlotTime},
    seat::open_seat,
};
use crate::context::use_story;

/// T10, T11: advice, and the deal.
#[component]
pub fn ReadyButton() -> impl IntoView {
    let (table, story) = use_story();
    let dialogs = Dialogs::expect();
    let unnamed = move || {
        story
            .read()
            .present()
            .filter(|pc| pc.pc.is_empty() && !table.is_seat())
            .map(|pc| (pc.key, pc.name.clone()))
            .collect()
    };
    view! {
        <DialogButton label=words::ready_for_act_one() main=true>
            <With value=move || story.read().building.clone() let:building>
                <Paragraph class="warning" text=move || building.read().begin.refusal.clone().unwrap_or_default() />
                <Paragraph class="big" text=move || match &*building.read() {
                    it if it.begin.refusal.is_some() => "",
                    it if it.advice.is_empty() => words::well_built(),
                    _ => words::thinly_built(),
                } />
                <div class="row">
                    <Rows items=unnamed let:((pc, name))>
                        <Button label=words::name_character_of(name) on_press=move || open_seat(dialogs, Who::Pc(pc)) />
                    </Rows>
                </div>
                <ul class="bullets">
                    <Rows items=move || building.read().advice.clone() let:line><li>{line}</li></Rows>
                </ul>
            </With>
            <Deal />
            <Actions>
                <BeginButton />
                <DialogButton label=words::house_rules()><HouseRules /></DialogButton>
                <DialogButton label=words::slot_time()><SlotTime /></DialogButton>
            </Actions>
        </DialogButton>
    }
}

#[component]
pub fn Deal() -> impl IntoView {
    let (_, story) = use_story();
    view! {
        <With value=move || story.read().building.clone() let:building>
            <p>
                <b>
                    <Text value=move || building.read().deal.clone() />
                </b>
                " "
                <Text value=move || building.read().refill.clone() />
            </p>
            <div class="row">
                <ActionButton
                    label=words::deal_for_two()
                    action=move || building.read().deal_for_two.clone()
                />
            </div>
        </With>
    }
}

#[component]
pub fn BeginButton() -> impl IntoView {
    let (_, story) = use_story();
    let dialogs = Dialogs::expect();
    view! {
        <ActionButton
            label=words::begin_act_one()
            primary=true
            action=move || story.read().building.as_ref().map(|it| it.begin.clone())
            then=move || dialogs.close()
        />
    }
}

/// TR3: what the break will do to everyone's points, before it does.
#[component]
pub fn ActBreak() -> impl IntoView {
    let (_, story) = use_story();
    let dialogs = Dialogs::expect();
    view! {
        <With value=move || story.read().between.as_ref().map(|between| between.act_break.clone()) let:act_break>
            <Paragraph class="warning" text=move || act_break.read().passes.clone().unwrap_or_default() />
            <Rows items=move || Vec::from_iter(act_break.read().next.clone()) let:next><h3>{next}</h3></Rows>
            <Rows items=move || act_break.read().about.clone() let:sentence><p>{sentence}</p></Rows>
            <ul class="list">
                <Rows items=move || act_break.read().points.clone() let:((name, change))>
                    <li><Text own=true value=name /> <b>{change}</b></li>
                </Rows>
            </ul>
            <Actions>
                <ActionButton
                    label=move || act_break.read().confirm_label.clone()
                    primary=true
                    action=move || act_break.read().confirm.clone()
                    then=move || dialogs.close()
                />
            </Actions>
        </With>
    }
}
