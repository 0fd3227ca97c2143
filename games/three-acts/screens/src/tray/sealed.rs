//! TR8 in the tray: a phone seals its own bid, and everyone sees who is still to.

use leptos::prelude::*;
use three_acts::Sealing;
use web::{table::ActionButton, widgets::*};

use crate::{
    context::use_story,
    focus::{Choice, Focus},
    sealing::Seal,
};

#[component]
pub fn SealedBids(sealing: Signal<Sealing>) -> impl IntoView {
    let (_, story) = use_story();
    let focus = Focus::expect();
    let mine = move || {
        let me = focus.me().filter(|me| sealing.read().waiting_for.contains(me))?;
        story.read().side(me).cloned()
    };
    let progress = move || {
        let sealing = sealing.read();
        let story = story.read();
        let names = Vec::from_iter(
            sealing.waiting_for.iter().filter_map(|who| Some(&story.side(*who)?.name)),
        );
        let others = match &names[..] {
            _ if !sealing.has_begun && focus.me().is_none() => None,
            [] => None,
            names => Some(words::waiting_for_bids(names)),
        };
        Vec::from_iter(sealing.own_bid.map(words::your_bid_is_sealed).into_iter().chain(others))
            .join(" ")
    };
    view! {
        <With value=mine let:side>
            <div class="seat-bid"><Seal side /><p class="dim">{words::bid_is_secret()}</p></div>
        </With>
        <Paragraph text=move || if mine().is_some() { String::new() } else { progress() } />
    }
}

/// Reveal, or else the way to send the tablet round.
#[component]
pub fn SealingButton(sealing: Signal<Sealing>) -> impl IntoView {
    let focus = Focus::expect();
    let are_all_in = move || sealing.read().waiting_for.is_empty();
    let label = move || {
        if sealing.read().is_rerun { words::bid_again() } else { words::take_sealed_bids() }
    };
    view! {
        <ActionButton
            label=words::reveal()
            primary=true
            action=move || are_all_in().then(|| sealing.read().reveal.clone())
        />
        <When test=move || !are_all_in() && focus.me().is_none()>
            <Button label primary=true on_press=move || focus.choose(Choice::Seal(None)) />
        </When>
    }
}
