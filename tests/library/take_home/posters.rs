//! The posters, and their links.

use engine::{
    Colour, NoteList, Route, Session,
    keepsake::{BadPoster, MAX_LINK_BYTES, Poster},
};
use proptest::prelude::*;
use three_acts::StoryIntent;

use super::{finished, poster};
use crate::support::*;

const SITE: &str = "https://tables.example.org/table-read/";

fn read(link: &str) -> Result<Poster, BadPoster> {
    let Route::Keep(code) = Route::from_hash(link.strip_prefix(SITE).unwrap()) else {
        panic!("{link}")
    };
    Poster::read(&code)
}

#[test]
fn a_question_that_was_typed_bare_is_printed_as_one() {
    let game = finished().with(StoryIntent::Question(edit("Who sank the ferry?", "who did it")));
    assert_eq!(poster(&game, 0).hook, "Who did it?");
    assert_has(&game.keepsakes()[0].markdown(), &["> Who did it?\n"]);
}

#[test]
fn the_tables_poster_has_the_answer_and_the_gm() {
    let game = finished().with(StoryIntent::NameGm(edit("", "Ros")));
    assert_eq!(
        poster(&game, 2).description(),
        "The Tide · Who sank the ferry? · Its own captain. · Vex · Oru · Ros · game master"
    );
}

#[test]
fn the_tables_poster_has_no_answer_or_gm_that_is_withheld_and_no_answer_without_its_question() {
    let game = || finished().with(StoryIntent::NameGm(edit("", "Ros")));
    let of_table = |game: Session| poster(&game, 2).description();
    assert_lacks(
        &of_table(game().striking("Its own captain.").striking("Ros")),
        &["captain", "Ros"],
    );
    assert_lacks(&of_table(game().noting(NoteList::Lines, "Captains")), &["captain"]);
    assert_lacks(&of_table(game().striking("Who sank the ferry?")), &["captain"]);
}

#[test]
fn a_poster_has_nothing_struck_secret_or_off_limits() {
    assert_eq!(
        poster(&finished(), 1).description(),
        "The Tide · Who sank the ferry? · Sings to spiders. · Oru · Singer · Vex · Oru"
    );
    let game =
        finished().noting(NoteList::Lines, "Spiders").noting(NoteList::Private, "Oru did it");
    let game = game.striking("Vex").striking("Who sank the ferry?");
    assert_eq!(poster(&game, 1).description(), "The Tide · Oru · Singer · Oru");
    let ticked = finished().titled("The Plague Ship").noting(NoteList::Lines, "Illness");
    assert_lacks(&poster(&ticked, 1).description(), &["Plague"]);
}

#[test]
fn a_long_poster_loses_the_cast_then_the_question_and_only_then_the_players_words() {
    let sent = |length| {
        let words = "wave ".repeat(length).trim().to_owned();
        let (sent, _) = Poster { words: words.clone(), ..poster(&finished(), 0) }.sent_from(SITE);
        (
            !sent.cast.is_empty(),
            !sent.hook.is_empty(),
            sent.words == words,
            sent.title == "The Tide",
        )
    };
    let mut stages = Vec::from_iter((1..150).map(sent));
    stages.dedup();
    assert_eq!(
        stages,
        [
            (true, true, true, true),
            (false, true, true, true),
            (false, false, true, true),
            (false, false, false, true)
        ]
    );
}

#[test]
fn the_frozen_link_reads_and_is_written_as_it_was() {
    let poster = read(POSTER.trim()).unwrap();
    assert_eq!(
        poster.description(),
        "The Tide · Who sank the ferry? · Opens a school. · Vex · Duellist · Vex · Oru"
    );
    assert_eq!(
        (poster.game.as_str(), poster.cover.to_string().as_str()),
        ("three-acts", "sky quill-ink")
    );
    assert_eq!(poster.sent_from(SITE).1, POSTER.trim());
    let colours = Vec::from_iter((0..12).map(|at| postcard::from_bytes::<Colour>(&[at]).unwrap()));
    let order = "orange violet green sky pink gold teal blue red lime purple grey";
    assert_eq!(serde_json::json!(colours), serde_json::json!(Vec::from_iter(order.split(' '))));
}

#[test]
fn a_bad_link_is_told_apart_from_a_newer_one_and_a_chat_apps_full_stop_does_no_harm() {
    let link = POSTER.trim();
    assert_eq!(read(&format!("{link}.")), read(link));
    assert_eq!(read(&link.replace("keep/1.", "keep/2.")), Err(BadPoster::Newer));
    assert_eq!(read(&link.repeat(40)), Err(BadPoster::TooLong));
    let code = link.find("keep").unwrap() + "keep".len();
    assert!((code..link.len()).all(|end| read(&link[..end]) == Err(BadPoster::Damaged)));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn any_poster_fits_its_code_and_arrives_as_it_was_shown(title in "\\PC{0,80}", name in "\\PC{0,80}", words in "\\PC{0,400}") {
        let mut poster = Poster { title, words, ..poster(&finished(), 0) };
        poster.star.as_mut().unwrap().name = name;
        let (shown, link) = poster.sent_from(SITE);
        prop_assert!(link.len() <= MAX_LINK_BYTES);
        prop_assert_eq!(read(&link), Ok(shown));
    }

    #[test]
    fn no_link_panics(code in "1\\.[-_A-Za-z0-9]{0,80}|\\PC*") {
        prop_assert!(Poster::read(&code).is_err());
    }
}
