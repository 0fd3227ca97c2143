//! How this device likes things. None of it is part of any game.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use table_read::record::{Kind, Millis};

use super::{app::app, dialog, table, widgets::*};
use crate::browser::{page, store};

const KEY: &str = "settings";

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` is a dark theatre for Line? and a light desk for Three Acts.
    pub dark: Option<bool>,
    pub large_text: bool,
    /// The latest result faces the far side of the table.
    pub turned: bool,
    pub real_die: bool,
    pub cue_board: bool,
    pub last_backup: Option<Millis>,
    /// The shelf's tally at that time.
    pub backed_up: u64,
}

impl Settings {
    pub fn recall() -> Self {
        store::recall(KEY).unwrap_or_default()
    }
}

pub fn get() -> Settings {
    app().settings.get()
}

pub fn change(change: &dyn Fn(&mut Settings)) {
    let mut settings = app().settings.get_untracked();
    change(&mut settings);
    store::remember(KEY, &settings);
    app().settings.set(settings);
    dress_page();
}

/// A button that turns one setting on and off.
pub fn switch(text: &str, setting: fn(&mut Settings) -> &mut bool) -> Button {
    button(text, move || change(&|settings| *setting(settings) ^= true))
        .pressed(*setting(&mut get()))
}

/// Sets the theme, text size and title to suit the settings and the open game.
pub fn dress_page() {
    let (settings, game) = untrack(|| (get(), table::game()));
    let at_desk = game.as_ref().is_some_and(|game| game.head.game == Kind::ThreeActs);
    page::set_root("data-theme", if settings.dark.unwrap_or(!at_desk) { "dark" } else { "light" });
    page::set_root("data-text", if settings.large_text { "large" } else { "usual" });
    document().set_title(
        &game.map_or("Table Read".into(), |game| format!("{} · Table Read", game.head.game.name())),
    );
}

pub fn open() {
    dialog::open("Settings", || {
        let themes = [(None, "To suit the game"), (Some(true), "Dark"), (Some(false), "Light")];
        (
            choices("Theme", themes, &get().dark, |dark| change(&|settings| settings.dark = dark)),
            div(
                "row",
                (
                    switch("Larger text", |it| &mut it.large_text),
                    switch("Turn results to the far side", |it| &mut it.turned),
                ),
            ),
        )
            .view()
    });
}
