//! The GM's place on the board.

use leptos::prelude::*;
use three_acts::{NpcView, OPEN_NPCS, Who};
use web::widgets::*;

use super::{
    card::Card,
    hand::{Head, NpcHand, Stances, Wall},
    wings::Wings,
};
use crate::{context::use_story, dialogs::GmButton, focus::Focus};

#[component]
pub fn GmHand(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let (table, story) = use_story();
    let focus = Focus::expect();
    let has_secrets = focus.acts_for(Who::Gm) && (story.read().prep.is_some() || table.is_seat());
    let has_no_cards = move || story.read().cards().all(|card| card.owner.keeper() != Who::Gm);
    view! {
        <Group class=move || format!("hand hand-gm {}", colour_class(story.read().cover.colour)) name=words::gms_place()>
            <Head who=Who::Gm />
            <When test=has_no_cards><Stances who=Who::Gm /></When>
            {children.map(|children| children())}
            <When test=has_secrets><GmButton class="hand-button" /></When>
        </Group>
    }
}

/// In a scene: the NPCs who are there and the card that it is about. The rest of the world opens over it,
/// and what room is left has the wings.
#[component]
pub fn GmColumn() -> impl IntoView {
    let (_, story) = use_story();
    let is_open = RwSignal::new(false);
    let is_building = story.read().building.is_some();
    let is_table = use_context::<ReadOnly>().is_none();
    let at_hand = move || {
        let story = story.read();
        let is_folded = |at| is_building || at >= OPEN_NPCS;
        story
            .npcs_at_hand()
            .into_iter()
            .enumerate()
            .map(|(at, npc)| (npc.clone(), is_folded(at)))
            .collect()
    };
    let npc = move |it: Signal<(NpcView, bool)>| {
        view! { <NpcHand npc=Signal::derive(move || it.read().0.clone()) is_folded=move || it.read().1 /> }
    };
    let cards =
        Memo::new(move |_| Vec::from_iter(story.read().cards_at_hand().into_iter().cloned()));
    let at_hand = move || {
        view! {
            <div class="at-hand">
                <Each items=at_hand key=|(npc, _)| npc.key children=npc />
                <When test=move || !cards.read().is_empty()>
                    <h2 class="hand-note">{if is_building { words::the_world() } else { words::scene_is_about() }}</h2>
                    <Each items=move || cards.get() key=|card| card.key let:card><Card card /></Each>
                </When>
            </div>
        }
    };
    let npcs = move || story.read().npcs.iter().filter(|npc| !npc.put_away).cloned().collect();
    let has_world = move || is_table && story.with(|it| !it.wall.is_empty() || !it.npcs.is_empty());
    let closed = move || view! { {at_hand()}<When test=move || !is_building && has_world()><Wings /></When> };
    view! {
        <GmHand>
            <When test=move || is_open.get() && has_world() fallback=closed>
                <Group class="world" name=words::the_world() scrolls=true>
                    <Wall />
                    <Each items=npcs key=|npc| npc.key let:npc><NpcHand npc /></Each>
                </Group>
            </When>
            <When test=has_world>
                <Button
                    class="hand-button"
                    label=move || words::world_of(story.read().wall.len())
                    pressed=move || is_open.get()
                    repeats=true
                    on_press=move || *is_open.write() ^= true
                />
            </When>
        </GmHand>
    }
}
