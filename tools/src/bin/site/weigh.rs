//! How large `dist/` is, gzipped.

use std::{fs, io::Write, path::Path};

use flate2::{Compression, write::GzEncoder};

use crate::{
    files::{Result, cached_files},
    pieces::is_for,
};

/// What is weighed, its budget in KB, and which files it has.
type Measure = (&'static str, usize, fn(&str) -> bool);

const MEASURES: [Measure; 8] = [
    ("Until Home works", 230, is_for_home),
    ("Until a name can be typed", 405, |path| is_for_screen(path, "set_up")),
    ("Until a phone can choose a seat", 460, |path| is_for_screen(path, "join")),
    ("To start Line?", 1_125, |path| {
        is_for_game(path, "line") || path.ends_with("en/decks/bios.txt")
    }),
    ("To start Three Acts", 1_460, |path| is_for_game(path, "three_acts")),
    ("A phone at Line?", 845, |path| is_for_game(path, "line_seat")),
    ("A phone at Three Acts", 1_115, |path| is_for_game(path, "three_acts_seat")),
    ("Cached for offline", 3_155, |_| true),
];

pub fn weigh(check: bool) -> Result {
    let mut files = cached_files(Path::new("dist"))?;
    files.push(("sw.js".into(), fs::read("dist/sw.js")?));
    for (what, budget, has) in MEASURES {
        let sizes = files.iter().filter(|(path, _)| has(path)).map(|(_, bytes)| gzipped(bytes));
        let bytes = sizes.sum::<Result<usize>>()?;
        println!("{what}: {:.1} KB gzipped (budget {budget} KB)", bytes as f64 / 1_000.0);
        if check && bytes > budget * 1_000 {
            return Err(format!("{what}: over the budget").into());
        }
    }
    Ok(())
}

fn is_for_home(path: &str) -> bool {
    let later = ["parts-", "/piece-", "common-", "fonts/", "pictures/", ".png", "sw.js"];
    !later.iter().any(|mark| path.contains(mark))
}

fn is_for_screen(path: &str, entry: &str) -> bool {
    is_for_home(path) || path.starts_with("common-") || is_for(path, entry)
}

fn is_for_game(path: &str, entry: &str) -> bool {
    is_for_screen(path, entry) || path.starts_with("fonts/") || path.starts_with("pictures/")
}

/// At the level that static hosts use by default.
fn gzipped(bytes: &[u8]) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}
