//! T2: whose turn it is, and its three prompts, each with a suggestion that one tap takes.

use engine::{DraftName, Key};
use leptos::prelude::*;
use three_acts::{
    BuildingView, NewCard, Owner, PromptView, StoryIntent, TurnView, Who, Wording, Writing,
};
use web::{browser::chance, shell::Decks, table::ActionButton, widgets::*};

use super::panel::{AddAspect, Buttons, Words};
use crate::{
    context::use_story,
    dialogs::ReadyButton,
    focus::{Choice, Focus},
};

#[component]
pub fn Building(turn: Signal<TurnView>) -> impl IntoView {
    let (_, story) = use_story();
    let is_table = use_context::<ReadOnly>().is_none();
    let unnamed = Memo::new(move |_| match turn.read().who {
        Who::Pc(key) => {
            story.read().pc(key).filter(|pc| is_table && pc.pc.is_empty()).map(|pc| pc.key)
        }
        Who::Gm => None,
    });
    let prompts = move || {
        let TurnView { who, round, prompts, .. } = turn.get();
        (1..)
            .zip(prompts)
            .filter(|_| unnamed.read().is_none())
            .map(|(number, prompt)| (number, who, round, prompt))
            .collect()
    };
    view! {
        <div class="turn">
            <div class="turn-head">
                <h2 class="lead">
                    <Text value=move || turn.read().heading.clone() /> " "
                    <small><Text value=move || words::round_number(turn.read().round) /></small>
                </h2>
                <Buttons>
                    <ActionButton
                        label=words::next_turn()
                        class=move || if unnamed.read().is_none() { "go" } else { "" }
                        main=true
                        action=move || turn.read().next.clone()
                    />
                    <AddAspect />
                    <ReadyButton />
                </Buttons>
            </div>
            <Rows items=move || Vec::from_iter(unnamed.get()) let:pc><Naming pc /></Rows>
            <Rows items=prompts let:((number, by, _, prompt))>
                <Prompt number by prompt is_table />
            </Rows>
        </div>
    }
}

/// TR1: on phones there are no turns, and each has its own prompts.
#[component]
pub fn BuildingTogether(building: Signal<BuildingView>) -> impl IntoView {
    let (table, story) = use_story();
    let focus = Focus::expect();
    let unnamed = Memo::new(move |_| {
        table.seat().filter(|me| story.read().pc(*me).is_some_and(|pc| pc.pc.is_empty()))
    });
    let sits_out = move || building.read().end_first_round.is_some();
    let remark = move || match story.read().offer.as_ref().map(|it| it.to) {
        _ if sits_out() => words::gm_waits_a_round().into(),
        Some(Owner::Pc(pc)) if Some(pc) != table.seat() => {
            words::offer_waits_for(story.read().name(Who::Pc(pc)))
        }
        _ => String::new(),
    };
    let prompt = move |PromptView { heading, on, kind, .. }| {
        on.map(|on| {
            view! {
                <Button
                    label=heading
                    on_press=move || focus.choose(Choice::Write(NewCard { on, kind }))
                />
            }
        })
    };
    let prompts = move || {
        view! {
            <div class="tray-row">
                <Words heading=words::write_together() text=remark />
                <Buttons>
                    <Rows items=move || building.read().own_prompts.clone() children=prompt />
                    <ActionButton
                        label=words::gm_joins_in()
                        primary=true
                        action=move || building.read().end_first_round.clone()
                    />
                    <When test=move || !building.read().own_prompts.is_empty()>
                        <AddAspect />
                    </When>
                    <When test=focus.acts_for(Who::Gm)>
                        <ReadyButton />
                    </When>
                </Buttons>
            </div>
        }
    };
    view! {
        <Switch on=move || unnamed.get() let:unnamed>
            {unnamed.map_or_else(|| prompts().into_any(), |pc| view! { <Naming pc /> }.into_any())}
        </Switch>
    }
}

#[component]
fn Naming(pc: Key) -> impl IntoView {
    let (table, story) = use_story();
    let decks = Decks::expect();
    let typed = FieldState::edit(DraftName::of("pc", pc), String::new, move |edit| {
        table.submit(StoryIntent::NamePc(pc, edit))
    });
    view! {
        <div class="turn-naming">
            <Field label=words::first_name_your_character() typed submit=words::done()>
                <Button
                    label=words::pick_one_for_me()
                    in_field=true
                    on_press=move || {
                        decks.draw_for(story.read().genre(), "name", move |name| typed.suggest(name))
                    }
                />
            </Field>
        </div>
    }
}

#[component]
fn Prompt(number: usize, by: Who, prompt: PromptView, is_table: bool) -> impl IntoView {
    let PromptView { heading, on, kind, deck, .. } = prompt;
    let body = match on {
        Some(on) if is_table => {
            view! { <Suggestion by card=NewCard { on, kind } deck /> }.into_any()
        }
        Some(_) => ().into_any(),
        None => view! { <p class="dim">{words::nobody_open()}</p> }.into_any(),
    };
    view! {
        <Group class="turn-prompt" name=words::prompt_number(number)>
            <div class="turn-label">{words::numbered(number, heading)}</div>
            {body}
        </Group>
    }
}

#[component]
fn Suggestion(by: Who, card: NewCard, deck: String) -> impl IntoView {
    let (table, story) = use_story();
    let decks = Decks::expect();
    let focus = Focus::expect();
    let idea = RwSignal::new(None::<Wording>);
    let another = Callback::new(move |()| {
        let deck = deck.clone();
        let story = story.read_untracked();
        let other = chance::pick(&story.relations(Some(by), card.on))
            .unwrap_or_else(|| words::someone_here().into());
        decks.draw_for(story.genre(), &deck.clone(), move |drawn| {
            _ = idea.try_set(Some(Wording::from_deck(&deck, drawn, &other)))
        });
    });
    another.run(());
    let suggestion = move |wording: Signal<Wording>| {
        let take = move || {
            table.send_then(
                StoryIntent::Write(Writing { by, on: card.on, wording: wording.get() }),
                move || _ = another.try_run(()),
            )
        };
        let text = move || match wording.get() {
            Wording { npc, text, .. } if npc.is_empty() => text,
            Wording { npc, text, .. } => words::labelled(npc, text),
        };
        view! {
            <Button class="suggestion" on_press=take>
                <Text own=true value=text />
                " "
                <small>{words::tap_to_take_it()}</small>
            </Button>
        }
    };
    view! {
        <With value=move || idea.get() children=suggestion />
        <div class="row even">
            <Button label=words::another() repeats=true on_press=another />
            <Button label=words::write() on_press=move || focus.choose(Choice::Write(card)) />
        </div>
    }
}
