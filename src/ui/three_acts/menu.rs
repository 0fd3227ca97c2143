//! What Three Acts adds to the menu.

use leptos::prelude::*;
use table_read::{
    content::three_acts::refill_rule,
    rules::three_acts::{Bids, House, Move, Pay, Points, Refill, Story},
};

use super::{between, building, cards, people, season, with_story};
use crate::{
    browser::time,
    ui::{
        dialog,
        route::Facet,
        table::{self, item, keepsake_link},
        widgets::*,
    },
};

pub fn menu(story: &Story) -> Piece {
    let in_play = story.act().map(|_| {
        (item("The big question", between::open_question), item("Short of time", open_short_cuts))
    });
    let tools = (
        item("Who’s here", people::open),
        item("Every card", open_cards),
        item("GM’s notes", open_notes),
        item("Slot time", open_slot),
        item("House rules", open_house),
        item("Genre", || dialog::open("Genre", || with_story(building::genres))),
        item("Season", season::open),
    );
    (
        tools,
        in_play,
        each([Facet::Story, Facet::Bible, Facet::Cards], |facet| keepsake_link("", facet)),
    )
        .view()
}

fn open_cards() {
    dialog::open("Every card", || {
        with_story(|story| (cards::hands(story, story.seats.iter()), cards::wall(story)).view())
    });
}

fn open_short_cuts() {
    dialog::open("Short of time", || with_story(|story| div("menu", between::cuts(story))));
}

/// They take a second, deliberate tap, and close with the dialog.
fn open_notes() {
    dialog::open_with("GM’s notes", || {
        let shown = RwSignal::new(false);
        live(move || match table::game().filter(|_| shown.get()) {
            Some(game) => {
                table::note_list("Add a note", &game.notes().private, |notes| &mut notes.private)
            }
            None => {
                let about = p(
                    "big",
                    "Players, look away. These stay out of the log, the display, keepsakes and copies that you send.",
                );
                (
                    about,
                    dialog::actions(
                        button("I am the GM: show them", move || shown.set(true)).primary(),
                    ),
                )
                    .view()
            }
        })
    });
}

pub fn open_slot() {
    dialog::open("Slot time", || {
        let ends = table::game().and_then(|game| game.notes().slot_ends);
        let set = |ends| table::annotate(move |notes| notes.slot_ends = ends, || {});
        let input = view! {
            <label>
                <span class="label">"We must finish by"</span>
                <input type="time" value=ends.map(time::time_of_day) on:change=move |event| set(time::next(&event_target_value(&event))) />
            </label>
        };
        let clear = move || table::annotate(|notes| notes.slot_ends = None, dialog::close);
        let about = p(
            "dim",
            "The bar will show the minutes left for each scene, and short cuts are offered if it will not fit.",
        );
        (
            about,
            div("field", Piece::from(input.into_any())),
            dialog::actions((
                button("Done", dialog::close).primary(),
                ends.map(|_| button("No end time", clear)),
            )),
        )
            .view()
    });
}

pub fn open_house() {
    dialog::open("House rules", || {
        with_story(|story| {
            let house = story.house;
            let set = |house: House| table::take(Move::House(house));
            let amounts = |usual: &str| {
                [(None, usual.to_owned())]
                    .into_iter()
                    .chain([1, 2, 3, 4, 5, 6, 8, 10, 12].map(|n| (Some(Points(n)), n.to_string())))
            };
            let refills = [
                (Refill::TopUp, "Top up"),
                (Refill::Reset, "Reset"),
                (Refill::Carry, "Carry over"),
            ];
            let about = if story.is_building() {
                "The designer left these open. The first choice in each row is our ruling."
            } else {
                "These are settled until the next episode."
            };
            let pay = "Losing bids cost too, which keeps bidding honest. If only the winner pays, bids run higher.";
            (
                p("dim", about),
                choices("Each player’s points", amounts("One for each player"), &house.points, move |points| set(House { points, ..house })),
                choices("The GM’s budget for an Act", amounts("Players + 2"), &house.budget, move |budget| set(House { budget, ..house })),
                choices("At a new Act", refills, &house.refill, move |refill| set(House { refill, ..house })),
                p("dim", refill_rule(house.refill)),
                choices("Who pays a bid", [(Pay::All, "Everyone"), (Pay::Winner, "Only the winner")], &house.pay, move |pay| set(House { pay, ..house })),
                p("dim", pay),
                choices("Bids", [(Bids::Open, "Called aloud"), (Bids::Sealed, "Sealed")], &house.bids, move |bids| set(House { bids, ..house })),
                p("dim", "For sealed bids the tablet is handed round, and all are shown at once. It is slower, and tenser."),
            )
                .view()
        })
    });
}
