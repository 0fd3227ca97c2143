//! The live screen: the theatre, and beside it the panel that rolls.

use table_read::{
    record::Timeline,
    rules::{
        Seconds,
        line::{Phase, Show},
    },
};

use super::{curtain, roller::Roller, theatre, with_show};
use crate::ui::{ideas, table, widgets::*};

/// The game is meant to run for about an hour.
const NUDGE_AFTER: Seconds = 50 * 60;
const HOUR: Seconds = 60 * 60;
const SECONDS_PER_GLANCE: u32 = 15;

pub fn performance() -> Piece {
    ideas::prefetch("line");
    let roller = Roller::new();
    let wash = live(move || roller.wash());
    let screen = live(move || {
        with_show(|show| {
            let running = show.running_time(table::now());
            table::tick(SECONDS_PER_GLANCE);
            let nudge = match running {
                ..NUDGE_AFTER => "",
                NUDGE_AFTER..HOUR => " · nearly an hour: look for an ending",
                HOUR.. => " · time to find an ending",
            };
            let clock = format!("{} min in{nudge}", running / 60);
            (
                table::bar(&table::title(), &clock),
                main("show", (theatre::theatre(show, Some(roller)), roller.panel(show))),
            )
                .view()
        })
    });
    (screen, wash).view()
}

pub fn display(timeline: &Timeline<Show>) -> Piece {
    let show = timeline.state();
    match show.phase {
        Phase::Over { .. } => main("page wide", curtain::bows(timeline)),
        _ => main("show alone", theatre::theatre(show, None)),
    }
}
