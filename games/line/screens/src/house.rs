use engine::phrases::minutes_and_seconds;
use leptos::prelude::*;
use line::ShowIntent;
use web::{shell::SettingSwitch, widgets::*};

use super::context::use_show;

#[component]
pub fn HouseRules() -> impl IntoView {
    let (table, show) = use_show();
    view! {
        <Choices
            label=words::pending_bonuses()
            options=|| vec![(true, words::stack_up().into()), (false, words::no_stacking().into())]
            chosen=move || show.read().stacking
            blocked=move || show.read().stacking_settled.clone()
            on_choose=move |stacking| table.send(ShowIntent::Stacking(stacking))
        />
        <p class="dim">{words::stacking_is()}</p>
        <Choices
            label=words::a_few_minutes()
            options=|| {
                [30, 60, 120, 180, 300]
                    .map(|seconds| (seconds, minutes_and_seconds(seconds)))
                    .into()
            }
            chosen=move || show.read().countdown
            on_choose=move |seconds| table.send(ShowIntent::Countdown(seconds))
        />
        <p class="dim">{words::countdown_is()}</p>
        <ShowLength />
        <p class="dim">{words::length_is()}</p>
        <div class="row">
            <SettingSwitch label=words::real_die() setting=|all| &mut all.real_die />
            <SettingSwitch label=words::cue_board() setting=|all| &mut all.cue_board />
        </div>
        <p class="dim">{words::cue_board_is()}</p>
    }
}

/// LR15.
#[component]
fn ShowLength() -> impl IntoView {
    let (table, show) = use_show();
    let name = |minutes: Option<u32>| {
        (minutes, minutes.map_or(words::no_set_length().into(), words::minutes_long))
    };
    view! {
        <Choices
            label=words::length_of_the_show()
            options=move || [None, Some(10), Some(20), Some(30), Some(45), Some(60)].map(name).into()
            chosen=move || show.read().length
            on_choose=move |minutes| table.send(ShowIntent::Length(minutes))
        />
    }
}
