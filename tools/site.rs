//! Finishes the site that Trunk has staged, and weighs it.
//!
//! `site finish` is Trunk's post-build hook. `site weigh [--check]` prints the gzipped sizes of
//! `dist/`, and with `--check` fails if either is over its budget.

use std::{
    env,
    error::Error,
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{Compression, write::GzEncoder};
use pulldown_cmark::{Options, Parser, html};
use regex::bytes::{Captures, Regex};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;
/// A path within the site, and what is there.
type File = (String, Vec<u8>);

const START_BUDGET_KB: usize = 390;
const OFFLINE_BUDGET_KB: usize = 600;

/// In cascade order.
const STYLES: [&str; 11] = [
    "tokens",
    "base",
    "widgets",
    "cards",
    "home",
    "line",
    "die",
    "roller",
    "three-acts",
    "paper",
    "print",
];

fn main() -> Result {
    let args: Vec<String> = env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["finish"] => finish(&PathBuf::from(env::var("TRUNK_STAGING_DIR")?)),
        ["weigh"] => weigh(false),
        ["weigh", "--check"] => weigh(true),
        _ => Err("usage: site finish | site weigh [--check]".into()),
    }
}

fn finish(site: &Path) -> Result {
    let (parts, style) = (gather_parts(site)?, bundle_styles(site)?);
    squeeze_glue(site)?;
    let page = fs::read_to_string(site.join("index.html"))?;
    let page = fill(&page, "{{parts}}", &parts)?;
    let page = fill(&page, "{{style}}", &style)?;
    let page = fill(&page, "{{site}}", &env::var("SITE_URL").unwrap_or_default())?;
    fs::write(site.join("index.html"), fill(&page, "{{policy}}", &policy(&page))?)?;

    let cached = cached_files(site)?;
    let address = |path: &str| if path == "index.html" { "./".into() } else { path.to_owned() };
    let files: serde_json::Map<_, _> =
        cached.iter().map(|(path, bytes)| (address(path), integrity(bytes).into())).collect();
    let build = serde_json::json!({ "version": fingerprint(&cached), "files": files });
    let worker = fill(&fs::read_to_string("public/sw.js")?, "{{build}}", &build.to_string())?;
    Ok(fs::write(site.join("sw.js"), worker)?)
}

/// Puts what the app fetches later in a folder named for its contents, so that a page can never
/// get another build's.
fn gather_parts(site: &Path) -> Result<String> {
    let mut parts: Vec<File> = files(Path::new("public"))?
        .into_iter()
        .filter(|(path, _)| path.starts_with("decks/"))
        .collect();
    for (path, markdown) in files(Path::new("docs/rules"))? {
        parts.push((
            format!("rules/{}", path.replace(".md", ".html")),
            rules_page(str::from_utf8(&markdown)?).into(),
        ));
    }
    for (path, bytes) in files(site)?.into_iter().filter(|(path, _)| path.starts_with("scanner")) {
        fs::remove_file(site.join(&path))?;
        parts.push((path, bytes));
    }
    let folder = format!("parts-{}", fingerprint(&parts));
    for (path, bytes) in parts {
        let path = site.join(&folder).join(path);
        fs::create_dir_all(path.parent().ok_or("a part has no folder")?)?;
        fs::write(path, bytes)?;
    }
    Ok(folder)
}

/// The comment lets the app tell this page from a portal's. A wide table scrolls by itself.
fn rules_page(markdown: &str) -> String {
    let mut page = String::from("<!--rules-->");
    html::push_html(&mut page, Parser::new_ext(markdown, Options::ENABLE_TABLES));
    page.replace("<table>", "<div class=\"wide\" tabindex=\"0\"><table>")
        .replace("</table>", "</table></div>")
}

/// One stylesheet, since each would be a round trip before the first paint.
fn bundle_styles(site: &Path) -> Result<String> {
    let mut bundle = String::new();
    for name in STYLES {
        let sheet = fs::read_to_string(format!("style/{name}.css"))?;
        bundle += &squeezed(&sheet, &["/*"]);
    }
    let file = [(String::new(), bundle.into_bytes())];
    let name = format!("style-{}.css", fingerprint(&file));
    fs::write(site.join(&name), &file[0].1)?;
    Ok(name)
}

/// Squeezes the script that wasm-bindgen writes. Each function that it gives the wasm has a hash
/// in its name, in both files, which gzip cannot shorten; a padded number is as unique, and can be.
fn squeeze_glue(site: &Path) -> Result {
    let staged = files(site)?;
    let app = |extension| {
        let is_app =
            |(path, _): &&File| path.starts_with("table-read") && path.ends_with(extension);
        staged.iter().find(is_app).ok_or("Trunk has not staged the app")
    };
    let ((glue_path, glue), (wasm_path, wasm)) = (app(".js")?, app(".wasm")?);

    let import = Regex::new(r"(__wbg_\w+?_)([0-9a-f]{16})")?;
    let hashes: Vec<_> = import.captures_iter(glue).map(|name| name[2].to_vec()).collect();
    let renumber = |name: &Captures| match hashes.iter().position(|hash| *hash == name[2]) {
        Some(number) => [&name[1], format!("{number:016}").as_bytes()].concat(),
        None => name[0].to_vec(),
    };
    let glue = import.replace_all(glue, renumber);
    fs::write(site.join(glue_path), squeezed(str::from_utf8(&glue)?, &["/**", "*", "//"]))?;
    Ok(fs::write(site.join(wasm_path), import.replace_all(wasm, renumber))?)
}

/// Without indents, and without the lines that begin as comments do.
fn squeezed(code: &str, comments: &[&str]) -> String {
    let is_code =
        |line: &&str| !line.is_empty() && !comments.iter().any(|mark| line.starts_with(mark));
    code.lines().map(str::trim).filter(is_code).flat_map(|line| [line, "\n"]).collect()
}

/// Our own files and nothing else. Trunk's loader is inline, so it is allowed by its hash.
fn policy(page: &str) -> String {
    let scripts = page
        .split("<script")
        .skip(1)
        .filter_map(|tag| tag.split_once('>')?.1.split_once("</script>"));
    let hashes: String =
        scripts.map(|(script, _)| format!(" '{}'", integrity(script.as_bytes()))).collect();
    format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{hashes}; object-src 'none'; base-uri 'none'; form-action 'none'"
    )
}

fn weigh(check: bool) -> Result {
    let (mut start, mut offline) = (0, gzipped(&fs::read("dist/sw.js")?)?);
    for (path, bytes) in cached_files(Path::new("dist"))? {
        let size = gzipped(&bytes)?;
        offline += size;
        // The quick start of Line? deals bios from this deck.
        let comes_later = path.starts_with("parts-") && !path.ends_with("decks/bios.txt")
            || path.ends_with(".png");
        start += if comes_later { 0 } else { size };
    }
    for (what, bytes, budget) in [
        ("To start a game", start, START_BUDGET_KB),
        ("Cached for offline", offline, OFFLINE_BUDGET_KB),
    ] {
        println!("{what}: {:.1} KB gzipped (budget {budget} KB)", bytes as f64 / 1_000.0);
        if check && bytes > budget * 1_000 {
            return Err(format!("{what}: over the budget").into());
        }
    }
    Ok(())
}

/// Everything that the app needs. Screenshots and large icons are for installing, which is done
/// online, and licences are for people who go looking.
fn cached_files(site: &Path) -> Result<Vec<File>> {
    let unneeded = |path: &str| {
        path.starts_with("screenshots/")
            || path.ends_with("-512.png")
            || path.contains("LICENSE")
            || path == "sw.js"
    };
    Ok(files(site)?.into_iter().filter(|(path, _)| !unneeded(path)).collect())
}

fn files(root: &Path) -> Result<Vec<File>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(root).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            let path = entry.path().strip_prefix(root)?.to_string_lossy().replace('\\', "/");
            files.push((path, fs::read(entry.path())?));
        }
    }
    Ok(files)
}

fn fill(template: &str, blank: &str, value: &str) -> Result<String> {
    let (before, after) =
        template.split_once(blank).ok_or_else(|| format!("no {blank} to fill in"))?;
    Ok([before, value, after].concat())
}

fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

fn fingerprint(files: &[File]) -> String {
    let digest = files
        .iter()
        .fold(Sha256::new(), |hash, (path, bytes)| hash.chain_update(path).chain_update(bytes));
    format!("{:x}", digest.finalize())[..16].into()
}

/// At the level that static hosts use by default.
fn gzipped(bytes: &[u8]) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}
