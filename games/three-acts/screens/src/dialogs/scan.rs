//! Cards that pass between the table and a phone.

use engine::card_code::QrPayload;
use leptos::prelude::*;
use three_acts::{
    StoryIntent,
    cards::{ImportPreview, StoryCard, claimants, preview},
};
use web::{
    cards::ShownCard,
    table::{LocalGame, ScannedCard, WrongCard},
    widgets::*,
};

#[component]
pub fn Scanned(card: QrPayload) -> impl IntoView {
    let game = LocalGame::expect();
    let Some(StoryCard::Character(sheet)) = card.card() else {
        return view! { <WrongCard card /> }.into_any();
    };
    let intent = StoryIntent::Scan(sheet.clone());
    let import = game.read(|session| preview(session, &intent));
    let claim = |(player, sheet)| (words::card_is_theirs(player), StoryIntent::Scan(sheet).into());
    let mut ways =
        Vec::from_iter(game.read(|session| claimants(session, &sheet)).into_iter().map(claim));
    let label =
        if ways.is_empty() { words::add_to_the_table() } else { words::add_as_another_player() };
    ways.extend((import.coming > 0).then(|| (label.into(), intent.into())));
    let later = import
        .cards
        .iter()
        .any(|(.., left_out)| *left_out)
        .then(|| view! { <p class="dim">{words::scan_again_later()}</p> });
    view! {
        <ScannedCard name=sheet.names.shown().as_str() ways>
            <Preview import />
            {later}
        </ScannedCard>
    }
    .into_any()
}

/// What will become of each card, and what it will cost.
#[component]
fn Preview(#[prop(into)] import: Signal<ImportPreview>) -> impl IntoView {
    view! {
        <Group class="stack" name=words::preview()>
            <ul class="list">
                <Rows items=move || import.read().cards.clone() let:((card, outcome, left_out))>
                    <li><Text own=true value=card /> <small class:warning=left_out>{outcome}</small></li>
                </Rows>
            </ul>
            <Rows items=move || import.read().costs.clone() let:cost><p><b>{cost}</b></p></Rows>
        </Group>
    }
}

pub fn shown(card: &StoryCard) -> ShownCard {
    let shown = ShownCard::new(card.name(), QrPayload::of(card));
    match card {
        StoryCard::Character(_) => shown,
        StoryCard::Cast(..) => ShownCard { how: words::scan_cast_how(), ..shown },
    }
}
