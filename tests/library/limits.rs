//! A limit refuses new moves, and never undo, ending or opening.

use table_read::{
    record::{
        LoadError, MAX_CHARACTERS, MAX_ENTRIES, MAX_NOTES, NotesFault, RecordError, SavedGame, Step,
    },
    rules::{
        MAX_TEXT, Rules,
        line::{self, MAX_QUOTES},
        three_acts::{self, MAX_ASPECTS, MAX_EPISODES, Opening, Season, Story},
    },
};

use crate::support::*;

/// Takes the step until it is declined, and tells why it was.
fn fill(game: &mut SavedGame, step: impl Into<Step>) -> RecordError {
    let step = step.into();
    std::iter::repeat_with(|| game.take(step.clone(), 0)).find_map(Result::err).unwrap()
}

#[track_caller]
fn assert_can_undo_end_and_open(game: &SavedGame, why: &str) {
    let ended = game.then(&format!("undo; refuse redo; expect refusal \"{why}\"; end; undo; end"));
    assert_eq!(load(&ended.encode()).summary().progress, "Curtain down");
}

#[test]
fn a_game_full_of_entries_can_be_undone_ended_and_opened() {
    let mut game = show("");
    assert_eq!(fill(&mut game, line::Move::Setting("A moor".into())), RecordError::TooManyEntries);
    assert_eq!(game.entry_count(), MAX_ENTRIES);
    assert_can_undo_end_and_open(&game, "20,000 entries");

    let endings = (0..1_000).take_while(|_| {
        game.take(line::Move::End.into(), 0).is_ok() && game.take(Step::Undo, 0).is_ok()
    });
    assert_eq!(endings.count(), 100, "or a file could grow without end");

    assert_eq!(fill(&mut game, Step::Undo), RecordError::NothingToUndo);
    assert_eq!(load(&game.encode()).summary().cast, "");
}

#[test]
fn a_game_full_of_characters_can_be_undone_ended_and_opened() {
    let mut game = show("");
    for text in ["語".repeat(MAX_TEXT), String::new()] {
        assert_eq!(fill(&mut game, line::Move::Setting(text.into())), RecordError::TooLarge);
    }
    let stored = game.encode().chars().count();
    assert!(stored.abs_diff(MAX_CHARACTERS) < 500, "{stored}");
    assert_can_undo_end_and_open(&game.then("undo; undo"), "2 million characters");
}

#[test]
fn no_step_is_taken_that_would_be_too_large_to_open() {
    let turns = |count| Step::ThreeActs(vec![three_acts::Move::NextTurn; count]);
    assert_eq!(story("").take(turns(20_001), 0), Err(RecordError::TooLarge));
    assert_eq!(load(&story("").with(turns(20_000)).encode()).entry_count(), 3);
}

#[test]
fn a_table_seats_twelve() {
    let ten: String = (3..=12).map(|number| format!("player P{number};")).collect();
    for game in [show(&ten), story(&ten)] {
        game.then("leave P3; refuse player P13; expect refusal \"full at 12\"");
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
    assert_eq!(game.stage().quotes.len(), MAX_QUOTES);
}

#[test]
fn a_story_at_its_fullest_still_has_a_next_episode() {
    let card = story("aspect Vex Vex plain Tall").tale().aspects[0].card.clone();
    let mut game = story("");
    for mv in [three_acts::Move::Npc(card.by, "Guard".into()), three_acts::Move::Add(card)] {
        assert_has(&fill(&mut game, mv).to_string(), &["is full"]);
    }
    let next = load(&game.then("episode").encode());
    assert_eq!((next.tale().aspects.len(), next.tale().npcs.len()), (MAX_ASPECTS, MAX_ASPECTS));
}

#[test]
fn a_season_has_99_episodes_and_a_short_recap() {
    let open = |episode, lines| {
        let season = Season { episode, plan: Vec::new(), previously: vec!["Once".into(); lines] };
        Story::open(&Opening { season, ..Opening::default() })
    };
    assert!(open(MAX_EPISODES, 20).unwrap().next_episode(Vec::new()).is_none());
    assert_eq!(open(MAX_EPISODES + 1, 0), Err(three_acts::Refusal::OddSeason));
    assert_eq!(open(2, 21), Err(three_acts::Refusal::LongRecap));
}

#[test]
fn notes_past_a_limit_are_refused_whole() {
    let mut game = show("").noting(|notes| notes.veils = vec!["Fog".into(); MAX_NOTES]);
    let before = game.encode();
    assert_eq!(
        game.annotate(0, &|notes| notes.veils.push("Rain".into())),
        Err(NotesFault::TooMany)
    );
    let long_title = game.annotate(0, &|notes| notes.title = "x".repeat(81).into());
    assert!(matches!(long_title, Err(NotesFault::TooLong(_))));
    assert_eq!(game.encode(), before);

    let overfull = before.replace("\"veils\":[", "\"veils\":[\"Rain\",");
    assert!(matches!(SavedGame::decode(&overfull), Err(LoadError::Part("notes", _))));
}
