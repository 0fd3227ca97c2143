//! Finishes the site that Trunk has staged, and weighs it.
//!
//! `site finish` is Trunk's post-build hook. `site weigh [--check]` prints the gzipped sizes of
//! `dist/`, and with `--check` fails if one is over its budget.

mod code;
mod files;
mod page;
mod parts;
mod picture;
mod pieces;
mod styles;
mod weigh;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use files::{Result, cached_files, fill, fingerprint, integrity, take_files};
use live::{PublicRelays, Relay};
use page::escaped;
use weigh::weigh;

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
    let parts = parts::gather(site)?;
    // These go in the page itself.
    take_files(site, "pictures/icons.svg")?;
    let style = styles::bundle(site, "style", styles::FOR_HOME)?;
    let common_style = styles::bundle(site, "common", styles::FOR_THE_REST)?;
    let page = code::split(site, &fs::read_to_string(site.join("index.html"))?)?;
    let page = fill(&page, "{{parts}}", &parts)?;
    let page = fill(&page, "{{style}}", &style)?;
    let page = fill(&page, "{{common-style}}", &common_style)?;
    let page = page::fill_in(&page)?;
    let page = fill(&page, "{{site}}", &escaped(&env::var("SITE_URL").unwrap_or_default()))?;
    let page = fill(&page, "{{relay}}", &escaped(&relay()?))?;
    let page = fill(&page, "{{policy}}", &policy(&page))?;
    fs::write(site.join("index.html"), &page)?;
    // Invitations lead here: see `JOINING_PAGE`. A phone cannot connect until it has the list.
    let list = r#"<link rel="preload" href="relays.txt" as="fetch" crossorigin /></head>"#;
    fs::write(site.join("join.html"), fill(&page, "</head>", list)?)?;
    fs::read_to_string(site.join("relays.txt"))?
        .parse::<PublicRelays>()
        .map_err(|why| why.to_string())?;

    let cached = cached_files(site)?;
    let address = |path: &str| if path == "index.html" { "./".into() } else { path.to_owned() };
    let files: serde_json::Map<_, _> =
        cached.iter().map(|(path, bytes)| (address(path), integrity(bytes).into())).collect();
    let build = serde_json::json!({ "version": fingerprint(&cached), "files": files });
    let worker = fill(&fs::read_to_string("public/sw.js")?, "{{build}}", &build.to_string())?;
    Ok(fs::write(site.join("sw.js"), worker)?)
}

/// The site's own relay, if it has one.
fn relay() -> Result<String> {
    let Some(url) = env::var("RELAY_URL").ok().filter(|url| !url.is_empty()) else {
        return Ok(String::new());
    };
    // A port alone is on whichever host serves the page.
    if url.strip_prefix(':').is_some_and(|port| port.parse::<u16>().is_ok()) {
        return Ok(url);
    }
    let relay = Relay::new(&url, "", "").map_err(|why| format!("RELAY_URL: {why}"))?;
    Ok(relay.url().into())
}

/// Our own files, and a relay, which can be typed in Settings and so may be anywhere. The two
/// inline scripts are allowed by their hashes.
fn policy(page: &str) -> String {
    let scripts = page
        .split("<script")
        .skip(1)
        .filter_map(|tag| tag.split_once('>')?.1.split_once("</script>"));
    let hashes: String =
        scripts.map(|(script, _)| format!(" '{}'", integrity(script.as_bytes()))).collect();
    format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{hashes}; connect-src 'self' ws: wss:; object-src 'none'; base-uri 'none'; form-action 'none'"
    )
}
