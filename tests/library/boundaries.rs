//! The compiler keeps a crate from naming a game that it does not depend on. This keeps the rest.

use std::fs;

use regex::Regex;
use walkdir::WalkDir;

/// The files in these folders that have this ending and match the pattern, apart from tests.
fn matching(folders: &[&str], ending: &str, pattern: &str) -> Vec<String> {
    let pattern = Regex::new(pattern).unwrap();
    let entries = folders.iter().flat_map(WalkDir::new).map(Result::unwrap);
    let paths = entries.map(|entry| entry.path().display().to_string());
    let sources = paths.filter(|path| path.ends_with(ending) && !path.contains("/test"));
    sources.filter(|path| pattern.is_match(&fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn no_shared_crate_depends_on_a_game_and_no_game_on_another() {
    assert_eq!(matching(&["crates"], "Cargo.toml", "(?m)^(line|three-acts)"), [""; 0]);
    assert_eq!(matching(&["games/line"], "Cargo.toml", "three-acts"), [""; 0]);
    assert_eq!(matching(&["games/three-acts"], "Cargo.toml", "(?m)^line"), [""; 0]);
}

#[test]
fn at_most_ten_source_files_outside_their_folders_name_a_game() {
    let names = r"\bline(_screens)?::|three[-_ ][Aa]cts|Three Acts|Line\?";
    let files = matching(&["crates", "src", "tools"], ".rs", names);
    assert!((1..=10).contains(&files.len()), "{files:#?}");
}
