//! The groups that cards lie in: a PC's, an NPC's, and the wall.

use leptos::prelude::*;
use three_acts::{
    NpcView, Owner, PcView, Stance, Standing, StoryIntent, Who, wording::stance_name,
};
use web::widgets::*;

use super::{
    card::Card,
    chip::{Chip, spoken_seat},
    finder::Finder,
};
use crate::{
    context::use_story,
    focus::{Choice, Focus},
};

/// A narrow column has room for a name of so many letters between a face and its points.
const SHORT_NAME: usize = 7;

#[component]
pub fn PcHand(pc: Signal<PcView>) -> impl IntoView {
    let (_, story) = use_story();
    let focus = Focus::expect();
    let key = pc.read().key;
    let name = Memo::new(move |_| pc.read().short.clone());
    let offer = move || story.read().offer_to(key).cloned();
    view! {
        <Group class=move || format!("hand {}", colour_class(pc.read().look.colour)) name=move || words::cards_of(name.read())>
            <Head who=Who::Pc(key) />
            <When test=move || pc.read().cards.is_empty()><Stances who=Who::Pc(key) /></When>
            <Cards cards=move || pc.read().cards.clone() owners=vec![Owner::Pc(key)] name>
                <With value=offer let:offer>
                    <Button
                        class="card card-offered"
                        name=move || words::labelled(words::an_offer(), &offer.read().text)
                        on_press=move || focus.ask(Choice::Offer(key))
                    >
                        <Text class="card-text" own=true value=move || offer.read().text.clone() />
                    </Button>
                </With>
            </Cards>
        </Group>
    }
}

/// Someone's face, names and points.
#[component]
pub fn Head(who: Who) -> impl IntoView {
    let (_, story) = use_story();
    let focus = Focus::expect();
    let head = Memo::new(move |_| story.read().head(who).unwrap_or_default());
    let is_invited = Memo::new(move |_| focus.call().map(|call| call.includes(who)));
    let is_lit = Memo::new(move |_| {
        let standing = head.read().standing;
        let is_busy = matches!(standing, Standing::Side(_) | Standing::Backing);
        // Phones take no turns.
        let has_turn = standing == Standing::TheirTurn && focus.me().is_none();
        is_busy || has_turn || is_invited.get() == Some(true) || focus.is_on(who)
    });
    let aside = move || match (is_invited.get(), head.read().standing) {
        (Some(true), _) => words::in_it().into(),
        (_, Standing::Called) => format!("✓ {}", head.read().player),
        (_, it @ (Standing::Passed | Standing::Backing)) => it.words().into(),
        _ if head.read().in_spotlight => words::spotlight().into(),
        _ => head.read().player.clone(),
    };
    let spoken = move || {
        let seat = spoken_seat(&head.read());
        if story.read().between.is_some() && focus.choice().is_none() {
            words::seat_can_call(seat)
        } else {
            seat
        }
    };
    view! {
        <h2 class="hand-title" class:hand-long=move || { head.read().name.chars().count() > SHORT_NAME }>
            <Button
                class=move || if is_lit.get() { "hand-head hand-lit" } else { "hand-head" }
                name=Memo::new(move |_| Some(spoken()))
                pressed=is_invited
                on_press=move || focus.tap_party(who)
            >
                <Face look=Memo::new(move |_| story.read().look(who)) />
                <span class="hand-names">
                    <Text class="hand-name" own=true value=move || head.read().name.clone() />
                    " "
                    <Text class="hand-aside" own=true value=aside />
                </span>
                <Chip points=move || head.read().points />
            </Button>
        </h2>
    }
}

/// In a conflict, someone whose cards are on paper says which way they have used one.
#[component]
pub fn Stances(who: Who) -> impl IntoView {
    let (_, story) = use_story();
    let focus = Focus::expect();
    let can_take_a_side = move || {
        let story = story.read();
        let is_there =
            story.scene.iter().flat_map(|scene| &scene.parties).any(|(it, _)| *it == who);
        story
            .conflict
            .as_ref()
            .filter(|_| is_there && focus.acts_for(who) && !story.is_backing(who))
            .map(|conflict| conflict.key)
    };
    let stances = move |conflict: Signal<_>| {
        let stance = move |(stance, class): (Stance, &'static str)| {
            let is_taken = move || story.read().side(who).is_some_and(|side| side.stance == stance);
            view! {
                <Button
                    class=move || if is_taken() { class } else { "card" }
                    label=stance_name(stance)
                    pressed=is_taken
                    on_press=move || focus.send(StoryIntent::TakeStance(conflict.get(), who, stance))
                />
            }
        };
        let all = [
            (Stance::Positive, "card card-helps"),
            (Stance::None, "card card-chosen"),
            (Stance::Negative, "card card-hurts"),
        ];
        view! { <div class="hand-stances">{all.map(stance)}</div> }
    };
    view! { <With value=can_take_a_side children=stances /> }
}

/// T9: all of an NPC on one card.
#[component]
pub fn NpcHand(
    npc: Signal<NpcView>,
    /// To its name.
    #[prop(optional, into)]
    is_folded: Signal<bool>,
) -> impl IntoView {
    let focus = Focus::expect();
    let key = npc.read().key;
    let name = Memo::new(move |_| npc.read().name.clone());
    let is_here = Memo::new(move |_| {
        npc.read().in_scene
            || npc.read().is_side
            || focus.call().is_some_and(|call| call.npcs.contains(&key))
    });
    view! {
        <Group class="hand hand-npc" name=move || words::cards_of(name.read())>
            <h2 class="hand-title">
                <Button class="hand-head" pressed=move || is_here.get() on_press=move || focus.tap_npc(key)>
                    <Text class="hand-name" own=true value=name />
                </Button>
            </h2>
            <When test=move || !is_folded.get()>
                <Cards cards=move || npc.read().cards.clone() owners=vec![Owner::Npc(key)] name />
            </When>
        </Group>
    }
}

#[component]
pub fn Wall() -> impl IntoView {
    let (_, story) = use_story();
    view! {
        <Group class="wall" name=words::the_wall()>
            <h2 class="wall-name">{words::the_world()}</h2>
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
    #[prop(into)] cards: Signal<three_acts::Cards>,
    owners: Vec<Owner>,
    #[prop(into)] name: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let cards = Memo::new(move |_| cards.get());
    let count = Memo::new(move |_| cards.read().len());
    let is_wall = owners.contains(&Owner::World);
    let label =
        move || if is_wall { words::all_notes(count.get()) } else { words::all_cards(count.get()) };
    view! {
        <div class="hand-cards">
            <Each items=move || cards.read().to_vec() key=|card| card.key let:card>
                <Card card />
            </Each>
            {children.map(|children| children())}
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
