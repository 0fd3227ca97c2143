//! A scanned card on its way into the game on the table, by the ordinary rules.

use table_read::{
    cards::{Casting, Fate, Intake, Parcel},
    record::{Play, Step},
    rules::line::Move,
};

use super::scanner::{self, Scanner};
use crate::ui::{dialog, line::bio_summary, table, three_acts::intake_preview, widgets::*};

pub fn scan_onto_table() {
    scanner::open("Scan a card", preview);
}

fn preview(card: &Parcel, scanner: Scanner) -> Piece {
    let Some(game) = table::game() else { return nothing() };
    let add = |text: &str, step: Step| {
        let (refusal, done) = (table::why_not(&step), format!("{} is in. Next card?", card.name()));
        let add = move || {
            let done = done.clone();
            table::take_then(step.clone(), move || scanner.next(&done));
        };
        (refusal.clone().map(|why| p("warning", why)), button(text, add).primary().blocked(refusal))
            .view()
    };
    let already = || p("big", "Everything on this card that can go in is already on the table.");
    let (details, ways) = match (game.play(), card) {
        (Play::Line(show), Parcel::Creative(bio)) => {
            let ways = match Casting::of(bio, show.state()) {
                Casting::AlreadyHere => already(),
                Casting::Joins(join) => add("Add to the table", join.into()),
                Casting::Updates(rewrite) => (
                    add("Update their bio", rewrite.into()),
                    add("Add as another player", Move::Join(bio.clone()).into()),
                )
                    .view(),
            };
            (bio_summary(bio), ways)
        }
        (Play::ThreeActs(story), Parcel::Character(sheet)) => {
            let intake = Intake::of_sheet(story, sheet);
            let left_out = intake
                .preview
                .iter()
                .any(|(_, fate)| matches!(fate, Fate::NoSuchPc(_) | Fate::Refused(_)));
            let later = left_out.then(|| {
                p("dim", "Scan it again later for what is left out. Nothing comes in twice.")
            });
            let details = (intake_preview(story.state(), &intake), later).view();
            (
                details,
                if intake.moves.is_empty() {
                    already()
                } else {
                    add("Add to the table", Step::ThreeActs(intake.moves))
                },
            )
        }
        (_, Parcel::Cast(..)) => {
            (p("warning", "That is a cast list, which is for phones."), nothing())
        }
        _ => (p("warning", "That card is for the other game."), nothing()),
    };
    let skip = button("Scan another", move || scanner.next("Ready for the next card."));
    (h3("own lead", card.name()), details, dialog::actions((ways, skip))).view()
}
