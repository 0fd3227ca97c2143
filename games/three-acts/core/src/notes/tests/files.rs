//! What earlier releases wrote, and the limits of any text.

use decks::{Deck, Genre, Pile};
use proptest::prelude::*;
use reading::{MAX_FILE_BYTES, Overrides, read_names};

use super::{pasted_deck, pasted_notes, sides};
use crate::{cards::About, notes::read_cards, playset::Playset, support::*};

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
        for deck in ["prop", "npc"] {
            _ = pasted_deck(&Pile::new(Genre::Every, Deck::named(deck).unwrap()), &text);
        }
    }
}
