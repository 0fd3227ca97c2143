//! The log, the clock, and reading a save that is not whole.

use engine::{
    Actor, Head, Intent, LoadError, Millis, RecordError, SeatId, Seconds, Session, Status,
    SubmitContext, salvage,
};
use line::{Move, Show, ShowIntent};
use three_acts::StoryIntent;

use crate::support::*;

#[test]
fn the_log_keeps_what_was_taken_back() {
    let game = show("after 5; leave Ben; undo; after 5; end; undo; redo");
    let log = game.log().into_iter().skip(3).map(|line| (line.at, line.text, line.taken_back));
    assert_eq!(
        log.collect::<Vec<_>>(),
        [(5, "Ben left the table.".into(), true), (10, "The curtain came down.".into(), false)]
    );
}

#[test]
fn undo_and_redo_tell_the_step_as_it_was_first_told() {
    let mut game = show("");
    let both = vec![Move::Leave(SeatId(1)), Move::Return(SeatId(1))];
    let played = game.play::<Show>(both, 0).unwrap();
    for receipt in [played, game.send(Intent::Undo), game.send(Intent::Redo)] {
        assert_eq!(receipt.told, "Ben left the table. Ben came back, on Tech.");
    }
}

#[test]
fn a_step_that_is_not_a_move_of_this_game_is_refused() {
    let mut game = play("game line");
    for (intent, why) in [
        (Intent::Undo, RecordError::NothingToUndo),
        (Intent::Redo, RecordError::NothingToRedo),
        (StoryIntent::Begin.into(), RecordError::OtherGame),
    ] {
        assert_eq!(game.check(Actor::Table, &intent, 0), Err(why.clone().into()));
        assert_eq!(game.refusal(intent), why.into());
    }
    assert_eq!(game.play::<Show>(Vec::new(), 0), Err(RecordError::NoMoves.into()));
}

#[test]
fn every_write_delete_and_restore_raises_the_revision() {
    let mut game = show("").then("end; undo").with(Intent::Agree).saved();
    assert_eq!(game.head.revision, 6);
    game.set_status(Status::Deleted);
    game.set_status(Status::Kept);
    assert_eq!(Head::read(&game.head.tombstone()).unwrap().revision, 9);
}

fn at(now: Millis, intent: impl Into<Intent>, mut game: Session) -> Session {
    game.submit(Actor::Table, &intent.into(), SubmitContext { now, random: 0 }).unwrap();
    game
}

/// The game's own time, as a move would be logged.
fn clock(game: &Session, now: Millis) -> Seconds {
    at(now, ShowIntent::Quote("Tick".into()), game.clone()).log().last().unwrap().at
}

#[test]
fn a_pause_stops_the_clock_across_a_reload_and_leaves_no_entry() {
    let paused = at(50_000, Intent::Pause, at(10_000, Intent::Pause, show("")));
    let reloaded = load(&paused.encode());
    assert_eq!(clock(&reloaded, 70_000), 10);
    let resumed = at(70_000, Intent::CarryOn, reloaded);
    assert_eq!(clock(&resumed, 75_999), 15);
    assert_eq!(resumed.log(), show("").log());
}

#[test]
fn lr6_a_countdown_waits_out_a_pause() {
    let game = at(600_000, Intent::CarryOn, at(0, Intent::Pause, show("roll Ben cue 1")));
    game.then("after 119; refuse roll Ben cue 4; after 1; roll Ben cue 4");
}

#[test]
fn the_clock_does_not_run_back_with_the_device() {
    let game = show("after 60; leave Ben");
    assert_eq!([0, 59_000, 61_000].map(|now| clock(&game, now)), [60, 60, 61]);
    assert_eq!(clock(&game, u64::MAX), 60, "a leap is a break, which the log leaves out");
}

#[test]
fn the_head_is_read_from_the_first_line_or_from_any_layout() {
    let head = Head::read(LINE.lines().next().unwrap()).unwrap();
    assert_eq!((&head.game, &head.summary), (&RULES[0].kind(), &load(LINE).summary()));
    for save in [LINE.replace('\n', ""), LINE.replace("\"start\"", "\"levitate\"")] {
        assert_eq!(Head::read(&save), Ok(head.clone()));
    }
    assert_eq!(Head::read(""), Err(LoadError::Empty));
    assert_eq!(Head::read(&LINE[..150]), Err(LoadError::CutShort));
    assert_eq!(
        Head::read(&LINE.replace("\"version\":1", "\"version\":2")),
        Err(LoadError::Newer(2))
    );
}

fn salvaged(save: &str) -> Option<Session> {
    salvage(save, &RULES, id("copy"), 0).map(|game| load(&game.encode()))
}

#[test]
fn a_torn_save_is_salvaged_up_to_the_tear() {
    for save in [LINE, THREE_ACTS] {
        let entries_start = save.find("\"entries\":[\n").unwrap();
        for (tear, _) in save.char_indices().filter(|(at, _)| *at > entries_start).step_by(97) {
            let whole = save[entries_start..tear].matches("],\n").count();
            let found = salvaged(&save[..tear]).unwrap().steps();
            assert!((whole..=whole + 1).contains(&found), "{found} entries at {tear}");
        }
    }
}

#[test]
fn a_salvaged_game_is_a_marked_copy_that_stops_at_the_first_bad_entry() {
    let game = salvaged(&LINE.replace("{\"settle\":2}", "{\"settle\":0}")).unwrap();
    assert_eq!((game.steps(), &game.head.id), (14, &id("copy")));
    assert_eq!(game.title(), "The Lamp Is Not for Turning (recovered)");
    assert_eq!(listed(&game.notes().lines), "Harm to animals");
    game.then("expect owes Cy; end");
}

#[test]
fn salvage_leaves_no_part_of_a_step_that_failed_half_way() {
    let save = story("").encode().replace("\"pc\":\"Oru\"}}", "\"pc\":\"Oru\"}},\"close\"");
    assert_eq!(salvage(&save, &RULES, id("copy"), 0).unwrap().summary().cast, "Vex");
}

#[test]
fn salvage_needs_only_the_opening_and_a_version_that_it_knows() {
    let headless = salvaged(&THREE_ACTS[100..]).unwrap();
    assert_eq!(headless.state(), load(THREE_ACTS).state());
    for hopeless in [&LINE[..400], TOMBSTONE, &LINE.replace("\"version\":1", "\"version\":2")] {
        assert!(salvaged(hopeless).is_none(), "{hopeless}");
    }
}
