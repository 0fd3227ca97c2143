//! Playsets and decks, as files that a person may have changed.

use std::fs;

use decks::OwnDecks;
use engine::Audience;
use proptest::prelude::*;
use serde::Deserialize;
use table_read::import::Found;
use three_acts::playset::{Playset, SHIPPED};

use crate::support::*;

/// Random words full of marks, as the first release with playsets wrote them, and read them back.
#[derive(Deserialize)]
struct BareMarks {
    playsets: Vec<(String, Playset)>,
    decks: Vec<String>,
}

fn opened(file: &str) -> Found {
    open(file).unwrap()
}

#[test]
fn what_a_release_wrote_is_read_word_for_word() {
    let frozen: BareMarks =
        serde_json::from_str(include_str!("../fixtures/v1/bare-marks.json")).unwrap();
    for (file, playset) in frozen.playsets {
        for read in [Playset::read(&file), pasted_notes(&file), pasted_notes(&playset.text())] {
            assert_eq!(read.as_ref(), Ok(&playset), "{file}");
        }
    }
    for file in frozen.decks {
        let Found::Ready(contents) = opened(&file) else { panic!("{file}") };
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
        assert!(matches!(opened(&file.replace('\n', "\r\n")), Found::Ready(_)), "{file}");
    }
    for line in [
        "- Poison (secret)",
        "- **Twist:** Poison",
        "- Note: Poison",
        "> [!gm]\n> Poison",
        "- Some\n  Poison (face down)",
    ] {
        let file = PLAYSET.replace("## Rules\n", &format!("## Rules\n{line}\n"));
        assert_eq!(opened(&file), Found::Notes, "{line}");
        assert!(is_hidden("Poison", &file), "{line}");
    }
    // A release could have written this one, so the GM is shown that players would see it.
    assert_eq!(opened(&PLAYSET.replace("No one informs", "No one %%ever%% informs")), Found::Notes);
    assert_eq!(opened(&PLAYSET.replace("No one informs", "GM: Hale informs")), Found::Notes);
    let in_premise = PLAYSET.replace("## World", "## Secrets\n- Poison\n\n## World");
    assert!(is_hidden("Poison", &in_premise));
    assert_eq!(opened("[Session 3]\nThe mayor did it"), Found::Unknown);
}

/// Whether the words are kept, and in nothing that players see when it is run.
fn is_hidden(words: &str, file: &str) -> bool {
    let playset = pasted_notes(file).unwrap();
    let game = playset.run(id("run"), 0).unwrap();
    playset.text().contains(words)
        && !as_json(&game.view(Audience::Table, 0)).to_string().contains(words)
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn no_file_of_decks_makes_import_panic(text in "(d6|## |%%|<!--|```|---|\\*\\*|\\[\\[|[-0-9a|\t\n\n\r,;:\"\\\\>(\\[\\]).^ é語]){0,24}") {
        _ = open(&format!("[prop]\n{text}"));
    }
}

#[test]
fn a_playset_is_known_for_one_however_it_was_sent() {
    let quoted = String::from_iter(PLAYSET.lines().map(|line| format!("> {line}\n")));
    for file in [
        format!("\u{FEFF}{PLAYSET}"),
        format!("For Saturday:\n\n{PLAYSET}"),
        PLAYSET.replace('\n', "\r"),
        quoted,
    ] {
        let Found::Ready(contents) = opened(&file) else { panic!("{file}") };
        assert_eq!(Playset::read(&contents.playsets[0]), Playset::read(PLAYSET));
    }
}
