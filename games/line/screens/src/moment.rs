//! What is happening in the play, to read aloud.

use engine::Actor;
use leptos::prelude::*;
use line::{Beat, RollView};
use web::{
    shell::{Decks, DeviceSettings},
    widgets::*,
};

use super::{
    advice::take_beat,
    context::use_show,
    help::{AnotherButton, Helping, StuckButton},
    keeping::{KeepButton, use_is_kept},
};

#[component]
pub fn Moment() -> impl IntoView {
    let (table, show) = use_show();
    let settings = DeviceSettings::expect();
    let is_display = use_context::<ReadOnly>().is_some();
    let dealt = Helping::expect();
    let is_kept = use_is_kept();
    let moment = Memo::new(move |_| show.read().moment.clone());
    // An idea takes the headline, and what it answers goes under it.
    let lines = Memo::new(move |_| {
        let moment = moment.get();
        match dealt.idea().filter(|_| !is_display) {
            Some(idea) => [idea.card, [moment.headline, moment.aside].join(" ").trim().into()],
            None => [moment.headline, moment.aside],
        }
    });
    let conference = Memo::new(move |_| show.read().conference.clone());
    let words = move || {
        format!("{}{}{}", lines.get().concat(), moment.read().spoken(), conference.read().is_some())
    };
    // Nobody sits on the far side of a display, or of a phone.
    let is_turned = move || table.acts_for(Actor::Table) && settings.get().turned;
    view! {
        <div class="result" class:result-turned=is_turned class:result-starred=is_kept>
            <With value=move || moment.read().roll.clone() let:roll><Die roll /></With>
            <Fitted class="result-words" name=words::latest_result() words>
                <Paragraph class="label" text=move || moment.read().label.clone() />
                <h2 class="lead"><Text value=move || lines.read()[0].clone() /></h2>
                <Paragraph class="result-aside" text=move || lines.read()[1].clone() />
                <Paragraph class="result-mechanics" text=move || moment.read().mechanics.clone() />
                <Paragraph class="result-mechanics result-sum" text=move || moment.get().roll.map(|it| it.arithmetic).unwrap_or_default() />
                <Paragraph class="result-caption" text=move || conference.get().unwrap_or_default() />
            </Fitted>
            {(!is_display).then(|| view! { <Buttons is_interval=move || moment.read().beat == Some(Beat::Interval) /> })}
        </div>
    }
}

#[component]
fn Die(roll: Signal<RollView>) -> impl IntoView {
    // A change of class restarts the tumble, even for the same face twice running.
    let class = move || format!("die die-{} die-toss-{}", roll.read().face, roll.read().number % 2);
    view! { <span class=class role="img" aria-label=move || words::rolled(roll.read().face) /> }
}

#[component]
fn Buttons(#[prop(into)] is_interval: Signal<bool>) -> impl IntoView {
    let (table, show) = use_show();
    let decks = Decks::expect();
    let second_half = move || take_beat(table, show.get(), decks, Beat::Scene);
    view! {
        <div class="result-buttons">
            <When test=is_interval fallback=|| view! { <KeepButton /> <StuckButton /> <AnotherButton /> }>
                <Button label=words::start_the_second_half() primary=true on_press=second_half />
            </When>
        </div>
    }
}
