use table_read::{
    content::three_acts::house_rules,
    keepsake::{Block, blocks_html, points_chart},
    rules::three_acts::{Move, Seat},
};

use super::{people, scene, season};
use crate::ui::{
    draft::Draft,
    route::{Facet, Route},
    table::{self, item, keepsake_link},
    widgets::*,
};

pub fn ending() -> Piece {
    live(|| {
        let Some(game) = table::game() else { return nothing() };
        let Some(timeline) = game.story() else { return nothing() };
        let story = timeline.state();
        let question = story
            .question
            .legible()
            .map(|question| p("big", ("The question was: ", b("own", question))));
        let keepsakes = (
            keepsake_link("go", Facet::Story),
            keepsake_link("", Facet::Bible),
            keepsake_link("", Facet::Cards),
        );
        let onward = (
            item("Next episode", season::next_episode),
            item("Season", season::open),
            item("Copy this world", season::copy_world),
            link("", "Home", &Route::Home),
        );
        let chart = blocks_html(&[
            Block::Paragraph(house_rules(story.house)),
            Block::Chart(points_chart(timeline)),
        ]);
        let body = (
            h2("lead huge", "The end"),
            question,
            p("dim", "Go round once more: one line each on what becomes of your character."),
            div(
                "columns",
                (each(story.players(), epilogue), scene::recount(story), table::title_field()),
            ),
            div("row", (keepsakes, onward)),
            h2("", "Where the points went"),
            trusted_html("paper", chart),
        );
        (table::bar(&game.title(), &game.summary().progress), main("page wide", body)).view()
    })
}

fn epilogue(seat: &Seat) -> Field {
    let (id, label) = (seat.id, format!("{}’s epilogue", seat.names.shown()));
    table::move_field(
        &label,
        Draft("epilogue", people::slot(id)),
        &seat.epilogue,
        move |text| Move::Epilogue(id, text).into(),
        || {},
    )
    .hint("Optional")
}
