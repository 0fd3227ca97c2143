//! A scanned card on its way into the game, by the ordinary rules.

use engine::{Intent, card_code::QrPayload};
use leptos::prelude::*;

use super::{action::ActionButton, context::Table};
use crate::{
    cards::{CardName, ScanAnother, Scanner, UselessCard},
    games,
    widgets::*,
};

/// Its children say what is on the card. With no `ways` to bring it in, it is here already.
#[component]
pub fn ScannedCard(
    #[prop(into)] name: String,
    ways: Vec<(String, Intent)>,
    children: Children,
) -> impl IntoView {
    let table = Table::expect();
    let scanner = Scanner::expect();
    let way = |(label, intent): (String, Intent)| {
        let action = table.action(intent);
        let done = words::card_is_in(&name);
        view! {
            {action.refusal.clone().map(|reason| view! { <p class="warning">{reason}</p> })}
            <ActionButton label action primary=true then=move || scanner.next(&done) />
        }
    };
    let already = ways.is_empty().then(|| view! { <p class="big">{words::card_already_in()}</p> });
    let ways = ways.into_iter().map(way).collect_view();
    view! {
        <CardName name />
        {children()}
        {already}
        <Actions>{ways} <ScanAnother /></Actions>
    }
}

/// One that this table's game cannot read as a player's.
#[component]
pub fn WrongCard(card: QrPayload) -> impl IntoView {
    let why = if games::all().any(|game| game.features.cast_card == Some(card.kind())) {
        words::card_is_a_cast()
    } else if Table::expect().game.features.cards.contains(&card.kind()) {
        words::code_unknown()
    } else {
        words::card_of_other_game()
    };
    view! { <UselessCard why /> }
}
