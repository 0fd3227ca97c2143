//! TR24: the prepared PCs that nobody has taken.

use engine::DraftName;
use leptos::prelude::*;
use three_acts::{CardKind, StoryIntent, UnclaimedPc};
use web::widgets::*;

use crate::{
    board::{Mark, kind_mark},
    context::use_story,
};

#[component]
pub fn Unclaimed() -> impl IntoView {
    let (_, story) = use_story();
    let dialogs = Dialogs::expect();
    let pcs = Memo::new(move |_| {
        story.read().prep.iter().flat_map(|it| it.unclaimed.clone()).collect::<Vec<_>>()
    });
    let hand = move |pc: UnclaimedPc| {
        let title = words::play_as(&pc.name);
        let shown = pc.clone();
        let open = move || {
            let pc = pc.clone();
            dialogs.open(title.clone(), move || view! { <Claim pc=pc.clone() /> })
        };
        let concept = shown.cards.into_iter().next().map(|(_, text)| text).unwrap_or_default();
        view! {
            <Button class="vacancy" opens_dialog=true on_press=open>
                <Text own=true value=shown.name />
                " "
                <small><Text own=true value=concept /></small>
            </Button>
        }
    };
    view! { <Rows items=move || pcs.get() children=hand /> }
}

#[component]
fn Claim(pc: UnclaimedPc) -> impl IntoView {
    let (table, _) = use_story();
    let dialogs = Dialogs::expect();
    let number = pc.number;
    let typed = FieldState::add(DraftName::of_words("claim", &pc.name), move |player| {
        table.submit(StoryIntent::Claim(number, player))
    });
    view! {
        <Field
            label=words::your_name()
            hint=words::optional()
            typed
            autofocus=true
            submit=words::join()
            on_enter=move || dialogs.close()
        />
        <div class="hand claim hand-npc">
            <Cards cards=pc.cards />
        </div>
        <p class="dim">{words::any_card_can_change()}</p>
    }
}

#[component]
fn Cards(cards: Vec<(CardKind, String)>) -> impl IntoView {
    let card = |(kind, text): (CardKind, String)| {
        view! {
            <span
                class="card"
                class:card-concept=kind == CardKind::Concept
            >
                <span class="unseen">" " {words::labelled(kind.name(), "")}</span>
                <Text class="card-text" own=true value=text />
                <Mark icon=kind_mark(kind) />
            </span>
        }
    };
    cards.into_iter().map(card).collect_view()
}
