//! Between scenes: who calls the next, and the end of the Act.

use engine::DraftName;
use leptos::prelude::*;
use three_acts::{BetweenView, DealtIdea, SceneCall, StoryIntent, Who};
use web::{table::ActionButton, widgets::*};

use super::{
    offer::AfterOffers,
    parts::{AddACard, Buttons, LabelledButton, RecountField, Words},
};
use crate::{
    context::use_story,
    dialogs::SlotTime,
    focus::Focus,
    stuck::{PutDown, Stuck, StuckButton, Suggestions, ThreeMore, Topic},
};

#[component]
pub fn Between(between: Signal<BetweenView>) -> impl IntoView {
    let (table, story) = use_story();
    let focus = Focus::expect();
    let stuck = Stuck::expect();
    let topic = Signal::derive(move || Topic::Scenes(between.read().deck.clone()));
    let take = move |idea: DealtIdea| {
        let call = story.read().scene_for(&idea, focus.me());
        let taken = topic.get();
        table.send_then(StoryIntent::CallDealt(call, idea), move || stuck.put_down(&taken));
    };
    let draw = move |(glimpse, is_stuck)| match glimpse {
        Some(who) => view! { <Glimpse between who /> }.into_any(),
        None if is_stuck => view! {
            <Suggestions topic on_take=take />
            <Buttons><ThreeMore topic /><PutDown topic /></Buttons>
        }
        .into_any(),
        None => view! { <NextScene between topic /> }.into_any(),
    };
    view! {
        <div class="tray-page">
            <Switch on=move || (between.read().glimpse, stuck.has_dealt(&topic.read())) children=draw />
        </div>
    }
}

#[component]
fn NextScene(between: Signal<BetweenView>, topic: Signal<Topic>) -> impl IntoView {
    let (_, story) = use_story();
    let focus = Focus::expect();
    let is_table = use_context::<ReadOnly>().is_none();
    let open_finale = move || between.read().open_finale.clone();
    let next = move || match focus.me() {
        _ if open_finale().is_some() => None,
        Some(me) => Some((words::call_a_scene().into(), me)),
        None => between.read().next.clone(),
    };
    let is_due = move || match focus.me() {
        Some(me) => story.read().purse(me).is_some_and(|it| it.pass.is_some()),
        None => true,
    };
    let line = move || match story.read().recount {
        Some(_) if is_table => String::new(),
        _ => between.read().line.clone(),
    };
    view! {
        <RecountField />
        <Words heading=move || between.read().heading.clone() text=line />
        <Buttons>
            <ActionButton label=words::the_finale() primary=true action=open_finale />
            <With value=next let:next>
                <Button
                    class=move || if is_due() { "go" } else { "" }
                    label=move || next.read().0.clone()
                    main=true
                    on_press=move || focus.propose(SceneCall::by(next.get().1))
                />
            </With>
            <When test=move || between.with(|it| it.next.is_some() || !it.is_closing)><StuckButton topic /></When>
            <AddACard />
            <When test=focus.acts_for(Who::Gm)><GmsButtons between /></When>
        </Buttons>
    }
}

#[component]
fn GmsButtons(between: Signal<BetweenView>) -> impl IntoView {
    let (_, story) = use_story();
    view! {
        <When test=move || story.read().slot.is_late>
            <DialogButton icon=Icon::CLOCK label=words::short_of_time()><SlotTime /></DialogButton>
        </When>
        <AfterOffers is_needed=move || between.read().is_closing>
            <LabelledButton
                class=move || if between.read().next.is_none() { "go tray-first" } else { "quiet tray-end" }
                main=true
                action=move || Some(between.read().end.clone())
            />
        </AfterOffers>
    }
}

/// TR30: one person's sentence, in a montage.
#[component]
fn Glimpse(between: Signal<BetweenView>, who: Who) -> impl IntoView {
    let (table, _) = use_story();
    let focus = Focus::expect();
    let name = DraftName { field: "glimpse".into(), of: who.actor().seat() };
    let typed =
        FieldState::add(name, move |sentence| table.submit(StoryIntent::Glimpse(who, sentence)));
    view! {
        <Words heading=move || between.read().heading.clone()>
            <When test=focus.acts_for(who)>
                <Field label=words::your_sentence() hint=words::say_it_or_write_it() typed />
            </When>
        </Words>
        <Buttons>
            <When test=focus.acts_for(who)>
                <Button class="go" label=words::next() in_field=true on_press=move || typed.submit(|| {}) />
            </When>
            <When test=focus.acts_for(Who::Gm)><GmsButtons between /></When>
        </Buttons>
    }
}
