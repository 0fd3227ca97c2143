//! The table's own decks: their file, their limits, and what is drawn with them.

use std::fs;

use decks::{Deck, Entry, Genre, OwnDecks, Pile};
use engine::{Backup, Contents};
use proptest::{collection::vec, prelude::*};
use reading::ParseError;
use table_read::import::Found;
use three_acts::playset::Playset;
use walkdir::WalkDir;

use crate::support::*;

const FROZEN: &str = include_str!("../fixtures/v1/decks.txt");

const FROZEN_WITH_SHOW: &str = include_str!("../fixtures/v1/decks-with-show.txt");

/// As Import reads it.
fn imported(file: &str) -> Result<OwnDecks, ParseError> {
    match table_read::import::open_plain_text(
        file,
        Contents { decks: vec![file.into()], ..Contents::default() },
    )? {
        Found::Ready(contents) => OwnDecks::read(&contents.decks[0]),
        other => panic!("{other:?}: {file}"),
    }
}

fn read(file: &str) -> OwnDecks {
    imported(file).unwrap()
}

fn fault(file: &str) -> String {
    imported(file).unwrap_err().to_string()
}

fn pile(genre: &str, heading: &str) -> Pile {
    let deck = Deck::all().find(|deck| deck.heading() == heading).unwrap();
    Pile::new(Genre::named(genre).unwrap(), deck)
}

fn ours(pile: &Pile) -> String {
    fs::read_to_string(format!("public/decks/{}.txt", pile.file())).unwrap()
}

/// What a story of that genre draws from.
fn cards(own: &OwnDecks, genre: &str, heading: &str) -> Vec<String> {
    let pile = Pile::new(own.genre_for(genre), pile("Any", heading).deck);
    let (ours, own) = own.cards(&pile, &ours(&pile));
    [own, ours].concat()
}

#[test]
fn showing_all_in_one_genre_leaves_them_hidden_in_the_others() {
    let hidden = OwnDecks::default().toggled(&pile("Any", "trouble"), None).unwrap();
    let shown = hidden.toggled(&pile("Noir", "trouble"), None).unwrap();
    assert!(!cards(&shown, "Noir", "trouble").is_empty());
    assert_eq!(cards(&shown, "Western", "trouble"), [""; 0]);
    assert_eq!(shown.toggled(&pile("Noir", "trouble"), None).unwrap(), hidden);
    assert_eq!(read(FROZEN_WITH_SHOW).text(), shown.text());
}

#[test]
fn the_frozen_file_opens_whole_and_is_written_as_it_was() {
    assert_eq!(read(FROZEN).text(), FROZEN);
    assert_eq!(
        read(FROZEN).contents(),
        [
            "Genre: Regency",
            "Genre: Steampunk",
            "A prop: 2 added",
            "A prop: 1 of ours hidden",
            "A cue: all of ours hidden",
            "A performer’s name: 1 added",
            "Tarot: 1 added",
            "Ready-made plays: 1 added",
            "Character’s name: 1 added",
            "Noir · Concept: 1 added",
            "Steampunk · Relationship: 1 added",
            "Steampunk · NPC: 1 added",
        ]
    );
}

#[test]
fn cards_are_added_and_hidden_where_they_were_put_and_nowhere_else() {
    let (own, none) = (read(FROZEN), OwnDecks::default());
    let news = |genre, deck| {
        let (mut cards, before) = (cards(&own, genre, deck), cards(&none, genre, deck));
        cards.retain(|card| !before.contains(card));
        cards
    };
    assert_eq!(news("", "prop"), ["A rubber chicken, recently promoted", "[sighs]"]);
    assert_eq!(cards(&own, "", "prop").len(), cards(&none, "", "prop").len() + 1);
    assert_lacks(&cards(&own, "", "prop").join("\n"), &["A skull with the previous"]);
    assert_eq!(cards(&own, "", "cue"), [""; 0]);
    assert_eq!(news("cosy NOIR", "concept"), ["A night-court stenographer"]);
    assert_eq!(news("Horror", "concept"), [""; 0]);
    assert_eq!(news("Horror", "name"), ["Pat Everywhere"]);
    assert_eq!(cards(&own, "", "ready-production").len(), 7);
}

#[test]
fn a_new_genre_has_the_nearest_of_ours_after_its_own() {
    let own = read(FROZEN);
    let relationships = cards(&own, "Victorian steampunk", "relationship");
    assert_eq!(relationships[0], "Built {pc} a second-best heart");
    assert_eq!(relationships[1..], cards(&OwnDecks::default(), "", "relationship"));
    assert_eq!(cards(&own, "Steampunk", "power"), cards(&OwnDecks::default(), "", "power"));
    let gothic = read("[genre]\nGothic horror\n[power]\nSwoons");
    assert_eq!(cards(&gothic, "gothic horror", "trouble"), cards(&gothic, "Horror", "trouble"));
}

#[test]
fn every_file_of_ours_in_every_language_reads_as_it_is() {
    let files = ["public/decks", "locales"].into_iter().flat_map(WalkDir::new).flatten();
    let paths = files.map(|it| it.path().to_string_lossy().into_owned());
    let paths = Vec::from_iter(paths.filter(|it| it.contains("/decks/") && it.ends_with(".txt")));
    assert!(paths.len() >= 65);
    for path in paths {
        let text = fs::read_to_string(&path).unwrap();
        let own = imported(&text).unwrap_or_else(|why| panic!("{path}: {why}"));
        let is_in_file = |deck: &Deck| match path.contains("/genres/") {
            true => deck.goes_by_genre(),
            false => path.ends_with(&format!("/{}.txt", deck.file)),
        };
        let mut listed = 0;
        for deck in Deck::all().filter(is_in_file) {
            let added = Vec::from_iter(own.added(&Pile::new(Genre::Every, deck)).cloned());
            assert_eq!(added, deck.cards(&text), "{path}: {}", deck.name);
            listed += added.len();
        }
        assert_eq!(listed, own.into_iter().count(), "{path}");
    }
}

#[test]
fn a_file_as_people_save_and_send_it_reads_as_a_clean_one() {
    let quoted: String = FROZEN.lines().map(|line| format!("> {line}\n")).collect();
    for file in [
        format!("\u{FEFF}{}", FROZEN.replace('\n', "\r\n")),
        FROZEN.replace('\n', " \r"),
        format!("Here they are!\n\n{quoted}"),
        FROZEN.replace("[Table Read decks 1]", "# My decks"),
        FROZEN.replace(" | ", "\t").replace("{pc}", "{PC}"),
        FROZEN.replace("[prop]\n", "[ Props ]\n1. ").replace("[npc]\n", "[NSC]\n- "),
        format!("{FROZEN}\n{}", FROZEN.replace("Steampunk", "STEAMPUNK").replace("Noir", "Polar")),
    ] {
        let found = plain_text(&file);
        assert_eq!(read(&found.decks[0]).text(), FROZEN, "{file}");
    }
}

#[test]
fn a_bad_file_gets_its_line_and_the_cause() {
    let long = format!("[name]\n{}", "x".repeat(81));
    for (file, start) in [
        ("[Table Read decks 1]\nA hat\n[prop]\nA cane", "Line 2: This card is in no deck."),
        ("[prop]\nA hat\n\n[prosp]\nA cane", "Line 4: There is no deck called “prosp”."),
        ("[npc]\nHale", "Line 2: Write each as: name | the card’s words"),
        ("[absolute]\nNever loses |", "Line 2: Write each as: the card’s words | speciality"),
        ("[prop]\nA hat | a cane", "Line 2: A card in this deck has one part"),
        ("[genre]\n[concept]\nA spy", "Line 2: A genre needs a name."),
        ("[genre]\nSpies\nA spy", "Line 3: This card is in no deck."),
        ("[ready-production]\nprop | A hat", "Line 2: Begin each with"),
        ("[ready-production]\ntitle | A\nopening | B\nopening | C", "Line 4: A play has room"),
        ("[Table Read decks 2]\n[prop]\nA hat", "Line 1: It is from a newer Table Read"),
        (&long, "Line 2: That is 81 characters"),
    ] {
        assert!(fault(file).starts_with(start), "{file}: {}", fault(file));
    }
}

#[test]
fn the_limits_hold_for_a_file_and_for_what_it_joins() {
    let props =
        |count: usize| String::from_iter((0..count).map(|it| format!("[prop]\nProp {it}\n")));
    let genres = |count: usize| String::from_iter((0..count).map(|it| format!("[genre]\nG{it}\n")));
    let full = read(&(props(2_000) + &genres(20)));
    let refusals = [
        fault(&props(2_001)),
        fault(&genres(21)),
        fault(&format!("[prop]\n{}", "#\n".repeat(100_001))),
        full.with(&read("[cue]\nA bell")).unwrap_err().to_string(),
    ];
    assert!(refusals.iter().all(|it| it.starts_with("There is room for 2000 cards")));
}

#[test]
fn in_a_field_brackets_and_hashes_are_words_unless_they_name_a_deck() {
    let lines = pile("Any", "line");
    let own = pasted_deck(&lines, "• [sighs]\n#blessed\n\n[cue]\nA bell").unwrap();
    assert_eq!(Vec::from_iter(own.added(&lines)), ["[sighs]", "#blessed"]);
    assert_eq!(Vec::from_iter(own.added(&pile("Any", "cue"))), ["A bell"]);
    assert_eq!(own.news_in(&own).unwrap_err().to_string(), "That card is already there.");
}

#[test]
fn a_list_as_people_paste_it_gives_the_cards_that_they_meant() {
    for (deck, list, meant) in [
        (
            "prop",
            "Year 9 props:\no\tA sock\na) A hat\n①傘\n２、鍵\n（３）扇",
            "A sock, A hat, 傘, 鍵, 扇",
        ),
        ("name", "Vex, Nyx, Jax", "Vex, Nyx, Jax"),
        ("npc", "Mama - runs the bar\nHale: drinks", "Mama | runs the bar, Hale | drinks"),
        ("absolute", "Never loses (Duels)", "Never loses | Duels"),
        ("relationship", "Sold out [PC]\nLoves {name}", "Sold out {pc}, Loves {pc}"),
    ] {
        let pile = pile("Noir", deck);
        let own = pasted_deck(&pile, list).unwrap();
        assert_eq!(Vec::from_iter(own.added(&pile)), Vec::from_iter(meant.split(", ")));
    }
}

#[test]
fn a_hide_that_matches_none_of_ours_is_noticed() {
    let (own, props) = (read(&format!("{FROZEN}[hide prop]\nA skull")), pile("Any", "prop"));
    assert_eq!(own.idle_hides(&props, &ours(&props)), ["A skull"]);
}

#[test]
fn words_that_only_look_like_marks_stay_words() {
    let shames = pile("Any", "production");
    for card in [
        "title",
        "2001: A Space Oddity",
        "-40 and falling",
        "— Who’s there?",
        "The \"table-read\" from hell",
        "My Table Read playset",
    ] {
        let file = pasted_deck(&shames, card).unwrap().text();
        let found = plain_text(&file);
        assert_eq!(Vec::from_iter(read(&found.decks[0]).added(&shames)), [card]);
        assert_eq!(found.playsets, [""; 0]);
    }
    let own = pasted_deck(&shames, "A flop\n[Table Read decks 1]\n[cue]\nA bell").unwrap();
    assert_eq!(own.contents(), ["A cue: 1 added", "Last Production: 1 added"]);
}

#[test]
fn a_hide_holds_however_it_is_typed_and_wherever_that_deck_stands_in() {
    let first = &cards(&OwnDecks::default(), "Horror", "name")[0];
    let own = read(&format!(
        "[genre]\nHorror\n[Hide Name]\n{}\n[genre]\nGothic horror",
        first.to_uppercase()
    ));
    for genre in ["Horror", "Gothic horror"] {
        assert!(!cards(&own, genre, "name").contains(first), "{genre}");
    }
}

#[test]
fn a_new_genre_does_not_take_over_one_of_ours_that_has_its_name_in_it() {
    let own = read("[genre]\nSpace");
    assert_eq!(["Space opera", "Deep space"].map(|it| own.genre_for(it).is_own()), [false, true]);
}

#[test]
fn a_card_that_is_reworded_keeps_its_place() {
    let (props, own) = (pile("Any", "prop"), read("[prop]\nA\nB\nC"));
    let own = own.replacing(&Entry::Added(props.clone(), "B".into()), &read("[prop]\nX")).unwrap();
    assert_eq!(Vec::from_iter(own.added(&props)), ["A", "X", "C"]);
}

#[test]
fn a_playset_carries_the_decks_for_its_genre() {
    let playset = pasted_notes("Genre: Steampunk\nPremise: [Table Read decks 1]\n- Fog").unwrap();
    let decks = read(FROZEN).for_game("three-acts", "Steampunk");
    assert_lacks(&decks.text(), &["chicken", "stenographer", "Regency"]);
    let file = format!("{}\n{}", playset.text(), decks.text());
    let found = plain_text(&file);
    assert_eq!(Playset::read(&found.playsets[0]).unwrap(), playset);
    assert_eq!(read(&found.decks[0]).text(), decks.text());
    let line = file.lines().count() + 1;
    assert!(fault(&format!("{file}Nameless")).starts_with(&format!("Line {line}: Write each")));
    assert!(pasted_notes(&file).unwrap_err().to_string().contains("Open it with Import"));
    assert_eq!(plain_text(&playset.text()).decks, [""; 0]);
    assert!(plain_text(&file).saves.is_empty());
}

#[test]
fn the_frozen_backup_has_them_and_is_written_as_it_was() {
    let (frozen, mut backup) =
        (include_str!("../fixtures/v1/backup-with-decks.json"), Backup::default());
    backup.add_decks(FROZEN);
    assert_eq!(backup.files(), [frozen]);
    assert_eq!(Contents::find(frozen).unwrap().decks, [FROZEN]);
}

#[test]
fn a_backup_has_them_even_when_its_end_is_cut_off() {
    let mut backup = Backup::default();
    backup.add_card("card");
    backup.add_playset("playset");
    backup.add_decks(FROZEN);
    let file = &backup.files()[0];
    for file in [file, &file[..file.len() - 9]] {
        assert_eq!(Contents::find(file).unwrap().decks, [FROZEN]);
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn whatever_is_typed_survives_its_file_and_its_slips(
        typed in vec((0..36_usize, "(Any|Noir|[a#\\[\\]*-]{1,4})", "[-ab1.#*|\\\\ \\[\\]\t\n>é]{0,9}|\\[hide prop\\]\n.{1,3}"), 1..8),
    ) {
        let mut own = OwnDecks::default();
        for (deck, genre, text) in typed {
            let Ok(genre) = Genre::named(&genre) else { continue };
            let pile = Pile::new(genre, Deck::all().nth(deck).unwrap());
            own = own.with(&pasted_deck(&pile, &text).unwrap_or_default()).unwrap();
        }
        let values: OwnDecks = own.pieces().iter().flat_map(|(_, file)| read(file)).collect();
        for copy in [read(&own.text()), values] {
            prop_assert!(copy.without(&own).is_empty() && own.without(&copy).is_empty(), "{}", own.text());
        }
    }
}

fn plain_text(file: &str) -> Contents {
    match table_read::import::find(file) {
        Ok(Found::PlainText(contents)) => contents,
        other => panic!("{other:?}"),
    }
}
