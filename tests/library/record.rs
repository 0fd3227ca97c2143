//! The log, the clock, and reading a save that is not whole.

use table_read::{
    record::{Head, Kind, LoadError, RecordError, SavedGame, Status, Step, salvage},
    rules::{SeatId, line::Move, three_acts},
};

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
    let both = Step::Line(vec![Move::Leave(SeatId(1)), Move::Return(SeatId(1))]);
    for step in [both, Step::Undo, Step::Redo] {
        assert_eq!(game.take(step, 0).unwrap(), "Ben left the table. Ben came back, on Tech.");
    }
}

#[test]
fn a_step_that_is_not_a_move_of_this_game_is_declined() {
    let mut game = play("game line");
    for (step, why) in [
        (Step::Undo, RecordError::NothingToUndo),
        (Step::Redo, RecordError::NothingToRedo),
        (Step::Line(Vec::new()), RecordError::NoMoves),
        (three_acts::Move::Begin.into(), RecordError::OtherGame),
    ] {
        assert_eq!(game.check(&step, 0), Err(why.clone()));
        assert_eq!(game.take(step, 0), Err(why));
    }
}

#[test]
fn every_write_delete_and_restore_raises_the_revision() {
    let mut game = show("").then("end; undo").noting(|notes| notes.agreed = true);
    assert_eq!(game.head.revision, 6);
    game.set_status(Status::Deleted);
    game.set_status(Status::Kept);
    assert_eq!(Head::read(&game.head.tombstone()).unwrap().revision, 9);
}

#[test]
fn a_pause_stops_the_clock_across_a_reload_and_leaves_no_entry() {
    let paused = show("").noting(|notes| notes.pause(10_000)).noting(|notes| notes.pause(50_000));
    let reloaded = load(&paused.encode());
    assert_eq!(reloaded.clock(70_000), 10);
    let resumed = reloaded.noting(|notes| notes.resume(70_000));
    assert_eq!(resumed.clock(75_999), 15);
    assert_eq!(resumed.log(), show("").log());
}

#[test]
fn lr6_a_countdown_waits_out_a_pause() {
    let game = show("roll Ben cue 1").noting(|notes| {
        notes.pause(0);
        notes.resume(600_000);
    });
    game.then("after 719; refuse roll Ben cue 4; after 1; roll Ben cue 4");
}

#[test]
fn the_clock_does_not_run_back_with_the_device() {
    let game = show("after 60; leave Ben");
    assert_eq!([0, 59_000, 61_000].map(|now| game.clock(now)), [60, 60, 61]);
    assert_eq!(game.clock(u64::MAX), u32::MAX);
}

#[test]
fn the_head_is_read_from_the_first_line_or_from_any_layout() {
    let head = Head::read(LINE.lines().next().unwrap()).unwrap();
    assert_eq!((head.game, &head.summary), (Kind::Line, &load(LINE).summary()));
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

fn salvaged(save: &str) -> Option<SavedGame> {
    salvage(save, id("copy"), 0).map(|game| load(&game.encode()))
}

#[test]
fn a_torn_save_is_salvaged_up_to_the_tear() {
    for save in [LINE, THREE_ACTS] {
        let entries_start = save.find("\"entries\":[\n").unwrap();
        for (tear, _) in save.char_indices().filter(|(at, _)| *at > entries_start).step_by(97) {
            let whole = save[entries_start..tear].matches("],\n").count();
            let found = salvaged(&save[..tear]).unwrap().entry_count();
            assert!((whole..=whole + 1).contains(&found), "{found} entries at {tear}");
        }
    }
}

#[test]
fn a_salvaged_game_is_a_marked_copy_that_stops_at_the_first_bad_entry() {
    let game = salvaged(&LINE.replace("{\"settle\":2}", "{\"settle\":0}")).unwrap();
    assert_eq!((game.entry_count(), &game.head.id), (14, &id("copy")));
    assert_eq!(game.title(), "The Lamp Is Not for Turning (recovered)");
    assert_eq!(listed(&game.notes().lines), "Harm to animals");
    game.then("expect owes Cy; end");
}

#[test]
fn salvage_leaves_no_part_of_a_step_that_failed_half_way() {
    let save = story("").encode().replace("\"pc\":\"Oru\"}}", "\"pc\":\"Oru\"}},\"close\"");
    assert_eq!(salvage(&save, id("copy"), 0).unwrap().summary().cast, "Vex");
}

#[test]
fn salvage_needs_only_the_opening_and_a_version_that_it_knows() {
    let headless = salvaged(&THREE_ACTS[100..]).unwrap();
    assert_eq!(headless.state(), load(THREE_ACTS).state());
    for hopeless in [&LINE[..400], TOMBSTONE, &LINE.replace("\"version\":1", "\"version\":2")] {
        assert!(salvaged(hopeless).is_none(), "{hopeless}");
    }
}
