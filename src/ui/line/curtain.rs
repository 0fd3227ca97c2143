use table_read::{keepsake, record::Timeline, rules::line::Show};

use super::face;
use crate::ui::{
    route::{Facet, Route},
    table::{self, keepsake_link},
    widgets::*,
};

pub fn curtain() -> Piece {
    live(|| {
        let Some(game) = table::game() else { return nothing() };
        let keepsakes = (
            keepsake_link("go", Facet::PromptBook),
            keepsake_link("", Facet::Program),
            link("", "Home", &Route::Home),
        );
        let body = (
            game.show().map(bows),
            div("columns", (div("row low", keepsakes), table::title_field())),
        );
        (table::bar(&table::title(), "Curtain down"), main("page wide", body)).view()
    })
}

pub fn bows(timeline: &Timeline<Show>) -> Piece {
    let bow = |(seat, praise)| {
        let creative = timeline.state().creative(seat).ok()?;
        let name = creative.bio.name.as_str();
        Some(group(
            "panel",
            name,
            (
                div("row tight", (face(creative), h3("own gap", name))),
                p("", String::as_str(&praise)),
            ),
        ))
    };
    let banner = div(
        "banner",
        (h2("lead huge", "Curtain call"), p("big", "Read each of these out, and applaud.")),
    );
    (banner, div("company", each(keepsake::bows(timeline), bow))).view()
}
