//! The one-page story.

use engine::{Key, Session, keepsake::Layout};
use three_acts::{StoryIntent, keepsakes::STORY};

use super::{finished, poster};
use crate::support::*;

fn page(game: &Session) -> String {
    game.keepsakes()[0].markdown()
}

fn line(game: &Session, label: &str) -> Key {
    let pieces = game.paper().document(game, &STORY, &[], Layout::default()).unwrap().pieces();
    pieces.iter().flat_map(|it| &it.passages).find(|it| it.label == label).unwrap().line
}

/// The page, a player's poster, and the table's.
fn everything(game: &Session) -> String {
    [page(game), poster(game, 0).description(), poster(game, 2).description()].concat()
}

#[test]
fn the_page_has_the_tables_own_words_and_no_mechanics() {
    let page = page(&finished());
    let act =
        "**Vex and Oru** · The pier. Vex has one aim: “Her sword”. Vex dives in. They swim for it!";
    assert_has(&page, &["# The Tide", "> Who sank the ferry?", "Duellist", act, "Opens a school."]);
    assert_lacks(&page, &["Scene", "point", "sought out", "We followed"]);
}

#[test]
fn every_line_of_the_page_can_be_corrected_left_out_and_put_back() {
    let lines = "The big question      | Who sank the ferry?
        Vex · Concept         | Duellist
        How scene 1 opens     | The pier.
        A conflict in scene 1 | Vex dives in
        Scene 1               | They swim for it
        The world · 1         | Fog at noon
        The answer            | Its own captain.
        Regent’s epilogue     | Is never seen again.
        Vex’s epilogue        | Opens a school.";
    for [label, words] in rows(lines) {
        let mut game = finished();
        let key = line(&game, label);
        game.leave_out(game.paper(), key, true, 0).unwrap();
        assert_lacks(&everything(&load(&game.encode())), &[words]);
        game.leave_out(game.paper(), key, false, 0).unwrap();
        assert_eq!(page(&game), page(&finished()), "{label}");

        let from = game.paper().passage(&game, key).unwrap().text;
        game.correct(game.paper(), key, Some(&edit(&from, "Other words.")), 0).unwrap();
        assert_has(&page(&game), &["Other words."]);
        assert_lacks(&everything(&game), &[words]);

        game.leave_out(game.paper(), key, true, 0).unwrap();
        game.correct(game.paper(), key, Some(&edit("Other words.", "More words.")), 0).unwrap();
        assert_lacks(&everything(&game), &["More words"]);
    }
}

#[test]
fn a_concept_that_is_put_right_after_the_end_is_no_event_in_the_record() {
    let mut game = finished();
    let record = game.keepsakes()[1].markdown().replace("Duellist", "Swordswoman");
    game.correct(
        game.paper(),
        line(&game, "Vex · Concept"),
        Some(&edit("Duellist", "Swordswoman")),
        0,
    )
    .unwrap();
    assert_eq!(game.keepsakes()[1].markdown(), record);
}

#[test]
fn a_complication_that_was_written_before_act_one_is_in_the_story() {
    let game = story("").with(StoryIntent::Complication(edit("", "The key is lost")));
    assert_has(&page(&game.then("begin; end")), &["The key is lost."]);
}

#[test]
fn the_page_names_its_villain_and_whoever_spoke_in_a_montage() {
    let steps = r#"npc Vex Regent; aspect Vex Regent plain Vain; begin; aspect GM Regent plain "Sank the ferry"; montage; glimpse Vex "I wait"; end"#;
    assert_has(&page(&story(steps)), &["Regent", "Vain", "Sank the ferry", "**Vex** · I wait."]);
}

#[test]
fn a_card_that_was_added_in_play_is_told_once_in_its_scene_or_in_the_cast() {
    let game = story(
        r#"aspect Vex world plain "Fog at noon"; aspect Vex Vex power Quick; begin; scene Vex; aspect GM world plain "The pier is rotten"
           aspect Vex Vex trouble "Cannot swim"; aspect Vex Vex power "Nerves of steel"
           npc GM Regent; aspect GM Regent plain Vain; close; end"#,
    );
    let told = "**Vex** · The pier is rotten. Vex cannot swim. Something comes out about Vex: “Nerves of steel”.\n";
    assert_has(&page(&game), &["Fog at noon.\n", told]);
    let (mut corrected, words) = (game.clone(), edit("The pier is rotten", "The pier is gone"));
    corrected.correct(game.paper(), line(&game, "A card that was added"), Some(&words), 0).unwrap();
    assert_has(&page(&corrected), &["**Vex** · The pier is gone."]);
    assert_eq!(["rotten", "swim", "Vain"].map(|it| page(&game).matches(it).count()), [1; 3]);
}

#[test]
fn a_correction_that_began_as_the_apps_sentence_goes_when_what_it_quoted_is_struck() {
    let steps = r#"aspect Vex Vex trouble "Too vain."; begin; scene Vex; where "the pier"; wants "To get out."
        sides Vex GM; tap Vex- "Too vain."; resolve; close"#;
    let cases = "How scene 1 opens | To get out. | get out
        How scene 1 opens          | the pier    | pier
        A conflict in scene 1      | Too vain.   | vain";
    for [label, struck, words] in rows(cases) {
        let mut game = story(steps);
        let key = line(&game, label);
        let correction =
            edit("", &format!("{} Alas.", game.paper().passage(&game, key).unwrap().stock));
        game.correct(game.paper(), key, Some(&correction), 0).unwrap();
        assert_has(&page(&game), &[words, "Alas"]);
        let mut game = game.striking(struck);
        assert_lacks(&[page(&game), game.sent_copy().unwrap()].concat(), &[words]);
        let again = game.correct(game.paper(), line(&game, "Scene 1"), Some(&correction), 0);
        assert_has(&again.unwrap_err().to_string(), &["removed from the game"]);
    }
}

#[test]
fn a_line_that_was_only_left_out_and_put_back_is_not_struck_with_a_name_in_it() {
    let mut game = story(r#"npc Vex Regent; begin; scene Vex; close; recount "Vex fights Regent""#);
    for is_left_out in [true, false] {
        game.leave_out(game.paper(), line(&game, "Scene 1"), is_left_out, 0).unwrap();
    }
    assert_has(&page(&game.striking("Regent")), &["Vex fights Regent"]);
}

#[test]
fn a_scene_whose_outcome_nobody_wrote_tells_how_its_last_conflict_went() {
    let told = "tap Vex+ Quick; resolve; close    | Vex (“Quick”) gets the better of Oru.
        tap Vex- Quick; resolve; close            | Vex (“Quick”) loses to Oru.
        enlist GM; tap Vex- Quick; bid Oru 1 GM 0; close | Oru gets the better of Vex and the opposition.
        tap Vex- \"Owes a debt.\"; resolve; close  | Vex owes a debt, and loses to Oru.
        tap Oru+ \"Is cold\"; resolve; close        | Oru (“Is cold”) gets the better of Vex.
        bid Vex 0 Oru 1; close                    | Oru gets the better of Vex.
        bid Vex 0 Oru 0; share; close             | Vex and Oru come to terms.
        bid Vex 0 Oru 1; close; recount Peace     | **Vex and Oru** · Peace.
        bid Vex 0 Oru 1; recount War; close       | **Vex and Oru** · War.";
    for [steps, sentence] in rows(told) {
        let game = story(
            r#"aspect Vex Vex power Quick; aspect Vex Vex trouble "Owes a debt."; aspect Vex world plain "Is cold"; begin; scene Vex Oru; sides Vex Oru"#,
        );
        assert_has(&page(&game.then(steps)), &[&format!("{sentence}\n")]);
    }
}

#[test]
fn a_card_that_had_to_be_settled_is_in_the_cast() {
    let game =
        story("aspect Vex Vex trouble Vain; aspect Vex Vex power Quick; begin; skip; pin Vain");
    assert_has(&page(&game), &["Vain"]);
    assert_lacks(&page(&game), &["Quick"]);
}

#[test]
fn a_scene_with_no_line_keeps_a_place_on_the_screen_until_it_has_one() {
    let lacks = |game: &Session| {
        let pieces = game.paper().document(game, &STORY, &[], Layout::default()).unwrap().pieces();
        String::from_iter(pieces.into_iter().map(|it| it.lack))
    };
    let mut game = finished();
    assert_eq!(lacks(&game), "Oru · Scene 2 is left out until it has a line.");
    game.correct(game.paper(), line(&game, "Scene 2"), Some(&edit("", "She sings")), 0).unwrap();
    assert_eq!(lacks(&game), "");
    assert_has(&page(&game), &["**Oru** · She sings."]);
}

#[test]
fn a_scene_begins_with_who_was_there_only_if_that_says_something() {
    let game = story(
        r#"player Kit; player Sol; begin; scene Vex Oru; close; recount "Vex and Oru, at last, talk"
           scene Kit Vex Oru Sol; wants "To get out."; close; scene Sol; close; recount "soldiers come"
           scene Oru; wants "Wait..."; close; recount "d’Arcy goes"; end"#,
    );
    assert_has(
        &page(&game),
        &[
            "\nVex and Oru, at last, talk.",
            "**Everyone** · Kit wants to get out.",
            "**Sol** · Soldiers",
            "“Wait...”. d’Arcy",
        ],
    );
}

#[test]
fn an_answer_or_a_fate_that_was_skipped_can_be_written_on_the_page() {
    let mut game = story("npc Vex Regent; begin; scene GM; enter Regent; end");
    for (label, words) in [("The answer", "We win."), ("Regent’s epilogue", "Keeps bees.")] {
        game.correct(game.paper(), line(&game, label), Some(&edit("", words)), 0).unwrap();
        assert_has(&page(&game), &[words]);
    }
    assert_has(&game.then("episode").story().season.previously.concat(), &["We win."]);
}

#[test]
fn an_epilogue_has_one_wording_wherever_it_is_corrected() {
    let mut game = finished();
    let correction = edit("Opens a school.", "Opens a bar.");
    game.correct(game.paper(), line(&game, "Vex’s epilogue"), Some(&correction), 0).unwrap();
    assert_eq!([&game.story().pcs[0].epilogue, &poster(&game, 0).words], ["Opens a bar."; 2]);
}

#[test]
fn a_correction_goes_with_a_struck_name_in_it_but_not_with_a_word_that_is_spelt_the_same() {
    let cases =
        [("Will’s guard falls", false), ("La garde d’Will", false), ("They will win", true)];
    for (words, stays) in cases {
        let mut game = story("npc Vex Will; begin; scene Vex; close");
        game.correct(game.paper(), line(&game, "Scene 1"), Some(&edit("", words)), 0).unwrap();
        assert_eq!(page(&game.striking("Will")).contains(words), stays, "{words}");
    }
}

#[test]
fn a_scene_tells_a_card_as_it_then_read_and_that_can_be_corrected() {
    let mut game = story(r#"begin; scene Vex; aspect GM world plain "The pier is rotten"; close"#);
    let card = game.story().wall[0].key;
    game.send(StoryIntent::Reword(card, edit("The pier is rotten", "A new bridge stands")));
    assert_has(&page(&game), &["**Vex** · The pier is rotten."]);
    game.correct(game.paper(), card, Some(&edit("The pier is rotten", "It creaks")), 0).unwrap();
    assert_has(&page(&game), &["**Vex** · It creaks."]);
    assert_eq!(game.story().wall[0].text, "A new bridge stands");
}

#[test]
fn a_concept_that_comes_late_is_in_the_cast_and_no_revelation() {
    let page = page(&story(
        "begin; scene Oru; aspect Vex Vex trouble Vain; aspect Vex Vex concept Duellist",
    ));
    assert_has(&page, &["Duellist"]);
    assert_lacks(&page, &["comes out"]);
}

#[test]
fn a_want_follows_on_from_a_name_only_if_that_makes_a_sentence() {
    let wants = "To get the ship back | Vex wants to get the ship back.
        To get my ship back           | Vex has one aim: “To get my ship back”.
        To Paris                      | Vex has one aim: “To Paris”.";
    for [want, told] in rows(wants) {
        assert_has(&page(&story(&format!("begin; scene Vex; wants \"{want}\""))), &[told]);
    }
}
