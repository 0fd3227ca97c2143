use engine::Key;
use leptos::prelude::*;
use three_acts::{CardKind, CardView, Owner, Stance, wording::stance_name};
use web::{browser::page, widgets::*};

use crate::{
    aspect_form::{RULE_MARK, kind_mark},
    focus::{Choice, Focus},
};

/// A context: the card that has most lately been added to the board. Those that were there when it
/// was first drawn do not count.
#[derive(Clone, Copy)]
pub struct Newest {
    pub card: Memo<Option<Key>>,
}

/// One aspect. What a tap on it means depends on what is going on.
#[component]
pub fn Card(card: Signal<CardView>) -> impl IntoView {
    let focus = Focus::expect();
    let newest = expect_context::<Newest>().card;
    let key = card.read().key;
    let class = Memo::new(move |_| {
        let card = card.read();
        let states = [
            (card.kind == CardKind::Concept, " card-concept"),
            (card.kind == CardKind::Trouble, " card-trouble"),
            (card.owner == Owner::World, " card-world"),
            (card.owner == Owner::Rules, " card-rule"),
            (card.tapped == Some(Stance::Positive), " card-helps"),
            (card.tapped == Some(Stance::Negative), " card-hurts"),
            (card.holds && card.tapped.is_none(), " card-holds"),
            (card.pinned || card.in_focus, " card-pinned"),
            (
                matches!(focus.choice(), Some(Choice::Card(it) | Choice::WhoseTap(it)) if it == key),
                " card-chosen",
            ),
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
            <Text class="card-mark" value=move || mark(&card.read()) />
            <Text class="card-text" own=true value=move || card.read().shown.clone() />
        </Button>
    }
}

fn mark(card: &CardView) -> &'static str {
    match (card.tapped, card.owner) {
        (Some(Stance::Positive), _) => "+",
        (Some(Stance::Negative), _) => "−",
        (_, Owner::Rules) => RULE_MARK,
        (_, Owner::World) => "",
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
