//! What a tap on a face opens: which lines of a bio, which action, and which face of the die.

use engine::{Action, phrases::signed};
use leptos::prelude::*;
use line::{
    CreativeView, Effect as Cue, Hook, Role, StageAction,
    wording::{action_name, effect_name, field_label, premise},
};
use web::{shell::SettingSwitch, table::ActionButton, widgets::*};

use super::{
    bio::{BioButton, StayOnTech},
    context::use_show,
    parts::PartButton,
    rolling::{Question, Rolling},
};

/// It covers the lower half of the theatre.
#[component]
pub fn Roller() -> impl IntoView {
    let rolling = Rolling::expect();
    view! {
        <Each items=move || Vec::from_iter(rolling.roller()) key=|roller| roller.key let:roller>
            <Group class="roller roller-sheet" name=words::roll() scrolls=true><Plan roller /></Group>
        </Each>
    }
}

#[component]
pub fn Plan(roller: Signal<CreativeView>) -> impl IntoView {
    let rolling = Rolling::expect();
    let (table, _) = use_show();
    let is_first = move || rolling.question() == Question::Action;
    let heading = move || match rolling.question() {
        Question::Action | Question::More => roller.get().short_name,
        Question::Cue => words::ask_cue(&roller.read().short_name),
        Question::Face(..) => words::ask_face(&roller.read().short_name),
    };
    let answers = move |question: Signal<Question>| match question.get() {
        Question::Action => view! { <Hooks roller /> <Moves roller /> }.into_any(),
        Question::More => view! { <More roller /> }.into_any(),
        Question::Cue => view! { <CueBoard /> }.into_any(),
        Question::Face(action, cue) => view! { <Faces action cue /> }.into_any(),
    };
    view! {
        <div class="roller-head" hidden=move || table.is_seat() && is_first()>
            <Face look=move || roller.read().look />
            <h2><Text own=true value=heading /></h2>
            <When test=move || is_first() && !table.is_seat()>
                <When test=move || roller.read().role == Some(Role::Acting)><PartButton actor=roller /></When>
                <Button class="quiet roller-more" label=words::more() on_press=move || rolling.ask(Question::More) />
            </When>
            <Button class="quiet roller-close" icon=Icon::CLOSE label=words::close() on_press=move || rolling.cancel() />
        </div>
        <Each items=move || vec![rolling.question()] key=std::mem::discriminant children=answers />
    }
}

/// LR2.
#[component]
fn Hooks(roller: Signal<CreativeView>) -> impl IntoView {
    let rolling = Rolling::expect();
    let hook = move |hook: Hook| {
        let line = move || {
            Some(roller.read().bio[hook.field()].clone())
                .filter(|line| !line.is_empty())
                .unwrap_or(words::say_it_aloud().into())
        };
        view! {
            <Button
                class=if hook.modifier() < 0 { "roller-hook roller-hook-minus" } else { "roller-hook" }
                pressed=move || rolling.hooks.read().contains(&hook)
                on_press=move || toggle(&mut rolling.hooks.write(), hook)
            >
                <b>{signed(hook.modifier())}</b>
                <span>
                    <span class="label">{field_label(hook.field())}</span>
                    <Text own=true value=line />
                </span>
            </Button>
        }
    };
    view! {
        <p class="dim roller-hint">{words::tick_what_fits()}</p>
        <div class="roller-hooks">{Hook::ALL.map(hook).into_iter().collect_view()}</div>
    }
}

#[component]
fn Moves(roller: Signal<CreativeView>) -> impl IntoView {
    let rolling = Rolling::expect();
    let action = move |offered: Signal<(StageAction, Action)>| {
        let action = offered.read().0;
        let blocked = move || offered.read().1.refusal.clone();
        view! {
            <Button label=action_name(action) name=action_name(action) primary=true blocked on_press=move || rolling.throw(action, None)>
                <small>{premise(action)}</small>
            </Button>
            <When test={action == StageAction::Cue}>
                <Button class="roller-board" label=words::cue_board() about=words::cue_board_premise() blocked on_press=move || rolling.ask(Question::Cue) />
            </When>
        }
    };
    view! {
        <ActionButton class="roller-resume" label=words::resume_to_roll() primary=true action=move || roller.read().resume.clone() />
        <div class="roller-moves">
            <Each items=move || roller.read().actions.clone() key=|(action, _)| *action as u8 children=action />
        </div>
    }
}

#[component]
fn More(roller: Signal<CreativeView>) -> impl IntoView {
    let rolling = Rolling::expect();
    let key = roller.read().key;
    let overrule = move || match roller.read().role {
        Some(Role::Acting) => words::move_to_tech(),
        _ => words::move_on_stage(),
    };
    view! {
        <div class="roller-others">
            <ActionButton label=overrule action=move || roller.read().overrule.clone() then=move || rolling.cancel() />
            <BioButton label=words::bio() creative=key />
            <StayOnTech creative=roller />
            <SettingSwitch label=words::real_die() setting=|all| &mut all.real_die />
        </div>
    }
}

#[component]
fn CueBoard() -> impl IntoView {
    let rolling = Rolling::expect();
    let (table, _) = use_show();
    let button = move |cue: Cue| {
        let kind = if cue.is_light() { words::cue_is_light() } else { words::cue_is_sound() };
        view! { <Button label=effect_name(cue) about=kind on_press=move || rolling.fire(cue) /> }
    };
    view! {
        <div class="roller-cues">{Cue::ALL.map(button).into_iter().collect_view()}</div>
        <When test=!table.is_seat()>
            <SettingSwitch label=words::play_sounds() setting=|all| &mut all.sound />
        </When>
    }
}

#[component]
fn Faces(action: StageAction, cue: Option<Cue>) -> impl IntoView {
    let rolling = Rolling::expect();
    let faces = rolling.plan(action, cue).into_iter().flat_map(|plan| plan.by_face()).map(
        move |(face, plan)| {
            view! {
                <Button name=words::rolled(face) on_press=move || rolling.roll(plan.clone())>
                    <span class=format!("die die-{face}") aria-hidden="true" />
                </Button>
            }
        },
    );
    view! { <div class="roller-faces">{faces.collect_view()}</div> }
}
