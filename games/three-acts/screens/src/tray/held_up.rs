//! Someone's hand, held up in the tray for the whole table to read.

use leptos::{prelude::*, text_prop::TextProp};
use three_acts::{CardView, Who};
use web::widgets::*;

use super::parts::Words;
use crate::{context::use_story, focus::Focus};

/// The tray has no room for a longer hand.
const MOST_CARDS: usize = 6;

/// Its `children` go beside the heading.
#[component]
pub fn HeldUp(
    who: Who,
    #[prop(into)] heading: TextProp,
    #[prop(optional, into)] text: TextProp,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (_, story) = use_story();
    let focus = Focus::expect();
    let hand = move || {
        let story = story.read();
        let pc = who.actor().seat().and_then(|pc| story.pc(pc));
        pc.filter(|pc| pc.cards.len() <= MOST_CARDS).map(|pc| pc.cards.to_vec()).unwrap_or_default()
    };
    let card = move |card: Signal<CardView>| {
        view! {
            <Button class="suggestion" pressed=move || card.read().tapped.map(|_| true) on_press=move || focus.tap_card(card.get().key)>
                <Text own=true value=move || card.read().shown.clone() />
            </Button>
        }
    };
    view! {
        <div class="holder">
            <Face look=move || story.read().look(who) />
            <Words heading text />
            {children.map(|children| children())}
        </div>
        <div class="suggestions held-up"><Each items=hand key=|card| card.key children=card /></div>
    }
}
