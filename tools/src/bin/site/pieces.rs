//! Packs the splitter's chunks into the files that the app fetches, and writes their loader.
//!
//! It makes a chunk for every set of entry points that share some code, which comes to hundreds,
//! most of them tiny. Those that are first wanted at the same time go in one piece, end to end.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use serde_json::{Value, json};
use wasm_split_cli_support::SplitWasm;

use crate::files::{Result, fill};

/// A piece of fewer bytes than this is not worth a request of its own.
const SMALLEST_PIECE: usize = 8_000;
/// Someone is waiting for these, with nothing to do meanwhile.
const URGENT: [&str; 2] = ["set_up", "join"];

/// Some entry points, none of which comes after another.
type Users<'a> = BTreeSet<&'a str>;
type Pieces<'a> = BTreeMap<Users<'a>, Vec<Vec<u8>>>;

/// The entry point whose code this one is never without.
fn comes_after(entry: &str) -> Option<&'static str> {
    match entry {
        _ if URGENT.contains(&entry) => None,
        "common" | "reading" => Some("set_up"),
        seat if seat.ends_with("_seat") => Some("join"),
        _ => Some("common"),
    }
}

/// It gives the loader. `glue` is the address of the script that has started the first piece.
pub fn pack(work: &Path, split: &SplitWasm, glue: &str) -> Result<String> {
    let mut pieces = Pieces::new();
    for chunk in &split.split_modules {
        let stem = chunk.file_stem().ok_or("a chunk has no name")?.to_string_lossy().into_owned();
        let users = split.prefetch_map.iter().filter(|(_, chunks)| chunks.contains(&stem));
        let users = first_of(users.map(|(entry, _)| entry.as_str()).collect());
        if !users.is_empty() {
            pieces.entry(users).or_default().push(fs::read(chunk)?);
        }
        fs::remove_file(chunk)?;
    }
    let mut lengths = BTreeMap::new();
    for (users, chunks) in without_small_ones(pieces) {
        let name = format!("piece-{}.wasm", Vec::from_iter(users).join("-"));
        fs::write(work.join(&name), chunks.concat())?;
        lengths.insert(name, Vec::from_iter(chunks.iter().map(Vec::len)));
    }

    let loader = fs::read_to_string("public/pieces.js")?;
    let mut loader = fill(&loader, "{{pieces}}", &json!(lengths).to_string())?;
    loader += &format!("import {{ initSync }} from {};\n", json!(glue));
    for entry in BTreeSet::from_iter(split.prefetch_map.keys()) {
        let wanted = Value::from_iter(lengths.keys().filter(|name| is_for(name, entry)).cloned());
        loader +=
            &format!("export const __wasm_split_load_{entry} = entryPoint(initSync, {wanted});\n");
    }
    Ok(loader)
}

/// Whether this file is fetched for that entry point, or for one that it comes after.
pub fn is_for(path: &str, entry: &str) -> bool {
    let users = path.rsplit_once("piece-").and_then(|(_, name)| name.strip_suffix(".wasm"));
    let is_wanted = |user| user == entry || earlier_than(entry).any(|earlier| earlier == user);
    users.is_some_and(|users| users.split('-').any(is_wanted))
}

/// They are put together, but so that nothing urgent waits for code that it does not need.
fn without_small_ones(mut pieces: Pieces) -> Pieces {
    let mut merged = BTreeMap::<_, (Users, Vec<_>)>::new();
    let is_small = |chunks: &[Vec<u8>]| chunks.iter().map(Vec::len).sum::<usize>() < SMALLEST_PIECE;
    for (users, chunks) in pieces.extract_if(.., |_, chunks| is_small(chunks)) {
        let together = merged.entry(URGENT.map(|entry| users.contains(entry))).or_default();
        together.0.extend(users);
        together.1.extend(chunks);
    }
    for (users, chunks) in merged.into_values() {
        pieces.entry(first_of(users)).or_default().extend(chunks);
    }
    pieces
}

fn first_of(users: Users) -> Users {
    let is_first = |user: &&str| !earlier_than(user).any(|earlier| users.contains(earlier));
    users.iter().copied().filter(is_first).collect()
}

fn earlier_than(entry: &str) -> impl Iterator<Item = &'static str> {
    std::iter::successors(comes_after(entry), |entry| comes_after(entry))
}
