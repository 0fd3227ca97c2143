use leptos::prelude::*;
use table_read::{content::minutes_and_seconds, record::LogLine};

use super::game;
use crate::ui::{dialog, widgets::*};

const PAGE: usize = 100;

pub fn open() {
    dialog::open_with("Log", || {
        let shown = RwSignal::new(PAGE);
        live(move || {
            let log = game().map(|game| game.log()).unwrap_or_default();
            let line = |line: &LogLine| {
                let text = (line.taken_back.then(|| b("", "Taken back: ")), line.text.as_str());
                li(
                    if line.taken_back { "dim" } else { "" },
                    (small("", minutes_and_seconds(line.at)), span("", text)),
                )
            };
            let more = button("Show earlier", move || shown.set(shown.get() + 5 * PAGE));
            (
                log.is_empty().then(|| p("dim", "Nothing has happened yet. Each move will be listed here, the latest first.")),
                ul("log", each(log.iter().rev().take(shown.get()), line)),
                (log.len() > shown.get()).then(|| dialog::actions(more)),
            )
                .view()
        })
    });
}
