use engine::phrases::minutes_and_seconds;
use leptos::prelude::*;
use line::ShowIntent;
use web::{shell::SettingSwitch, table::length_options, widgets::*};

use super::{context::use_show, set_up::LENGTHS};

#[component]
pub fn HouseRules() -> impl IntoView {
    let (table, show) = use_show();
    view! {
        <SettingSwitch label=words::real_die() setting=|all| &mut all.real_die />
        <p class="dim">{words::real_die_is()}</p>
        <SettingSwitch label=words::play_sounds() setting=|all| &mut all.sound />
        <p class="dim">{words::cue_board_is()}</p>
        <Toggle
            label=words::stack_up()
            is_on=move || show.read().stacking
            blocked=move || show.read().stacking_settled.clone()
            on_press=move || table.send(ShowIntent::Stacking(!show.get().stacking))
        />
        <p class="dim">{words::stacking_is()}</p>
        <details>
            <summary>{words::more()}</summary>
            <Choices
                label=words::a_few_minutes()
                options=|| {
                    [30, 60, 120, 180, 300].map(|seconds| (seconds, minutes_and_seconds(seconds))).into()
                }
                chosen=move || show.read().countdown
                on_choose=move |seconds| table.send(ShowIntent::Countdown(seconds))
            />
            <p class="dim">{words::countdown_is()}</p>
        </details>
    }
}

/// LR15.
#[component]
pub fn ShowLength() -> impl IntoView {
    let (table, show) = use_show();
    let options = move || length_options(&LENGTHS, show.read().length, words::no_set_length());
    view! {
        <Choices
            label=words::how_long()
            options
            chosen=move || show.read().length
            on_choose=move |minutes| table.send(ShowIntent::Length(minutes))
        />
        <p class="dim">{words::length_is()}</p>
    }
}
