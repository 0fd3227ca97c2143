//! What a story suggests (TR1, TR14), and what it hands on to another (TR17).

use crate::{
    Story,
    playset::Playset,
    season::next_episode,
    support::*,
    wording::{advice, each_name},
};

#[test]
fn tr1_thin_building_gets_advice_until_it_is_filled_in() {
    let thin = story(r#"aspect Vex Vex concept "Duellist"; aspect Oru Oru concept """#);
    assert_eq!(
        advice(thin.state()),
        [
            "No Concept card yet for Oru.",
            "No Relationship card yet for Vex and Oru.",
            "Nobody stands in the players’ way yet.",
            "There is nothing about the world yet.",
            "1 blank card still to fill in.",
        ]
    );
    let full = thin.then(
        r#"reword "" "Singer"; npc Vex Regent; aspect Vex rules plain "No lies"
           aspect Vex Oru relationship "Owes Vex"; aspect Oru Vex relationship "Trusts Oru""#,
    );
    assert_eq!(advice(full.state()), [""; 0]);
}

#[test]
fn tr14_the_finale_is_the_last_scene_owed_in_act_three() {
    let is_finale = |steps| story("begin").then(steps).state().is_finale();
    assert!(!is_finale("pass Vex; pass Oru"));
    assert!(!is_finale("skip; pass Vex"));
    assert!(is_finale("skip; pass Vex; pass Oru"));
    assert!(is_finale("skip; pass Vex; pass Oru; scene GM"));
}

#[test]
fn tr12_an_act_can_be_closed_in_one_step() {
    let game = story("begin; pass Vex");
    let closed = game.with_moves::<Story>(game.state().closing_moves());
    closed.then("expect act 2; undo; expect act 1; expect owing Oru GM");
}

#[test]
fn tr17_the_next_episode_joins_the_season_and_keeps_the_limits() {
    let first = load(THREE_ACTS);
    let third = next_episode(&first.then("episode"), id("third"), 0).unwrap();
    assert_eq!((third.head.season(), third.state().season.episode), (&first.head.id, 3));
    assert_eq!(listed(&third.notes().lines), "Harm to children");
    assert_eq!(listed(&third.notes().private), "The Regent is Oru’s mother.");
    let unlit: Vec<_> = third.state().without_spotlight().collect();
    assert_eq!(words::all_of(&each_name(third.state(), &unlit)), "Kit and Sol");
}

#[test]
fn a_world_can_be_run_again_for_other_players() {
    let game = Playset::of_game(&load(EPISODE_TWO)).unwrap().run(id("again"), 0).unwrap();
    assert_eq!(game.state().season, Default::default());
    game.then("claim Vex; claim Oru; expect aspects Vex 2; begin; expect points Vex 2");
}

#[test]
fn whoever_has_yet_to_call_a_scene_comes_before_someone_who_has_been_in_fewer() {
    let game = story("player Kit; begin; scene Vex Kit; close; scene Oru Kit; close; skip");
    assert_eq!(game.state().name(game.state().next_caller().unwrap()).as_str(), "Kit");
}
