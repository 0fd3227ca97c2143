//! The table's own rules.

use leptos::prelude::*;
use three_acts::{Bids, HouseRule, Pay, Points, Preset, Refill, StoryIntent, wording::refill_rule};
use web::widgets::*;

use crate::context::use_story;

#[component]
pub fn HouseRules() -> impl IntoView {
    let (table, story) = use_story();
    let settled = Signal::derive(move || story.read().house.settled.clone());
    let preset = move |preset: Preset| {
        let (label, about) = match preset {
            Preset::AsWritten => (words::as_written(), words::as_written_is()),
            Preset::OurWay => (words::our_way(), words::our_way_is()),
            Preset::SealedBids => (words::sealed_bids(), words::sealed_is()),
        };
        let is_chosen = move || story.read().house.preset == Some(preset);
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
    let is_custom = story.read().house.preset.is_none();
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
    let house = move || story.read().house.clone();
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
        <Toggle label=words::allies() is_on=move || house().allies blocked on_press=move || set(HouseRule::Allies(!house().allies)) />
        <p class="dim">{words::allies_rule()}</p>
    }
}
