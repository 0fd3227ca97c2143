//! TR29: scenes and twists from the table's own cards.

use engine::{Audience, NoteList, Session};

use crate::{Casting, DealtIdea, Story, StoryIntent, support::*};

const CARDS: &str = r#"player Kit; aspect Vex Vex power Quick; aspect Vex Vex trouble "Fears spiders"
    aspect Oru Oru trouble Proud; aspect Kit Kit trouble "Says {pc}"; aspect Vex world plain Fog
    npc Vex Regent; aspect Vex Regent plain Vain; npc Vex Butler; begin"#;

fn fill(game: &Session, pattern: &str, luck: usize) -> Option<DealtIdea> {
    Casting { story: &game.story(), avoided: &game.avoided(), beside: &[], lead: None, luck }
        .fill(pattern)
}

/// Everything that a pattern can come to.
fn told(game: &Session, pattern: &str) -> String {
    let all = (0..12).filter_map(|luck| game.story().tell(&fill(game, pattern, luck)?));
    listed(std::collections::BTreeSet::from_iter(all))
}

#[test]
fn a_scene_leans_to_whoever_and_whatever_has_been_seen_least() {
    let game = story(CARDS);
    assert_eq!(told(&game, "{pc}: {card}"), "Kit: Says {pc}, Oru: Proud, Vex: Fears spiders");
    assert_eq!(told(&game.then("scene Oru Kit; enter Butler; close"), "{npc} {pc}"), "Regent Vex");
    let used =
        game.then(r#"scene Oru Kit; close; scene GM Vex; about "Fears spiders"; close; pass Kit"#);
    assert_eq!(told(&used, "{pc}: {card}"), "Vex: Quick");
    assert_eq!(told(&game, "{npc}: {motive}"), "Regent: Vain");
}

#[test]
fn three_that_are_dealt_together_are_for_three_people() {
    let story = story(CARDS).story();
    let mut hand = Vec::new();
    for _ in 0..3 {
        hand.extend(
            Casting { story: &story, avoided: &[], beside: &hand, lead: None, luck: 0 }
                .fill("{pc}"),
        );
    }
    assert_eq!(listed(hand.iter().filter_map(|idea| story.tell(idea))), "Vex, Oru, Kit");
}

#[test]
fn nothing_is_dealt_that_is_struck_off_limits_or_put_away() {
    let game = story(CARDS)
        .noting(NoteList::Lines, "Spiders")
        .striking("Proud")
        .striking("Fog")
        .then("away Regent");
    assert_eq!(told(&game, "{pc}: {card}"), "Kit: Says {pc}, Vex: Quick");
    for pattern in ["{world}", "{motive}", "{pc} meets a spider"] {
        assert_eq!(told(&game, pattern), "", "{pattern}");
    }
    assert_eq!(told(&game.striking("Vex"), "{pc}"), "Kit, Oru");
}

#[test]
fn a_twist_is_about_those_in_the_scene_and_brings_its_npc_in() {
    let mut game = story(CARDS).then("scene Vex Kit");
    assert_eq!(told(&game, "{pc} {other}"), "Kit Vex, Vex Kit");
    let twist = fill(&game, "{npc} is “{motive}”", 0).unwrap();
    game.send(StoryIntent::Twist(game.story().scene.unwrap().key, twist));
    assert_eq!(game.then("expect npcs Regent").story().scene.unwrap().headline, "Regent is “Vain”");
}

#[test]
fn a_dealt_scene_keeps_its_source_so_a_strike_and_a_new_name_reach_it() {
    let mut game = story(CARDS).then("pass Vex; pass Kit");
    let idea = fill(&game, "{npc} asks {pc} and {other} about “{card}”.", 0).unwrap();
    game.send(StoryIntent::CallDealt(game.story().scene_for(&idea, None), idea));
    let headline = |game: &Session| game.story().scene.unwrap().headline;
    assert_eq!(
        headline(&game.then("expect scene Oru Vex; expect owing GM")),
        "Regent asks Oru and Vex about “Proud”."
    );
    assert_has(&headline(&game.then("short Oru Ori")), &["asks Ori"]);
    let struck = game.striking("Proud");
    assert_eq!(headline(&struck), "Vex, Oru and Regent");
    assert_lacks(&[published(&struck), struck.sent_copy().unwrap()].concat(), &["Proud"]);
}

#[test]
fn a_playsets_ideas_are_dealt_once_by_the_gm_and_give_no_secret_away() {
    let mut game = play(
        r####"game three-acts
        run "# Pier" "## NPCs" "### Iris Florist (face down)" "- Built the bomb" "## Act I" "- A body on the pier" "- The Florist calls" "- The bomb is real" "- A storm" "## Act II" "- Later"
        player Vex; player Oru; begin"####,
    );
    let scenes = |game: &Session, audience| {
        listed(&game.view(audience, 0).of::<Story>().unwrap().prep.as_ref().unwrap().scenes)
    };
    assert_eq!(scenes(&game.then("expect secrets 1"), Audience::Gm), "A body on the pier, A storm");
    assert_eq!(scenes(&game, Audience::Table), "");
    let idea = fill(&game, "A storm", 0).unwrap();
    game.send(StoryIntent::CallDealt(game.story().scene_for(&idea, None), idea));
    assert_eq!(scenes(&game, Audience::Gm), "A body on the pier");
}

#[test]
fn every_language_has_twenty_patterns_for_each_act_that_fill_and_five_for_a_table_on_paper() {
    let full = story(CARDS).story();
    let paper = story("begin").story();
    for folder in ["public", "locales/de", "locales/es", "locales/fr", "locales/ja"] {
        let file =
            std::fs::read_to_string(in_project(&format!("{folder}/decks/story.txt"))).unwrap();
        for deck in ["scene-1", "scene-2", "scene-3", "twist"] {
            let patterns = decks::cards(&file, deck);
            let filled = |story| {
                let casting = Casting { story, avoided: &[], beside: &[], lead: None, luck: 0 };
                Vec::from_iter(patterns.iter().filter_map(|it| story.tell(&casting.fill(it)?)))
            };
            assert!(
                patterns.len() >= 20 && filled(&full).len() == patterns.len(),
                "{folder} {deck}"
            );
            assert!(filled(&paper).len() >= 5, "{folder} {deck}");
            assert_lacks(&filled(&full).concat().replace("Says {pc}", ""), &["{", "}"]);
        }
    }
}

#[test]
fn a_pattern_that_would_quote_two_cards_is_not_dealt() {
    assert_eq!(told(&story(CARDS), "{card} and {world}"), "");
}

#[test]
fn a_phone_knows_a_struck_card_that_it_is_not_told_of() {
    let game = story(r#"aspect Vex Vex trouble Proud; aspect Vex Vex relationship "Owes Oru""#);
    let game = game.striking("Proud").striking("Owes Oru");
    let view = game.view(Audience::Seat(game.story().pcs[1].key), 0);
    let cards = ["Proud".into(), format!("Owes {}", decks::OTHER_PC), "Vain".into()];
    assert_eq!(cards.map(|card| view.of::<Story>().unwrap().has_used(&card)), [true, true, false]);
}

#[test]
fn what_play_added_is_the_first_thing_offered_for_act_three_to_settle() {
    let view = story("aspect Vex Vex trouble Vain; begin; aspect Vex Vex plain Doomed").story();
    assert_eq!(view.card(view.threads(1)[0]).unwrap().text, "Doomed");
}
