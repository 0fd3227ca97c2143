use std::{fs, path::Path};

use lightningcss::{
    stylesheet::{ParserOptions, PrinterOptions, StyleSheet},
    targets::Browsers,
};

use crate::files::{Result, fingerprint};

/// In cascade order. The page has these, as one file, since each would be a round trip before the first paint.
pub const FOR_HOME: &[&str] =
    &["tokens", "base", "widgets", "notices", "field", "dialog", "cover", "cards", "home"];
/// These follow them, and come with the common piece.
pub const FOR_THE_REST: &[&str] = &[
    "set-up", "guide", "company", "theatre", "token", "advice", "result", "die", "roller", "acts",
    "hand", "card", "board", "stage", "tray", "conflict", "held-up", "splash", "phones", "seat",
    "prep", "preview", "coach", "paper", "kit", "print",
];

/// It gives the name of the file, which begins with `start`.
pub fn bundle(site: &Path, start: &str, styles: &[&str]) -> Result<String> {
    let mut bundle = String::new();
    for name in styles {
        let path = format!("style/{name}.css");
        bundle += &minified(&fs::read_to_string(&path)?).map_err(|why| format!("{path}: {why}"))?;
    }
    let file = [(String::new(), bundle.into_bytes())];
    let name = format!("{start}-{}.css", fingerprint(&file));
    fs::write(site.join(&name), &file[0].1)?;
    Ok(name)
}

/// In no syntax that the oldest browsers lack. `index.html` names the same three.
fn minified(css: &str) -> Result<String> {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    let oldest = Browsers {
        safari: version(16, 2),
        ios_saf: version(16, 2),
        chrome: version(111, 0),
        firefox: version(121, 0),
        ..Browsers::default()
    };
    let sheet = StyleSheet::parse(css, ParserOptions::default()).map_err(|why| why.to_string())?;
    Ok(sheet
        .to_css(PrinterOptions {
            minify: true,
            targets: oldest.into(),
            ..PrinterOptions::default()
        })?
        .code)
}
