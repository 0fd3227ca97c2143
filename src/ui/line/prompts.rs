//! Ideas on request, and lines written down for the prompt book.

use leptos::prelude::*;
use table_read::rules::{Text, line::Move};

use super::with_show;
use crate::ui::{dialog, draft::Draft, ideas, notice, table, widgets::*};

const DECKS: [(&str, &str); 7] = [
    ("A prop", "prop"),
    ("A big choice", "choice"),
    ("A cue", "cue"),
    ("A misfire", "misfire"),
    ("A way to end", "ending"),
    ("An opening", "opening"),
    ("A title", "title"),
];
const SETTING: Draft = Draft("setting", 0);

pub fn open() {
    dialog::open_with("Give me an idea", || {
        let idea = RwSignal::new(String::new());
        live(move || {
            let deck = |(text, deck): (&'static str, &'static str)| {
                let show = move |card: &str| {
                    notice::say(card.into());
                    idea.try_set(card.into());
                };
                button(text, move || ideas::draw("line", deck, show)).repeats()
            };
            let idea = Some(idea.get()).filter(|idea| !idea.is_empty());
            (
                div("row", each(DECKS, deck)),
                idea.map_or_else(
                    || p("idea dim", "Pick a kind. Tap it again for another."),
                    |idea| p("idea", idea),
                ),
            )
                .view()
        })
    });
}

pub fn opening_buttons() -> Piece {
    let suggest = || ideas::draw("line", "opening", |card| table::take(Move::Setting(card.into())));
    (button("Suggest an opening", suggest), table::item("Write ours down", open_setting)).view()
}

fn open_setting() {
    dialog::open("Lights up on:", || with_show(|show| div("typing", setting_field(&show.setting))));
}

fn setting_field(saved: &Text) -> Field {
    table::move_field(
        "What the audience sees",
        SETTING,
        saved,
        |text| Move::Setting(text).into(),
        dialog::close,
    )
}

pub fn open_quotes() {
    dialog::open("Write a line down", || {
        with_show(|show| {
            let new = table::move_field(
                "A line worth keeping",
                Draft("quote", 0),
                &Text::default(),
                |text| Move::Quote(text).into(),
                dialog::close,
            );
            let old = |(at, quote): (usize, &Text)| {
                table::move_field(
                    &format!("Line {}", at + 1),
                    Draft("requote", at),
                    quote,
                    move |text| Move::Requote(at, text).into(),
                    || {},
                )
            };
            let running = table::why_not(&Move::End.into()).is_none();
            let earlier =
                (setting_field(&show.setting), each(show.quotes.iter().enumerate().rev(), old));
            (running.then(|| div("typing", new)), p("dim", "These go in the prompt book."), earlier)
                .view()
        })
    });
}
