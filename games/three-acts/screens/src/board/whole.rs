use leptos::{html::Div, prelude::*};
use web::{shell::DeviceSettings, widgets::*};

use super::{
    card::Newest,
    fit::keep_fitted,
    gm::GmHand,
    hand::{NpcHand, PcHand, Wall},
    whole_fit::fit,
};
use crate::context::use_story;

/// Every card that there is.
#[component]
pub fn WholeTable() -> impl IntoView {
    let (_, story) = use_story();
    let settings = DeviceSettings::expect();
    let element = NodeRef::<Div>::new();
    Newest::provide();
    keep_fitted(element, Memo::new(move |_| story.read().fingerprint()), move |board, last| {
        fit(board, last, untrack(|| settings.get().large_text))
    });
    let pcs = move || story.read().present().cloned().collect();
    let npcs = move || story.read().npcs.iter().filter(|npc| !npc.put_away).cloned().collect();
    view! {
        <div node_ref=element class="board" role="group" aria-label=words::the_board() tabindex="0">
            <div class="board-all">
                <div class="board-pcs">
                    <Each items=pcs key=|pc| pc.key let:pc><PcHand pc /></Each>
                </div>
                <div class="board-rest">
                    <GmHand />
                    <Each items=npcs key=|npc| npc.key let:npc><NpcHand npc /></Each>
                    <Wall />
                </div>
            </div>
        </div>
    }
}
