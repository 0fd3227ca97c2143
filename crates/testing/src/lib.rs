//! What the tests of every crate share. Like the engine, it plays any game.

mod dice;
mod fixtures;
pub mod properties;
mod saves;
mod table;

use std::{fmt::Display, path::PathBuf};

pub use dice::{Dice, few_of, seeded, seeds};
pub use fixtures::*;
pub use saves::{moves_in, unused, variants};
pub use table::{AT, Table, documents, edit, follow, id, in_full, published_by};

/// A path from the top of the project.
pub fn in_project(path: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../..", path].iter().collect()
}

/// "Ana, Ben".
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// The rows of a table that is written with `|` between its cells.
pub fn rows<const N: usize>(table: &str) -> impl Iterator<Item = [&str; N]> {
    table.trim().lines().map(|row| {
        row.split('|').map(str::trim).collect::<Vec<_>>().try_into().expect("a full row")
    })
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is missing from:\n{text}");
    }
}

#[track_caller]
pub fn assert_lacks(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(!text.contains(part), "{part:?} shows in:\n{text}");
    }
}
