//! Writing a new card, when nobody has asked for one.

use leptos::prelude::*;
use three_acts::{CardDrafts, CardKind, NewCard, Owner, StoryIntent, Who, Writing};
use web::{browser::page, widgets::*};

use super::{
    card_form::{CardIdeas, unfinished_card, use_card_form, use_topic},
    parts::{Buttons, Cancel, Words},
};
use crate::{
    aspect_form::{AspectFields, AspectForm},
    context::use_story,
    focus::{Choice, Focus},
    stuck::{Stuck, StuckButton},
};

/// On a phone a card is by that seat, and while building by whoever's turn it is. Where it has a
/// price or would need consent, nobody is assumed: the tablet asks who is writing it.
#[component]
pub fn Composer(card: Signal<NewCard>) -> impl IntoView {
    let (table, story) = use_story();
    let focus = Focus::expect();
    let stuck = Stuck::expect();
    let notices = Notices::expect();
    let typist = story.read().turn().map(|turn| focus.me().unwrap_or(turn.who));
    // Words that were left half typed come back about the same thing, unless another was asked for.
    if let Some(earlier) = unfinished_card(typist)
        .filter(|it| card.read().on == Owner::World && story.read().is_on_board(it.on))
    {
        focus.choose(Choice::Write(earlier));
    }
    let on = Memo::new(move |_| card.read().on);
    let writer =
        Signal::derive(move || focus.me().or(typist.filter(|by| !on.get().needs_consent(*by))));
    let is_free = Signal::derive(move || {
        typist.and(writer.get()).is_some_and(|by| !on.get().needs_consent(by))
    });
    let form = use_card_form(CardDrafts::of(typist), writer, card, is_free, StoryIntent::Write);
    let topic = use_topic(writer, card, Signal::derive(move || card.get().deck().into()));
    let is_asking = RwSignal::new(false);

    // By the time that a phone is answered, it may have closed this, or begun another card.
    let finish = move || {
        if !is_asking.is_disposed() && !untrack(|| form.has_words()) {
            focus.clear();
        }
    };
    let add_button = move |by: Who| {
        let writing = move || Writing { by, on: on.get(), wording: form.read() };
        let action = Memo::new(move |_| {
            table.action(if form.has_words() {
                StoryIntent::Write(writing())
            } else {
                StoryIntent::WriteBlank(writing())
            })
        });
        let label = move || match (form.has_words(), writer.get()) {
            (false, Some(_)) => blank_label(story.read().card_price(by, on.get())),
            _ if is_free.get() => words::add().into(),
            _ => story.read().label_to_add(&writing()),
        };
        let add = move || {
            let intent = action.get().intent;
            when_ready(form.text.send_with(|| table.submit(intent)), move |outcome| {
                outcome.map_or_else(|reason| notices.toast(reason), |()| finish())
            });
        };
        let class = move || {
            if form.has_words() && writer.get().is_some() {
                "go composer-add"
            } else {
                "composer-add"
            }
        };
        view! { <Button label class in_field=true blocked=move || action.read().refusal.clone() on_press=add /> }
    };
    let ask = move || {
        is_asking.set(true);
        page::focus_control_soon(".composer-add");
    };
    let on_enter = move || match writer.get() {
        _ if !form.has_words() => focus.clear(),
        Some(_) if is_free.get() => form.text.submit(finish),
        Some(_) => page::focus_control(".composer-add"),
        None => ask(),
    };
    let ask_button = move || {
        let label =
            move || if form.has_words() { words::add() } else { words::leave_it_blank_for_now() };
        view! { <Button class=move || if form.has_words() { "go" } else { "" } label in_field=true on_press=ask /> }
    };
    let writing = move || {
        view! {
            <Subject card form />
            <div class="tray-fields"><AspectFields form on on_enter autofocus=true /></div>
            <Buttons>
                <Switch on=move || writer.get() let:writer>
                    {writer.map_or_else(|| ask_button().into_any(), |by| add_button(by).into_any())}
                </Switch>
                <StuckButton topic />
                <Cancel label=words::close() />
            </Buttons>
        }
    };
    let asking = move || {
        view! {
            <Words label=move || if form.has_words() { form.read().shown() } else { words::blank_card().into() } heading=words::who_is_writing_it() />
            <Buttons>
                <Rows items=move || story.read().writers(on.get(), !form.has_words()) children=add_button />
                <Button class="quiet tray-end" label=words::back() on_press=move || is_asking.set(false) />
            </Buttons>
        }
    };
    let draw = move |(is_asking, is_stuck)| match (is_asking, is_stuck) {
        (true, _) => asking().into_any(),
        (_, true) => {
            view! { <CardIdeas form topic heading=words::add_an_aspect().to_owned() /> }.into_any()
        }
        _ => writing().into_any(),
    };
    view! {
        <Group class="tray-page composer" name=words::add_an_aspect()>
            <Switch on=move || (is_asking.get(), stuck.has_dealt(&topic.read())) children=draw />
        </Group>
    }
}

/// What the card is about, and as what.
#[component]
fn Subject(card: Signal<NewCard>, form: AspectForm) -> impl IntoView {
    let (_, story) = use_story();
    let focus = Focus::expect();
    view! {
        <div class="row composer-subject">
            <Select
                label=words::about()
                options=move || story.read().owners()
                chosen=move || card.read().on
                on_choose=move |on| focus.write_about(on)
            />
            <When test=move || card.read().on.is_character()>
                <Select
                    label=words::kind()
                    options=|| CardKind::ALL.map(|kind| (kind, kind.name().into())).into()
                    chosen=move || form.kind.get()
                    on_choose=move |kind| focus.choose(Choice::Write(NewCard { kind, ..card.get() }))
                />
            </When>
            <When test=move || focus.me().is_none() && card.read().on == Owner::World>
                <p class="dim">{words::tap_a_name_to_write()}</p>
            </When>
        </div>
    }
}

fn blank_label(price: u32) -> String {
    match price {
        0 => words::leave_it_blank_for_now().into(),
        points => words::leave_blank_for(points),
    }
}
