use std::{cell::RefCell, sync::Arc};

use leptos::prelude::*;
use table_read::{
    content::count,
    record::{Arrival, Damage, Game, GameId, Head, arrive, find_games},
};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, File};

use super::{page, shelf};
use crate::{
    browser::{self, share, vault},
    ui::{notice, route::Route, widgets::*},
};

type Found = Result<Arc<[Result<Game, Damage>]>, Damage>;

thread_local! {
    /// What was last chosen, dropped or pasted. A drop can come before the page is there to show it.
    static FOUND: RefCell<Option<Found>> = const { RefCell::new(None) };
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

pub fn import() -> Piece {
    let pasted = RwSignal::new(String::new());
    on_cleanup(|| FOUND.set(None));
    let paste = live(move || {
        let on_input = move |text: String| {
            show((!text.trim().is_empty()).then(|| find_games(&text).map(Arc::from)));
            pasted.set(text);
        };
        Field::new("Or paste it here", pasted.get(), on_input).view()
    });
    let preview = live(|| {
        CHANGED.with(Track::track);
        FOUND.with_borrow(|found| found.as_ref().map(preview)).view()
    });
    let intro = p(
        "big",
        "Choose an exported game or a backup, or drop it on this page. Nothing changes until you say so.",
    );
    page("Import", (intro, div("row", file_picker("Choose a file", "", read)), paste, preview))
}

/// A file dropped anywhere is taken as an import, and never as a page to go to.
pub fn accept_drops() {
    browser::listen(&window(), "dragover", |event| event.prevent_default());
    browser::listen(&window(), "drop", |event| {
        let files =
            event.unchecked_ref::<DragEvent>().data_transfer().and_then(|data| data.files());
        if let Some(file) = files.and_then(|files| files.get(0)) {
            event.prevent_default();
            Route::Import.go();
            read(file);
        }
    });
}

fn read(file: File) {
    browser::spawn(async move {
        show(Some(share::read(&file).await.and_then(|text| find_games(&text)).map(Arc::from)))
    });
}

fn show(found: Option<Found>) {
    match &found {
        Some(Ok(games)) => notice::say(format!("Found {}.", count(games.len(), "game"))),
        Some(Err(damage)) => notice::say(damage.to_string()),
        None => {}
    }
    FOUND.set(found);
    CHANGED.with(Notify::notify);
}

fn preview(found: &Found) -> Piece {
    let games = match found {
        Ok(games) => games.clone(),
        Err(damage) => {
            return div(
                "panel fault",
                (h2("", "That cannot be imported"), p("", damage.to_string())),
            );
        }
    };
    let mut wanted = 0;
    let rows = each(games.iter(), |game| match game {
        Ok(game) => {
            let (arrival, to_write) = arrive(game.clone(), &held);
            wanted += usize::from(to_write.is_some());
            let head = Head { summary: game.summary(), ..game.head.clone() };
            div("panel", (shelf::about(&head), p("", b("", fate(arrival)))))
        }
        Err(damage) => {
            div("panel fault", (h2("", "A game that will be left out"), p("", damage.to_string())))
        }
    });
    let confirm =
        button(format!("Import {}", count(wanted, "game")), move || accept(&games, wanted))
            .primary();
    group(
        "stack",
        "Preview",
        (
            rows,
            div(
                "row",
                confirm.blocked((wanted == 0).then(|| "There is nothing new in it.".into())),
            ),
        ),
    )
}

fn fate(arrival: Arrival) -> &'static str {
    match arrival {
        Arrival::New => "New to this device.",
        Arrival::Identical => "Already here, so it will be skipped.",
        Arrival::Older => "The one here has gone further, so it will be skipped.",
        Arrival::Continuation => "It carries on from the one here, which will be updated.",
        Arrival::Restored => "It was deleted here, and will be brought back.",
        Arrival::Diverged => "It differs from the one here, so both will be kept.",
    }
}

fn accept(games: &[Result<Game, Damage>], wanted: usize) {
    for game in games.iter().flatten().cloned() {
        vault::change(game.head.id.clone().as_str(), move || {
            arrive(game, &held).1.iter().for_each(vault::save)
        });
    }
    Route::Games.go();
    notice::toast(&format!("Imported {}.", count(wanted, "game")));
}

fn held(id: &GameId) -> Option<String> {
    vault::read(id.as_str())
}
