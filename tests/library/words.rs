//! A message that is missing does not compile. One that is unused fails here.

use std::{collections::BTreeSet, fs};

use regex::Regex;
use table_read::{content, words};
use walkdir::WalkDir;

use crate::support::listed;

fn all_text(folder: &str) -> String {
    let files =
        WalkDir::new(folder).into_iter().map(Result::unwrap).filter(|it| it.file_type().is_file());
    files.map(|file| fs::read_to_string(file.path()).unwrap()).collect()
}

fn names(pattern: &str, text: &str) -> BTreeSet<String> {
    Regex::new(pattern)
        .unwrap()
        .captures_iter(text)
        .map(|found| found[1].replace('-', "_"))
        .collect()
}

#[test]
fn every_message_is_used() {
    let word_lists = fs::read_to_string("locales/en/reading.txt").unwrap();
    let written = names(r"(?m)^([a-z][\w-]*) =", &all_text("locales/en").replace(&word_lists, ""));
    let mut used = names(r"words::(\w+)", &all_text("src"));
    used.extend(names(r"\b(list_\w+)", include_str!("../../src/words/filling.rs")));
    assert!(written.len() > 500);
    assert_eq!(listed(written.difference(&used)), "");
}

#[test]
fn the_screens_have_no_sentences_of_their_own() {
    // Two words, of which the first has a capital, in a string that is not in a comment.
    let sentences = names(r#"(?m)^[^/\n]*"([A-Z][a-z’]+ [a-z][^"\n]*)""#, &all_text("src/ui"));
    assert_eq!(listed(sentences), "");
}

#[test]
fn plurals_and_lists_follow_their_arguments() {
    assert_eq!([0, 1, 2_u32].map(words::points), ["0 points", "1 point", "2 points"]);
    assert_eq!(words::decides(1_usize, &["Ana"]), "Ana decides.");
    assert_eq!(words::decides(3_usize, &["Ana", "Ben", "Cy"]), "Ana, Ben and Cy decide together.");
    assert_eq!(words::one_of(&["Ana", "Ben"]), "Ana or Ben");
}

#[test]
fn the_english_helpers_join_and_count() {
    assert_eq!(content::and_list(&["Ana", "Ben", "Cy"]), "Ana, Ben and Cy");
    assert_eq!(content::or_list(&["Ana", "Ben", "Cy"]), "Ana, Ben or Cy");
    assert_eq!([1, 2].map(|number| content::count(number, "point")), ["1 point", "2 points"]);
}
