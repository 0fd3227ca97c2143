//! Pages to print, so that a game can go on with no tablet.

mod blanks;
mod line;
mod sheet;
mod story;

pub use blanks::{blanks, pause_card, sign, tracker};
pub(crate) use line::{company_page, show_handouts};
pub(crate) use story::{gm_page, playset_handouts, story_handouts};

use super::{
    Block, Document, Entry, blocks_html,
    html::{escape, tag},
};
use crate::words;

/// One or more pages, each an `<article>`, with everyone's words already escaped.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Handout {
    pub name: String,
    pub html: String,
}

/// What the table has agreed to leave out.
pub(crate) struct Limits {
    pub lines: Vec<String>,
    pub veils: Vec<String>,
}

impl Limits {
    fn html(&self) -> String {
        let listed = |subjects: &[String]| (!subjects.is_empty()).then(|| subjects.join(" · "));
        let sentences = [
            listed(&self.lines).map(words::lines_on_paper),
            listed(&self.veils).map(words::veils_on_paper),
            Some(words::pause_on_paper().into()),
        ];
        sentences.iter().flatten().map(|sentence| paragraph(sentence)).collect()
    }
}

impl Handout {
    fn new(name: &str, html: String) -> Self {
        Self { name: name.into(), html }
    }
}

fn page(class: &str, title: &str, subtitle: &str, body: &str) -> String {
    let header = Document::new(title, subtitle).header_html();
    format!("<article class=\"paper kit {class}\">{header}{body}</article>")
}

/// The first row and the first column are headings. An empty cell is for writing in.
fn table(rows: &[Vec<String>]) -> String {
    let row = |(at, cells): (usize, &Vec<String>)| {
        let cell = |(column, text): (usize, &String)| {
            let name = if (at == 0 || column == 0) && !text.is_empty() { "th" } else { "td" };
            format!("<{name} dir=\"auto\">{}</{name}>", escape(text))
        };
        format!("<tr>{}</tr>", String::from_iter(cells.iter().enumerate().map(cell)))
    };
    let rows = String::from_iter(rows.iter().enumerate().map(row));
    format!("<div class=\"wide\" tabindex=\"0\"><table>{rows}</table></div>")
}

/// These headings, then these rows, and then blank ones until there are `length`.
fn form(headings: &[&str], mut rows: Vec<Vec<String>>, length: usize) -> String {
    rows.resize(rows.len().max(length), Vec::new());
    rows.iter_mut().for_each(|row| row.resize(headings.len(), String::new()));
    rows.insert(0, headings.iter().map(ToString::to_string).collect());
    table(&rows)
}

fn cutouts(entries: Vec<Entry>) -> String {
    blocks_html(&[Block::Cards(entries)])
}

fn paragraph(text: &str) -> String {
    tag("p", text)
}
