//! The panel that makes a roll: which lines of a bio, which action, and which face.

use engine::{Action, phrases::signed};
use leptos::prelude::*;
use line::{
    CreativeView, Effect as Cue, Hook, Role, StageAction,
    wording::{action_name, effect_name, field_label, premise},
};
use web::{browser::audio, shell::SettingSwitch, table::ActionButton, widgets::*};

use super::{
    bio::BioButton,
    company::CompanyButton,
    context::use_show,
    prompts::{Ideas, QuotesButton},
    rolling::{Question, Rolling},
    teaching::Cribs,
};

#[component]
pub fn Roller() -> impl IntoView {
    let rolling = Rolling::expect();
    let is_picked = Memo::new(move |_| rolling.roller().is_some());
    view! {
        <Group
            class=move || if is_picked.get() { "roller roller-picked" } else { "roller" }
            name=words::roll()
            scrolls=true
        >
            <Each items=move || Vec::from_iter(rolling.roller()) key=|roller| roller.key let:roller>
                <Plan roller />
            </Each>
            // It stays in the page, since building it again would slow every roll.
            <div class="roller-idle" hidden=is_picked>
                <Idle />
            </div>
        </Group>
    }
}

#[component]
fn Idle() -> impl IntoView {
    let (_, show) = use_show();
    view! {
        <h2>{words::tap_a_name_to_roll()}</h2>
        <p class="dim roller-hint">{words::no_turns()}</p>
        <Cribs />
        <div class="grid">
            <DialogButton label=words::give_me_an_idea()>
                <Ideas />
            </DialogButton>
            <QuotesButton label=words::write_a_line_down() />
            <CompanyButton />
            <SettingSwitch label=words::cue_board() setting=|all| &mut all.cue_board />
            <ActionButton label=words::curtain_call() action=move || show.read().end.clone() />
        </div>
    }
}

#[component]
pub fn Plan(roller: Signal<CreativeView>) -> impl IntoView {
    let rolling = Rolling::expect();
    let (table, _) = use_show();
    let heading = move || match rolling.question() {
        Question::Action => words::ask_hooks(&roller.read().name),
        Question::Cue => words::ask_cue(&roller.read().name),
        Question::Face(..) => words::ask_face(&roller.read().name),
    };
    let answers = move |question: Signal<Question>| match question.get() {
        Question::Action => view! { <Moves roller /> }.into_any(),
        Question::Cue => view! { <CueBoard /> }.into_any(),
        Question::Face(action, cue) => view! { <Faces action cue /> }.into_any(),
    };
    view! {
        <div class="row tight" hidden=move || table.is_seat() && rolling.question() == Question::Action>
            <h2 class="gap">
                <Text value=heading />
            </h2>
            <Button
                label="✕"
                class="quiet"
                name=words::cancel()
                on_press=move || rolling.cancel()
            />
        </div>
        <Each items=move || vec![rolling.question()] key=std::mem::discriminant children=answers />
    }
}

#[component]
fn Moves(roller: Signal<CreativeView>) -> impl IntoView {
    let rolling = Rolling::expect();
    let (table, _) = use_show();
    let hook = move |hook: Hook| {
        let line = move || {
            Some(roller.read().bio[hook.field()].clone())
                .filter(|line| !line.is_empty())
                .unwrap_or(words::say_it_aloud().into())
        };
        view! {
            <Button
                class=if hook.modifier() < 0 {
                    "roller-hook roller-hook-minus"
                } else {
                    "roller-hook"
                }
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
    let action = move |offered: Signal<(StageAction, Action)>| {
        let action = offered.read().0;
        view! {
            <Button
                label=action_name(action)
                name=action_name(action)
                primary=true
                blocked=move || offered.read().1.refusal.clone()
                on_press=move || rolling.choose(action)
            >
                <small>{premise(action)}</small>
            </Button>
        }
    };
    let overrule = move || {
        if roller.read().role == Some(Role::Acting) {
            words::move_to_tech()
        } else {
            words::move_on_stage()
        }
    };
    view! {
        <div class="roller-plan">
            <div class="stack">{Hook::ALL.map(hook).into_iter().collect_view()}</div>
            <div class="stack">
                <ActionButton
                    label=words::resume_to_roll()
                    primary=true
                    action=move || roller.read().resume.clone()
                />
                <div class="label" hidden=move || roller.read().resume.is_some()>
                    {words::tap_an_action_to_roll()}
                </div>
                <div class="roller-moves">
                    <Each
                        items=move || roller.read().actions.clone()
                        key=|(action, _)| *action as u8
                        children=action
                    />
                </div>
                <div class="row even" hidden=table.is_seat()>
                    <SettingSwitch label=words::real_die() setting=|all| &mut all.real_die />
                    <BioButton label=words::bio() creative=roller.read().key />
                    <ActionButton
                        label=overrule
                        action=move || roller.read().overrule.clone()
                        then=move || rolling.cancel()
                    />
                </div>
            </div>
        </div>
    }
}

#[component]
fn CueBoard() -> impl IntoView {
    let rolling = Rolling::expect();
    let button = move |cue: Cue| {
        let fire = move || {
            audio::wake();
            rolling.throw(StageAction::Cue, Some(cue));
        };
        view! {
            <Button label=effect_name(cue) name=effect_name(cue) on_press=fire>
                <small>
                    {if cue.is_light() { words::cue_is_light() } else { words::cue_is_sound() }}
                </small>
            </Button>
        }
    };
    view! {
        <div class="roller-cues">{Cue::ALL.map(button).into_iter().collect_view()}</div>
        <Button label=words::something_else() on_press=move || rolling.throw(StageAction::Cue, None) />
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
