//! What must hold of any game, whatever moves a table or a file comes up with.

use std::{collections::HashSet, fmt::Debug};

use engine::{
    Actor, Game, Intent, Millis, Receipt, Refusal, Rulebook, SavedGame, Session, SubmitContext,
};

use crate::{Dice, id, listed, moves_in, variants};

/// A game with random moves, weighted so that it gets somewhere while a fair share are refused.
pub trait Random: Game<Move: Debug> + Debug + PartialEq {
    fn random_move(&self, dice: &mut Dice) -> Self::Move;
    fn is_over(&self) -> bool;
}

#[derive(Clone)]
enum Step<Move> {
    Play(Vec<Move>),
    Undo,
    Redo,
}

/// A step for each seed, seven seconds apart.
pub fn played<G: Random>(seeds: &[u64]) -> Session {
    drive::<G>(begin::<G>(), seeds, |game, step, now| drop(take::<G>(game, step, now)))
}

/// The same, with each single move changed first.
pub fn played_with<G: Random>(seeds: &[u64], change: impl Fn(&Session, &mut G::Move)) -> Session {
    drive::<G>(begin::<G>(), seeds, |game, mut step, now| {
        if let Step::Play(moves) = &mut step {
            moves.iter_mut().for_each(|mv| change(game, mv));
        }
        drop(take::<G>(game, step, now));
    })
}

pub fn a_refusal_changes_nothing<G: Random>(seeds: &[u64]) {
    drive::<G>(begin::<G>(), seeds, |game, step, now| {
        let before = (state::<G>(game), game.encode());
        let is_refused = take::<G>(game, step, now).is_err();
        assert_eq!(is_refused, game.encode() == before.1);
        assert!(!is_refused || state::<G>(game) == before.0);
    });
}

pub fn a_saved_game_loads_as_the_same_game<G: Random>(seeds: &[u64]) {
    let mut game = played::<G>(seeds);
    let mut loaded = load::<G>(&game.encode());
    assert_eq!((state::<G>(&loaded), loaded.encode()), (state::<G>(&game), game.encode()));
    let has_secrets = !G::secret_steps(game.cx().unwrap().timeline).is_empty();
    assert!(state::<G>(&load::<G>(&game.sent_copy().unwrap())) == state::<G>(&game) || has_secrets);
    assert_eq!(take::<G>(&mut loaded, Step::Redo, 0), take::<G>(&mut game, Step::Redo, 0));
    assert_eq!(state::<G>(&loaded), state::<G>(&game));
}

/// Long runs of undo cross the checkpoints backwards.
pub fn undo_and_redo_restore_each_state_exactly<G: Random>(seeds: &[u64]) {
    let mut game = begin::<G>();
    let mut states = vec![state::<G>(&game)];
    let mut at = 0;
    let mut offer = |game: &mut Session, step: Step<G::Move>, now| {
        let accepted = take::<G>(game, step.clone(), now).is_ok();
        match step {
            Step::Undo => {
                assert_eq!(accepted, at > 0);
                at -= usize::from(accepted);
            }
            Step::Redo => {
                assert_eq!(accepted, at + 1 < states.len());
                at += usize::from(accepted);
            }
            Step::Play(_) if accepted => {
                at += 1;
                states.splice(at.., [state(game)]);
            }
            Step::Play(_) => {}
        }
        assert_eq!(state::<G>(game), states[at]);
    };
    for stretch in seeds.chunks(400) {
        game = drive::<G>(game, stretch, &mut offer);
        for (step, count) in [(Step::Undo, 150), (Step::Redo, stretch[0] % 150)] {
            (0..count).for_each(|_| offer(&mut game, step.clone(), 0));
        }
    }
    assert_eq!(state::<G>(&load::<G>(&game.encode())), state::<G>(&game));
}

/// The properties are worth only as much as the games that they see. Those must make every move
/// but the marks, and come to each of these `stages`.
pub fn random_games_reach<G: Random>(stages: &[&str], stage_of: impl Fn(&G) -> Option<String>) {
    let mut reached = HashSet::new();
    for number in 0..24 {
        let seeds = Vec::from_iter((0..400).map(|step| number * 400 + step));
        let game = drive::<G>(begin::<G>(), &seeds, |game, step, now| {
            drop(take::<G>(game, step, now));
            reached.insert(game.summary().progress);
            reached.extend(stage_of(&state(game)));
        });
        reached.extend(moves_in(&game.encode()));
    }
    let moves = variants::<G::Move>().into_iter().filter(|name| !name.starts_with("mark."));
    let wanted = stages.iter().map(ToString::to_string).chain(moves);
    assert_eq!(listed(wanted.filter(|it| !reached.contains(it))), "");
}

fn begin<G: Game>() -> Session {
    Session::begin(Rulebook::of::<G>(), id("random"), 0).unwrap()
}

fn load<G: Game>(save: &str) -> Session {
    Session::new(SavedGame::decode(save, &[Rulebook::of::<G>()]).unwrap())
}

fn state<G: Game>(game: &Session) -> G {
    game.cx::<G>().unwrap().state.clone()
}

fn drive<G: Random>(
    mut game: Session,
    seeds: &[u64],
    mut offer: impl FnMut(&mut Session, Step<G::Move>, Millis),
) -> Session {
    for (seed, now) in seeds.iter().zip((0..).step_by(7_000)) {
        let step = random_step::<G>(game.cx().unwrap().state, &mut Dice(*seed));
        offer(&mut game, step, now);
    }
    game
}

fn random_step<G: Random>(state: &G, dice: &mut Dice) -> Step<G::Move> {
    let count = if dice.one_in(10) { 3 } else { 1 };
    if dice.one_in(if state.is_over() { 3 } else { 20 }) {
        Step::Undo
    } else if dice.one_in(20) {
        Step::Redo
    } else {
        Step::Play((0..count).map(|_| state.random_move(dice)).collect())
    }
}

fn take<G: Game>(game: &mut Session, step: Step<G::Move>, now: Millis) -> Result<Receipt, Refusal> {
    let context = SubmitContext { now, random: 0 };
    match step {
        Step::Play(moves) => game.play::<G>(moves, now),
        Step::Undo => game.submit(Actor::Table, &Intent::Undo, context),
        Step::Redo => game.submit(Actor::Table, &Intent::Redo, context),
    }
}
