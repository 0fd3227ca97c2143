//! Packs the splitter's chunks into the files that the app fetches.
//!
//! It makes a chunk for every set of entry points that share some code, which comes to hundreds,
//! most of them tiny. Those that are first wanted at the same time go in one piece, end to end.

use std::{collections::BTreeMap, fs, path::Path};

use wasm_split_cli_support::SplitWasm;

use crate::files::{Result, fill};

/// The entry point whose code this one is never without.
fn comes_after(entry: &str) -> Option<&'static str> {
    match entry {
        "set_up" => None,
        "common" | "join" => Some("set_up"),
        seat if seat.ends_with("_seat") => Some("join"),
        _ => Some("common"),
    }
}

/// It gives the loader, with each chunk's address made that of its bytes within a piece.
pub fn pack(work: &Path, split: &SplitWasm, loader: &str) -> Result<String> {
    let mut loader = loader.to_owned();
    let mut pieces = BTreeMap::<String, Vec<u8>>::new();
    for chunk in &split.split_modules {
        let stem = chunk.file_stem().ok_or("a chunk has no name")?.to_string_lossy().into_owned();
        let users = split.prefetch_map.iter().filter(|(_, chunks)| chunks.contains(&stem));
        if let Some(name) = piece_for(users.map(|(entry, _)| entry.as_str()).collect()) {
            let piece = pieces.entry(name.clone()).or_default();
            let start = piece.len();
            piece.extend(fs::read(chunk)?);
            let place = format!("/{name}#{start}-{}", piece.len());
            loader = fill(&loader, &format!("/{stem}.wasm"), &place)?;
        }
        fs::remove_file(chunk)?;
    }
    pieces.iter().try_for_each(|(name, bytes)| fs::write(work.join(name), bytes))?;
    Ok(loader)
}

/// It is named for those of a chunk's users that come after none of the others.
fn piece_for(users: Vec<&str>) -> Option<String> {
    let is_first = |user: &&str| !earlier_than(user).any(|earlier| users.contains(&earlier));
    let mut first = Vec::from_iter(users.iter().copied().filter(is_first));
    first.sort_unstable();
    (!first.is_empty()).then(|| format!("piece-{}.wasm", first.join("-")))
}

/// Whether this file is fetched for that entry point, or for one that it comes after.
pub fn is_for(path: &str, entry: &str) -> bool {
    let users = path.rsplit_once("/piece-").and_then(|(_, name)| name.strip_suffix(".wasm"));
    let is_wanted = |user| user == entry || earlier_than(entry).any(|earlier| earlier == user);
    users.is_some_and(|users| users.split('-').any(is_wanted))
}

fn earlier_than(entry: &str) -> impl Iterator<Item = &'static str> {
    std::iter::successors(comes_after(entry), |entry| comes_after(entry))
}
