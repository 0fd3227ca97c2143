//! Which screen a game is on, and the bar above all of them.

use std::cell::Cell;

use leptos::prelude::*;
use table_read::{
    record::{Game, GameId, Kind, Play, Step},
    rules::{line, three_acts},
};

use super::{consent, game, keepsakes, log, menu, move_button, pause};
use crate::{
    browser::{self, time, vault},
    ui::{self, app::app, dialog, home, reading, route::Facet, widgets::*},
};

/// Each of these is built afresh, with its own signals. Within one, the screen is updated in place.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Absent,
    Paused,
    Consent,
    Casting,
    Performing,
    Curtain,
    Building,
    Playing,
    TheEnd,
}

pub fn screen(id: GameId, facet: Facet) -> Piece {
    // A killed browser may have left the latest moves, or the whole game, in the mirror alone.
    let looked = RwSignal::new(false);
    if facet == Facet::Table || game().is_none() {
        vault::change(id.as_str(), move || _ = looked.try_set(true));
    }
    let stage = Memo::new(move |_| game().map_or(Stage::Absent, |game| stage(&game, facet)));
    live(move || {
        let (stage, id) = (stage.get(), id.clone());
        untrack(|| match (stage, facet) {
            (Stage::Absent, _) => {
                live(move || if looked.get() { home::absent(&id) } else { nothing() })
            }
            (Stage::Paused, _) => {
                dialog::close();
                pause::screen()
            }
            (_, Facet::Display) => live(display),
            (Stage::Consent, Facet::Table) => live(consent::screen),
            (Stage::Casting, Facet::Table) => ui::line::casting(),
            (Stage::Performing, Facet::Table) => ui::line::performance(),
            (Stage::Curtain, Facet::Table) => ui::line::curtain(),
            (Stage::Building, Facet::Table) => ui::three_acts::building(),
            (Stage::Playing, Facet::Table) => ui::three_acts::playing(),
            (Stage::TheEnd, Facet::Table) => ui::three_acts::ending(),
            _ => live(move || keepsakes::screen(facet)),
        })
    })
}

fn stage(game: &Game, facet: Facet) -> Stage {
    match game.play() {
        _ if game.notes().paused_since.is_some()
            && matches!(facet, Facet::Table | Facet::Display) =>
        {
            Stage::Paused
        }
        _ if !game.notes().agreed => Stage::Consent,
        Play::Line(show) => match show.state().phase {
            line::Phase::Casting => Stage::Casting,
            line::Phase::Running { .. } => Stage::Performing,
            line::Phase::Over { .. } => Stage::Curtain,
        },
        Play::ThreeActs(story) => match story.state().phase {
            three_acts::Phase::Building { .. } => Stage::Building,
            three_acts::Phase::Playing(_) => Stage::Playing,
            three_acts::Phase::Over => Stage::TheEnd,
        },
    }
}

/// The game for a TV or projector. Buttons draw as plain text here.
fn display() -> Piece {
    let Some(game) = game() else { return nothing() };
    let heading = header("bar", h1("", (game.title(), small("", game.summary().progress))));
    let body = match game.play() {
        Play::Line(show) => ui::line::display(show),
        Play::ThreeActs(story) => ui::three_acts::display(story.state()),
    };
    (heading, body).view()
}

pub fn bar(title: &str, aside: &str) -> Piece {
    let kind = game().map_or(Kind::Line, |game| game.head.game);
    let started = game().is_some_and(|game| {
        matches!(stage(&game, Facet::Table), Stage::Performing | Stage::Playing)
    });
    let tools = (
        move_button("Undo", Step::Undo).repeats(),
        move_button("Redo", Step::Redo).repeats(),
        button("Log", log::open),
        button("Rules", move || reading::open_rules(kind, started)),
        pause::pause_button(),
        button("Menu", menu::open).class(if app().update_waiting.get() { "news" } else { "" }),
    );
    header("bar", (h1("", (span("own", title), " ", small("", aside))), div("controls", tools)))
}

/// Redraws the calling screen after this many seconds, which is how its clocks run.
pub fn tick(seconds: u32) {
    thread_local!(static DUE: Cell<u64> = const { Cell::new(0) });
    app().clock.track();
    let (now, wait) = (time::now(), u64::from(seconds) * 1_000);
    if !(now + 1..=now + wait).contains(&DUE.get()) {
        DUE.set(now + wait);
        browser::spawn(async move {
            time::sleep(wait as i32).await;
            if DUE.get() == now + wait {
                DUE.set(0);
                app().clock.notify();
            }
        });
    }
}
