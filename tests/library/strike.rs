//! Striking hides a text everywhere, and changes nothing about the game.

use engine::{Actor, Intent, SeatId, Session, Text, card_code::QrPayload};
use line::{Bio, BioLines, Move, Show, ShowIntent};
use three_acts::cards::StoryCard;

use crate::support::*;

/// All that the game shows or lets leave the table.
fn exposed(game: &Session) -> String {
    let mut all = format!("{} {:?} {}", published(game), game.summary(), game.sent_copy().unwrap());
    all += &listed(game.writings(&[]));
    all.extend(
        line::creatives(game).iter().flat_map(BioLines::card).map(|it| QrPayload::of(&it).text()),
    );
    if let Some(cast) = StoryCard::of_cast(game) {
        let pc = StoryCard::of_pc(game, game.story().pcs[0].key).unwrap();
        all.extend([cast, pc].iter().map(|card| QrPayload::of(card).text()));
        let next = game.then("episode");
        all += &(published(&next) + &next.sent_copy().unwrap());
    }
    all
}

#[test]
fn each_kind_of_writing_can_be_struck_for_good() {
    for (save, text) in [
        (LINE, "The Lamp Is Not for Turning"),
        (LINE, "美咲"),
        (LINE, "Waltzed into the orchestra pit"),
        (LINE, "A lighthouse kitchen, the night the lamp went out"),
        (LINE, "I have kept this lamp for forty years, and it has never once thanked me."),
        (THREE_ACTS, "The Jump Gates"),
        (THREE_ACTS, "Space opera"),
        (THREE_ACTS, "Kit"),
        (THREE_ACTS, "Duels"),
        (THREE_ACTS, "Never loses a duel"),
        (THREE_ACTS, "Faints at the sight of blood"),
        (THREE_ACTS, "Who is closing the gates?"),
        (THREE_ACTS, "Vex took the pardon, and did not read it."),
        (THREE_ACTS, "Hangs up the sword, within reach."),
        (EPISODE_TWO, "Vain beyond all reason"),
        (EPISODE_TWO, "Oru: Still hears them, some nights."),
    ] {
        let game = load(save);
        assert_has(&exposed(&game), &[text]);
        let struck = game.striking(text);
        assert_eq!(struck.state(), game.state());
        assert_lacks(&(exposed(&struck) + &exposed(&load(&struck.encode()))), &[text]);
    }
}

/// The fixtures use every kind of move, and only what players wrote there has a capital.
#[test]
fn no_move_or_opening_holds_a_text_that_a_strike_misses() {
    let written = |save: &str| -> Vec<Text> {
        let strings = save.split_once("\"opening\"").unwrap().1.split('"');
        strings.filter(|it| it.contains(char::is_uppercase)).map(Text::from).collect()
    };
    for save in [LINE, THREE_ACTS, EPISODE_TWO] {
        assert!(written(save).len() > 20);
        let struck =
            load(save).with(Intent::Strike(written(save).iter().map(Text::to_string).collect()));
        assert_eq!(listed(written(&struck.sent_copy().unwrap())), "");
    }
}

#[test]
fn a_strike_is_outside_undo_and_hides_the_same_words_written_again() {
    let mut game = show("quote Spiders").striking("Spiders");
    assert_eq!(game.send(Intent::Undo).told, "Written down: “[removed]”");
    assert_eq!(
        listed(quotes(&game.then("redo; quote Spiders; quote Flies"))),
        "[removed], [removed], Flies"
    );
}

#[test]
fn a_strike_can_be_lifted_even_from_a_backup() {
    let backup = show("quote Spiders").striking("Spiders").backup();
    assert_eq!(listed(quotes(&load(&backup).with(Intent::RestoreStruck))), "Spiders");
}

#[test]
fn every_earlier_wording_goes_with_the_text_and_no_later_one() {
    let aspects = story(
        r#"aspect Vex Vex trouble ""; reword "" Webs; reword Webs Spiders; reword Spiders Legs; undo
           aspect Oru Oru trouble ""; reword "" Proud; reword Proud Vain"#,
    );
    let quotes = show("quote Webs; quote Proud; requote Webs Spiders; requote Spiders Legs; undo");
    let bio = |shame: &str| {
        Move::Rewrite(SeatId(0), Bio { name: "Ana".into(), shame: shame.into(), ..Bio::default() })
    };
    let reworded = |rewording: &dyn Fn(&str) -> Move| {
        ["Webs", "Spiders", "Legs"].iter().fold(show("quote Proud"), |game, words| {
            game.with_moves::<Show>(vec![rewording(words)])
        })
    };
    for game in [aspects, quotes, reworded(&bio), reworded(&|words| Move::Setting(words.into()))] {
        assert_eq!(
            listed(game.striking("Spiders").hidden().iter().map(Text::unmasked)),
            "Spiders, Webs"
        );
        let struck = load(&game.striking("Spiders").encode());
        assert_lacks(&exposed(&struck), &["Webs", "Spiders"]);
        assert_has(&exposed(&struck), &["Proud", "Legs"]);
    }
}

#[test]
fn a_struck_niche_is_still_held_and_two_of_them_can_be_sent() {
    let game = story(
        "aspect Vex Vex absolute Bites niche Fangs; aspect Oru Oru absolute Spins niche Webs",
    );
    let struck = game.striking("Fangs").striking("Webs");
    struck.then(
        "npc Vex Bat; refuse aspect Vex Bat absolute Nips niche fangs; expect refusal [removed]",
    );
    load(&struck.sent_copy().unwrap()).then("episode; expect aspects Oru 1");
}

#[test]
fn a_backup_holds_everything_and_a_sent_copy_no_secret() {
    let secrets = ["Harm to children", "Torture", "Oru’s mother", "spiders"];
    let game = load(THREE_ACTS);
    assert_has(&game.backup(), &secrets);
    assert_has(&game.backup(), &["A backup of one game"]);
    assert_lacks(&exposed(&game), &secrets);
    assert_eq!(load(&game.sent_copy().unwrap()).log(), game.log());
}

#[test]
fn an_earlier_wording_that_something_else_has_is_left_alone() {
    let game = show("quote Webs; requote Webs Spiders; quote Webs").striking("Spiders");
    assert_eq!(listed(quotes(&game)), "[removed], Webs");
}

#[test]
fn the_first_releases_strikes_reach_into_its_spliced_recaps() {
    let game = load(EPISODE_TWO);
    let recap = listed(&game.story().season.previously);
    for (struck, gone) in [
        ("Who is closing the gates?", "closing the gates"),
        ("Still hears them, some nights.", "Still hears"),
        ("Oru: Still hears them, some nights.", "Still hears"),
        ("Oru", "Oru:"),
    ] {
        assert_has(&recap, &[gone]);
        let save = game.encode().replacen("\"struck\":[", &format!("\"struck\":[{struck:?},"), 1);
        let opened = load(&save.replace(",]", "]"));
        assert_lacks(
            &(listed(&opened.story().season.previously) + &opened.sent_copy().unwrap()),
            &[gone],
        );
        assert_has(&exposed(&opened), &["Hangs up the sword"]);
    }
}

#[test]
fn a_game_at_its_size_limit_can_still_be_sent_after_a_strike() {
    let mut game = show("quote x");
    let mut fill = |mv: Move| while game.play::<Show>(vec![mv.clone()], 0).is_ok() {};
    fill(Move::Setting("y".repeat(2_000).into()));
    fill(Move::Setting("x".into()));
    assert_eq!(load(&game.striking("x").sent_copy().unwrap()).steps(), game.steps());
}

#[test]
fn a_wording_that_is_written_again_can_be_reached_by_a_later_strike() {
    let mut session = show("quote Webs; requote Webs Spiders").striking("Spiders");
    let again = Intent::from(ShowIntent::Quote("Webs".into()));
    session.submit(Actor::Table, &again, AT).unwrap();
    let game = load(&session.encode());
    assert_eq!(listed(quotes(&game)), "[removed], Webs");
    assert_lacks(&exposed(&game.then("requote Webs Bees").striking("Bees")), &["Webs"]);
}

#[test]
fn an_earlier_wording_in_another_episode_is_not_offered_once_the_text_is_struck() {
    let first = story("aspect Vex world plain Webs; reword Webs Spiders; begin; end");
    let second = first.then("episode").striking("Spiders");
    assert_lacks(&listed(second.writings(&[first])), &["Webs", "Spiders"]);
}
