//! Pages to read: the rules, which the build makes from `docs/rules/`, and the frame for paper.

use leptos::prelude::*;
use table_read::record::Kind;

use super::{dialog, home, ideas, route::Route, widgets::*};
use crate::browser::{self, page};

/// How to play, or the full rules, without leaving the game.
pub fn open_rules(kind: Kind, in_full: bool) {
    dialog::open_with(&format!("{}: the rules", kind.name()), move || guide(kind, in_full));
}

pub fn rules_page(kind: Kind) -> Piece {
    let start = if kind == Kind::Line { "New show" } else { "New story" };
    home::page(kind.name(), (guide(kind, false), div("row", link("go", start, &Route::New(kind)))))
}

pub fn sheet_page(kind: Kind) -> Piece {
    paper_page(
        link("", "Home", &Route::Home),
        nothing(),
        page_of_rules("paper sheet", format!("{}-sheet", kind.slug())),
    )
}

/// Something made to be printed, under a bar that is not.
pub fn paper_page(back: Piece, more: Piece, paper: Piece) -> Piece {
    (
        header("bar tools", (back, span("gap", ()), more, button("Print", page::print).primary())),
        main("desk", paper),
    )
        .view()
}

fn guide(kind: Kind, in_full: bool) -> Piece {
    let in_full = RwSignal::new(in_full);
    let tabs = live(move || {
        let tab =
            |text, full| button(text, move || in_full.set(full)).pressed(in_full.get() == full);
        div(
            "row",
            (
                tab("How to play", false),
                tab("Full rules", true),
                link("", "One-page sheet", &Route::Sheet(kind)),
            ),
        )
    });
    let text = live(move || {
        let name = format!("{}{}", kind.slug(), if in_full.get() { "" } else { "-how-to" });
        page_of_rules("prose", name)
    });
    (tabs, text).view()
}

fn page_of_rules(class: &'static str, name: String) -> Piece {
    let html = RwSignal::new(String::new());
    browser::spawn(async move {
        // Before the app is cached, a portal's page could arrive in place of ours.
        let text = ideas::fetch(&format!("rules/{name}.html"))
            .await
            .filter(|text| text.starts_with("<!--rules-->"));
        html.try_set(text.as_deref().unwrap_or(ideas::UNAVAILABLE).into());
    });
    live(move || trusted_html(class, html.get()))
}
