//! T2: round the table, one question at a time.

use leptos::prelude::*;
use three_acts::{CardDrafts, NewCard, Owner, PromptView, StoryIntent, TurnView, Who};
use web::{browser::page, shell::Decks, widgets::*};

use super::{
    building::ReadyButton,
    card_form::{CardIdeas, use_card_form, use_topic},
    parts::{Buttons, Words},
};
use crate::{
    aspect_form::AspectFields,
    context::use_story,
    focus::{Choice, Focus},
    stuck::{Stuck, StuckButton},
};

#[component]
pub fn Round(turn: Signal<TurnView>) -> impl IntoView {
    let (_, story) = use_story();
    let decks = Decks::expect();
    let genre = story.read().genre().to_owned();
    let asks = awaited(async move { decks.file_for(&genre).await.cards("ask") });
    let is_typing = StoredValue::new(false);
    let step = move |(at, prompt): (usize, PromptView)| {
        view! {
            <li class:turn-done=move || { at < turn.read().at } aria-current=move || (at == turn.read().at).then_some("step")>
                {Icon::CHECK.view()}
                <Text value=prompt.label />
            </li>
        }
    };
    view! {
        <div class="tray-page">
            <div class="turn">
                <span class="person">
                    <Face look=move || story.read().look(turn.read().who) />
                    <Text value=move || turn.read().heading.clone() />
                </span>
                <ol><Rows items=move || turn.get().prompts.into_iter().enumerate().collect() children=step /></ol>
            </div>
            <Switch on=move || turn.with(|it| (it.who, it.round, it.at)) let:((by, _, at))>
                <Question turn by at asks is_typing />
            </Switch>
        </div>
    }
}

#[component]
fn Question(
    turn: Signal<TurnView>,
    by: Who,
    at: usize,
    #[prop(into)] asks: Signal<Option<Vec<String>>>,
    /// The last answer was given with the keyboard up, so the rest of that turn keeps it.
    is_typing: StoredValue<bool>,
) -> impl IntoView {
    let (table, story) = use_story();
    let focus = Focus::expect();
    let decks = Decks::expect();
    let stuck = Stuck::expect();
    // It stays as it was asked, while its answer is on its way.
    let Some(prompt) = turn.read_untracked().prompt().cloned().map(StoredValue::new) else {
        return ().into_any();
    };
    let card = Signal::derive(move || {
        let PromptView { on, kind, .. } = prompt.get_value();
        match focus.choice() {
            Some(Choice::TieTo(pc)) => NewCard { on: Owner::Pc(pc), kind },
            _ => NewCard { on: on.unwrap_or(Owner::World), kind },
        }
    });
    let is_offer = move || card.read().on.needs_consent(by);
    let question = Signal::derive(move || {
        let other = match card.read().on {
            Owner::Pc(pc) if is_offer() => Some(story.read().name(Who::Pc(pc)).to_owned()),
            _ => None,
        };
        let asks = asks.get().unwrap_or_default();
        prompt.read_value().question(&asks, other, &decks.avoided())
    });
    if use_context::<ReadOnly>().is_some() {
        return view! { <Words heading=question /> }.into_any();
    }

    let is_free = Signal::derive(move || !is_offer());
    let answer = move |writing| {
        is_typing.set_value(page::find(".tray textarea:focus").is_some());
        StoryIntent::Answer(by, at, Some(writing))
    };
    let form = use_card_form(CardDrafts::of_answer(by), Some(by).into(), card, is_free, answer);
    let topic = use_topic(Some(by).into(), card, prompt.get_value().deck.into());
    let add = move || form.text.submit(|| {});
    let on_enter = move || {
        if is_offer() {
            add();
        }
    };
    let skip = move || {
        form.clear();
        table.send(StoryIntent::Answer(by, at, None));
    };
    view! {
        <When
            test=move || !stuck.has_dealt(&topic.read())
            fallback=move || view! { <CardIdeas form topic heading=question /> }
        >
            <Words heading=question text=move || if is_offer() { words::tap_a_face_to_choose() } else { "" } />
            <div class="tray-fields"><AspectFields form on=move || card.read().on on_enter autofocus={at > 0 && is_typing.get_value()} /></div>
            <Buttons>
                <Button class="go" label=move || if is_offer() { words::offer() } else { words::add() } in_field=true on_press=add />
                <StuckButton topic />
                <Button class="quiet" label=words::skip() in_field=true on_press=skip />
                <ReadyButton />
            </Buttons>
        </When>
    }
    .into_any()
}
