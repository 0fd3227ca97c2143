//! A message that is missing does not compile. One that is unused fails here.

use std::{collections::BTreeSet, fs};

use regex::Regex;
use walkdir::WalkDir;

use crate::support::*;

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
    let without = |all: String, list| all.replace(&fs::read_to_string(list).unwrap(), "");
    let lists = ["locales/en/reading.txt", "locales/en/naming.txt", "locales/en/subjects.txt"];
    let messages = lists.into_iter().fold(all_text("locales/en"), without);
    let written = names(r"(?m)^([a-z][\w-]*) =", &messages);
    let mut used = names(r"words::(\w+)", &["src", "crates", "games"].map(all_text).concat());
    used.extend(names(r"\b(list_\w+)", include_str!("../../crates/words/src/filling.rs")));
    used.extend(names(r"\{\{say:([\w-]+)", include_str!("../../index.html")));
    used.extend(names(r"\b(language-name)", include_str!("../../crates/words/build.rs")));
    assert!(written.len() > 500);
    assert_eq!(listed(written.difference(&used)), "");
}

#[test]
fn each_subject_that_can_be_ticked_has_its_words_in_every_language() {
    for (tag, _) in words::LANGUAGES {
        let read = |file| fs::read_to_string(format!("locales/{tag}/{file}")).unwrap();
        let ticked = names(r"(?m)^subject-(.*)", &read("set-up.ftl"));
        assert_eq!(ticked.len(), 8);
        assert_eq!(names(r"(?m)^(\w+ = [^,]*),", &read("subjects.txt")), ticked, "{tag}");
    }
}

#[test]
fn the_screens_have_no_sentences_of_their_own() {
    let screens =
        ["src/ui", "crates/web/src", "games/line/screens/src", "games/three-acts/screens/src"];
    // Two words, of which the first has a capital, in a string that is not in a comment.
    let sentences =
        names(r#"(?m)^[^/\n]*"([A-Z][a-z’]+ [a-z][^"\n]*)""#, &screens.map(all_text).concat());
    assert_eq!(listed(sentences), "");
}
