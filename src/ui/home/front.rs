use std::cell::RefCell;

use leptos::prelude::*;
use table_read::record::{Game, Head, Kind, Status};

use super::shelf;
use crate::{
    browser::{chance, offline::Offline, page, time, vault},
    ui::{
        app::app,
        notice,
        route::{Facet, Route},
        settings,
        widgets::*,
    },
};

thread_local! {
    static POSTERS: RefCell<String> = const { RefCell::new(String::new()) };
}

/// The posters are written in `index.html`, so that they are painted before the app arrives.
pub fn keep_posters() {
    POSTERS.set(page::find(".posters").map(|posters| posters.inner_html()).unwrap_or_default());
}

pub fn front() -> Piece {
    let status = live(|| {
        let status = match app().offline.get() {
            Offline::Checking => "Checking…",
            Offline::Ready => "✓ Ready offline",
            Offline::NotYet => "Not saved for offline yet",
            Offline::Unavailable => "Needs a connection",
        };
        (notice::update_offer(), link("quiet", status, &Route::Ready)).view()
    });
    let heading = h1("", ("Table Read ", small("", "Story games for one table")));
    let body = live(|| {
        let mut heads = shelf::heads();
        heads.retain(|(_, head)| head.as_ref().map_or(true, |head| head.status == Status::Kept));
        let last = heads
            .iter()
            .filter_map(|(_, head)| head.as_ref().ok())
            .find(|head| !is_untouched(head));
        let ways = (
            link("", "Write my card", &Route::Card),
            button("Settings", settings::open),
            link("", "Import", &Route::Import),
            link("", &format!("All games ({})", heads.len()), &Route::Games),
        );
        let footer = div("row foot", (span("dim gap", "Your games stay on this device."), ways));
        main(
            "home",
            (last.map(resume), trusted_html("posters", POSTERS.with_borrow(Clone::clone)), footer),
        )
    });
    (header("bar front", (heading, status)), body).view()
}

/// Starts a game, or returns to one that was started and never touched.
pub fn begin(kind: Kind) -> Piece {
    let spare = shelf::kept()
        .into_iter()
        .find(|head| head.game == kind && head.revision == 0 && is_untouched(head));
    let id = spare.map(|head| head.id).or_else(|| {
        let (id, now) = (chance::game_id(), time::now());
        let game = match kind {
            Kind::Line => Game::new_show(id, Default::default(), now).ok()?,
            Kind::ThreeActs => Game::new_story(id, Default::default(), now).ok()?,
        };
        vault::save(&game);
        Some(game.head.id)
    });
    page::replace(&id.map_or(Route::Home, |id| Route::Game(id, Facet::Table)).hash());
    nothing()
}

fn is_untouched(head: &Head) -> bool {
    head.revision == 0 && head.summary.entries == 0 && head.summary.cast.is_empty()
}

fn resume(head: &Head) -> Piece {
    let about =
        div("gap", (div("label", shelf::billing(head)), h2("own", head.summary.title.as_str())));
    div("resume", (about, link("go", "Continue", &Route::Game(head.id.clone(), Facet::Table))))
}
