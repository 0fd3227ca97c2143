//! A limit refuses new moves, and never undo, ending or opening.

use engine::{
    Actor, Intent, LoadError, MAX_CHARACTERS, MAX_ENTRIES, MAX_NOTES, MAX_TEXT, NoteList,
    NotesFault, RecordError, Refusal, Session,
};
use line::{Show, ShowIntent};

use crate::support::*;

/// Makes the move until it is refused, and tells why it was.
fn fill(game: &mut Session, mv: line::Move) -> Refusal {
    std::iter::repeat_with(|| game.play::<Show>(vec![mv.clone()], 0)).find_map(Result::err).unwrap()
}

#[track_caller]
fn assert_can_undo_end_and_open(game: &Session, why: &str) {
    let ended = game.then(&format!("undo; refuse redo; expect refusal \"{why}\"; end; undo; end"));
    assert_eq!(load(&ended.encode()).summary().progress, "Curtain down");
}

#[test]
fn a_game_full_of_entries_can_be_undone_ended_and_opened() {
    let mut game = show("");
    assert_eq!(
        fill(&mut game, line::Move::Setting("A moor".into())),
        RecordError::TooManyEntries.into()
    );
    assert_eq!(game.steps(), MAX_ENTRIES);
    assert_can_undo_end_and_open(&game, "20,000 moves");

    let endings = (0..1_000).take_while(|_| {
        [ShowIntent::End.into(), Intent::Undo]
            .into_iter()
            .all(|it| game.try_as(Actor::Table, it).is_ok())
    });
    assert_eq!(endings.count(), 100, "or a file could grow without end");

    while game.try_as(Actor::Table, Intent::Undo).is_ok() {}
    assert_eq!(game.refusal(Intent::Undo), RecordError::NothingToUndo.into());
    assert_eq!(load(&game.encode()).summary().cast, "");
}

#[test]
fn a_game_full_of_characters_can_be_undone_ended_and_opened() {
    let mut game = show("");
    for text in ["語".repeat(MAX_TEXT), String::new()] {
        assert_eq!(fill(&mut game, line::Move::Setting(text.into())), RecordError::TooLarge.into());
    }
    let stored = game.encode().chars().count();
    assert!(stored.abs_diff(MAX_CHARACTERS) < 500, "{stored}");
    assert_can_undo_end_and_open(&game.then("undo; undo"), "2 million characters");
}

#[test]
fn a_table_seats_twelve() {
    let ten: String = (3..=12).map(|number| format!("player P{number};")).collect();
    for game in [show(&ten), story(&ten)] {
        game.then("leave P3; refuse player P13; expect refusal \"12 players\"");
    }
}

#[test]
fn a_name_has_80_characters_and_a_text_2000_however_many_bytes() {
    for (game, step, limit) in [
        (show(""), "player TEXT", 80),
        (show(""), "quote TEXT", 2_000),
        (show(""), "setting TEXT", 2_000),
        (story(""), "player TEXT", 80),
        (story(""), "npc Vex TEXT", 80),
        (story(""), "aspect Vex Vex absolute Sure niche TEXT", 80),
        (story(""), "aspect Vex world plain TEXT", 2_000),
        (story("aspect Vex world plain Old"), "reword Old TEXT", 2_000),
        (story("begin; scene GM; close"), "recount TEXT", 2_000),
    ] {
        let [fits, over] =
            [limit, limit + 1].map(|length| step.replace("TEXT", &"🎭".repeat(length)));
        game.then(&format!("refuse {over}; expect refusal \"limit is {limit}\"; {fits}"));
    }
}

#[test]
fn a_show_holds_a_thousand_written_lines() {
    let mut game = show("");
    assert_has(&fill(&mut game, line::Move::Quote("Alas".into())).to_string(), &["is full"]);
    assert_eq!(quotes(&game).len(), 1_000);
}

#[test]
fn notes_past_a_limit_are_refused_whole() {
    let fill = |game: Session, number| game.noting(NoteList::Veils, &format!("Fog {number}"));
    let mut game = (0..MAX_NOTES).fold(show(""), fill);
    let before = game.encode();
    assert_eq!(
        game.refusal(Intent::AddNote(NoteList::Veils, "Rain".into())),
        NotesFault::TooMany.into()
    );
    let long_title = game.refusal(Intent::Retitle(edit("", &"x".repeat(81))));
    assert!(matches!(long_title, Refusal::Notes(NotesFault::TooLong(_))));
    assert_eq!(game.encode(), before);

    let overfull = before.replace("\"veils\":[", "\"veils\":[\"Rain\",");
    assert!(matches!(decode(&overfull), Err(LoadError::Part("notes", _))));
}
