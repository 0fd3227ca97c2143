use leptos::{html::Div, prelude::*};
use three_acts::{PcView, Who};
use web::{table::ActionButton, widgets::*};

use super::{
    card::Newest,
    fit::keep_fitted,
    gm::GmColumn,
    hand::{Head, PcHand},
    stage_fit::fit,
};
use crate::context::use_story;

/// The hands of those who are in the scene, in seat order, and the GM's column. While building, that
/// is everyone.
#[component]
pub fn Stage() -> impl IntoView {
    let (_, story) = use_story();
    let element = NodeRef::<Div>::new();
    Newest::provide();
    keep_fitted(element, Memo::new(move |_| story.read().stage_fingerprint()), fit);
    let hand = move |pc: Signal<PcView>| {
        view! {
            <When test=move || pc.read().entrance.is_none() fallback=move || view! { <Spine pc /> }>
                <PcHand pc />
            </When>
        }
    };
    view! {
        <div node_ref=element class="stage" role="group" aria-label=words::the_board() tabindex="0">
            <Each items=move || story.read().present().cloned().collect() key=|pc| pc.key children=hand />
            <GmColumn />
        </div>
    }
}

/// Someone who is out of the scene, folded in their place.
#[component]
fn Spine(pc: Signal<PcView>) -> impl IntoView {
    let is_table = use_context::<ReadOnly>().is_none();
    let (_, story) = use_story();
    let crash = move || {
        Some(pc.get().entrance.filter(|_| is_table && story.read().conflict.is_none())?.crash)
    };
    let label = move || words::crash(crash().map_or(0, |it| it.price));
    view! {
        <Group class=move || format!("hand hand-out {}", colour_class(pc.read().look.colour)) name=move || words::cards_of(&pc.read().short)>
            <Head who=Who::Pc(pc.read().key) />
            <ActionButton class="quiet hand-join" label name=move || words::labelled(label(), &pc.read().short) action=crash />
        </Group>
    }
}
