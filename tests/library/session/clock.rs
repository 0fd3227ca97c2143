//! A game's clock, on a device whose own has been set wrongly.

use table_read::session::{
    Actor, Session, SubmitContext,
    line::{ShowIntent, ShowView},
};

use super::Sitting;
use crate::support::*;

const MINUTE: u64 = 60_000;
const YEAR: u64 = 365 * 24 * 60 * MINUTE;

/// A show that began at `YEAR`, in which a high Line? has just begun two minutes of conferring.
fn conferring() -> Sitting {
    let mut game = show("roll Ana line 6");
    (game.head.created, game.head.updated) = (YEAR, YEAR);
    Sitting::new(game)
}

impl Sitting {
    fn watch(&mut self, now: u64) -> ShowView {
        self.0.keep_time(now);
        self.show_at(now)
    }

    fn quote_at(&mut self, now: u64) {
        let quote = ShowIntent::Quote("Tick".into()).into();
        self.0.submit(Actor::Table, &quote, SubmitContext { now, random: 0 }).unwrap();
    }
}

#[test]
fn a_countdown_runs_on_after_the_clock_is_set_back() {
    let mut table = conferring();
    assert_has(&table.watch(YEAR + 30_000).conference.unwrap(), &["1:30"]);
    table.watch(YEAR - 60 * MINUTE);
    assert_has(&table.watch(YEAR - 59 * MINUTE).conference.unwrap(), &["0:30"]);
}

#[test]
fn one_move_made_a_year_fast_leaves_no_year_in_the_log() {
    let mut table = conferring();
    table.quote_at(YEAR + MINUTE);
    table.quote_at(2 * YEAR);
    table.0 = Session::new(load(&table.0.save()));
    table.watch(YEAR + 2 * MINUTE);
    table.quote_at(YEAR + 3 * MINUTE);
    let times = table.0.log().into_iter().map(|line| line.at).skip_while(|at| *at == 0);
    assert_eq!(listed(times), "60, 60, 120");
}
