//! A scanned card on its way into the game, by the ordinary rules.

use leptos::prelude::*;
use table_read::{cards::QrPayload, session::Intent, words};

use super::{context::Table, offer::ActionButton};
use crate::ui::{cards::Scanner, widgets::*};

/// Its children say what is on the card. With no `ways` to bring it in, it is here already.
#[component]
pub fn ScannedCard(
    card: QrPayload,
    ways: Vec<(String, Intent)>,
    children: Children,
) -> impl IntoView {
    let (table, scanner) = (Table::expect(), Scanner::expect());
    let way = |(label, intent): (String, Intent)| {
        let (offer, done) = (table.offer(intent), words::card_is_in(card.name()));
        view! {
            {offer.refusal.clone().map(|reason| view! { <p class="warning">{reason}</p> })}
            <ActionButton label offer primary=true then=move || scanner.next(&done) />
        }
    };
    let already = ways.is_empty().then(|| view! { <p class="big">{words::card_already_in()}</p> });
    let ways = ways.into_iter().map(way).collect_view();
    view! {
        {children()}
        {already}
        <Actions>{ways} <ScanAnother /></Actions>
    }
}

#[component]
pub fn WrongCard(card: QrPayload) -> impl IntoView {
    let reason = match card {
        QrPayload::Cast(..) => words::card_is_a_cast(),
        QrPayload::Creative(_) | QrPayload::Character(_) => words::card_of_other_game(),
    };
    view! {
        <p class="warning">{reason}</p>
        <Actions>
            <ScanAnother />
        </Actions>
    }
}

#[component]
fn ScanAnother() -> impl IntoView {
    let scanner = Scanner::expect();
    view! {
        <Button
            label=words::scan_another()
            on_press=move || scanner.next(words::ready_for_the_next_card())
        />
    }
}
