//! Before Act I: the genre, the players, and the rounds of building.

use leptos::prelude::*;
use table_read::{
    content::{
        count,
        deck::GENRES,
        three_acts::{advice, refill_rule},
    },
    rules::three_acts::{House, Move, Party, Points, Seat, Story},
};

use super::{cards, desk, menu, people, season, turn::Prompts, with_story};
use crate::ui::{
    dialog,
    draft::Draft,
    phone,
    table::{self, item, move_button},
    widgets::*,
};

pub fn building() -> Piece {
    let prompts = Prompts::new();
    // The list of players stays up until the table says that it is complete.
    let gathering = RwSignal::new(
        table::game()
            .is_some_and(|game| game.story().is_some_and(|it| it.state().seats.is_empty())),
    );
    live(move || {
        with_story(|story| {
            let (aside, body) = if story.season.episode > 1 {
                ("Previously…", main("page", season::previously(story)))
            } else if story.genre.is_none() {
                (
                    "Genre",
                    main(
                        "page",
                        (
                            h2("lead", "What kind of story is this?"),
                            p("big", "Decide together. It picks the suggestions, too."),
                            genres(story),
                        ),
                    ),
                )
            } else if gathering.get() || story.players().next().is_none() {
                ("Players", main("page", players(story, gathering)))
            } else {
                (
                    "Building",
                    desk(
                        story,
                        (prompts.panel(story), tools(), cards::hands(story, story.players())),
                    ),
                )
            };
            (table::bar(&table::title(), aside), body).view()
        })
    })
}

/// T1.
pub fn genres(story: &Story) -> Piece {
    let choose = |text: &'static str, genre: &'static str| {
        button(text, move || table::take_then(Move::Genre(genre.into()), dialog::close))
    };
    let own = table::move_field(
        "Or your own",
        Draft("genre", 0),
        &story.genre.clone().unwrap_or_default(),
        |genre| Move::Genre(genre).into(),
        dialog::close,
    );
    let known = each(GENRES, |(genre, _)| choose(genre, genre).class("ix"));
    (
        div("genres", known),
        own.hint("Regency heist, cosy horror…"),
        div("row", choose("Decide later", "")),
    )
        .view()
}

fn players(story: &Story, gathering: RwSignal<bool>) -> Piece {
    let too_few = (story.players().count() < 2)
        .then(|| "A story needs two players at least, besides the GM.".into());
    let start = button("Start building", move || gathering.set(false)).primary().blocked(too_few);
    let about =
        p("big", "Everyone but the GM, in the order that they are sitting. Characters come next.");
    (
        h2("lead", "Who is playing?"),
        about,
        people::recruiting(story),
        people::attendance(story),
        people::gm_field(story),
        div("row", start),
    )
        .view()
}

fn tools() -> Piece {
    div(
        "row",
        (
            item("Ready for Act I?", open_begin),
            item("Who’s here", people::open),
            item("Scan a card", phone::scan_onto_table),
        ),
    )
}

/// T10, T11: advice, and the deal.
fn open_begin() {
    dialog::open("Ready for Act I?", || {
        with_story(|story| {
            let advice = advice(story);
            let verdict = if advice.is_empty() {
                "Everyone has a concept and a tie, and there is someone to fight. Go."
            } else {
                "You can start now. For the GM, this is where it is thin:"
            };
            let unnamed = story.players().filter(|seat| seat.names.pc.is_empty());
            let name = |seat: &Seat| {
                let party = Party::Pc(seat.id);
                button(format!("Name {}’s character", seat.names.player), move || {
                    people::open_seat(party)
                })
            };
            let refusal = table::why_not(&Move::Begin.into());
            let begin =
                button("Deal, and begin Act I", || table::take_then(Move::Begin, dialog::close))
                    .primary()
                    .blocked(refusal.clone());
            let status = refusal.map_or_else(|| p("big", verdict), |why| p("warning", why));
            (
                status,
                div("row", each(unnamed, name)),
                ul("bullets", each(advice, |line| li("", line))),
                deal(story),
                dialog::actions((
                    begin,
                    item("House rules", menu::open_house),
                    item("Slot time", menu::open_slot),
                )),
            )
                .view()
        })
    });
}

pub fn deal(story: &Story) -> Piece {
    let (house, players) = (story.house, story.players().count());
    let (each, gm) =
        (count(house.starting_points(players).0 as usize, "point"), house.gm_budget(players));
    let pair = (players == 2 && house.points.is_none()).then(|| {
        move_button(
            "With two players, make it 3 each",
            Move::House(House { points: Some(Points(3)), ..house }),
        )
    });
    (
        p(
            "",
            (
                b("", format!("Each player is dealt {each}, and the GM {gm}. ")),
                refill_rule(house.refill),
            ),
        ),
        pair.map(|pair| div("row", pair)),
    )
        .view()
}
