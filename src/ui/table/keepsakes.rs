//! A keepsake on the screen, as it will print, with the ways to save it.

use table_read::{
    keepsake::{self, Document},
    record::{Game, Play},
};

use super::game;
use crate::{
    browser::share::{Format, Outgoing},
    ui::{
        dialog, export, home, reading,
        route::{Facet, Route},
        widgets::*,
    },
};

pub fn keepsake_link(class: &'static str, facet: Facet) -> Option<Piece> {
    Some(link(class, name(facet), &Route::Game(game()?.head.id.clone(), facet)))
}

pub fn screen(facet: Facet) -> Piece {
    let Some(game) = game() else { return nothing() };
    let Some(document) = document(&game, facet) else {
        return home::lost("This game has no such page.");
    };
    let back = link("", "Back to the game", &Route::Game(game.head.id.clone(), Facet::Table));
    reading::paper_page(
        back,
        button("Save", move || open_save(facet)).view(),
        trusted_html("", document.html()),
    )
}

fn open_save(facet: Facet) {
    dialog::open("Save", move || {
        let file = move |format, write: fn(&Document) -> String| {
            move || {
                let document = document(&*game()?, facet)?;
                Some(Outgoing {
                    name: format!("{} {}", document.title, name(facet)),
                    format,
                    text: write(&document),
                })
            }
        };
        (
            export::offer(
                "Web page",
                "One HTML file that opens anywhere.",
                file(Format::Html, Document::html_page),
                || {},
            ),
            export::offer(
                "Markdown",
                "Plain text, for notes and wikis.",
                file(Format::Markdown, Document::markdown),
                || {},
            ),
        )
            .view()
    });
}

fn name(facet: Facet) -> &'static str {
    match facet {
        Facet::Program => "Program",
        Facet::PromptBook => "Prompt book",
        Facet::Story => "The story",
        Facet::Bible => "Series bible",
        Facet::Cards => "Index cards",
        Facet::Table | Facet::Display => "The game",
    }
}

fn document(game: &Game, facet: Facet) -> Option<Document> {
    let title = game.title();
    Some(match (game.play(), facet) {
        (Play::Line(show), Facet::Program) => keepsake::program(&title, show.state()),
        (Play::Line(show), Facet::PromptBook) => keepsake::prompt_book(&title, show),
        (Play::ThreeActs(story), Facet::Story) => keepsake::episode(&title, story),
        (Play::ThreeActs(story), Facet::Cards) => keepsake::index_cards(&title, story.state()),
        (Play::ThreeActs(_), Facet::Bible) => {
            let season = crate::ui::three_acts::episodes(game);
            let episodes: Vec<_> =
                season.iter().filter_map(|game| Some((game.title(), game.story()?))).collect();
            keepsake::bible(&title, &episodes)
        }
        _ => return None,
    })
}
