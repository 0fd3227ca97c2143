//! What the table is asked at the end.

use engine::{Actor, Session, SubmitContext};
use three_acts::StoryIntent;

use crate::support::*;

#[test]
fn a_speaker_can_hand_on_and_only_the_gm_can_skip() {
    let mut game = story("begin; end");
    let story = game.story();
    let [next, skip] =
        story.ending.map(|it| [it.next, it.skip_to_posters]).unwrap().map(Option::unwrap);
    let (vex, cx) = (Actor::Seat(story.pcs[0].key), SubmitContext { now: 0, random: 0 });
    assert!(game.submit(vex, &skip.intent, cx).is_err());
    assert!(game.submit(vex, &next.intent, cx).is_ok());
}

fn asked_at_the_end(game: &mut Session) -> String {
    let mut asked = Vec::new();
    while let Some(ending) = game.story().ending.filter(|it| it.next.is_some()) {
        asked.push([ending.question, ending.line].join(" ").trim().to_owned());
        game.send(ending.next.unwrap().intent);
    }
    asked.join(" ")
}

#[test]
fn the_ending_asks_each_player_for_an_epilogue_and_then_a_moment() {
    let mut game = story("player Kit; begin; leave Oru; end");
    let questions = "What becomes of Vex? What becomes of Kit? Vex, what was your favourite moment? \
        Kit, what was your favourite moment? GM, what was your favourite moment? What is this story called?";
    assert_eq!(asked_at_the_end(&mut game), questions);
    assert_eq!(
        listed(game.story().ending.unwrap().posters.iter().map(|(name, _)| name)),
        "Vex, Kit, GM"
    );
}

#[test]
fn the_ending_begins_with_the_big_question_the_pins_and_the_npc_who_was_seen_most() {
    let game = story(
        "npc Vex Clerk; npc Vex Regent; aspect Vex Vex trouble Proud; begin; pin Proud; scene GM; enter Regent; close; end",
    );
    let asked = |mut game| {
        asked_at_the_end(&mut game).split(" What becomes of Vex").next().unwrap().to_owned()
    };
    assert_eq!(
        asked(game.clone()),
        "How did it all end? Say aloud how each of these was settled: “Proud” (Vex). What becomes of Regent?"
    );
    let game = game.with(StoryIntent::Question(edit("", "Who wins?"))).striking("Proud");
    assert_eq!(asked(game), "Who wins? What becomes of Regent?");
}

#[test]
fn the_ending_goes_on_from_an_npc_who_is_struck_while_it_asks_about_them() {
    let game = story("npc Vex Regent; begin; scene GM; enter Regent; end")
        .with(StoryIntent::Question(edit("", "Who wins?")));
    let next = game.story().ending.unwrap().next.unwrap().intent;
    let game = game.with(next).striking("Regent");
    assert_eq!(game.story().ending.unwrap().question, "What becomes of Vex?");
}
