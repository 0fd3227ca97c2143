//! TR14, TR27: the way into the finale, and everyone's part in it.

use engine::Session;

use super::InConflict;
use crate::{Ask, DealtIdea, SceneCall, Stance, StoryIntent, Who, support::*};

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
    game
}

fn lit(game: &Session) -> String {
    listed(game.story().cards().filter(|it| it.tapped == Some(Stance::Positive)).map(|it| &it.text))
}

#[test]
fn act_three_leads_to_the_finale_before_it_offers_to_end() {
    let end = |game: Session| game.story().between.unwrap().end.0;
    assert_eq!(end(in_act_three()), "Go to the finale");
    assert_eq!(end(in_act_three().then("finale")), "End Act III early");
    assert_eq!(end(in_the_finale().then("close")), "End Act III");
}

#[test]
fn the_finale_has_everyone_their_nemesis_and_what_is_to_be_settled() {
    let game = in_the_finale().then("expect scene Vex Oru Kit; expect npcs Regent");
    assert_eq!(game.story().scene.unwrap().line, "To settle: “Sly” and “Vain”.");
}

#[test]
fn the_last_scene_that_is_owed_has_them_all_however_it_is_called_and_no_other_does() {
    let game = in_act_three().then("pass Vex; pass Kit; pass GM");
    let story = game.story();
    let called = |call| game.clone().with(StoryIntent::Call(call));
    let by = |name| called(story.called(SceneCall::by(game.who(name))));
    let idea = DealtIdea { npc: Some(story.npcs[0].key), ..DealtIdea::default() };
    let scenes = [
        by("Oru").then("expect scene Oru Vex Kit; expect npcs Regent"),
        called(story.scene_for(&idea, None))
            .then("expect scene Oru Vex Kit; expect npcs Regent Clerk"),
        by("Vex").then("expect scene Vex; expect npcs -"),
    ];
    assert_eq!(scenes.map(|it| it.story().scene.unwrap().is_finale), [true, true, false]);
}

#[test]
fn there_is_one_finale_whoever_arrives_during_it_and_whatever_follows_it() {
    let game = in_the_finale().then("player Sol");
    assert!(game.story().scene.unwrap().is_finale);
    for steps in ["close; scene Sol", "close; pass Sol; scene Vex"] {
        let story = game.clone().then(steps).story();
        assert!(!story.scene.unwrap().is_finale && story.title_card.is_none(), "{steps}");
    }
}

#[test]
fn the_finales_npc_has_the_epilogue_even_when_put_away_and_nobody_takes_it_over() {
    let game = in_act_three().then(
        "scene Vex; enter Clerk; close; scene Oru; enter Clerk; close; scene Kit; enter Clerk; close
         scene GM; enter Regent; close; away Regent; act",
    );
    let next = game.story().ending.unwrap().next.unwrap().intent;
    let game = game.with(next);
    assert_eq!(game.story().ending.unwrap().question, "What becomes of Regent?");
    assert_eq!(game.striking("Regent").story().ending.unwrap().question, "What becomes of Vex?");
}

#[test]
fn the_finale_opens_on_a_title_card_which_play_takes_down() {
    let title = |game: Session| game.story().title_card.map(|it| [it.title, it.purpose].join(" "));
    assert_has(&title(in_the_finale()).unwrap(), &["The finale Regent is waiting."]);
    for steps in ["on", "gather", "out Kit", "close"] {
        assert_eq!(title(in_the_finale().then(steps)), None, "{steps}");
    }
    assert!(title(in_the_finale().then("short Kit K")).is_some());
    assert_eq!(title(in_act_three().then("scene Vex")), None);
}

#[test]
fn act_threes_title_card_does_not_speak_of_the_break() {
    let game = story("begin; pass Vex; pass Oru; pass GM; act").with(StoryIntent::Break);
    assert!(game.story().title_card.unwrap().on_break.is_some());
    assert_eq!(game.then("on; skip").story().title_card.unwrap().on_break, None);
}

#[test]
fn in_the_finale_a_table_that_all_reach_for_cards_stand_together() {
    let mut game = in_the_finale();
    game.send(game.story().scene.unwrap().conflict.intent);
    assert_eq!(lit(&game), "");
    for card in ["Quick", "Loud", "Vain"] {
        game.tap(card, None);
    }
    let mut game = game.then("call Vex 1; call GM 2");
    game.tap("Sly", None);
    assert_eq!(game.sides(), "Regent + Helps · bids, Vex + Helps · bids");
    let game = game.then("expect allies Vex Oru Kit; bid GM 2 Vex 1; expect decides Vex; close");
    let stand = "Vex leads Oru and Kit against Regent.";
    assert_has(&game.keepsakes()[0].markdown(), &["## The finale", stand]);
    assert_lacks(&game.striking("Regent").keepsakes()[0].markdown(), &["Regent"]);
}

#[test]
fn the_story_tells_who_stood_together_even_if_they_lost_and_paid_nothing() {
    let game =
        story("rule pay winner; begin; finale; scene GM Vex Oru; sides Vex GM; ally Oru Vex");
    assert_has(
        &game.then("bid Vex 0 GM 2").keepsakes()[0].markdown(),
        &["Vex makes a stand with Oru."],
    );
}

#[test]
fn a_verdict_leads_out_of_its_scene_or_after_the_finale_to_the_ending_unless_an_offer_waits() {
    let after = |game: Session| {
        let game = game.then("conflict Vex+ GM0");
        let (label, action) = game.story().verdict.unwrap().end.unwrap();
        let story = game.with(action.intent).story();
        (label, story.between.is_some(), story.ending.is_some())
    };
    assert_eq!(after(in_act_three().then("scene Vex")), ("End the scene".into(), true, false));
    assert_eq!(after(in_the_finale()), ("On to the ending".into(), false, true));
    let offered = in_the_finale().then("offer Vex Oru plain Slow");
    assert_eq!(after(offered), ("End the scene".into(), true, false));
}

#[test]
fn the_finale_asks_each_in_turn_and_one_who_goes_over_keeps_their_card_and_is_in_the_story() {
    let mut game = in_the_finale().then("on; sides Vex GM");
    let [oru, kit] = [1, 2].map(|at| game.story().pcs[at].key);
    assert_eq!([None, Some(oru)].map(|it| game.story().next_to_help(it)), [Some(oru), Some(kit)]);
    game.tap("Loud", None);
    game.tap("Sly", None);
    assert!(!game.story().conflict.unwrap().has_undecided);
    let (label, go_over) = game.story().pcs[2].back[0].clone();
    assert_eq!(label, "Go over to Regent");
    let game = game.with(go_over.intent).then("expect allies Vex Oru; expect allies GM Kit");
    assert_eq!(lit(&game), "Loud, Sly");
    let game = game.then("bid Vex 1 GM 0; expect points Kit 2");
    assert_has(&game.story().verdict.unwrap().line, &["Kit sides with Regent."]);
    let told = "Vex leads Oru against Regent. Kit sides with Regent.";
    assert_has(&game.keepsakes()[0].markdown(), &[told]);
}

#[test]
fn a_gm_who_has_spent_points_is_offered_them_back_for_the_finale() {
    let with_a_latecomer = in_the_finale().then("player Sol");
    assert_eq!(with_a_latecomer.story().title_card.unwrap().restore_budget, None);
    let spent = in_act_three().then("scene Vex; sides Vex GM; bid Vex 0 GM 3; close");
    let game = spent.with(StoryIntent::OpenFinale).then("expect points GM 2");
    let (label, restore) = game.story().title_card.unwrap().restore_budget.unwrap();
    assert_eq!(label, "Give the GM back 3 points");
    let game = game.with(restore.intent).then("expect points GM 5");
    assert_eq!(game.story().title_card.unwrap().restore_budget, None);
}

#[test]
fn once_the_stand_is_made_two_heroes_can_fall_out_in_the_finale() {
    let mut game = in_the_finale().then("conflict Vex+ GM0");
    assert!(game.story().scene.unwrap().is_decided);
    game.send(game.story().scene.unwrap().conflict.intent);
    game.tap("Quick", None);
    game.tap("Loud", None);
    game.then("expect sides Vex Oru");
}

#[test]
fn without_allies_the_finales_conflict_begins_with_no_sides() {
    let game = story("rule allies off; npc Vex Regent; begin; skip").with(StoryIntent::OpenFinale);
    let open = game.story().scene.unwrap().conflict.intent;
    game.with(open).then("expect sides -");
}

#[test]
fn the_epilogue_is_for_the_npc_whom_the_gm_picked_or_else_last_fought_with() {
    let fated = |game: Session| {
        let game = game.then("close; act");
        let next = game.story().ending.unwrap().next.unwrap().intent;
        game.with(next).story().ending.unwrap().question
    };
    let game = in_the_finale();
    assert_eq!(game.story().title_card.unwrap().asks, [Ask::Nemesis]);
    let picked = game.clone().with(StoryIntent::Face(game.story().npcs[0].key));
    assert_has(&picked.story().title_card.unwrap().purpose, &["Clerk"]);
    assert_eq!(fated(picked.then("expect npcs Clerk")), "What becomes of Clerk?");
    let fought = game.then("on; enter Clerk; sides Vex GM; stand Clerk; bid Vex 1 GM 0");
    assert_eq!(fated(fought), "What becomes of Clerk?");
}

#[test]
fn a_tie_says_that_losers_pay_and_how_to_back_a_side() {
    let advice = |steps| story(steps).story().conflict.unwrap().advice.unwrap();
    let with_a_friend = advice("begin; scene Vex Oru; sides Vex GM");
    assert_eq!(with_a_friend, "Bid points. Win or lose, you pay. To back a side, tap your face.");
    assert_eq!(
        advice("rule pay winner; begin; scene Vex; sides Vex GM"),
        "Bid higher, or decide together."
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
    let mut game = in_act_three().then("scene GM Vex Oru Kit; enter Regent; gather");
    for card in ["Quick", "Vain", "Loud"] {
        game.tap(card, None);
    }
    game.send(game.story().conflict.unwrap().unite.unwrap().1.intent);
    assert_eq!(lit(&game), "Quick, Loud, Vain");
    let kit = game.story().pcs[2].key;
    assert_eq!([None, Some(kit)].map(|after| game.story().next_to_help(after)), [Some(kit), None]);

    let helper_with = |text| {
        let story = game.story();
        let card = story.cards().find(|it| it.text == text).unwrap().key;
        story.name(Who::Pc(story.helper_with(card, kit))).to_owned()
    };
    assert_eq!(["Quick", "Loud", "Vain"].map(helper_with), ["Kit", "Oru", "Kit"]);

    game.tap("Sly", None);
    game.tap("Loud", None);
    let game = game.then("expect sides Vex GM; bid Vex 0 GM 1");
    assert_eq!(lit(&game), "Quick, Sly, Vain");
    assert_has(&game.keepsakes()[1].markdown(), &["Kit drew on “Sly”"]);
}

#[test]
fn a_finale_that_ends_on_a_written_verdict_asks_for_no_second_line() {
    let asks = |steps| in_the_finale().then(steps).story().recount.is_some();
    assert!(asks("conflict Vex+ GM0; close"));
    assert!(!asks("conflict Vex+ GM0; recount Won; close"));
    let earlier = in_act_three().then("scene Vex; conflict Vex+ GM0; recount Won; close");
    assert_eq!(earlier.story().recount.unwrap().label, "After the conflict, what happened?");
}
