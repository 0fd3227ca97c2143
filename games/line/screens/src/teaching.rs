//! What the display shows beside the stage, and how the tablet puts something there.

use engine::{DraftName, Intent, Posting, phrases::minutes_and_seconds};
use leptos::prelude::*;
use line::{
    Role, StageAction,
    wording::{action_name, premise},
};
use web::{shell::Decks, widgets::*};

use super::context::use_show;

/// The seven actions, by role.
#[component]
fn Cribs() -> impl IntoView {
    let crib = |(role, name): (Role, &'static str)| {
        let action = |action| {
            view! {
                <p>
                    <b>{action_name(action)}</b>
                    " "
                    <span class="dim">{premise(action)}</span>
                </p>
            }
        };
        view! {
            <div class="blackboard-crib">
                <div class="label">{name}</div>
                {role.actions().map(action).collect_view()}
            </div>
        }
    };
    let roles = [(Role::Acting, words::on_stage()), (Role::Tech, words::on_tech())];
    view! { <div>{roles.map(crib).into_iter().collect_view()}</div> }
}

#[component]
pub fn Blackboard() -> impl IntoView {
    let (_, show) = use_show();
    view! {
        <Group class="roller blackboard" name=words::the_actions() scrolls=true>
            <With value=move || show.read().posted.clone() let:posted>
                <div class="blackboard-notice" class:blackboard-count=move || posted.read().is_counting>
                    <h2><Text value=move || posted.read().heading.clone() /></h2>
                    <Rows items=move || posted.read().lines.clone() let:line><p>{line}</p></Rows>
                </div>
            </With>
            <Cribs />
        </Group>
    }
}

#[component]
pub fn OnTheDisplay() -> impl IntoView {
    let (table, show) = use_show();
    let dialogs = Dialogs::expect();
    let decks = Decks::expect();
    let post = move |label: String, posting: Posting| {
        view! {
            <Button
                label
                on_press=move || {
                    table.send_then(Intent::Post(posting.clone()), move || dialogs.close())
                }
            />
        }
    };
    let rule = move |action: Option<StageAction>| {
        post(
            action.map_or(words::how_to_roll(), action_name).into(),
            Posting::Rule(action.map(|it| it.id().into())),
        )
    };
    let countdown = move |minutes: u32| {
        post(minutes_and_seconds(minutes * 60), Posting::Countdown(minutes * 60))
    };
    let idea = FieldState::add(DraftName::new("posting"), move |idea| {
        table.submit(Intent::Post(Posting::Idea(idea)))
    });
    view! {
        <With value=move || show.read().posted.clone() let:posted>
            <div class="row">
                <Text class="gap" value=move || words::display_shows(&posted.read().heading) />
                {post(words::take_it_down().into(), Posting::Nothing)}
            </div>
        </With>
        <Group class="grid" name=words::a_rule()>
            <h3 class="label grid-name">{words::a_rule()}</h3>
            {[None].into_iter().chain(StageAction::ALL.map(Some)).map(rule).collect_view()}
        </Group>
        <Group class="grid" name=words::a_countdown()>
            <h3 class="label grid-name">{words::a_countdown()}</h3>
            {[1, 2, 5, 10].map(countdown).into_iter().collect_view()}
        </Group>
        <Field
            label=words::an_idea()
            hint=words::an_idea_hint()
            typed=idea
            submit=words::show()
            on_suggest=move || decks.draw("line", "prop", move |card| idea.suggest(card))
            on_enter=move || dialogs.close()
        />
    }
}
