//! The runner's own failures. A runner that cannot fail would pass any rules.

use std::{fs, path::Path};

use crate::{failures_in, run};

/// Four lines each, so that a step after one is line 5.
const SHOW: &str = "game line\nplayer Ana\nplayer Ben\nstart Ana\n";
const STORY: &str = "game three-acts\nplayer Vex\nplayer Oru\nbegin\n";

/// Each case is `STEPS => PROBLEM`, where the last of the steps is the one that fails.
#[track_caller]
fn assert_fail(opening: &str, cases: &str) {
    for case in cases.trim().lines() {
        let (steps, problem) = case.trim().split_once(" => ").unwrap();
        let steps: Vec<_> = steps.split("; ").collect();
        let failure = run(&format!("{opening}{}", steps.join("\n"))).err();
        let line = opening.lines().count() + steps.len();
        assert_eq!(failure, Some(format!("{line}: {}: {problem}", steps.last().unwrap())));
    }
}

#[test]
fn a_false_expectation_gives_the_line_and_both_values() {
    assert_fail(
        SHOW,
        "roll Ben cue 3 job; expect av 3 => expected 3, actual 4
         roll Ben cue 3; expect band high => expected high, actual mid
         expect acting Ben Ana => expected Ana Ben, actual Ana
         expect tech - => expected -, actual Ben
         expect waiting Ben => expected Ben, actual -
         roll Ben cue 1; expect fixing - => expected -, actual Ben
         roll Ben enter 1; expect owes - => expected -, actual Ben
         roll Ben cue 6; expect bonus 0 1 => expected 0 1, actual 1 0
         refuse resume Ben; expect refusal Resume => expected Resume, actual Ben is neither waiting nor fixing.",
    );
    assert_fail(
        STORY,
        "expect points Vex 2 GM 3 => expected Vex 2 GM 3, actual Vex 2 GM 4
         expect bidding Vex => expected Vex, actual -
         scene Vex; conflict Vex+ GM0; expect decides GM => expected GM, actual Vex
         scene Vex; conflict Vex+ GM0; expect holds Vain => expected Vain, actual -
         scene Vex Oru; expect scene Vex => expected Vex, actual Oru Vex
         pass Oru; expect owing Vex => expected Vex, actual GM Vex
         expect act over => expected over, actual 1
         expect aspects world 1 => expected 1, actual 0
         expect pinned Vain => expected Vain, actual -
         expect turn Vex => expected Vex, actual -
         expect round 1 => expected 1, actual none",
    );
}

#[test]
fn a_step_must_be_accepted_and_a_refused_step_must_not() {
    assert_fail(
        SHOW,
        "start Ben => expected accepted, actual refused: The show has already started.
         roll Ben cue 7 => expected accepted, actual refused: no move can hold `7` there
         refuse roll Ben cue 6 => expected refused, actual accepted",
    );
}

#[test]
fn a_typo_cannot_pass_as_a_refusal() {
    assert_fail(
        SHOW,
        "refuse dance Ana => unknown word `dance`
         refuse roll Bne cue 3 => unknown word `Bne`
         refuse roll Ben cue 7 jbo => unknown word `jbo`
         refuse roll Ben cue six => `six` is not a number that fits there
         refuse roll Ben cue => a word is missing
         refuse start Ana now => unknown word `now`
         refuse close => unknown word `close`
         expect applause => unknown word `applause`",
    );
    assert_fail(
        STORY,
        "refuse scene Vex GM Orru => unknown word `Orru`
         refuse conflict Vex GM0 => unknown word `Vex`
         refuse retire \"Vain\" => unknown word `Vain`
         refuse adjust Vex +2 => unknown word `+2`
         expect points => a word is missing",
    );
}

#[test]
fn a_result_belongs_to_the_step_before() {
    assert_fail(
        SHOW,
        "roll Ben cue 3; leave Ben; expect av 3 => the step before was not a roll
         roll Ben cue 3; roll Ben cue 3; undo; expect band mid => the step before was not a roll",
    );
    assert_fail(
        &format!("{STORY}scene Vex\nconflict Vex+ GM0\n"),
        "pass Oru; expect decides Vex => the step before did not resolve a conflict
         conflict Vex0 GM0; bid Vex 1 GM 1; expect decides Vex => the step before did not resolve a conflict",
    );
}

#[test]
fn a_script_keeps_to_its_form() {
    assert_fail("", "player Ana => unknown word `player`\ngame chess => unknown word `chess`");
    assert_fail(
        STORY,
        "player Vex => `Vex` is taken
         npc GM world => `world` is taken
         rule points 3 => `rule` steps come straight after `game`
         aspect Vex world plain \"Open => a quote is not closed",
    );
    assert!(run("# Only a comment").is_err());
}

#[test]
fn only_double_quotes_group_words_and_they_hide_a_hash() {
    let steps = "\u{FEFF}game line\r\nplayer O'Hara # it's \"her\r\n\tsetting \"Flat #4, Bo's\"#!";
    let view = run(steps).unwrap().view(engine::Audience::Table, 0);
    let show = view.of::<line::Show>().unwrap();
    assert_eq!(show.cast[0].name, "O'Hara");
    assert_eq!(show.scene.text, "Flat #4, Bo's");
}

#[test]
fn a_folder_reports_each_failing_file_and_fails_with_none() {
    let folder =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("plays-{}", std::process::id()));
    let failures = || failures_in(&folder).join("\n").replace(folder.to_str().unwrap(), "DIR");
    assert!(failures().starts_with("DIR: "), "a missing folder");

    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("notes.txt"), SHOW).unwrap();
    assert_eq!(failures(), "DIR: no .play scripts");

    for (name, step) in [("a.play", "juggle"), ("b.play", "end"), ("c.play", "expect tech -")] {
        fs::write(folder.join(name), format!("{SHOW}{step}")).unwrap();
    }
    assert_eq!(
        failures(),
        "DIR/a.play:5: juggle: unknown word `juggle`\n\
         DIR/c.play:5: expect tech -: expected -, actual Ben"
    );
    fs::remove_dir_all(&folder).unwrap();
}
