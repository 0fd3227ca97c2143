use engine::Key;
use leptos::{html::Div, prelude::*};
use web::{
    browser::size::{Cause, SizeWatch},
    widgets::*,
};

use super::{
    card::Newest,
    fit,
    fit::Fitted,
    hand::{NpcHand, PcHand, Wall},
};
use crate::{context::use_story, focus::Focus};

#[component]
pub fn Board() -> impl IntoView {
    let (_, story) = use_story();
    let element = NodeRef::<Div>::new();
    provide_context(Newest { card: newest_card() });
    keep_fitted(element);
    view! {
        <div node_ref=element class="board" role="group" aria-label=words::the_board() tabindex="0">
            <div class="board-all">
                <Group class="board-pcs" name=words::seats()>
                    <Each
                        items=move || story.read().present().cloned().collect()
                        key=|pc| pc.key
                        let:pc
                    >
                        <PcHand pc />
                    </Each>
                </Group>
                <div class="board-rest">
                    <Wall />
                    <Each
                        items=move || {
                            story.read().npcs.iter().filter(|npc| !npc.put_away).cloned().collect()
                        }
                        key=|npc| npc.key
                        let:npc
                    >
                        <NpcHand npc />
                    </Each>
                </div>
            </div>
        </div>
    }
}

fn newest_card() -> Memo<Option<Key>> {
    let (_, story) = use_story();
    let latest = move || story.read().cards().map(|card| card.key).max();
    let at_first = untrack(latest);
    Memo::new(move |_| latest().filter(|latest| Some(*latest) > at_first))
}

/// The board is fitted again when its size or its words change. Nothing else moves a card, unless
/// the board is folded, where it matters who is in the thick of things.
fn keep_fitted(element: NodeRef<Div>) {
    let (table, story) = use_story();
    let focus = Focus::expect();
    let watch = StoredValue::new_local(None);
    let fitted = RwSignal::new(None::<Fitted>);
    let words = Memo::new(move |_| story.read().fingerprint());
    let is_folded = Memo::new(move |_| fitted.get().is_some_and(Fitted::is_folded));
    Effect::new(move || {
        let Some(board) = element.get() else { return };
        let _ = words.read();
        if is_folded.get() {
            let _ = table.view.read();
            focus.choice();
        }
        let watched = board.clone();
        let refit = move |cause| {
            let last = fitted.try_get_untracked().flatten();
            if cause != Cause::Resized || !last.is_some_and(|last| last.still_suits(&board)) {
                fitted.try_set(fit::fit(&board, last));
            }
        };
        watch.set_value(SizeWatch::new(&watched, refit));
    });
}
