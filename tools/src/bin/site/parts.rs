//! What the app fetches when it wants it: languages, decks, rules pages and the scanner.

use std::path::Path;

use catalogue::{ENGLISH, LOCALES, Language, Signature};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

use crate::{
    files::{File, Result, files, take_files, write_folder},
    picture::picture,
};

/// It gives the name of their folder.
pub fn gather(site: &Path) -> Result<String> {
    let mut parts = Vec::new();
    let signatures = Language::read(ENGLISH)?.signatures()?;
    for tag in catalogue::tags()? {
        let files = language_files(&tag, &signatures)?.into_iter();
        parts.extend(files.map(|(path, bytes)| (format!("{tag}/{path}"), bytes)));
    }
    parts.extend(take_files(site, "scanner")?);
    write_folder(site, "parts", &parts)
}

/// English is in the app already, and has its other files where they are documented.
fn language_files(tag: &str, signatures: &[Signature]) -> Result<Vec<File>> {
    let own = Path::new(LOCALES).join(tag);
    let (texts, rules, mut parts) = match tag {
        ENGLISH => ("public".into(), "docs/rules".into(), Vec::new()),
        _ => {
            let (words, _) = Language::read(tag)?.pack(signatures);
            (own.clone(), own.join("rules"), vec![("words.txt".into(), words.into())])
        }
    };
    let is_text =
        |path: &str| ["decks/", "playsets/", "rehearsals/"].iter().any(|it| path.starts_with(it));
    parts.extend(files(&texts)?.into_iter().filter(|(path, _)| is_text(path)));
    for (path, markdown) in files(&rules)? {
        let page = rules_page(str::from_utf8(&markdown)?);
        parts.push((format!("rules/{}", path.replace(".md", ".txt")), page.into()));
    }
    Ok(parts)
}

/// It is served as `.txt`, since some hosts redirect any address that ends in `.html`. The comment
/// lets the app tell it from a portal's page. A wide table scrolls by itself.
fn rules_page(markdown: &str) -> String {
    let mut page = String::from("<!--rules-->");
    let mut is_picture = false;
    let events =
        Parser::new_ext(markdown, Options::ENABLE_TABLES).filter_map(|event| match event {
            Event::Start(Tag::CodeBlock(_)) | Event::End(TagEnd::CodeBlock) => {
                is_picture ^= true;
                None
            }
            Event::Text(panels) if is_picture => Some(Event::Html(picture(&panels).into())),
            event => Some(event),
        });
    html::push_html(&mut page, events);
    page.replace("<table>", "<div class=\"wide\" tabindex=\"0\"><table>")
        .replace("</table>", "</table></div>")
}
