//! A game's clock, on a device whose own has been set wrongly.

use engine::{Actor, Audience, Session, SubmitContext};
use line::{Show, ShowIntent, ShowView};

use crate::support::*;

const MINUTE: u64 = 60_000;
const YEAR: u64 = 365 * 24 * 60 * MINUTE;

/// A show that began at `YEAR`, in which a high Line? has just begun two minutes of conferring.
fn conferring() -> Session {
    show("roll Ana line 6").altered(|game| {
        game.head.created = YEAR;
        game.head.updated = YEAR;
    })
}

fn watch(table: &mut Session, now: u64) -> ShowView {
    table.keep_time(now);
    table.view(Audience::Table, now).of::<Show>().unwrap().clone()
}

fn quote_at(table: &mut Session, now: u64) {
    let quote = ShowIntent::Quote("Tick".into()).into();
    table.submit(Actor::Table, &quote, SubmitContext { now, random: 0 }).unwrap();
}

#[test]
fn a_countdown_runs_on_after_the_clock_is_set_back() {
    let mut table = conferring();
    assert_has(&watch(&mut table, YEAR + 30_000).conference.unwrap(), &["1:30"]);
    watch(&mut table, YEAR - 60 * MINUTE);
    assert_has(&watch(&mut table, YEAR - 59 * MINUTE).conference.unwrap(), &["0:30"]);
}

#[test]
fn one_move_made_a_year_fast_leaves_no_year_in_the_log() {
    let mut table = conferring();
    quote_at(&mut table, YEAR + MINUTE);
    quote_at(&mut table, 2 * YEAR);
    table = load(&table.encode());
    watch(&mut table, YEAR + 2 * MINUTE);
    quote_at(&mut table, YEAR + 3 * MINUTE);
    let times = table.log().into_iter().map(|line| line.at).skip_while(|at| *at == 0);
    assert_eq!(listed(times), "60, 60, 120");
}
