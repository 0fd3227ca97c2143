//! What is in the tray now.

use engine::Key;
use leptos::prelude::*;
use three_acts::Who;
use web::widgets::*;

use super::{
    between::Between,
    building::{Building, BuildingTogether},
    calling::Calling,
    chosen::{ChosenCard, ChosenNpc, ChosenPc},
    composer::Composer,
    conflict::Conflict,
    offer::WaitingOffer,
    scene::Scene,
    sides::{SideOptions, WhoseTap},
};
use crate::{
    context::use_story,
    focus::{Choice, Focus},
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Contents {
    Card(Key),
    Pc(Key),
    Npc(Key),
    Call,
    Write,
    WhoseTap(Key),
    Side(Who),
    Offer,
    /// Whatever the story is at.
    Story,
}

#[component]
pub fn Tray() -> impl IntoView {
    let (table, story) = use_story();
    let focus = Focus::expect();
    // A phone has its offers above the board. Here one can be put off, until the next step is taken.
    let put_off_at = RwSignal::new(None);
    let has_offer = move || {
        story.read().offer.is_some()
            && !table.is_seat()
            && story.read().conflict.is_none()
            && put_off_at.get() != Some(table.view.read().steps)
    };
    let contents = move || match focus.choice() {
        Some(Choice::Card(card)) => Contents::Card(card),
        Some(Choice::Pc(pc)) => Contents::Pc(pc),
        Some(Choice::Npc(npc)) => Contents::Npc(npc),
        Some(Choice::Call(_)) => Contents::Call,
        Some(Choice::Write(_)) => Contents::Write,
        Some(Choice::WhoseTap(card)) => Contents::WhoseTap(card),
        Some(Choice::Side(who)) => Contents::Side(who),
        Some(Choice::Seal(_)) | None if has_offer() => Contents::Offer,
        Some(Choice::Seal(_)) | None => Contents::Story,
    };
    let cover = Memo::new(move |_| story.read().cover);
    let class = move || format!("tray cover {}", colour_class(cover.get().colour));
    let draw = move |contents| {
        match contents {
        Contents::Card(key) => view! {
            <With value=move || story.read().card(key).cloned() let:card>
                <ChosenCard card />
            </With>
        }
        .into_any(),
        Contents::Pc(key) => view! {
            <With value=move || story.read().pc(key).cloned() let:pc>
                <ChosenPc pc />
            </With>
        }
        .into_any(),
        Contents::Npc(key) => view! {
            <With value=move || story.read().npc(key).cloned() let:npc>
                <ChosenNpc npc />
            </With>
        }
        .into_any(),
        Contents::Call => view! {
            <With value=move || focus.call() let:call>
                <Calling call />
            </With>
        }
        .into_any(),
        Contents::Write => view! {
            <With value=move || focus.new_card() let:card>
                <Composer card />
            </With>
        }
        .into_any(),
        Contents::WhoseTap(card) => view! { <WhoseTap card /> }.into_any(),
        Contents::Side(who) => view! {
            <With value=move || story.read().side(who).cloned() let:side>
                <SideOptions side />
            </With>
        }
        .into_any(),
        Contents::Offer => {
            view! { <WaitingOffer on_later=move || put_off_at.set(Some(table.view.read().steps)) /> }
                .into_any()
        }
        Contents::Story => view! { <StoryTray /> }.into_any(),
    }
    };
    view! {
        <Group class name=words::the_tray() scrolls=true>
            <Switch on=contents children=draw />
        </Group>
    }
}

#[component]
fn StoryTray() -> impl IntoView {
    let (table, story) = use_story();
    let scene =
        move || story.with(|story| story.scene.clone().filter(|_| story.conflict.is_none()));
    view! {
        <With value=move || story.read().turn().filter(|_| !table.is_seat()).cloned() let:turn>
            <Building turn />
        </With>
        <With value=move || story.read().building.clone().filter(|_| table.is_seat()) let:building>
            <BuildingTogether building />
        </With>
        <With value=move || story.read().between.clone() let:between>
            <Between between />
        </With>
        <With value=scene let:scene>
            <Scene scene />
        </With>
        <With value=move || story.read().conflict.clone() let:conflict>
            <Conflict conflict />
        </With>
    }
}
