use engine::Key;
use leptos::prelude::*;
use three_acts::{CardKind, CardView, Owner, Stance, wording::stance_name};
use web::{browser::page, widgets::*};

use crate::{context::use_story, focus::Focus};

/// A context: the card that has most lately been added to the board. Those that were there when it
/// was first drawn do not count.
#[derive(Clone, Copy)]
pub struct Newest {
    pub card: Memo<Option<Key>>,
}

impl Newest {
    pub fn provide() {
        let (_, story) = use_story();
        let latest = move || story.read().cards().map(|card| card.key).max();
        let at_first = untrack(latest);
        provide_context(Self {
            card: Memo::new(move |_| latest().filter(|it| Some(*it) > at_first)),
        });
    }
}

/// One aspect. What a tap on it means depends on what is going on.
#[component]
pub fn Card(card: Signal<CardView>) -> impl IntoView {
    let focus = Focus::expect();
    let newest = expect_context::<Newest>().card;
    let key = card.read().key;
    let is_chosen = Memo::new(move |_| focus.is_on_card(key));
    let class = Memo::new(move |_| {
        let card = card.read();
        let states = [
            (card.kind == CardKind::Concept, " card-concept"),
            (card.owner == Owner::World, " card-world"),
            (card.owner == Owner::Rules, " card-rule"),
            (card.tapped == Some(Stance::Positive), " card-helps"),
            (card.tapped == Some(Stance::Negative), " card-hurts"),
            (card.holds && card.tapped.is_none(), " card-holds"),
            (card.pinned || card.in_focus, " card-pinned"),
            (is_chosen.get(), " card-chosen"),
            (newest.get() == Some(key), " card-new"),
        ];
        String::from_iter(states.into_iter().filter(|(holds, _)| *holds).map(|(_, class)| class))
    });
    if newest.get() == Some(key) {
        page::reveal(".card-new");
    }
    view! {
        <Button
            class=move || format!("card{}", class.read())
            name=move || spoken(&card.read())
            on_press=move || focus.tap_card(key)
        >
            <Text class="card-text" own=true value=move || card.read().shown.clone() />
            <Mark icon=move || mark(&card.read()) />
        </Button>
    }
}

/// The small picture on a card. It takes the same room whatever it is, so that no word moves.
#[component]
pub fn Mark(#[prop(into)] icon: Signal<Option<Icon>>) -> impl IntoView {
    view! {
        <svg class="icon card-mark" aria-hidden="true">
            <use href=move || icon.get().map(Icon::href) />
        </svg>
    }
}

pub fn kind_mark(kind: CardKind) -> Option<Icon> {
    match kind {
        CardKind::Relationship => Some(Icon::HEART),
        CardKind::Trouble => Some(Icon::WARNING),
        CardKind::Power => Some(Icon::SPARK),
        CardKind::Absolute => Some(Icon::INFINITY),
        CardKind::Concept | CardKind::Plain => None,
    }
}

fn mark(card: &CardView) -> Option<Icon> {
    match (card.tapped, card.owner) {
        (Some(Stance::Positive), _) => Some(Icon::PLUS),
        (Some(Stance::Negative), _) => Some(Icon::MINUS),
        (_, Owner::Rules) => Some(Icon::RULES),
        _ => kind_mark(card.kind),
    }
}

/// "Trouble: Vain. − Hurts".
pub fn spoken(card: &CardView) -> String {
    let states = [
        card.tapped.map(stance_name),
        (card.holds && card.tapped.is_none()).then(words::stays_true),
        card.pinned.then(words::pinned),
        card.in_focus.then(words::the_scene_is_about_it),
    ];
    states
        .into_iter()
        .flatten()
        .fold(words::labelled(&card.label, &card.shown), words::card_with_state)
}
