//! One player's phone, or the GM's: a part of the board at a time, and the tray.

use leptos::prelude::*;
use three_acts::{Owner, Who};
use web::widgets::*;

use super::{
    board::{Chip, GmHand, Newest, NpcHand, PcHand, Wall},
    context::use_story,
    focus::Focus,
    live::StoryBar,
    tray::{Tray, WaitingOffer},
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Mine,
    Others,
    Wall,
}

#[component]
pub fn Seat() -> impl IntoView {
    let (table, story) = use_story();
    let focus = Focus::expect();
    let me = table.seat();
    let is_gm = focus.me() == Some(Who::Gm);
    let part = RwSignal::new(if is_gm { Part::Others } else { Part::Mine });
    // Other people's cards do not scroll a phone.
    provide_context(Newest { card: Memo::new(|_| None) });

    let names = [
        (Part::Mine, if is_gm { words::npcs() } else { words::my_hand() }),
        (Part::Others, if is_gm { words::the_pcs() } else { words::the_others() }),
        (Part::Wall, words::the_wall()),
    ];
    let tab = move |(this, label)| {
        view! {
            <Button
                label
                pressed=move || part.get() == this
                repeats=true
                on_press=move || part.set(this)
            />
        }
    };
    let pcs = move || {
        let is_shown = |key| part.get() == if Some(key) == me { Part::Mine } else { Part::Others };
        story.read().present().filter(|pc| is_shown(pc.key)).cloned().collect()
    };
    let npcs = move || {
        let is_shown = part.get() == if is_gm { Part::Mine } else { Part::Others };
        story.read().npcs.iter().filter(|npc| is_shown && !npc.put_away).cloned().collect()
    };
    let is_offered = move || {
        let story = story.read();
        story.conflict.is_none()
            && story.offer.as_ref().is_some_and(|it| Some(it.to) == me.map(Owner::Pc))
    };
    view! {
        <StoryBar />
        <main class="acts seat">
            <div class="tabs seat-tabs">
                {names.map(tab).into_iter().collect_view()}
                <When test=move || is_gm && story.read().gm.purse.points.is_some()>
                    <b class="seat-purse">{words::gm()} <Chip points=move || story.read().gm.purse.points /></b>
                </When>
            </div>
            <When test=is_offered><Cover look=move || story.read().cover class="tray seat-offer"><div class="tray-inside"><WaitingOffer /></div></Cover></When>
            <Group class="board" name=words::the_board()>
                <div class="board-all">
                    <Each items=pcs key=|pc| pc.key let:pc><PcHand pc /></Each>
                    <When test=move || is_gm && part.get() == Part::Mine><GmHand /></When>
                    <Each items=npcs key=|npc| npc.key let:npc><NpcHand npc /></Each>
                    <When test=move || part.get() == Part::Wall><Wall /></When>
                </div>
            </Group>
            <Tray />
        </main>
    }
}
