//! Files in our own formats, and the limits of any text.

use std::fs;

use proptest::prelude::*;
use serde::Deserialize;
use table_read::{
    cards::{About, Genre, MAX_FILE_BYTES, OwnDecks, Pile},
    content::deck::Deck,
    reading::{Opened, Overrides, open_file, read_cards, read_names},
    record::Contents,
    session::prep::{Playset, SHIPPED},
};

use super::{pasted_deck, pasted_notes, sides};
use crate::support::*;

/// Random words full of marks, as the first release with playsets wrote them, and read them back.
#[derive(Deserialize)]
struct BareMarks {
    playsets: Vec<(String, Playset)>,
    decks: Vec<String>,
}

fn opened(file: &str) -> Opened {
    open_file(file, Contents::find(file).unwrap()).unwrap()
}

#[test]
fn what_a_release_wrote_is_read_word_for_word() {
    let frozen: BareMarks =
        serde_json::from_str(include_str!("../../fixtures/v1/bare-marks.json")).unwrap();
    for (file, playset) in frozen.playsets {
        for read in [Playset::read(&file), pasted_notes(&file), pasted_notes(&playset.text())] {
            assert_eq!(read.as_ref(), Ok(&playset), "{file}");
        }
    }
    for file in frozen.decks {
        let Opened::Ready(contents) = opened(&file) else { panic!("{file}") };
        assert_eq!(OwnDecks::read(&contents.decks[0]), OwnDecks::read(&file));
        assert_eq!(contents.decks[0].replace('\\', ""), file.replace('\\', ""));
    }
}

#[test]
fn ours_come_straight_in_and_one_that_was_changed_by_hand_is_looked_at_first() {
    let ours =
        SHIPPED.map(|name| fs::read_to_string(format!("public/playsets/{name}.txt")).unwrap());
    for file in &ours {
        let as_notes = file.replace("Table Read playset 1", "");
        assert_eq!(pasted_notes(&as_notes), Playset::read(file));
    }
    for file in ours.iter().map(String::as_str).chain([PLAYSET]) {
        assert!(matches!(opened(&file.replace('\n', "\r\n")), Opened::Ready(_)), "{file}");
    }
    for line in [
        "- Poison (secret)",
        "- **Twist:** Poison",
        "- Note: Poison",
        "> [!gm]\n> Poison",
        "- Some\n  Poison (face down)",
    ] {
        let file = PLAYSET.replace("## Rules\n", &format!("## Rules\n{line}\n"));
        assert_eq!(opened(&file), Opened::Preview, "{line}");
        let [seen, unseen] = sides(&pasted_notes(&file).unwrap()).map(|side| side.join("\n"));
        assert_lacks(&seen, &["Poison"]);
        assert_has(&unseen, &["Poison"]);
    }
    // A release could have written this one, so the GM is shown that players would see it.
    assert_eq!(
        opened(&PLAYSET.replace("No one informs", "No one %%ever%% informs")),
        Opened::Preview
    );
    assert_eq!(opened(&PLAYSET.replace("No one informs", "GM: Hale informs")), Opened::Preview);
    let in_premise = PLAYSET.replace("## World", "## Secrets\n- Poison\n\n## World");
    assert_lacks(&sides(&pasted_notes(&in_premise).unwrap())[0].join("\n"), &["Poison"]);
    assert_eq!(opened("[Session 3]\nThe mayor did it"), Opened::Unknown);
}

#[test]
fn what_only_a_later_release_takes_for_a_label_is_words_in_an_earlier_ones_file() {
    let file = "Table Read playset 1\n\n## World\n- House rules: *none*\n- Hidden - depths\n- Cast: iron\n\n\
        ## NPCs\n\n### Hale—the Bold\n- Is secretly kind\n";
    let meant = [
        "",
        "",
        "Hale—the Bold",
        "House rules: *none*",
        "Hidden - depths",
        "Cast: iron",
        "Is secretly kind",
    ];
    assert_eq!(sides(&pasted_notes(file).unwrap())[0], meant);
}

#[test]
fn a_backslash_before_a_colon_keeps_a_label_from_being_one() {
    let playset = pasted_notes("## NPCs\n### Hale\n* Trouble\\: his middle name").unwrap();
    assert_has(&playset.text(), &["### Hale\n- Trouble\\: his middle name"]);
}

#[test]
fn a_text_that_is_too_long_or_is_not_utf_8_is_refused_with_the_cause() {
    let props = Pile::new(Genre::Every, Deck::PROPS);
    for (text, cause) in [
        ("a\n".repeat(MAX_FILE_BYTES / 2 + 1), "KB"),
        ("Zo\u{FFFD}\nAna".into(), "Save it as UTF-8"),
        ("A\0n\0a\0".into(), "Save it as UTF-8"),
    ] {
        let none = Overrides::new();
        for refusal in [
            pasted_notes(&text).unwrap_err(),
            pasted_deck(&props, &text).unwrap_err(),
            read_names(&text, &none).outcome.unwrap_err(),
            read_cards(&text, &About::World, &[], &none).outcome.unwrap_err(),
        ] {
            assert_has(&refusal.to_string(), &[cause]);
        }
    }
    // Its file would be larger than itself, and could not be opened again.
    let marks =
        String::from_iter((0..150).map(|it| format!("- {it} = {}\n", "a, b. ".repeat(200))));
    assert_has(&pasted_notes(&marks).unwrap_err().to_string(), &["a playset’s limit"]);
    let many = String::from_iter((0..401).map(|it| format!("- Card {it}\n")));
    assert_has(&pasted_notes(&many).unwrap_err().to_string(), &["400 cards"]);
}

#[test]
fn a_paragraph_that_is_too_long_for_a_card_is_kept_whole_in_several() {
    let words = Vec::from_iter((0..1_500).map(|it| format!("w{it}"))).join(" ");
    let playset = pasted_notes(&format!("## Backstory\n{words}")).unwrap();
    assert_eq!(sides(&playset)[1].join(" "), format!("Backstory {words}"));
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn no_text_makes_a_reader_panic(
        text in "(World|NPC|Name|Secret|d6|## |%%|\\|\\||<!--|<details>|```|---|~~|\\*\\*|!\\[|\\[\\[|\\[!|1-3 |[-0-9a|\t\n\n\n\r,;:\"\\\\>(（\\[\\]).^ é語。]){0,24}",
    ) {
        let none = Overrides::new();
        if let Ok(playset) = pasted_notes(&text) {
            prop_assert_eq!(Playset::read(&playset.text()).map(|it| it.cards.len()), Ok(playset.cards.len()));
        }
        _ = read_names(&text, &none);
        _ = read_cards(&text, &About::Me, &[], &none);
        _ = open_file(&format!("[prop]\n{text}"), Contents { decks: vec![String::new()], ..Contents::default() });
        for deck in ["prop", "npc"] {
            _ = pasted_deck(&Pile::new(Genre::Every, Deck::named(deck).unwrap()), &text);
        }
    }
}
