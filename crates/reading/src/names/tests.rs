//! Lists of people, as they come out of spreadsheets, mail and chat.

use proptest::prelude::*;
use serde::Deserialize;
use testing::*;

use super::{Named, read_names, without_emails};
use crate::Overrides;

#[derive(Deserialize)]
struct Case {
    typed: String,
    names: Vec<String>,
}

fn cases() -> Vec<Case> {
    serde_json::from_str(include_str!("../../../../tests/fixtures/name-lists.json")).unwrap()
}

fn names(list: &str) -> Vec<String> {
    pasted_names(list).iter().map(|bio| bio.name.to_string()).collect()
}

#[test]
fn each_list_is_read_as_it_was_meant_however_it_was_saved() {
    for Case { typed, names: meant } in cases() {
        let lines = typed.replace("\r\n", "\n");
        for list in [
            format!("\u{FEFF}{typed}"),
            lines.replace('\n', "\r\n"),
            format!("\n{lines}\n\n"),
            typed,
        ] {
            assert_eq!(names(&list), meant, "{list:?}");
        }
    }
}

#[test]
fn headers_titles_addresses_and_numbers_are_not_people() {
    for list in [
        "Email\tFull Name\tTicket\na@example.org\tAna Ruiz\tDay\nb@example.org\tBen Ito\tDay",
        "Timestamp,Your name,Email Address\n1/5/2026 10:02:11,Ana Ruiz,a@example.org\n1/5/2026 10:09:40,Ben Ito,",
        "1/5/2026 10:02:11 AM,Ana Ruiz\n1/5/2026 10:09:40 AM,Ben Ito",
        "Name,Slot\nAna Ruiz,Sat 2pm\nBen Ito,Sat 2pm",
        "Ana Ruiz\tGM\nBen Ito\tPlayer",
        "Ana Ruiz,Player\nBen Ito,GM",
        "Company,Name\nAcme,Ana Ruiz\nGlobex,Ben Ito",
        "sep=;\nSurname;Given name\nRuiz;Ana\nIto;Ben",
        "Name,Badge\n\"Ruiz, Ana\",10442\n\"Ito, Ben\",10977",
        "#,Player\n1,Ana Ruiz\n2,Ben Ito",
        "Name\nAna Ruiz\nBen Ito",
        "10442\tAna Ruiz\n10977\tBen Ito",
        "Ana Ruiz,ana@example.org\nBen Ito,ben@example.org",
        "Ana Ruiz - 10442\nBen Ito - 10977",
        "Ana Ruiz #10442\nBen Ito (#10977)",
        "Ana Ruiz <ana@example.org>; \"Ito, Ben\" <ben@example.org>;",
        "Ana Ruiz (ana@example.org)\nBen Ito (ben@example.org)",
        "# Saturday’s game\n\n- Ana Ruiz\n- Ben Ito",
        "Who’s playing tonight\n1) Ana Ruiz\n2) Ben Ito",
        "Room 12, 14:00\nAna Ruiz\nBen Ito",
        "Table 4: Ana Ruiz, Ben Ito",
        "```\nAna Ruiz\nBen Ito\n```",
        "Name | Seat\n:--|--:\nAna Ruiz | 1\nBen Ito | 2",
        "Ana Ruiz / Ben Ito",
        "Ruiz, Ana; Ito, Ben",
        "Ana Ruiz; Ben Ito",
        "1. Ana Ruiz\n2. Ben Ito\n3. ________\n4.",
        "1. Ana Ruiz\n2. Ben Ito\n\nWaitlist:\n1. Cy Lee",
        "Ana Ruiz, Ben Ito\nWaiting list: Cy Lee",
        "Ana Ruiz — Today at 10:02 AM\nI’m in\nBen Ito — Today at 10:04 AM\nme too, thanks\nAna Ruiz — Today at 10:05 AM\nyay",
        "Ana Ruiz  10:02 AM\nin!\nBen Ito  10:04 AM\n+1",
        "[10:02, 1/5/2026] Ana Ruiz: I’m in\n[10:04, 1/5/2026] Ben Ito: me too",
        "1/5/26, 10:02 - Ana Ruiz: I’m in\n1/5/26, 10:04 - Ben Ito: me too",
    ] {
        assert_eq!(names(list), ["Ana Ruiz", "Ben Ito"], "{list:?}");
    }
}

#[test]
fn a_line_typed_unlike_the_rest_of_a_register_is_still_one_person() {
    let list = "1. Ana Ruiz\n2. Ito, Ben\n3 Cy Lee\n4. Dee Roy";
    assert_eq!(names(list), ["Ana Ruiz", "Ben Ito", "Cy Lee", "Dee Roy"]);
    assert_eq!(names("Ana\nBen, Cy\nDee\n50 Cent"), ["Ana", "Ben", "Cy", "Dee", "50 Cent"]);
}

#[test]
fn a_joining_word_or_a_suffix_is_told_from_a_name() {
    for [list, meant] in rows(
        "Ana, Ben und Cy              | Ana + Ben + Cy
         Ana et Ben                   | Ana + Ben
         José Ortega y Gasset         | José Ortega y Gasset
         Sam Davis, III, Ana, PhD     | Sam Davis, III + Ana, PhD
         @ana, @ben_2 and @cy         | ana + ben_2 + cy
         Wednesday                    | Wednesday
         R2-D2, 50 Cent               | R2-D2 + 50 Cent",
    ) {
        assert_eq!(names(list).join(" + "), meant);
    }
}

#[test]
fn pronouns_come_from_their_column_or_their_brackets() {
    for list in [
        "Name\tPronouns\nAna\tshe/her\nBen\the",
        "| Pronouns | Player |\n|-|-|\n| she/her | Ana |\n| he | Ben |",
        "Ana (she/her), Ben (he)",
    ] {
        assert_eq!(
            listed(pasted_names(list).iter().map(|bio| &bio.pronouns)),
            "she/her, he",
            "{list:?}"
        );
    }
}

#[test]
fn a_list_reads_the_same_without_its_email_addresses() {
    for Case { typed, names: meant } in cases() {
        assert_lacks(&without_emails(&typed), &["example.org"]);
        assert_eq!(names(&without_emails(&typed)), meant);
    }
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn no_list_gives_a_blank_name_or_an_address(list in "(Ana|Name|Last name|a@b\\.org|Jr\\.| y |she/her|12|[-,;|\t\n\"()<>/:#@. é語、]){0,24}") {
        for bio in pasted_names(&list) {
            prop_assert!(!bio.name.is_empty() && !format!("{bio:?}").contains("a@b"), "{:?}", bio);
        }
    }
}

fn pasted_names(text: &str) -> Vec<Named> {
    read_names(text, &Overrides::new()).outcome.unwrap()
}
