//! All games: the kept, the deleted and the unreadable.

use leptos::prelude::*;
use table_read::record::{Damage, GameId, Head, Kind, Status, salvage};

use super::{lost, page, shelf};
use crate::{
    browser::{self, chance, time, vault},
    ui::{
        app::app,
        dialog,
        draft::{self, Draft},
        export, notice,
        route::{Facet, Route},
        table,
        widgets::*,
    },
};

pub fn games() -> Piece {
    // A head can be sound when the rest is not, so each save is replayed, with pauses for taps.
    let damaged = RwSignal::new(Vec::<(String, Damage)>::new());
    browser::spawn(async move {
        for id in vault::ids() {
            time::sleep(0).await;
            match vault::game(&id) {
                _ if damaged.is_disposed() => break,
                Some(Err(damage)) if damage != Damage::Erased => {
                    damaged.update(|all| all.push((id, damage)))
                }
                _ => {}
            }
        }
    });
    live(move || {
        let (mut kept, mut binned, mut broken) = (Vec::new(), Vec::new(), Vec::new());
        for (id, head) in shelf::heads() {
            let found = damaged.with(|all| {
                all.iter().find(|(other, _)| *other == id).map(|(_, damage)| damage.clone())
            });
            match (head, found) {
                (Ok(head), _) if head.status == Status::Erased => {}
                (Err(damage), _) | (_, Some(damage)) => broken.push(unreadable(&id, &damage)),
                (Ok(head), None) if head.status == Status::Kept => kept.push(kept_row(&head)),
                (Ok(head), None) => binned.push(binned_row(&head)),
            }
        }
        let section = |title, about, rows: Vec<Piece>| {
            (!rows.is_empty())
                .then(|| group("stack", title, (h2("", title), p("dim", about), rows)))
        };
        let tools = div(
            "row",
            (button("Back up all games", export::everything), link("", "Import", &Route::Import)),
        );
        let empty =
            kept.is_empty().then(|| p("big", "No games yet. Start one from Home, or import one."));
        let broken = section("Cannot be opened", "These are left exactly as they are.", broken);
        page(
            "All games",
            (
                tools,
                empty,
                broken,
                kept,
                section(
                    "Deleted",
                    "These still take up room until they are deleted for good.",
                    binned,
                ),
            ),
        )
    })
}

/// What stands at the address of a game that is not on the table.
pub fn absent(id: &GameId) -> Piece {
    app().saves.track();
    match vault::game(id.as_str()) {
        None => lost("That game is not on this device."),
        Some(Err(Damage::Erased)) => lost("That game was deleted for good."),
        Some(Err(damage)) => page(
            "This game cannot be opened",
            (h2("unseen", "Why"), unreadable(id.as_str(), &damage)),
        ),
        Some(Ok(game)) => page("This game was deleted", binned_row(&game.head)),
    }
}

fn row(head: &Head, buttons: impl Parts) -> Piece {
    group("panel saved", &head.summary.title, (div("gap", shelf::about(head)), div("row", buttons)))
}

/// A button that does something to the game with this id.
fn on(id: &str, text: &str, action: fn(&str)) -> Button {
    let id = id.to_owned();
    button(text, move || action(&id))
}

fn kept_row(head: &Head) -> Piece {
    let id = head.id.as_str();
    let open = link("go", "Open", &Route::Game(head.id.clone(), Facet::Table));
    row(
        head,
        (
            open,
            on(id, "Rename", open_rename),
            on(id, "Export", export::game),
            on(id, "Delete", |id| set_status(id, Status::Deleted)),
        ),
    )
}

fn binned_row(head: &Head) -> Piece {
    let id = head.id.as_str();
    row(
        head,
        (
            on(id, "Bring back", |id| set_status(id, Status::Kept)),
            on(id, "Delete for good", open_erase),
        ),
    )
}

fn unreadable(id: &str, damage: &Damage) -> Piece {
    let title = vault::head(id)
        .and_then(Result::ok)
        .map_or_else(|| format!("Save {id}"), |head| head.summary.title);
    let recover = (!matches!(damage, Damage::Newer(_)))
        .then(|| on(id, "Open the readable part as a copy", recover));
    let buttons =
        (recover, on(id, "Export raw text", export::raw), on(id, "Delete for good", open_erase));
    group(
        "panel",
        &title,
        (h3("own", title.as_str()), p("", damage.to_string()), div("row", buttons)),
    )
}

fn set_status(id: &str, status: Status) {
    shelf::edit(id, move |game| {
        game.set_status(status);
        let fate = if status == Status::Kept {
            "is back"
        } else {
            "is under Deleted, and can be brought back"
        };
        Ok(format!("“{}” {fate}.", game.title()))
    });
}

fn recover(id: &str) {
    match vault::read(id).and_then(|save| salvage(&save, chance::game_id(), time::now())) {
        Some(copy) => table::start(&copy),
        None => notice::toast("No part of it can be read. Its raw text can still be exported."),
    }
}

fn open_rename(id: &str) {
    let slot = id.bytes().fold(0, |slot: usize, byte| slot.wrapping_mul(31) ^ usize::from(byte));
    let (id, draft) = (id.to_owned(), Draft("rename", slot));
    dialog::open("Rename", move || {
        let saved = vault::head(&id)
            .and_then(Result::ok)
            .map(|head| head.summary.title)
            .unwrap_or_default();
        let (id, title) = (id.clone(), draft.or(&saved));
        let rename = move || {
            let title = title.clone();
            shelf::edit(&id, move |game| {
                game.annotate(time::now(), &|notes| notes.title = title.as_str().into())
                    .map_err(|why| why.to_string())?;
                draft.clear();
                dialog::close();
                Ok("Renamed.".into())
            });
        };
        div("typing", field("Title", draft, &saved).submit("Save", rename))
    });
}

/// The one thing that cannot be undone, and so the one thing that asks.
fn open_erase(id: &str) {
    let id = id.to_owned();
    dialog::open("Delete for good?", move || {
        let ways = (
            on(&id, "Yes, delete for good", erase).class("pause"),
            on(&id, "Export raw text first", export::raw),
        );
        (p("big", "This frees its room, and cannot be undone."), dialog::actions(ways)).view()
    });
}

fn erase(id: &str) {
    dialog::close();
    let Ok(id) = GameId::try_from(id.to_owned()) else { return };
    vault::change(id.clone().as_str(), move || {
        let head = vault::head(id.as_str()).and_then(Result::ok);
        draft::clear_all(id.as_str());
        vault::write(
            id.as_str(),
            &head.unwrap_or_else(|| Head::new(id.clone(), Kind::Line, 0)).tombstone(),
        );
    });
}
