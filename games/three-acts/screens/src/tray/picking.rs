//! TR28: one thing to pick, from three that are dealt.

use engine::{DraftName, Edit, Key};
use leptos::prelude::*;
use three_acts::{CardDrafts, DealtIdea, NewCard, PickView, Picked, StoryIntent, Who, Writing};
use web::widgets::*;

use super::{
    card_form::use_card_form,
    parts::{Buttons, Words},
};
use crate::{
    aspect_form::AspectFields,
    context::use_story,
    stuck::{Stuck, Suggestions, ThreeMore, Topic},
};

/// Its children are the way out.
#[component]
pub fn Picking(who: Who, children: ChildrenFn) -> impl IntoView {
    let (_, story) = use_story();
    let pick = move |pick: PickView| {
        let children = children.clone();
        view! { <Pick pick children /> }
    };
    view! { <Rows items=move || Vec::from_iter(story.read().pick(who).cloned()) children=pick /> }
}

#[component]
fn Pick(pick: PickView, children: ChildrenFn) -> impl IntoView {
    let (table, _) = use_story();
    let stuck = Stuck::expect();
    let PickView { by, heading, question, thing, deck, neighbour } = pick;
    let words = view! { <Words label=heading.clone() heading=question.clone() /> };
    if use_context::<ReadOnly>().is_some() {
        return view! { <div class="tray-page">{words}</div> }.into_any();
    }
    let topic = Signal::stored(Topic::Cards { deck, about: heading + &question, other: neighbour });
    // They are never put down, so that Undo brings back the same three.
    Effect::new(move || {
        if !stuck.has_dealt(&topic.read()) {
            stuck.deal(topic.get());
        }
    });
    let take = move |card: DealtIdea| {
        let wording = topic.read().wording(&card);
        let intent = match thing {
            Picked::Name(pc) => {
                StoryIntent::NamePc(pc, Edit { from: String::new(), to: wording.text })
            }
            Picked::Card(NewCard { on, .. }) => StoryIntent::Pick(Writing { by, on, wording }),
        };
        table.send(intent);
    };
    let choice = match thing {
        Picked::Name(pc) => view! {
            <Suggestions topic on_take=take />
            <Buttons><OwnName pc /><ThreeMore topic />{children()}</Buttons>
        }
        .into_any(),
        Picked::Card(card) => {
            view! { <CardChoice by card topic on_take=take children /> }.into_any()
        }
    };
    view! { <div class="tray-page">{words}{choice}</div> }.into_any()
}

#[component]
fn OwnName(pc: Key) -> impl IntoView {
    let (table, _) = use_story();
    let typed = FieldState::edit(DraftName::of("pc", pc), String::new, move |edit| {
        table.submit(StoryIntent::NamePc(pc, edit))
    });
    view! { <Field label=words::characters_name() hint=words::or_type_a_name() typed submit=words::done() /> }
}

#[component]
fn CardChoice(
    by: Who,
    card: NewCard,
    topic: Signal<Topic>,
    #[prop(into)] on_take: Callback<(DealtIdea,)>,
    children: ChildrenFn,
) -> impl IntoView {
    let form = use_card_form(
        CardDrafts::of_answer(by),
        Some(by).into(),
        card.into(),
        true.into(),
        StoryIntent::Pick,
    );
    let is_writing = RwSignal::new(untrack(|| form.has_words()));
    let finish = move || _ = is_writing.try_set(false);
    let dealt = move || {
        let children = children.clone();
        view! {
            <Suggestions topic on_take />
            <Buttons>
                <ThreeMore topic />
                <Button icon=Icon::WRITE label=words::write_my_own() on_press=move || is_writing.set(true) />
                {children()}
            </Buttons>
        }
    };
    let go_back = move || {
        form.clear();
        is_writing.set(false);
    };
    view! {
        <When test=is_writing fallback=dealt>
            <div class="tray-fields"><AspectFields form on=card.on on_enter=finish autofocus=true /></div>
            <Buttons>
                <Button class="go" label=words::add() in_field=true on_press=move || form.text.submit(finish) />
                <Button class="quiet tray-end" label=words::cancel() in_field=true on_press=go_back />
            </Buttons>
        </When>
    }
}
