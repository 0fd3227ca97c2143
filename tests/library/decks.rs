//! The idea decks in `public/decks/`, and how they are drawn from.

use std::{collections::HashSet, fs};

use decks::{Discards, GENERAL, GENRES, OTHER_PC};
use engine::Folded;
use line::{BioField, Deal, wording::field_deck};
use proptest::{collection::vec, prelude::*};
use walkdir::WalkDir;

use crate::support::*;

/// The cards of a deck, which must all differ, be at least `fewest`, and each have `parts`.
#[track_caller]
fn checked(file: &str, name: &str, fewest: usize, parts: usize) -> Vec<String> {
    let text = fs::read_to_string(format!("public/decks/{file}.txt")).unwrap();
    let cards = decks::cards(&text, name);
    assert!(cards.len() >= fewest, "{file} has {} of {name}", cards.len());
    assert_eq!(cards.iter().collect::<HashSet<_>>().len(), cards.len(), "{file} repeats a {name}");
    for card in &cards {
        let filled = decks::parts::<4>(card).iter().filter(|part| !part.is_empty()).count();
        assert_eq!((filled, card.contains(OTHER_PC)), (parts, name == "relationship"), "{card}");
    }
    cards.into_iter().map(String::from).collect()
}

#[test]
fn line_has_thirty_of_each_prompt_and_bio_field() {
    let prompts = ["title", "opening", "prop", "choice", "cue", "misfire", "ending"];
    for name in prompts {
        checked("line", name, 30, 1);
    }
    for name in BioField::ALL.map(field_deck) {
        checked("bios", name, if matches!(name, "job" | "pronouns") { 3 } else { 30 }, 1);
    }
}

#[test]
fn stuck_deals_from_forty_of_whatever_a_result_demands() {
    let mut demanded = HashSet::from(["part", "want"].map(String::from));
    for (who, action) in ["exit", "line", "choice", "wait"]
        .map(|it| ("Ana", it))
        .into_iter()
        .chain(["cue", "direct", "enter"].map(|it| ("Ben", it)))
    {
        for die in [1, 3, 6] {
            let game = show(&format!("roll {who} {action} {die}"));
            if let Some(Deal::Card(deck)) = game.show().help.first {
                demanded.insert(deck);
            }
        }
    }
    for name in ["whisper", "line", "cover", "parting", "chore", "note", "motivation", "misfire"] {
        assert!(demanded.contains(name), "{name}");
    }
    demanded.into_iter().for_each(|name| drop(checked("line", &name, 40, 1)));
}

#[test]
fn the_run_of_a_show_has_cards_enough_for_several() {
    for (name, fewest) in [
        ("scene-change", 20),
        ("plot-twist", 20),
        ("warm-up", 10),
        ("offstage", 28),
        ("walk-on", 12),
    ] {
        checked("line", name, fewest, 1);
    }
}

#[test]
fn each_genre_has_twenty_of_each_kind() {
    for file in GENRES.map(|(_, file)| file).into_iter().chain([GENERAL]) {
        for name in ["name", "concept", "relationship", "trouble", "power", "world", "rules"] {
            checked(file, name, 20, 1);
        }
        for name in ["absolute", "npc", "antagonist"] {
            checked(file, name, 20, 2);
        }
    }
    for name in ["question", "big-question", "complication"] {
        checked("story", name, 12, 1);
    }
}

#[test]
fn the_tarot_has_78_cards_each_upright_and_reversed() {
    let cards = checked("tarot", "tarot", 78, 3);
    let names: HashSet<_> = cards.iter().map(|card| decks::parts::<1>(card)[0]).collect();
    let suit = |suit| names.iter().filter(|name| name.ends_with(suit)).count();
    assert_eq!((cards.len(), names.len()), (78, 78));
    assert_eq!(["Wands", "Cups", "Swords", "Pentacles"].map(suit), [14; 4]);
}

#[test]
fn a_genre_finds_its_deck_as_the_table_wrote_it() {
    assert_eq!(
        ["cosy HORROR", "Space opera", "Regency romance", ""].map(decks::file_for),
        ["genres/horror", "genres/space-opera", GENERAL, GENERAL]
    );
}

#[test]
fn a_deck_file_may_have_comments_gaps_and_any_line_ending() {
    let file = "[prop]\r\n# Short.\r\nA skull\r\n\r\n  A ladder \r\n[cue]\r\nThunder";
    assert_eq!(decks::cards(file, "prop"), ["A skull", "A ladder"]);
    assert_eq!(Discards::default().draw(&decks::cards(file, "missing"), &[], 0, 7), None);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn no_card_repeats_until_the_deck_is_used_up(
        size in 1..=5_usize,
        randoms in vec(any::<usize>(), 30),
    ) {
        let (cards, mut discards) = (&["a", "b", "c", "d", "e"][..size], Discards::default());
        let drawn: Vec<_> = randoms.iter().map(|it| discards.draw(cards, &[], 0, *it).unwrap()).collect();
        for pass in drawn.chunks(size) {
            assert_eq!(pass.iter().collect::<HashSet<_>>().len(), pass.len(), "{drawn:?}");
        }
        assert!(size == 1 || drawn.windows(2).all(|pair| pair[0] != pair[1]), "{drawn:?}");
    }
}

#[test]
fn a_card_that_names_a_subject_is_passed_over() {
    let cards = ["A murder mystery, as the body", "The Murderer’s Apprentice", "Hamlet"];
    let (mut discards, subjects) = (Discards::default(), [Folded::new("murder")]);
    assert!((0..6).all(|random| discards.draw(&cards, &subjects, 0, random) == Some("Hamlet")));
    assert_eq!(discards.draw(&cards[..2], &subjects, 0, 0), None);
}

#[test]
fn the_tables_own_cards_come_first_and_ours_when_those_run_out() {
    let (cards, mut discards) = (["ours", "ours too", "own", "own too"], Discards::default());
    let drawn = [0; 5].map(|random| discards.draw(&cards, &[], 2, random).unwrap());
    assert_eq!(drawn, ["own", "own too", "ours", "ours too", "own"]);
}

#[test]
fn a_new_card_comes_first_even_in_the_place_of_one_that_was_drawn_and_then_hidden() {
    let mut discards = Discards::default();
    for random in 0..3 {
        discards.draw(&["a", "b", "c", "d"], &[], 0, random + 1).unwrap();
    }
    let drawn = [0; 3].map(|random| discards.draw(&["a", "x", "y", "z"], &[], 3, random));
    assert_eq!(drawn.map(Option::unwrap), ["x", "y", "z"]);
}

#[test]
fn every_file_of_ours_is_a_deck_and_a_portals_page_is_not() {
    let files =
        WalkDir::new("public/decks").into_iter().flatten().filter(|it| it.file_type().is_file());
    let verdicts: Vec<_> =
        files.map(|file| decks::is_file(&fs::read_to_string(file.path()).unwrap())).collect();
    assert!(verdicts.len() > 10 && !verdicts.contains(&false));
    for page in ["", "<!doctype html>\n[title]\nSign in", "[{\"error\":1}]", "Not found"] {
        assert!(!decks::is_file(page), "{page}");
    }
}

#[test]
fn each_genre_has_a_question_for_every_prompt_and_names_someone_only_in_an_offer() {
    for folder in ["public", "locales/de", "locales/es", "locales/fr", "locales/ja"] {
        for file in GENRES.map(|(_, file)| file).into_iter().chain([GENERAL]) {
            let text = fs::read_to_string(format!("{folder}/decks/{file}.txt")).unwrap();
            let mut asked = Vec::from_iter(decks::cards(&text, "ask").into_iter().map(|ask| {
                let [deck, question] = decks::parts(ask);
                assert_eq!(question.contains(OTHER_PC), deck == "relationship", "{ask}");
                deck
            }));
            asked.dedup();
            let decks =
                "concept, trouble, power, absolute, relationship, world, rules, antagonist, npc";
            assert_eq!(listed(asked), decks, "{folder} {file}");
        }
    }
}
