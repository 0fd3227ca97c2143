//! A saved game replays to the same state for ever.

use engine::Audience;

use crate::{
    Beat, Effect, Hook, Move, Role, Show, StageAction,
    rules::{House, Phase},
    support::*,
};

#[test]
fn the_show_replays_to_its_curtain() {
    let game = load(LINE)
        .then("expect acting Ana; expect tech Ben Cy 美咲; expect owes Cy; expect bonus 1 0");
    let show = game.state();
    assert_eq!(show.phase, Phase::Over { length: 2_540 });
    assert_eq!(show.house, House { stacking: true, countdown: 90 });
    assert_eq!(show.cast[2].bio.production.as_str(), "Waiting for Godot II");
    assert_eq!(
        listed(show.quotes[1..].iter().map(|it| &it.text)),
        "That will be the sea. Tell it we are out., [removed]"
    );
    assert_eq!(show.last_roll.as_ref().unwrap().effect(), Some(Effect::Dawn));
    assert_eq!(game.title(), "The Lamp Is Not for Turning");
    assert_eq!(
        listed(game.notes().lines.iter().chain(&game.notes().veils)),
        "Harm to animals, Drowning"
    );
    assert_eq!(game.log().iter().filter(|line| line.taken_back).count(), 1);
}

#[test]
fn the_produced_show_keeps_its_parts_and_props() {
    let show = load(PRODUCED).view(Audience::Table, 0).of::<Show>().unwrap().clone();
    let production = show.production.unwrap();
    assert_eq!(
        (&*production.title, &*production.parts[2].1, &*production.props[1]),
        ("Mutiny at Teatime", "to protect the biscuit", "The biscuit")
    );
}

#[test]
fn the_show_with_parts_keeps_them_its_length_and_what_is_on_the_display() {
    let game = load(PARTS).then(r#"expect part Ana "Butler, who wants to sit""#);
    let show = game.view(Audience::Display, 0).of::<Show>().unwrap().clone();
    assert_eq!(
        (&*show.clock, &*show.posted.unwrap().heading),
        ("20 min left", "Everyone must whisper")
    );
}

#[test]
fn the_late_line_was_written_after_the_curtain() {
    let game = load(LATE_LINE);
    assert_eq!(game.show().quotes[0].text, "Mind the moat");
    assert!(matches!(game.state().phase, Phase::Over { .. }));
}

#[test]
fn the_staged_show_keeps_its_run_its_stars_and_its_corrections() {
    let game = load(STAGED_SHOW);
    assert!(game.state().cast[2].stays_on_tech);
    assert_has(
        &game.keepsakes()[1].markdown(),
        &[
            "### Ana\n\n- The Captain",
            "**Scene 2** · The crow’s nest.\n\n> Ben: A foghorn, twice.\n\n> “Who goes there?”",
            "**A twist** · The parrot can read.",
            "**The end** · They sank.",
            "Cyril",
            "Ben was a marvel.",
            "“Knock three times”",
            "“Land, probably!”",
        ],
    );
}

/// A new kind of move fails here until a fixture pins its saved name.
#[test]
fn the_fixtures_use_every_name_that_a_save_can_hold() {
    let made =
        [LINE, LATE_LINE, PRODUCED, PARTS, SHOW_WITH_LOOKS, STAGED_SHOW].map(moves_in).concat();
    assert_eq!(listed(variants::<Move>().iter().filter(|name| !made.contains(name))), "");
    let names =
        [variants::<StageAction>(), variants::<Hook>(), variants::<Role>(), variants::<Effect>()];
    assert_eq!(listed(unused(names.concat(), LINE)), "");
    assert_eq!(listed(unused(variants::<Beat>(), STAGED_SHOW)), "");
}
