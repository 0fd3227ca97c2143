//! What Line? adds to the menu.

use table_read::{
    content::minutes_and_seconds,
    rules::line::{Creative, House, Move, Phase, Role, Show},
};

use super::{bio, casting, prompts, with_show};
use crate::ui::{
    dialog,
    route::Facet,
    settings::switch,
    table::{self, item, keepsake_link, move_button},
    widgets::*,
};

pub fn menu(show: &Show) -> Piece {
    let begun = (show.phase != Phase::Casting).then(|| {
        (item("Written lines", prompts::open_quotes), keepsake_link("", Facet::PromptBook))
    });
    (
        item("Who’s here", open_company),
        item("House rules", open_house),
        keepsake_link("", Facet::Program),
        begun,
    )
        .view()
}

/// LR8: latecomers and leavers.
pub fn open_company() {
    dialog::open("Who’s here", || {
        with_show(|show| {
            let row = |creative: &Creative| {
                let (seat, name) = (creative.seat, &creative.bio.name);
                let (place, deed, mv) = match creative.role {
                    Some(Role::Acting) => ("On stage", "Leave", Move::Leave(seat)),
                    Some(Role::Tech) => ("Tech", "Leave", Move::Leave(seat)),
                    None => ("Away", "Return", Move::Return(seat)),
                };
                let edit = button("Bio", move || bio::open(seat)).named(format!("Bio: {name}"));
                li(
                    "",
                    (
                        span("own", name.as_str()),
                        small("", place),
                        edit,
                        move_button(deed, mv).named(format!("{deed}: {name}")),
                    ),
                )
            };
            let over = matches!(show.phase, Phase::Over { .. });
            (
                ul("list", each(&show.cast, row)),
                (!over).then(|| (h3("", "A latecomer joins on Tech"), casting::recruiting())),
            )
                .view()
        })
    });
}

fn open_house() {
    dialog::open("House rules", || {
        with_show(|show| {
            let house = show.house;
            let stacking = [(true, "Stack up"), (false, "+1 at most")];
            let lengths =
                [30, 60, 120, 180, 300].map(|seconds| (seconds, minutes_and_seconds(seconds)));
            (
                choices("Pending bonuses", stacking, &house.stacking, move |stacking| table::take(Move::House(House { stacking, ..house }))),
                p("dim", "Two good cues in a row can give the next actor +2, or only ever +1. This is settled before the show."),
                choices("“A few minutes”", lengths, &house.countdown, move |countdown| table::take(Move::House(House { countdown, ..house }))),
                p("dim", "The silent countdown for fixing and conferring. It is only advice."),
                div("row", (switch("Real die", |it| &mut it.real_die), switch("Cue board", |it| &mut it.cue_board))),
                p("dim", "With the cue board on, a Cue plays a real sound or light. On a low roll it plays the wrong one."),
            )
                .view()
        })
    });
}
