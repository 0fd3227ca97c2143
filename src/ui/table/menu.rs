use table_read::record::Play;

use super::{annotate, game};
use crate::{
    browser::page,
    ui::{
        self, dialog,
        draft::Draft,
        export, ideas, notice, phone,
        route::{Facet, Route},
        settings,
        widgets::*,
    },
};

const TITLE: Draft = Draft("title", 0);

pub fn open() {
    dialog::open("Menu", || {
        let Some(game) = game() else { return nothing() };
        let (id, display) =
            (game.head.id.to_string(), Route::Game(game.head.id.clone(), Facet::Display));
        let own = match game.play() {
            Play::Line(show) => ui::line::menu(show.state()),
            Play::ThreeActs(story) => ui::three_acts::menu(story.state()),
        };
        let shared = (
            item("Title", open_title),
            item("Settings", settings::open),
            button("Open a display window", move || page::open_window(&display.hash())),
            button("Export", move || export::game(&id)),
            item("Get the app on a phone", phone::show_address),
            link("", "Home", &Route::Home),
            notice::update_offer(),
        );
        (div("menu", own), div("menu", shared)).view()
    });
}

/// A button that opens something.
pub fn item(text: &'static str, open: fn()) -> Button {
    button(text, open)
}

fn open_title() {
    dialog::open("Title", || div("typing", title_field()));
}

pub fn title_field() -> Field {
    let game = game();
    let saved = game
        .as_ref()
        .filter(|game| !game.notes().title.is_empty())
        .map(|game| game.title())
        .unwrap_or_default();
    let mut field = field("Title", TITLE, &saved).hint("It can wait");
    if game.is_some_and(|game| game.show().is_some()) {
        field = field.suggest(|| ideas::draw("line", "title", |title| retitle(title, || {})));
    }
    field.save(&saved.clone(), move || retitle(&TITLE.or(&saved), dialog::close))
}

fn retitle(title: &str, then: fn()) {
    let title = title.to_owned();
    annotate(
        move |notes| notes.title = title.as_str().into(),
        move || {
            TITLE.clear();
            then();
        },
    );
}
