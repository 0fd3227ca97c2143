//! Pause covers the game, stops its clocks, asks no reason and leaves nothing in the log.

use leptos::prelude::*;
use table_read::{record::Notes, rules::Text};

use super::{annotate, consent, game};
use crate::{
    browser::time,
    ui::{
        app::app,
        dialog,
        draft::{self, Draft},
        notice,
        route::Route,
        widgets::*,
    },
};

/// More than this many are found by typing, not by scrolling.
const LISTED: usize = 60;

pub fn pause_button() -> Button {
    let pause = || {
        dialog::close();
        app().said.set(String::new());
        annotate(|notes| notes.pause(time::now()), || {});
    };
    button("Pause", pause).class("pause")
}

pub fn screen() -> Piece {
    let heading = || {
        (
            h1("lead huge", "Paused"),
            p("big", "Take a moment. Nobody needs a reason, and the clocks have stopped."),
        )
    };
    if Route::is_display() {
        return main("page paused", heading());
    }
    live(move || {
        let Some(game) = game() else { return nothing() };
        let carry_on =
            button("Carry on", || annotate(|notes| notes.resume(time::now()), || {})).primary();
        let ways = div(
            "row",
            (carry_on, button("Strike something", open_strike), link("", "Home", &Route::Home)),
        );
        main(
            "page paused",
            (
                heading(),
                ways,
                h2("unseen", "Lines and veils"),
                consent::limits(game.notes()),
                consent::credit(),
            ),
        )
    })
}

fn open_strike() {
    dialog::open_with("Strike something", || {
        let writings = Memo::new(|_| game().map(|game| game.writings()).unwrap_or_default());
        live(move || {
            let search = Draft("strike", 0);
            let wanted = search.text();
            let mut found = writings.get();
            found.retain(|text| text.mentions(&wanted));
            let row = |text: &Text| {
                let unwanted = text.clone();
                li(
                    "",
                    (
                        span("own", text.as_str()),
                        button("Strike", move || strike(&unwanted))
                            .named(format!("Strike: {text}")),
                    ),
                )
            };
            let any_struck = game().is_some_and(|game| !game.notes().struck.is_empty());
            let restore = || {
                annotate(|notes| notes.struck.clear(), || notice::toast("Nothing is struck now."))
            };
            (
                p("dim", "Struck words are hidden on every screen, in the log, in keepsakes and in copies that you send."),
                field("Find", search, "").on_enter(|| {}),
                ul("list", each(found.iter().take(LISTED), row)),
                found.is_empty().then(|| p("dim", "Nothing written matches.")),
                (found.len() > LISTED).then(|| p("dim", "There is more. Type a word to find it.")),
                any_struck.then(|| dialog::actions(button("Bring back everything struck", restore))),
            )
                .view()
        })
    });
}

fn strike(text: &Text) {
    let Some((id, wordings)) = game().map(|game| (game.head.id.to_string(), game.wordings(text)))
    else {
        return;
    };
    let add = move |notes: &mut Notes| notes.struck.extend(wordings.iter().cloned());
    annotate(add, move || {
        draft::clear_all(&id);
        notice::toast("Struck.");
    });
}
