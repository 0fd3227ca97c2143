//! Properties of random games of both kinds.

mod keepsakes;
mod ledger;
mod seasons;
mod steps;

use std::collections::HashSet;

use proptest::{collection::vec, prelude::*};
use table_read::{
    record::{SavedGame, Step},
    rules::{Rules, line, three_acts},
};

use crate::support::*;
use ledger::Ledger;

const GAMES: [&str; 2] = ["game line", "game three-acts"];

fn new_game() -> impl Strategy<Value = SavedGame> {
    prop::sample::select(&GAMES).prop_map(play)
}

/// Each seed becomes one step, so a failing game shrinks by losing steps.
fn seeds(most: usize) -> impl Strategy<Value = Vec<u64>> {
    vec(any::<u64>(), 0..most)
}

/// Offers the game a step for each seed, seven seconds apart.
fn drive(
    mut game: SavedGame,
    seeds: &[u64],
    mut offer: impl FnMut(&mut SavedGame, Step, u64),
) -> SavedGame {
    for (seed, now) in seeds.iter().zip((0..).step_by(7_000)) {
        let step = steps::random(&game, *seed);
        offer(&mut game, step, now);
    }
    game
}

fn played(game: SavedGame, seeds: &[u64]) -> SavedGame {
    drive(game, seeds, |game, step, now| drop(game.take(step, now)))
}

/// The rules keep their word by themselves, without the record to roll them back.
fn assert_checked<R: Rules>(state: &R, mv: &R::Move, now: u32) {
    let mut after = state.clone();
    let accepted = after.play(mv, now).is_ok();
    assert_eq!(accepted, state.check(mv, now).is_ok(), "{mv:?}");
    assert!(accepted || after == *state, "{mv:?}");
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn check_agrees_with_take_and_a_refusal_changes_nothing(
        game in new_game(),
        seeds in seeds(400),
    ) {
        drive(game, &seeds, |game, step, now| {
            match &step {
                Step::Line(moves) => assert_checked(game.stage(), &moves[0], game.clock(now)),
                Step::ThreeActs(moves) => assert_checked(game.tale(), &moves[0], game.clock(now)),
                Step::Undo | Step::Redo => {}
            }
            let (before, checked) = ((game.state(), game.encode()), game.check(&step, now));
            assert_eq!(game.take(step, now).map(drop), checked);
            assert!(checked.is_ok() || (game.state(), game.encode()) == before);
        });
    }

    #[test]
    fn every_point_is_accounted_for(seeds in seeds(800)) {
        let game = played(play("game three-acts"), &seeds);
        let mut ledger = Ledger::default();
        game.story().unwrap().walk(&mut |story, mv, _| {
            ledger.audit(story);
            ledger.enter(mv);
        });
        ledger.audit(game.tale());
    }

    #[test]
    fn a_saved_game_loads_as_the_same_game(game in new_game(), seeds in seeds(600)) {
        let game = played(game, &seeds);
        let loaded = load(&game.encode());
        assert_eq!((loaded.state(), loaded.encode()), (game.state(), game.encode()));
        let is_sealing = game.story().and_then(|it| it.state().conflict()).is_some()
            && game.tale().house.bids == three_acts::Bids::Sealed;
        assert!(load(&game.sent_copy().unwrap()).state() == game.state() || is_sealing);
        if game.check(&Step::Redo, 0).is_ok() {
            assert_eq!(loaded.with(Step::Redo).state(), game.with(Step::Redo).state());
        }
    }

    #[test]
    fn any_game_can_be_told_with_any_of_its_texts_struck(
        game in new_game(),
        seeds in seeds(500),
        pick: prop::sample::Index,
    ) {
        let game = played(game, &seeds).noting(|notes| notes.title = "A title".into());
        assert!(game.log().iter().all(|line| !line.text.is_empty()));
        let text = pick.get(&game.writings()).to_string();
        assert_has(&format!("{}{}", game.encode(), published(&game)), &[&text]);

        let struck = game.striking(&text);
        assert_eq!(struck.state(), game.state());
        assert_lacks(&published(&struck), &[&text]);
        assert_lacks(&load(&struck.sent_copy().unwrap()).encode(), &[&text]);
        if struck.story().is_some() {
            assert_lacks(&published(&struck.then("episode")), &[&text]);
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    /// Long enough to cross many checkpoints, with long runs of undo to cross them backwards.
    #[test]
    fn undo_and_redo_restore_each_state_exactly(
        game in new_game(),
        seeds in vec(any::<u64>(), 1_200),
    ) {
        let (mut states, mut at) = (vec![game.state()], 0);
        let mut offer = |game: &mut SavedGame, step: Step, now| {
            let accepted = game.take(step.clone(), now).is_ok();
            match step {
                Step::Undo => {
                    assert_eq!(accepted, at > 0);
                    at -= usize::from(accepted);
                }
                Step::Redo => {
                    assert_eq!(accepted, at + 1 < states.len());
                    at += usize::from(accepted);
                }
                _ if accepted => {
                    at += 1;
                    states.splice(at.., [game.state()]);
                }
                _ => {}
            }
            assert_eq!(game.state(), states[at]);
        };
        let mut game = game;
        for stretch in seeds.chunks(400) {
            game = drive(game, stretch, &mut offer);
            let runs = [(Step::Undo, 150), (Step::Redo, stretch[0] % 150)];
            for (step, count) in runs {
                (0..count).for_each(|_| offer(&mut game, step.clone(), 0));
            }
        }
        assert_eq!(load(&game.encode()).state(), game.state());
    }
}

/// The properties are worth only as much as the games that they see.
#[test]
fn random_games_reach_every_move_and_every_stage() {
    let mut reached = HashSet::new();
    for (number, opening) in (0..24).zip(GAMES.iter().cycle()) {
        let seeds: Vec<_> = (0..400).map(|step| number * 400 + step).collect();
        let game = drive(play(opening), &seeds, |game, step, now| {
            drop(game.take(step, now));
            reached.insert(game.summary().progress);
            let conflict = game.story().and_then(|story| story.state().conflict());
            reached.extend(
                conflict.filter(|it| it.is_tied()).map(|it| format!("tie of {}", it.sides.len())),
            );
        });
        reached.extend(deeds(&game.encode()).iter().map(|name| format!("{opening}: {name}")));
    }
    let stages =
        ["Mid-show", "Curtain down", "Act II", "Act III", "The end", "tie of 2", "tie of 3"];
    let wanted = (stages.map(String::from).into_iter())
        .chain(variants::<line::Move>().into_iter().map(|name| format!("game line: {name}")))
        .chain(
            variants::<three_acts::Move>()
                .into_iter()
                .map(|name| format!("game three-acts: {name}")),
        );
    assert_eq!(listed(wanted.filter(|it| !reached.contains(it))), "");
}
