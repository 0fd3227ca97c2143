//! The saved games as a list, and changes to one that is not on the table.

use leptos::prelude::*;
use table_read::record::{Damage, Game, Head, Status};

use crate::{
    browser::{time, vault},
    ui::{app::app, notice, widgets::*},
};

/// The head of every save, the latest first. Nothing is replayed.
pub fn heads() -> Vec<(String, Result<Head, Damage>)> {
    app().saves.track();
    let mut heads: Vec<(String, Result<Head, Damage>)> = Vec::new();
    let updated = |head: &Result<Head, Damage>| head.as_ref().map_or(0, |head| head.updated);
    for id in vault::ids() {
        if let Some(head) = vault::head(&id) {
            heads.insert(
                heads.partition_point(|(_, other)| updated(other) > updated(&head)),
                (id, head),
            );
        }
    }
    heads
}

/// The games that are readable and not deleted.
pub fn kept() -> Vec<Head> {
    heads()
        .into_iter()
        .filter_map(|(_, head)| head.ok())
        .filter(|head| head.status == Status::Kept)
        .collect()
}

/// A number that grows with every change to any game, and with every new one.
pub fn tally() -> u64 {
    let revisions = heads().into_iter().filter_map(|(_, head)| Some(head.ok()?.revision));
    revisions.fold(0, |tally, revision| tally.wrapping_add(revision).wrapping_add(1))
}

/// "Three Acts · Act II · yesterday".
pub fn billing(head: &Head) -> String {
    format!("{} · {} · {}", head.game.name(), head.summary.progress, time::day_of(head.updated))
}

/// How a game is introduced in a list.
pub fn about(head: &Head) -> impl Parts {
    let Head { summary, .. } = head;
    (
        div("label", billing(head)),
        h2("own", summary.title.as_str()),
        p("dim", summary.cast.as_str()),
    )
}

/// Changes a saved game, and shows what `change` has to say about it, good or bad.
pub fn edit(id: &str, change: impl FnOnce(&mut Game) -> Result<String, String> + 'static) {
    let key = id.to_owned();
    vault::change(id, move || {
        let Some(game) = vault::game(&key) else { return };
        let outcome = game
            .map_err(|damage| damage.to_string())
            .and_then(|mut game| change(&mut game).inspect(|_| vault::save(&game)));
        let (Ok(message) | Err(message)) = outcome;
        notice::toast(&message);
    });
}
