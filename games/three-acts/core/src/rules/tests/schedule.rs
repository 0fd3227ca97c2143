//! TR30: how the time is shared out.

use crate::{rules::Schedule, support::*};

fn full_table(steps: &str) -> crate::Story {
    story("player Kit; player Sol; player Tam").then(steps).state().clone()
}

#[test]
fn three_hours_go_to_building_a_break_the_ending_and_eighteen_scenes() {
    let plan = full_table("way round").schedule(180, 0);
    assert_eq!(
        plan,
        Schedule {
            left: 180,
            building: 30,
            rounds: 3,
            has_break: true,
            scenes: 18,
            for_scenes: 130
        }
    );
    assert!(plan.each_scene() == 7 && !plan.is_late());
}

#[test]
fn building_uses_up_its_own_share_first_and_then_the_scenes() {
    let story = full_table("way round");
    let after = |minutes: u32| story.schedule(180 - minutes, minutes * 60);
    assert_eq!(
        [18, 30, 45].map(|it| (after(it).building, after(it).for_scenes)),
        [(12, 130), (0, 130), (0, 115)]
    );
}

#[test]
fn an_hour_has_no_break_and_is_late_for_five_players_until_scenes_are_paired() {
    let plan = |steps| full_table(steps).schedule(55, 300);
    assert!(!plan("way quick").has_break && plan("way quick").building == 5);
    assert!(plan("way quick; begin").is_late());
    assert_eq!((plan("begin; pair").scenes, plan("begin; pair").is_late()), (9, false));
    assert_eq!(plan("begin; montage").scenes, 12);
    assert_eq!(plan("begin; finale").scenes, 1);
}

#[test]
fn the_break_is_kept_back_until_act_two_is_under_way() {
    let second = story("begin; pass Vex; pass Oru; pass GM; act");
    let for_scenes = |game: &engine::Session, minutes: u32| {
        game.state().schedule(120 - minutes, minutes * 60).for_scenes
    };
    assert_eq!(for_scenes(&second, 0), 100);
    assert_eq!(for_scenes(&second.then("on"), 0), 110);
    let resting = second.making(crate::Move::Break);
    assert_eq!([0, 4, 10, 15].map(|minutes| for_scenes(&resting, minutes)), [100, 100, 100, 95]);
    assert_eq!([0, 241, 700].map(|now| resting.state().break_left(now)), [10, 6, 0].map(Some));
}

#[test]
fn a_pause_does_not_cost_three_hours_their_third_round() {
    let rounds = |left| full_table("way round").schedule(left, 0).rounds;
    assert_eq!([120, 170, 180].map(rounds), [2, 3, 3]);
}

#[test]
fn the_clock_runs_for_a_table_that_goes_round_without_choosing_to() {
    let story = story("aspect Vex Vex concept Duellist").making(crate::Move::NextPrompt);
    assert_eq!(story.state().schedule(168, 12 * 60).building, 18);
}

#[test]
fn a_table_that_is_late_goes_without_its_break() {
    let has_break = |left: u32| full_table("begin").schedule(left, (180 - left) * 60).has_break;
    assert_eq!([92, 91].map(has_break), [true, false]);
}
