//! Lists as people really type them.

use super::{pasted_cards, pasted_names};
use crate::{
    StoryIntent, Who,
    cards::{About, CardImport, ImportOutcome, LooseCard},
    support::*,
};

/// "Ana [she/her] | Ben".
fn names(list: &str) -> String {
    let names = pasted_names(list).into_iter().map(|bio| match bio.pronouns.legible() {
        Some(pronouns) => format!("{} [{pronouns}]", bio.name),
        None => bio.name.to_string(),
    });
    names.collect::<Vec<_>>().join(" | ")
}

fn cards(list: &str) -> Vec<String> {
    pasted_cards(list, &About::Me).iter().map(LooseCard::describe).collect()
}

#[test]
fn names_are_found_however_they_are_separated() {
    for list in [
        "Ana, Ben, Cy",
        "Ana,Ben,Cy,",
        "Ana, Ben, and Cy.",
        "Ana & Ben + Cy",
        "Ana AND Ben; Cy",
        "Ana / Ben / Cy",
        "Ana | Ben | Cy",
        "Ana\tBen\tCy",
        "Ana、Ben，Cy",
        "\u{FEFF}Ana\r\n\r\n  Ben\u{A0}\rCy\u{2028}",
        "- Ana\n* Ben\n• Cy",
        "- [ ] Ana\n- [x] Ben\n> Cy",
        "1. Ana\n2) Ben\n(3) Cy",
        "1.Ana\n2: Ben\n3 - Cy",
        "1. Ana 2. Ben 3. Cy",
        "Players: Ana, Ben and Cy",
        "CAST:\n– Ana\n– Ben\n– Cy\n---",
    ] {
        assert_eq!(names(list), "Ana | Ben | Cy", "{list:?}");
    }
}

#[test]
fn a_name_keeps_what_belongs_to_it() {
    let whole = "Mary-Jane O'Neil | Sandy Anderson | Sam Jr. | J. R. | Ben (late, sorry) | 50 Cent | AC/DC | 美咲 🎭";
    assert_eq!(names(&whole.replace(" | ", ", ")), whole);
    assert_eq!(names("Sam, Sam"), "Sam | Sam");
    assert_eq!(names(" \n - \n,"), "");
}

#[test]
fn pronouns_go_with_the_name_before_them() {
    for list in [
        "Ana (she/her), Ben",
        "Ana(she/her) and Ben",
        "Ana she/her\nBen",
        "Ana - she/her\nBen",
        "Ana, she/her\nBen",
        "Ana\tshe/her\r\nBen\t",
    ] {
        assert_eq!(names(list), "Ana [she/her] | Ben", "{list:?}");
    }
    assert_eq!(names("Ben (any) & Cy (they / them)."), "Ben [any] | Cy [they / them]");
}

#[test]
fn a_label_in_any_case_or_dress_gives_a_card_its_kind() {
    for line in [
        "Trouble: Vain",
        "TROUBLE:Vain",
        "  - trouble : Vain  ",
        "3. Troubles - Vain",
        "* **Trouble:** Vain",
        "_Trouble_ — Vain",
        "Trouble：Vain",
    ] {
        assert_eq!(cards(line), ["Trouble: Vain"], "{line:?}");
    }
}

#[test]
fn a_list_says_what_each_card_is_about() {
    let list = "High concept: Duellist\r\n\r\nRelationship: Owes Oru\rPower: Fast\nTrouble:\n\
                World: The gates fail\nRules: No lies\nNPC: The Regent - Vain\nnpc: Guard";
    assert_eq!(
        cards(list),
        [
            "Concept: Duellist",
            "Relationship: Owes Oru",
            "Power: Fast",
            "Trouble: (blank)",
            "World: The gates fail",
            "Rule: No lies",
            "NPC The Regent: Vain",
            "NPC Guard",
        ]
    );
}

#[test]
fn any_other_line_is_a_plain_card_as_written() {
    for line in ["Motto: never again", "Tall, dark and late", "3.5 metres tall", "10:30 is bedtime"]
    {
        let card = pasted_cards(line, &About::World);
        assert_eq!(listed(card.iter().map(LooseCard::describe)), format!("World: {line}"));
    }
}

#[test]
fn an_absolute_takes_the_niche_in_brackets_or_is_its_own() {
    let cards = pasted_cards("Absolute (Duels): Never loses\nAbsolute: Never lost", &About::Me);
    assert_eq!(listed(cards.iter().filter_map(|card| card.kind.niche())), "Duels, Never lost");
}

#[derive(serde::Deserialize)]
struct Case {
    typed: String,
    cards: Vec<std::collections::BTreeMap<String, String>>,
}

/// "npc Hale / absolute fists / Never loses".
fn filed(list: &str, about: &About) -> Vec<String> {
    let file = |card: &LooseCard| {
        let about = match &card.about {
            About::Npc(name) => format!("npc {name}"),
            about => format!("{about:?}").to_lowercase(),
        };
        let kind = card
            .kind
            .niche()
            .map_or(format!("{:?}", card.kind).to_lowercase(), |it| format!("absolute {it}"));
        format!("{about} / {kind} / {}", card.text)
    };
    pasted_cards(list, about).iter().map(file).collect()
}

#[test]
fn each_list_of_cards_is_read_as_it_was_meant_however_it_was_saved() {
    let cases: Vec<Case> =
        serde_json::from_str(include_str!("../../../../../../tests/fixtures/card-lists.json"))
            .unwrap();
    for Case { typed, cards } in cases {
        let meant = Vec::from_iter(
            cards.iter().map(|it| format!("{} / {} / {}", it["about"], it["kind"], it["text"])),
        );
        for list in [format!("\u{FEFF}\n{}", typed.replace('\n', "\r\n")), typed] {
            assert_eq!(
                [About::Me, About::World].map(|it| filed(&list, &it)),
                [meant.clone(), meant.clone()],
                "{list:?}"
            );
        }
    }
}

#[test]
fn other_lists_of_those_kinds_are_too() {
    for list in [
        "**NPCs**\n- **Hale** – Sly\n  - Trouble: Drinks\n\n**World**\n- Rain",
        "NPCs\n1. Hale: Sly\n   Trouble - Drinks\nSetting:\nRain",
        "## NPC: Hale\n- Sly\n- Trouble: Drinks\n## The world\n- Rain",
        "NPC: Hale\nSly\nTrouble: Drinks\n\nRain",
        "NPC: Hale - Sly\nTrouble: Drinks\nRain",
        "Name,Type,Aspect\nHale,,Sly\nHale,trouble,Drinks\nworld,,\"Rain\"",
        "| Text | About | Kind |\n|--|--|--|\n| Sly | Hale | |\n| Drinks | NPC: Hale | Trouble |\n| Rain | | |",
        "Hale\t\tSly\nHale\tTrouble\tDrinks\nWorld\t\tRain",
    ] {
        let meant =
            ["npc Hale / plain / Sly", "npc Hale / trouble / Drinks", "world / plain / Rain"];
        assert_eq!(filed(list, &About::World), meant, "{list:?}");
    }
}

#[test]
fn names_that_are_pasted_as_new_npcs_are_npcs_and_a_secret_is_never_a_card() {
    let npcs =
        filed("Hale\nMrs Grey, a widow\nThe Florist (face down): kills", &About::Npc("".into()));
    assert_eq!(npcs, ["npc Hale / plain / ", "npc Mrs Grey / plain / a widow"]);
    assert_eq!(cards("Rain\nFlood (face down)\nNote: The heir"), ["Fact: Rain"]);
}

#[test]
fn a_niche_is_cut_between_words_and_a_retired_card_can_be_pasted_again() {
    let long = pasted_cards(&format!("Absolute: {}", "unbeatable ".repeat(9)), &About::Me);
    assert_eq!(long[0].kind.niche().unwrap().as_str(), "unbeatable ".repeat(7).trim());
    let game = story("aspect Vex world plain Rain; aspect Vex world plain Fog; retire Rain");
    let cards = pasted_cards("Rain\nFog", &About::World);
    let intake = CardImport::of(
        game.cx().unwrap(),
        &StoryIntent::Paste { by: Who::Pc(game.story().pcs[0].key), cards },
    )
    .unwrap();
    assert_eq!(
        Vec::from_iter(intake.preview.into_iter().map(|(_, fate)| fate)),
        [ImportOutcome::Added, ImportOutcome::AlreadyHere]
    );
}
