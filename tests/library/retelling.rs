//! Keepsakes tell what was so at the time, and can be corrected afterwards.

use engine::{
    Actor, Audience, Edit, Intent, Key, Session, arrive,
    keepsake::{EditableDocument, Layout},
};
use line::{Show, ShowIntent};
use three_acts::{
    Story, StoryIntent,
    keepsakes::{BIBLE, RECORD},
    season,
    season::{Sequel, next_episode},
};

use crate::support::*;

const DUEL: &str = r#"aspect Vex Vex plain "Loyal to the crown"; npc Vex Hale; aspect Vex Hale plain Sly; begin
    scene Vex; where Pier; wants "The ledger"; enter Hale; sides Vex GM; tap Vex+ "Loyal to the crown"; resolve"#;

fn account(game: &Session) -> EditableDocument {
    in_full(game.paper(), game)
}

fn told(game: &Session) -> String {
    account(game).document.markdown()
}

fn after(game: &Session, intent: Intent) -> Session {
    let mut session = game.clone();
    session.submit(Actor::Table, &intent, AT).unwrap();
    load(&session.encode())
}

fn with_epilogue(game: &Session, words: &str) -> Session {
    game.with(StoryIntent::Epilogue(game.story().pcs[0].key, edit("", words)))
}

fn corrected(game: &Session, passage: usize, to: &str) -> Session {
    let passages = Vec::from_iter(account(game).pieces().into_iter().flat_map(|it| it.passages));
    let (line, from) = (passages[passage].line, passages[passage].text.clone());
    correcting(game, line, Some(&edit(&from, to)))
}

fn correcting(game: &Session, line: Key, edit: Option<&Edit>) -> Session {
    let mut session = game.clone();
    session.correct(game.paper(), line, edit, 0).unwrap();
    load(&session.encode())
}

fn imported(incoming: &Session, held: &Session) -> Option<Session> {
    arrive(incoming.saved(), &|_| Some(held.encode())).1.map(Session::new)
}

#[test]
fn a_card_is_quoted_as_it_stood_with_its_typos_put_right() {
    let game = story(DUEL).then(r#"reword "Loyal to the crown" "Loyal to the Crown"; reword "Loyal to the Crown" "Traitor to the Crown""#);
    assert_has(
        &told(&game),
        &["Vex drew on “Loyal to the Crown”", "“Loyal to the Crown” became “Traitor to the Crown”"],
    );
    assert_lacks(&told(&game), &["crown"]);
    assert_lacks(&told(&game.then(r#"typo "Traitor to the Crown" yes"#)), &["Loyal"]);
    let game = story(DUEL)
        .then(r#"reword "Loyal to the crown" "Loyal to the CROWN"; typo "Loyal to the CROWN" no"#);
    assert_has(&told(&game), &["drew on “Loyal to the crown”"]);
}

#[test]
fn a_scene_is_framed_and_its_own_words_come_before_its_conflicts() {
    let stock = "### Scene 1 · Pier\n\nWe followed Vex, alone. Vex wanted one thing: “The ledger”. Then there was Hale.\n\n\
                 It came to a head between Vex and Hale.";
    assert_has(&told(&story(DUEL)), &["## Everyone else\n\n### Hale\n\n- Sly", stock]);
    let own = told(&story(DUEL).then("recount Won; close; recount Met"));
    assert_has(
        &own,
        &["Pier\n\n> Met\n\nWith Vex.", "> Won\n\nThat was between Vex and Hale. Vex drew on"],
    );
    assert_lacks(&own, &["We followed", "last word", "Episode"]);
}

#[test]
fn comings_and_goings_are_told_and_whoever_was_never_there_is_not() {
    let game = story(
        "player Kit; leave Kit; begin; leave Oru; return Oru; adjust Vex -1; skip; adjust Oru +1; end",
    );
    assert_has(
        &told(&game),
        &[
            "Oru left the story. Oru came back.",
            "| End of Act I | 1 | 2 | 4 |",
            "| At the end | 2 | 3 | 4 |",
        ],
    );
    assert_lacks(&told(&game), &["Kit"]);
    let session = game;
    let without_chart =
        session.keepsake(RECORD, &[], Layout { in_season: true, with_chart: false });
    let without_chart = without_chart.unwrap().document.markdown();
    assert_eq!(
        (without_chart.contains("Episode 1"), without_chart.contains("At the end")),
        (true, false)
    );
    assert_eq!(
        listed(session.paper().poster(&session, false).unwrap().cast.iter().map(|it| &it.name)),
        "Vex, Oru"
    );
}

#[test]
fn a_correction_changes_no_move_reaches_everywhere_and_can_be_taken_back() {
    let game = story(DUEL).then("recount Wrong; close; end");
    let fixed = corrected(&corrected(&game, 1, "Right"), 0, "Late");
    assert_eq!((fixed.state(), fixed.steps()), (game.state(), game.steps()));
    let session = fixed.clone();
    let bible = session.keepsake(BIBLE, std::slice::from_ref(&session), Layout::default());
    let received = imported(&fixed, &game).unwrap();
    let recap = listed(&fixed.then("episode").story().season.previously);
    for text in [
        told(&fixed),
        told(&load(&fixed.sent_copy().unwrap())),
        told(&received),
        bible.unwrap().document.markdown(),
        recap,
    ] {
        assert_has(&text, &["Late", "Right"]);
        assert_lacks(&text, &["Wrong"]);
    }
    let struck = fixed.striking("Right");
    assert_lacks(
        &(told(&struck) + &published(&struck) + &struck.sent_copy().unwrap()),
        &["Right", "Wrong"],
    );

    let line = account(&fixed).pieces().last().unwrap().passages[0].line;
    let taken_back = correcting(&fixed, line, None);
    assert_has(&told(&taken_back), &["Late", "Wrong"]);
    assert!(imported(&fixed, &taken_back).is_none());
}

#[test]
fn the_later_correction_wins_whichever_copy_has_played_on() {
    let first = corrected(&story(DUEL), 1, "First");
    let merged = imported(&first.then("close"), &corrected(&first, 1, "Second")).unwrap();
    assert_eq!((told(&merged).contains("Second"), merged.story().scene), (true, None));
}

#[test]
fn a_change_of_any_letter_or_number_is_no_typo() {
    for (old, new) in [
        ("Nobody locks a door", "Nobody unlocks a door"),
        ("A wise king", "A wide king"),
        ("+1 to bids", "-1 to bids"),
        ("काम", "कम"),
        ("Can be trusted", "Can't be trusted"),
        ("Owes 3 crowns", "Owes 9 crowns"),
    ] {
        let game =
            story(&format!(r#"aspect Vex Vex plain "{old}"; begin; reword "{old}" "{new}""#));
        assert_has(&told(&game), &[&format!("“{old}” became “{new}”")]);
    }
}

#[test]
fn words_that_are_written_in_play_after_a_correction_replace_it() {
    let game = corrected(&story(DUEL), 1, "Early").then("recount Later");
    assert_eq!((told(&game).contains("Early"), told(&game).contains("Later")), (false, true));
}

#[test]
fn the_prompt_book_is_corrected_too_and_has_only_those_who_were_there() {
    let game = play(
        r#"game line; player Ana; player Ben; player Cy; leave Cy; start Ana; setting "Lights up on: a moat"; roll Ben cue 6; quote Helo"#,
    );
    let game = corrected(&corrected(&game, 1, "Ben made it snow."), 2, "Hello");
    assert_has(
        &told(&game),
        &["> Lights up on: a moat\n\nAna opened the show. Ben made it snow.\n\n> Hello"],
    );
    assert_lacks(&told(&game.then("end")), &["Cy"]);
}

#[test]
fn a_line_break_is_kept_and_a_hebrew_name_does_not_turn_a_sentence_round() {
    let game = story("player שרה; begin; scene שרה Vex; close");
    let game = with_epilogue(&game, "One\nTwo");
    assert_has(&told(&game), &["- One  \n  Two", "\u{200E}\u{2068}שרה\u{2069} sought out Vex."]);
}

#[test]
fn the_bible_has_every_line_and_one_of_each_episode() {
    let scenes =
        String::from_iter((1..=7).map(|number| format!("scene Vex; close; recount Line{number};")));
    let first = story(&format!("begin; {scenes} end"));
    assert_eq!(first.then("episode").story().season.previously.len(), 5);
    let second = |name: &str| next_episode(&first, id(name), 0).unwrap().titled(name);
    let season = [first.clone(), second("unplayed"), second("played").then("begin")];
    let bible = season[0].keepsake(BIBLE, &season, Layout::default()).unwrap().document.markdown();
    assert_has(&bible, &["Line1", "Line7", "### played"]);
    assert_eq!((bible.matches("Episode 2").count(), first.paper().left_out(&season).len()), (1, 1));
}

#[test]
fn an_episode_that_has_not_begun_takes_up_what_the_last_has_gained() {
    let first = story("aspect Vex Vex plain Rash; begin; end");
    let second = next_episode(&first, id("second"), 0).unwrap().titled("Kept");
    let later = with_epilogue(&first, "Retires").then("reword Rash Bold");
    let sequel =
        |last: &Session, next: Session| season::sequel(last, &[next], id("fresh"), 0).unwrap();

    let Sequel::Reopened { new, .. } = sequel(&later, second.then("leave Oru")) else { panic!() };
    assert_has(
        &as_json(&new.view(Audience::Table, 0)).to_string(),
        &["Vex: Retires", "Bold", "Kept", "Away"],
    );
    assert!(matches!(sequel(&first, second.then("begin")), Sequel::Current(_)));
    assert!(matches!(sequel(&first, second.then("leave Oru")), Sequel::Current(_)));
    assert!(matches!(sequel(&later, second.then("begin")), Sequel::Stale { .. }));
}

#[test]
fn a_player_who_had_left_is_not_seated_in_the_next_episode() {
    let first = story("player Kit; begin; leave Kit; end");
    let present = |next: &Session| {
        listed(next.view(Audience::Table, 0).of::<Story>().unwrap().present().map(|pc| &pc.name))
    };
    assert_eq!(present(&next_episode(&first, id("next"), 0).unwrap()), "Vex, Oru");

    let made_before = story("player Kit; begin; end; episode");
    let Ok(Sequel::Reopened { new, .. }) = season::sequel(&first, &[made_before], id("next"), 0)
    else {
        panic!("it is not brought up to date")
    };
    assert_eq!(present(&new), "Vex, Oru");
}

#[test]
fn a_corrected_line_is_edited_from_its_correction() {
    let game = corrected(&show("quote Helo"), 1, "Hello");
    let quote = game.clone().view(Audience::Table, 0).of::<Show>().unwrap().quotes[0].clone();
    assert_eq!(quote.text, "Hello");
    let edit = Edit { from: quote.text, to: "Hello there".into() };
    assert_has(
        &told(&after(&game, ShowIntent::Requote(quote.key, edit).into())),
        &["> Hello there"],
    );
}

#[test]
fn a_line_that_is_edited_back_to_its_first_words_has_those() {
    let mut game = corrected(&show("quote First"), 1, "Second");
    for to in ["Third", "First"] {
        let view = game.clone().view(Audience::Table, 0);
        let quote = &view.of::<Show>().unwrap().quotes[0];
        let edit = Edit { from: quote.text.clone(), to: to.into() };
        game = after(&game, ShowIntent::Requote(quote.key, edit).into());
        assert_has(&told(&game), &[&format!("> {to}")]);
    }
}

#[test]
fn a_strike_from_an_earlier_release_hides_its_lines_correction_and_not_a_later_one() {
    for game in [show("quote Nasty"), story(DUEL).then("recount Nasty")] {
        let unstruck = corrected(&game, 1, "Nastier").encode();
        let old = load(&unstruck.replace(r#""struck":[]"#, r#""struck":["Nasty"]"#));
        let view = as_json(&old.clone().view(Audience::Table, 0)).to_string();
        assert_lacks(&[view, told(&old), old.sent_copy().unwrap()].concat(), &["Nast"]);
    }
    let struck = story(DUEL).then("recount Nasty").striking("Nasty");
    assert_has(&told(&corrected(&struck, 1, "Kinder")), &["Kinder"]);
}

#[test]
fn who_played_what_follows_the_bio_and_can_be_corrected() {
    let game = show("part Ana Butlr \"to sit\"; roll Ben cue 6");
    let view = game.clone().view(Audience::Table, 0);
    let edit = Edit { from: "Butlr".into(), to: "Butler".into() };
    let fixed =
        after(&game, ShowIntent::NamePart(view.of::<Show>().unwrap().cast[0].key, edit).into())
            .then("end");
    assert_has(&told(&fixed), &["Butler"]);
    assert_lacks(&told(&fixed), &["Butlr"]);

    let passages = account(&fixed).pieces().into_iter().flat_map(|it| it.passages);
    let casting = passages.into_iter().position(|it| it.stock.contains("Butler")).unwrap();
    let told = told(&corrected(&fixed, casting, "Ana was the footman."));
    assert_has(&told, &["Ana was the footman."]);
}

#[test]
fn a_pc_with_no_cards_left_is_still_open_to_offers_and_a_planned_episode_can_go() {
    story("aspect Vex Vex plain Rash; begin; retire Rash; end; episode; offer Oru Vex plain Kind");
    let season = |game: &Session| game.story().season;
    let planned = after(&story(""), season(&story("")).plan_another.intent);
    let unplanned = season(&after(&planned, season(&planned).remove_last.unwrap().intent));
    assert_eq!(
        (season(&planned).is_one_shot, unplanned.is_one_shot, unplanned.remove_last),
        (false, true, None)
    );
}
