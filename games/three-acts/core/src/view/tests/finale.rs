//! TR14, TR27: the way into the finale, and everyone's part in it.

use engine::Session;

use super::InConflict;
use crate::{Stance, StoryIntent, support::*};

fn in_act_three() -> Session {
    story(
        "player Kit; aspect Vex Vex power Quick; aspect Oru Oru power Loud; aspect Kit Kit power Sly
         npc Vex Clerk; npc Vex Regent; aspect Vex Regent plain Vain
         begin; scene GM; enter Regent; close; skip; on; pin Sly Vain",
    )
}

fn in_the_finale() -> Session {
    let mut game = in_act_three();
    game.send(game.story().between.unwrap().end.1.intent);
    let (_, call) = game.story().between.unwrap().next.unwrap();
    game.with(StoryIntent::Call(call))
}

fn lit(game: &Session) -> String {
    listed(game.story().cards().filter(|it| it.tapped == Some(Stance::Positive)).map(|it| &it.text))
}

#[test]
fn act_three_leads_to_the_finale_before_it_offers_to_end() {
    let end = |game: Session| game.story().between.unwrap().end.0;
    assert_eq!(end(in_act_three()), "Go to the finale");
    assert_eq!(end(in_act_three().then("finale")), "End Act III");
    assert_eq!(end(in_the_finale().then("close")), "End Act III");
}

#[test]
fn the_finale_has_everyone_their_nemesis_and_what_is_to_be_settled() {
    let game = in_the_finale().then("expect scene Vex Oru Kit; expect npcs Regent");
    assert_eq!(game.story().scene.unwrap().line, "To settle: “Sly” and “Vain”.");
    assert_eq!(
        listed(game.story().cards().filter(|it| it.in_focus).map(|it| &it.text)),
        "Sly, Vain"
    );
}

#[test]
fn nobody_is_said_to_have_skipped_their_scene_for_the_finale() {
    for game in [in_act_three().then("finale"), in_the_finale().then("close")] {
        assert!(game.story().pcs.iter().all(|pc| pc.purse.standing.words().is_empty()));
    }
}

#[test]
fn allies_keep_the_cards_that_they_tapped_and_the_rest_are_asked_for_one() {
    let mut game = in_the_finale().then("gather");
    for card in ["Quick", "Vain", "Loud"] {
        game.tap(card, None);
    }
    game.send(game.story().conflict.unwrap().unite.unwrap().1.intent);
    assert_eq!(lit(&game), "Quick, Loud, Vain");
    let kit = game.story().pcs[2].key;
    assert_eq!([None, Some(kit)].map(|after| game.story().next_to_help(after)), [Some(kit), None]);

    game.tap("Sly", None);
    game.tap("Loud", None);
    let game = game.then("expect sides Vex GM; bid Vex 0 GM 1");
    assert_eq!(lit(&game), "Quick, Sly, Vain");
    assert_has(&game.keepsakes()[1].markdown(), &["Kit drew on “Sly”"]);
}

#[test]
fn a_scene_that_ends_on_a_written_verdict_asks_for_no_second_line() {
    let asks = |steps| in_the_finale().then(steps).story().recount.is_some();
    assert!(asks("conflict Vex+ GM0; close"));
    assert!(!asks("conflict Vex+ GM0; recount Won; close"));
    assert!(asks("conflict Vex+ GM0; recount Won; close; scene Vex; close"));
}
