//! Random games of both kinds, played by taps on what their views show.

mod seasons;
mod show;
mod story;

use engine::{Actor, Audience, Game, Intent, Millis, Session, SubmitContext, Written};
use line::Show;
use proptest::{prelude::*, sample::Index};
use regex::Regex;
use three_acts::{Story, StoryIntent, playset::Playset};

use self::{show::in_show, story::in_story};
use crate::support::*;

fn new_games() -> [Session; 3] {
    let prepared = Playset::read(PLAYSET).unwrap().run(id("prepared"), 0).unwrap();
    [play("game line"), play("game three-acts"), prepared]
}

/// A game of up to so many taps.
fn game(most: usize) -> impl Strategy<Value = Session> {
    (0..3_usize, seeds(most)).prop_map(|(at, seeds)| played(new_games()[at].clone(), &seeds))
}

/// A tap for each seed, seven seconds apart.
fn played(mut game: Session, seeds: &[u64]) -> Session {
    for (seed, now) in seeds.iter().zip((0..).step_by(7_000)) {
        if let Some((actor, intent)) = tap(&game, &mut Dice(*seed), now) {
            let before = game.steps();
            let checked = game.check(actor, &intent, now);
            let answer = game.submit(actor, &intent, SubmitContext { now, random: *seed });
            assert_eq!(checked.err(), answer.clone().err(), "{intent:?}");
            assert!(answer.is_ok() || game.steps() == before);
        }
    }
    game
}

fn tap(game: &Session, dice: &mut Dice, now: Millis) -> Option<(Actor, Intent)> {
    let view = game.view(Audience::Gm, now);
    let is_over = ["Curtain down", "The end"].iter().any(|end| view.progress.ends_with(end));
    let intent = if dice.one_in(if is_over { 6 } else { 20 }) {
        Intent::Undo
    } else if dice.one_in(30) {
        Intent::Redo
    } else if view.of::<Show>().is_some() {
        in_show(dice, game.view(Audience::Table, now).of::<Show>()?)?.into()
    } else {
        in_story(dice, &game.story(), view.of::<Story>()?)?.into()
    };
    let is_the_gms = matches!(intent.of::<Story>(), Some(StoryIntent::TurnUp(_)));
    Some((if is_the_gms { Actor::Gm } else { Actor::Table }, intent))
}

/// The random texts in something, in order.
fn texts_in(words: &str) -> Vec<String> {
    Regex::new("Ж[0-9]+語").unwrap().find_iter(words).map(|it| it.as_str().into()).collect()
}

fn standing_texts<G: Game>(game: &Session) -> Vec<String> {
    let moves = game.cx::<G>().into_iter().flat_map(|cx| cx.timeline.moves());
    moves.flat_map(Written::texts).map(|text| text.to_string()).collect()
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn any_game_can_be_told_with_any_of_its_texts_struck(game in game(300), pick: Index) {
        let game = game.titled("Ж99語");
        assert!(game.log().iter().all(|line| !line.text.is_empty()));
        let text = pick.get(&texts_in(&listed(game.writings(&[])))).clone();
        assert_has(&format!("{}{}", game.encode(), published(&game)), &[&text]);

        let struck = game.striking(&text);
        assert_eq!(struck.state(), game.state());
        assert_lacks(&published(&struck), &[&text]);
        assert_lacks(&load(&struck.sent_copy().unwrap()).encode(), &[&text]);
        if struck.cx::<Story>().is_some() {
            assert_lacks(&published(&struck.then("episode")), &[&text]);
        }
    }

    #[test]
    fn a_keepsake_has_no_words_but_those_that_stand(game in game(400)) {
        let standing = [standing_texts::<Show>(&game), standing_texts::<Story>(&game)].concat();
        for keepsake in game.keepsakes() {
            let strays = texts_in(&keepsake.markdown()).into_iter().filter(|it| !standing.contains(it));
            prop_assert_eq!(listed(strays), "");
        }
    }
}

/// The properties are worth only as much as the games that they see.
#[test]
fn random_taps_make_every_move_that_a_screen_can() {
    let mut made = Vec::new();
    for (number, game) in (0..48).zip(new_games().iter().cycle()) {
        let seeds = Vec::from_iter((0..400).map(|step| number * 400 + step));
        made.extend(moves_in(&played(game.clone(), &seeds).encode()));
    }
    let all = [variants::<line::Move>(), variants::<three_acts::Move>()].concat();
    assert_eq!(listed(all.iter().filter(|name| !made.contains(name))), "mark.unsent");
}
