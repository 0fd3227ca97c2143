//! The groups that cards lie in: a PC's, an NPC's, and the wall.

use leptos::prelude::*;
use three_acts::{CardView, NpcView, Owner, PcView, Standing, Who};
use web::widgets::*;

use super::{
    card::Card,
    chips::{Chips, spoken_seat},
    finder::Finder,
};
use crate::{
    context::use_story,
    focus::{Choice, Focus},
};

#[component]
pub fn PcHand(pc: Signal<PcView>) -> impl IntoView {
    let (_, story) = use_story();
    let focus = Focus::expect();
    let key = pc.read().key;
    let standing = Memo::new(move |_| match pc.read().purse.standing {
        // Phones take no turns.
        Standing::TheirTurn if focus.me().is_some() => Standing::Listening,
        standing => standing,
    });
    let is_invited = Memo::new(move |_| {
        focus.call().map(|call| call.caller == Who::Pc(key) || call.guests.contains(&key))
    });
    let is_chosen = move || {
        is_invited.get() == Some(true)
            || is_subject(focus, Owner::Pc(key))
            || focus.choice() == Some(Choice::Pc(key))
    };
    let is_lit = Memo::new(move |_| {
        is_chosen()
            || matches!(standing.get(), Standing::TheirTurn | Standing::InScene | Standing::Side(_))
    });
    let class = move || {
        let dimmed = if standing.get() == Standing::OffScene { " hand-off" } else { "" };
        format!(
            "hand {}{}{dimmed}",
            colour_class(pc.read().look.colour),
            if is_lit.get() { " hand-lit" } else { "" }
        )
    };
    let name = Memo::new(move |_| pc.read().name.clone());
    let player =
        move || if pc.read().pc.is_empty() { String::new() } else { pc.read().player.clone() };
    let is_calling = move || story.read().between.is_some() && focus.choice().is_none();
    let spoken = move || {
        let seat = spoken_seat(&name.read(), &player(), &pc.read().purse);
        if is_calling() { words::seat_can_call(seat) } else { seat }
    };
    view! {
        <Group class name=move || words::cards_of(name.read())>
            <h2 class="hand-title">
                <Button
                    class="hand-head"
                    name=spoken
                    pressed=is_invited
                    on_press=move || focus.tap_party(Who::Pc(key))
                >
                    <span class="hand-names">
                        <Text class="hand-name" own=true value=name />
                        " "
                        <Text class="hand-player" own=true value=player />
                        " "
                        <Text
                            class="hand-spotlight"
                            value=move || {
                                if pc.read().in_spotlight { words::spotlight() } else { "" }
                            }
                        />
                    </span>
                    <span class="hand-line">
                        <Face look=move || pc.read().look />
                        <Text
                            class="hand-standing"
                            value=move || {
                                if is_invited.get() == Some(true) {
                                    words::in_it()
                                } else {
                                    standing.get().words()
                                }
                            }
                        />
                        <Chips points=move || pc.read().purse.points />
                    </span>
                </Button>
            </h2>
            <Cards cards=move || pc.read().cards.clone() owners=vec![Owner::Pc(key)] name />
        </Group>
    }
}

/// T9: all of an NPC on one card.
#[component]
pub fn NpcHand(npc: Signal<NpcView>) -> impl IntoView {
    let focus = Focus::expect();
    let key = npc.read().key;
    let name = Memo::new(move |_| npc.read().name.clone());
    let is_here = Memo::new(move |_| {
        npc.read().in_scene
            || npc.read().is_side
            || focus.call().is_some_and(|call| call.npcs.contains(&key))
    });
    let is_lit = Memo::new(move |_| {
        is_here.get()
            || is_subject(focus, Owner::Npc(key))
            || focus.choice() == Some(Choice::Npc(key))
    });
    view! {
        <Group
            class=move || {
                if is_lit.get() {
                    "hand hand-npc hand-lit"
                } else {
                    "hand hand-npc"
                }
            }
            name=move || words::cards_of(name.read())
        >
            <h2 class="hand-title">
                <Button
                    class="hand-head"
                    pressed=move || is_here.get()
                    on_press=move || focus.tap_npc(key)
                >
                    <Text class="hand-name" own=true value=name />
                </Button>
            </h2>
            <Cards cards=move || npc.read().cards.clone() owners=vec![Owner::Npc(key)] name />
        </Group>
    }
}

#[component]
pub fn Wall() -> impl IntoView {
    let (_, story) = use_story();
    view! {
        <Group class="wall" name=words::the_wall()>
            <h2 class="unseen">{words::the_wall()}</h2>
            <When test=move || story.read().wall.is_empty()>
                <p class="wall-bare dim">{words::wall_is_for()}</p>
            </When>
            <Cards
                cards=move || story.read().wall.clone()
                owners=vec![Owner::World, Owner::Rules]
                name=words::the_wall()
            />
        </Group>
    }
}

/// Some cards, and the button that shows them all when they are folded.
#[component]
fn Cards(
    #[prop(into)] cards: Signal<Vec<CardView>>,
    owners: Vec<Owner>,
    #[prop(into)] name: Signal<String>,
) -> impl IntoView {
    let count = Memo::new(move |_| cards.read().len());
    let is_wall = owners.contains(&Owner::World);
    let label =
        move || if is_wall { words::all_notes(count.get()) } else { words::all_cards(count.get()) };
    view! {
        <div class="hand-cards">
            <Each items=move || cards.get() key=|card| card.key let:card>
                <Card card />
            </Each>
        </div>
        <DialogButton
            class="hand-more"
            label
            title=name
            name=move || words::labelled(name.read(), label())
        >
            <Finder owners=owners.clone() />
        </DialogButton>
    }
}

fn is_subject(focus: Focus, owner: Owner) -> bool {
    matches!(focus.choice(), Some(Choice::Write(card)) if card.on == owner)
}
