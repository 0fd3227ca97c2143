//! L1, for both games: lines and veils, with no names attached.

use table_read::{
    record::{Kind, Notes},
    rules::Text,
};

use super::{annotate, bar, game};
use crate::ui::{draft::Draft, reading, widgets::*};

pub fn screen() -> Piece {
    let Some(game) = game() else { return nothing() };
    let kind = game.head.game;
    let ask = match kind {
        Kind::Line => "You will be performing aloud, in character. Is everyone up for that?",
        Kind::ThreeActs => "You will be making up a story together, and it could go anywhere.",
    };
    let agreed = button("We’re agreed", || annotate(|notes| notes.agreed = true, || {})).primary();
    let body = (
        h2("lead", "Before we start"),
        p(
            "big",
            (ask, " Anyone can tap ", b("", "Pause"), " at any time, and never has to say why."),
        ),
        limits(game.notes()),
        div("row", (agreed, button("How to play", move || reading::open_rules(kind, false)))),
        credit(),
    );
    (bar(kind.name(), ""), main("page", body)).view()
}

pub fn limits(notes: &Notes) -> Piece {
    let lines = note_list("Add a line", &notes.lines, |notes| &mut notes.lines);
    let veils = note_list("Add a veil", &notes.veils, |notes| &mut notes.veils);
    let panel = |title, about, list| group("panel", title, (h3("", title), p("dim", about), list));
    div(
        "columns",
        (
            panel("Lines", "Subjects that never come up.", lines),
            panel("Veils", "Things that happen only off stage.", veils),
        ),
    )
}

pub fn credit() -> Piece {
    p(
        "dim fine",
        "No names are attached, and these stay out of keepsakes. Pause is an X-Card, which is by John Stavropoulos. Lines and veils are by Ron Edwards.",
    )
}

/// One of the lists in the notes, with a way to add to it and take from it.
pub fn note_list(
    label: &'static str,
    items: &[Text],
    list: fn(&mut Notes) -> &mut Vec<Text>,
) -> Piece {
    let draft = Draft(label, 0);
    let add = move || {
        let text = draft.text();
        let add = move |notes: &mut Notes| {
            if !text.is_empty() && !list(notes).contains(&text) {
                list(notes).push(text.clone());
            }
        };
        annotate(add, move || draft.clear());
    };
    let item = |text: &Text| {
        let unwanted = text.clone();
        let remove = move || {
            let unwanted = unwanted.clone();
            annotate(move |notes| list(notes).retain(|text| *text != unwanted), || {});
        };
        li(
            "",
            (span("own", text.as_str()), button("Remove", remove).named(format!("Remove: {text}"))),
        )
    };
    (ul("list", each(items, item)), field(label, draft, "").submit("Add", add)).view()
}
