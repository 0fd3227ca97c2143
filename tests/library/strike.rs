//! Striking hides a text everywhere, and changes nothing about the game.

use table_read::{
    cards::{Parcel, Sheet},
    record::{Game, Step},
    rules::{SeatId, Text},
};

use crate::support::*;

/// All that the game shows or lets leave the table.
fn exposed(game: &Game) -> String {
    let mut all = format!("{} {:?} {}", published(game), game.summary(), game.sent_copy().unwrap());
    all += &listed(game.writings());
    if let Some(show) = game.show() {
        all.extend(show.state().cast.iter().map(|it| Parcel::Creative(it.bio.clone()).text()));
    }
    if let Some(story) = game.story().map(|story| story.state()) {
        let names = story.seats.iter().map(|seat| seat.names.pc.clone()).collect();
        all +=
            &Parcel::Cast(story.genre.clone().unwrap_or_default(), names).codes().unwrap().concat();
        all += &format!("{:?}", Sheet::of(story, SeatId(0)));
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
        let struck = load(save).noting(|notes| notes.struck = written(save));
        assert_eq!(listed(written(&struck.sent_copy().unwrap())), "");
    }
}

#[test]
fn a_strike_is_outside_undo_and_hides_the_same_words_written_again() {
    let mut game = show("quote Spiders").striking("Spiders");
    assert_eq!(game.take(Step::Undo, 0).unwrap(), "Written down: “[struck]”");
    assert_eq!(
        listed(&game.then("redo; quote Spiders; quote Flies").stage().quotes),
        "[struck], [struck], Flies"
    );
}

#[test]
fn a_strike_can_be_lifted_even_from_a_backup() {
    let backup = show("quote Spiders").striking("Spiders").backup();
    assert_eq!(
        listed(&load(&backup).noting(|notes| notes.struck.clear()).stage().quotes),
        "Spiders"
    );
}

#[test]
fn every_wording_that_the_log_shows_goes_with_the_text() {
    let aspects = story(
        r#"aspect Vex Vex trouble ""; reword "" Webs; reword Webs Spiders; reword Spiders Legs; undo
           aspect Oru Oru trouble ""; reword "" Proud; reword Proud Vain"#,
    );
    let quotes = show("quote Webs; quote Proud; requote Webs Spiders; requote Spiders Legs; undo");
    for game in [aspects, quotes] {
        let wordings = game.wordings(&"Spiders".into());
        assert_eq!(listed(&wordings), "Spiders, Webs, Legs");
        let told = published(&game.noting(|notes| notes.struck = wordings.clone()));
        assert_lacks(&told, &["Webs", "Spiders", "Legs"]);
        assert_has(&told, &["Proud"]);
    }
}

#[test]
fn a_struck_niche_is_still_held_and_two_of_them_can_be_sent() {
    let game = story(
        "aspect Vex Vex absolute Bites niche Fangs; aspect Oru Oru absolute Spins niche Webs",
    );
    let struck = game.striking("Fangs").striking("Webs");
    struck.then(
        "npc Vex Bat; refuse aspect Vex Bat absolute Nips niche fangs; expect refusal [struck]",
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
