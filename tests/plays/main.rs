//! Runs the play scripts in this folder, or in the one that `PLAYS` names.
//!
//! `docs/play-scripts.md` describes the language.

#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "a test fails by panicking"
)]

mod dialects;
mod runner;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use engine::{Session, script};

fn run(text: &str) -> Result<Session, String> {
    script::run(&dialects::DIALECTS, None, text)
}

#[test]
fn every_script_passes() {
    let folder = env::var_os("PLAYS").map_or_else(|| "tests/plays".into(), PathBuf::from);
    let failures = failures_in(&folder);
    assert!(failures.is_empty(), "\n{}\n", failures.join("\n"));
}

/// A report for each script that fails, so that one does not hide the next.
fn failures_in(folder: &Path) -> Vec<String> {
    let mut scripts: Vec<PathBuf> = match fs::read_dir(folder) {
        Ok(entries) => entries.map(|entry| entry.unwrap().path()).collect(),
        Err(why) => return vec![format!("{}: {why}", folder.display())],
    };
    scripts.retain(|path| path.extension().is_some_and(|extension| extension == "play"));
    scripts.sort();
    if scripts.is_empty() {
        return vec![format!("{}: no .play scripts", folder.display())];
    }
    let failure = |path: &PathBuf| match fs::read_to_string(path) {
        Ok(text) => run(&text).err().map(|why| format!("{}:{why}", path.display())),
        Err(why) => Some(format!("{}: {why}", path.display())),
    };
    scripts.iter().filter_map(failure).collect()
}
