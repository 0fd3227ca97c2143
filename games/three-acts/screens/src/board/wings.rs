//! What the GM's column shows of the world that is not in the scene.

use leptos::{html::Div, prelude::*};
use three_acts::OPEN_NPCS;
use web::{browser::size::SizeWatch, widgets::*};
use web_sys::HtmlElement;

use super::{card::Card, fit::all_in, hand::NpcHand};
use crate::context::use_story;

/// No column has room for more cards than this.
const MOST_CARDS: usize = 12;

/// Who could come in, and then the wall, for as far as there is room.
#[component]
pub fn Wings() -> impl IntoView {
    let (_, story) = use_story();
    let element = NodeRef::<Div>::new();
    let npcs = move || Vec::from_iter(story.read().npcs_in_the_wings().cloned());
    let is_folded = move || {
        story.with(|it| it.npcs_in_the_wings().count() > OPEN_NPCS || !it.npcs_at_hand().is_empty())
    };
    let cards =
        move || story.read().wall_in_the_wings().into_iter().take(MOST_CARDS).cloned().collect();
    let words = Memo::new(move |_| story.read().stage_fingerprint(None));
    let watch = StoredValue::new_local(None);
    Effect::new(move || {
        let Some(wings) = element.get() else { return };
        words.with(|_| {});
        watch.set_value(SizeWatch::new(&wings.clone(), move |_| hide_what_overflows(&wings)));
    });
    view! {
        <div node_ref=element class="wings">
            <p>{words::bring_someone_in()}</p>
            <Each items=npcs key=|npc| npc.key let:npc><NpcHand npc is_folded /></Each>
            <p>{words::the_world()}</p>
            <Each items=cards key=|card| card.key let:card><Card card /></Each>
        </div>
    }
}

fn hide_what_overflows(wings: &HtmlElement) {
    let parts = all_in(wings, ":scope > *");
    parts.iter().for_each(|part| part.set_hidden(false));
    let bottom = |part: &HtmlElement| part.get_bounding_client_rect().bottom();
    let fitting = parts.iter().take_while(|part| bottom(part) <= bottom(wings)).count();
    parts[fitting..].iter().for_each(|part| part.set_hidden(true));
}
