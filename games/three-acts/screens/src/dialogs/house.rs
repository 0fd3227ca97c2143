//! The table's own rules, and its time.

use engine::Intent;
use leptos::prelude::*;
use three_acts::{Bids, HouseRule, Pay, Points, Preset, Refill, StoryIntent, wording::refill_rule};
use web::{browser::time, table::ActionButton, widgets::*};

use crate::context::use_story;

#[component]
pub fn HouseRules() -> impl IntoView {
    let (table, story) = use_story();
    let settled = Signal::derive(move || story.read().house_settled.clone());
    let preset = move |preset: Preset| {
        let (label, about) = match preset {
            Preset::AsWritten => (words::as_written(), words::as_written_is()),
            Preset::OurWay => (words::our_way(), words::our_way_is()),
            Preset::SealedBids => (words::sealed_bids(), words::sealed_is()),
        };
        let is_chosen = move || story.read().house == preset.house();
        view! {
            <Button
                class="option"
                label
                about
                pressed=is_chosen
                blocked=move || settled.get().filter(|_| !is_chosen())
                on_press=move || table.send(StoryIntent::Preset(preset))
            />
        }
    };
    let is_custom = Preset::ALL.iter().all(|preset| preset.house() != story.read().house);
    view! {
        <Paragraph class="dim" text=move || settled.get().unwrap_or_default() />
        {Preset::ALL.map(preset).into_iter().collect_view()}
        <details open=is_custom>
            <summary>{words::more()}</summary>
            <div class="stack"><EachRule blocked=settled /></div>
        </details>
    }
}

#[component]
fn EachRule(blocked: Signal<Option<String>>) -> impl IntoView {
    let (table, story) = use_story();
    let house = move || story.read().house;
    let set = move |rule| table.send(StoryIntent::House(rule));
    let amounts = |usual: &str| {
        let numbers =
            [1, 2, 3, 4, 5, 6, 8, 10, 12].map(|points| (Some(Points(points)), points.to_string()));
        [(None, usual.to_owned())].into_iter().chain(numbers).collect()
    };
    let refills = || {
        vec![
            (Refill::TopUp, words::top_up().into()),
            (Refill::Reset, words::reset().into()),
            (Refill::Carry, words::carry_over().into()),
        ]
    };
    view! {
        <Choices
            label=words::each_players_points()
            options=move || amounts(words::one_for_each_player())
            chosen=move || house().points
            blocked
            on_choose=move |points| set(HouseRule::Points(points))
        />
        <Choices
            label=words::gm_budget()
            options=move || amounts(words::players_plus_two())
            chosen=move || house().budget
            blocked
            on_choose=move |budget| set(HouseRule::Budget(budget))
        />
        <Choices
            label=words::at_a_new_act()
            options=refills
            chosen=move || house().refill
            blocked
            on_choose=move |refill| set(HouseRule::Refill(refill))
        />
        <Paragraph class="dim" text=move || refill_rule(house().refill) />
        <Choices
            label=words::who_pays_a_bid()
            options=|| {
                vec![
                    (Pay::All, words::everyone().into()),
                    (Pay::Winner, words::only_the_winner().into()),
                ]
            }
            chosen=move || house().pay
            blocked
            on_choose=move |pay| set(HouseRule::Pay(pay))
        />
        <p class="dim">{words::pay_is()}</p>
        <Choices
            label=words::bids()
            options=|| {
                vec![
                    (Bids::Open, words::called_aloud().into()),
                    (Bids::Sealed, words::sealed().into()),
                ]
            }
            chosen=move || house().bids
            blocked
            on_choose=move |bids| set(HouseRule::Bids(bids))
        />
    }
}

/// TR12: when the table must finish, and the short cuts for when it will not.
#[component]
pub fn SlotTime() -> impl IntoView {
    let (table, story) = use_story();
    let dialogs = Dialogs::expect();
    let ends = move || story.read().slot.ends;
    let close = move || dialogs.close();
    // Makes an a.m./p.m. slip obvious.
    let time_left = move || match ends().and_then(time::minutes_until) {
        None => String::new(),
        Some(minutes @ ..60) => words::slot_ends_soon(minutes),
        Some(minutes) => words::slot_ends_in(minutes / 60, minutes % 60),
    };
    let warning = move || match ends().map(time::minutes_until) {
        Some(None) => words::slot_has_passed(),
        _ if story.read().slot.overruns => words::slot_overruns(),
        _ => "",
    };
    view! {
        <p class="dim">{words::slot_time_is()}</p>
        <div class="field">
            <label>
                <span class="label">{words::we_must_finish_by()}</span>
                <input
                    type="time"
                    value=untrack(ends).map(time::field_value)
                    on:change=move |event| {
                        table.send(Intent::EndSlotAt(time::next(&event_target_value(&event))))
                    }
                />
            </label>
            <When test=move || ends().is_some()>
                <Button
                    label=words::no_end_time()
                    on_press=move || table.send_then(Intent::EndSlotAt(None), close)
                />
            </When>
        </div>
        <Paragraph text=time_left />
        <Paragraph class="warning" text=warning />
        <Actions>
            <Button label=words::done() primary=true on_press=close />
            <ActionButton
                label=words::skip_to_act_iii()
                action=move || story.read().slot.skip.clone()
                then=close
            />
            <ActionButton
                label=words::end_the_episode_here()
                action=move || story.read().slot.end.clone()
                then=close
            />
        </Actions>
    }
}
