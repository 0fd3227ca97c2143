//! The live screen: a bar, the board, and the tray.

use leptos::prelude::*;
use three_acts::Who;
use web::{
    table::{Bar, Controls, Phones},
    widgets::*,
};

use super::{
    board::{Board, Chips, spoken_seat},
    context::use_story,
    dialogs::open_seat,
    focus::{Choice, Focus},
    sealing::HandOver,
    tray::Tray,
};

#[component]
pub fn Live() -> impl IntoView {
    let (_, story) = use_story();
    let focus = Focus::expect();
    let is_table = use_context::<ReadOnly>().is_none();
    // With phones, bids come in from the seats, and the tablet goes round only if it is asked to.
    let phones = Phones::get();
    let is_going_round = move || {
        let is_asked = matches!(focus.choice(), Some(Choice::Seal(_)));
        let by_itself = !phones.is_some_and(Phones::are_seated);
        is_table && story.read().sealing().is_some_and(|it| is_asked || it.has_begun && by_itself)
    };
    let board = || {
        view! {
            <BoardBar />
            <main class="acts">
                <Board />
                <Tray />
            </main>
        }
    };
    view! {
        <When test=is_going_round fallback=board>
            <Bar aside=words::bids_are_being_sealed() />
            <HandOver />
        </When>
    }
}

#[component]
fn BoardBar() -> impl IntoView {
    let (table, story) = use_story();
    let act = Memo::new(move |_| story.read().act.clone());
    let aside = move || {
        if act.read().is_some() {
            story.read().slot.pace.clone()
        } else {
            table.view.read().progress.clone()
        }
    };
    view! {
        <header class="bar game-bar acts-bar">
            <Cover look=move || story.read().cover class="thumb" />
            <h1>
                <Text value=move || act.get().unwrap_or_else(|| table.view.read().name.clone()) />
                " "
                <small>
                    <Text value=aside />
                </small>
            </h1>
            <Paragraph class="acts-note" text=move || story.read().note() />
            <GmSeat />
            <Controls />
        </header>
    }
}

#[component]
fn GmSeat() -> impl IntoView {
    let (_, story) = use_story();
    let focus = Focus::expect();
    let dialogs = Dialogs::expect();
    let gm = Memo::new(move |_| story.read().gm.clone());
    let tap = move || {
        if story.read().conflict.is_some() {
            focus.tap_party(Who::Gm)
        } else {
            open_seat(dialogs, Who::Gm)
        }
    };
    view! {
        <Button
            class="acts-gm"
            name=move || spoken_seat(words::gm(), &gm.read().name, &gm.read().purse)
            on_press=tap
        >
            <b>{words::gm()}</b>
            <Chips points=move || gm.read().purse.points />
        </Button>
    }
}
