//! Splits the app's wasm into pieces, at its `#[wasm_split]` functions. Trunk cannot, so what it
//! has staged is replaced, starting again from what cargo built.

use std::{env, fs, path::Path, process::Command};

use wasm_split_cli_support::{Options, transform};

use crate::{
    files::{Result, files, fill, take_files, write_folder},
    pieces::pack,
};

const APP: &str = "table-read";
const GLUE: &str = "table-read.js";
const LOADER: &str = "pieces.js";
const OPTIMIZATIONS: &str = "--flatten --rereloop -Oz -Oz --one-caller-inline-max-function-size=60 \
    --low-memory-unused --zero-filled-memory --reorder-functions-by-name --strip-producers \
--strip-target-features \
    --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext --enable-mutable-globals \
    --enable-reference-types --enable-multivalue";

/// It gives the page with the new addresses in it.
pub fn split(site: &Path, page: &str) -> Result<String> {
    let profile = env::var("TRUNK_PROFILE")?;
    let own_path = env::current_exe()?;
    let target = own_path.ancestors().nth(2).ok_or("this is not in cargo's target folder")?;
    let built = target.join(format!("wasm32-unknown-unknown/{profile}/{APP}.wasm"));
    let work = target.join("pieces");
    let whole = target.join(format!("{APP}.wasm"));
    if work.exists() {
        fs::remove_dir_all(&work)?;
    }

    let wasm = fs::read(built)?;
    let loader = format!("./{LOADER}");
    let glue = format!("./{GLUE}");
    let mut options = Options::new(&wasm);
    options.output_dir = &work;
    options.main_out_path = &whole;
    options.link_name = &loader;
    options.main_module = &glue;
    let split = transform(options)?;
    let flags =
        ["--target=web", "--keep-lld-exports", "--no-demangle", "--no-typescript", "--out-dir"];
    run(Command::new("wasm-bindgen").args(flags).arg(&work).arg(&whole))?;
    if profile == "release" {
        optimize(&work)?;
    }
    fs::write(work.join(LOADER), pack(&work, &split, &glue)?)?;

    let folder = write_folder(site, "app", &files(&work)?)?;
    let staged = take_files(site, APP)?;
    let staged = staged.iter().find_map(|(path, _)| path.strip_suffix(".js"));
    let page =
        fill(page, staged.ok_or("Trunk has not staged the app")?, &format!("{folder}/{APP}"))?;
    fill(&page, "{{loader}}", &format!("{folder}/{LOADER}"))
}

fn optimize(work: &Path) -> Result {
    for (name, _) in files(work)?.into_iter().filter(|(name, _)| name.ends_with(".wasm")) {
        let piece = work.join(name);
        run(Command::new("wasm-opt")
            .args(OPTIMIZATIONS.split_whitespace())
            .arg(&piece)
            .arg("-o")
            .arg(&piece))?;
    }
    Ok(())
}

/// It is quiet unless it fails, since `wasm-opt` warns of each piece's names, which it then drops.
fn run(command: &mut Command) -> Result {
    let output = command.output().map_err(|why| format!("{command:?}: {why}"))?;
    let complaint = || format!("{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    if output.status.success() { Ok(()) } else { Err(complaint().into()) }
}
