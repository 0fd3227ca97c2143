//! The stage, the booth, and the latest result between them.

use engine::Actor;
use leptos::prelude::*;
use line::{BioField, CreativeView, Latest, Role, ShowPhase, wording::effect_caption};
use web::{shell::DeviceSettings, table::ActionButton, widgets::*};

use super::{
    context::use_show,
    help::{Dealt, NewParts, StuckButton},
    prompts::OpeningButtons,
    rolling::Rolling,
};

/// A larger cast gets smaller tokens, so that the screen still does not scroll.
const ROOMY_CAST: usize = 4;

#[component]
pub fn Theatre() -> impl IntoView {
    let (_, show) = use_show();
    let is_crowded = Memo::new(move |_| {
        show.read().cast.iter().filter(|it| it.role.is_some()).count() > ROOMY_CAST
    });
    view! {
        <div class="theatre" class:theatre-crowded=is_crowded>
            <Zone role=Role::Acting />
            <LatestResult />
            <Zone role=Role::Tech />
        </div>
    }
}

#[component]
pub fn LatestResult() -> impl IntoView {
    let (table, show) = use_show();
    let settings = DeviceSettings::expect();
    // Nobody sits on the far side of a display, or of a phone.
    let is_turned = move || table.acts_for(Actor::Table) && settings.get().turned;
    let dealt = Dealt::for_each_result();
    view! {
        <Group
            class=move || if is_turned() { "result result-turned" } else { "result" }
            name=words::latest_result()
            scrolls=true
        >
            <With value=move || show.read().latest.clone() let:latest>
                <Roll latest dealt />
            </With>
            <When test=move || show.read().latest.is_none()>
                <LightsUp dealt />
            </When>
        </Group>
    }
}

#[component]
fn Zone(role: Role) -> impl IntoView {
    let (_, show) = use_show();
    let (class, name, empty) = match role {
        Role::Acting => ("theatre-stage", words::on_stage(), words::stage_empty()),
        Role::Tech => ("theatre-booth", words::tech(), words::booth_empty()),
    };
    let cast =
        move || Vec::from_iter(show.read().cast.iter().filter(|it| it.role == Some(role)).cloned());
    let is_empty = move || {
        show.read().phase == ShowPhase::Running
            && show.read().cast.iter().all(|it| it.role != Some(role))
    };
    let note = move || match (role, &*show.read()) {
        (Role::Acting, show) if show.latest.is_some() && !show.setting.is_empty() => {
            show.opening.clone()
        }
        (Role::Tech, _) if cast().iter().any(|it| it.is_yet_to_go_on) => words::not_on_yet().into(),
        _ => String::new(),
    };
    view! {
        <Group class name scrolls=true>
            <div class="row spread">
                <span class="label">{name}</span>
                <Text class="theatre-note" value=note />
                <Text class="theatre-bonus" value=move || show.read().bonus(role).to_owned() />
            </div>
            <div class="theatre-cast">
                <Each items=cast key=|creative| creative.key let:creative>
                    <Token creative />
                </Each>
                <When test=is_empty>
                    <p class="dim">{empty}</p>
                </When>
            </div>
        </Group>
    }
}

#[component]
fn Token(creative: Signal<CreativeView>) -> impl IntoView {
    let rolling = Rolling::expect();
    let key = creative.read().key;
    let name = move || creative.read().name.clone();
    let description = move || match &*creative.read() {
        it if it.is_yet_to_go_on => Some(words::has_not_been_on().to_owned()),
        it => it.playing(),
    };
    view! {
        <div
            class="token"
            class:token-waiting=move || creative.read().is_yet_to_go_on
            class:token-crossed=move || creative.read().crossed
        >
            <Button
                class="token-who"
                name
                pressed=move || rolling.has_picked(key)
                on_press=move || rolling.pick(key)
                attr:aria-description=description
            >
                <Face look=move || creative.read().look />
                <span class="token-names">
                    <Text class="token-name" own=true value=name />
                    <Text class="token-part" own=true value=move || creative.read().billing.clone() />
                </span>
                <small>
                    <Text own=true value=move || creative.read().bio[BioField::Pronouns].clone() />
                </small>
            </Button>
            <With value=move || creative.read().badge.clone() let:badge>
                <ActionButton
                    class="token-badge"
                    label=move || badge.read().text.clone()
                    name=move || badge.read().spoken.clone()
                    action=move || badge.read().end.clone()
                />
            </With>
        </div>
    }
}

/// L5.
#[component]
fn LightsUp(dealt: Dealt) -> impl IntoView {
    let (_, show) = use_show();
    let can_write = use_context::<ReadOnly>().is_none();
    view! {
        <When
            test=move || show.read().phase != ShowPhase::Casting
            fallback=|| view! { <h2>{words::the_company_is_assembling()}</h2> }
        >
            <div class="stack">
                <div class="label">{words::tech_speaks_first()}</div>
                <h2 class="lead">
                    <Text value=move || show.read().opening.clone() />
                </h2>
                <p class="dim">{words::say_what_they_see()}</p>
                <When test=can_write><OpeningButtons><StuckButton dealt /></OpeningButtons></When>
                <NewParts />
            </div>
        </When>
    }
}

#[component]
fn Roll(latest: Signal<Latest>, dealt: Dealt) -> impl IntoView {
    let (_, show) = use_show();
    // A change of class restarts the tumble, even for the same face twice running.
    let die =
        move || format!("die die-{} die-toss-{}", latest.read().face, latest.read().number % 2);
    // What is dealt takes the place of the sum, so that there is room for it.
    let sum = move || {
        if dealt.0.read().is_empty() { latest.read().arithmetic.clone() } else { String::new() }
    };
    view! {
        <div class="result-die"><span class=die aria-hidden="true" /> <StuckButton dealt /></div>
        <div class="result-words">
            <Paragraph class="label" text=move || latest.read().label.clone() />
            <Paragraph
                class="result-caption"
                text=move || latest.read().effect.map(effect_caption).unwrap_or_default()
            />
            <h2 class="lead">
                <Text value=move || latest.read().instruction.clone() />
            </h2>
            <Paragraph class="result-dealt" text=dealt.0 />
            <Paragraph class="dim result-sum" text=sum />
            <NewParts />
            <Paragraph
                class="result-caption"
                text=move || show.read().conference.clone().unwrap_or_default()
            />
        </div>
    }
}
