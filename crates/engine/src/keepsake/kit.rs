//! Pages to print, so that a game can go on with no tablet.

use maud::{Markup, PreEscaped, html};

pub use super::html::paragraph;
use super::{
    Block, Entry, blocks_html,
    html::{header, table_row},
};
use crate::{Emblem, SavedGame, Text};

/// One or more pages, each an `<article>`, with everyone's words already escaped.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Handout {
    pub name: String,
    pub html: String,
}

/// What the table has agreed to leave out.
pub struct Limits {
    pub lines: Vec<String>,
    pub veils: Vec<String>,
}

impl Handout {
    pub fn new(name: &str, pages: impl IntoIterator<Item = Markup>) -> Self {
        Self { name: name.into(), html: pages.into_iter().map(Markup::into_string).collect() }
    }
}

impl Limits {
    pub fn of(game: &SavedGame) -> Self {
        let legible = |subjects: &[Text]| {
            let masked = subjects.iter().map(|subject| game.mask(subject));
            masked.filter_map(|subject| subject.legible().map(String::from)).collect()
        };
        Self { lines: legible(&game.notes().lines), veils: legible(&game.notes().veils) }
    }

    pub fn html(&self) -> Markup {
        html! {
            @if !self.lines.is_empty() { (paragraph(&words::lines_on_paper(self.lines.join(" · ")))) }
            @if !self.veils.is_empty() { (paragraph(&words::veils_on_paper(self.veils.join(" · ")))) }
            (paragraph(words::pause_on_paper()))
        }
    }
}

pub fn page(class: &str, title: &str, subtitle: &str, body: Markup) -> Markup {
    page_under(None, class, title, subtitle, body)
}

/// The same, with the emblem of whoever or whatever it is for.
pub fn page_under(
    emblem: Option<Emblem>,
    class: &str,
    title: &str,
    subtitle: &str,
    body: Markup,
) -> Markup {
    html! { article class={ "paper kit " (class) } { (header(title, subtitle, emblem)) (body) } }
}

/// The first row and the first column are headings. An empty cell is for writing in.
pub fn table(rows: &[Vec<String>]) -> Markup {
    html! {
        div.wide tabindex="0" {
            table { @for (at, cells) in rows.iter().enumerate() { (table_row(cells, at == 0)) } }
        }
    }
}

/// These headings, then these rows, and then blank ones until there are `length`.
pub fn form(headings: &[&str], mut rows: Vec<Vec<String>>, length: usize) -> Markup {
    rows.resize(rows.len().max(length), Vec::new());
    rows.iter_mut().for_each(|row| row.resize(headings.len(), String::new()));
    rows.insert(0, headings.iter().map(ToString::to_string).collect());
    table(&rows)
}

pub fn cutouts(entries: Vec<Entry>) -> Markup {
    blocks_html(&[Block::Cards(entries)])
}

/// A card with a line to write on under each label.
pub fn blank_card(labels: &[&str]) -> Entry {
    labels.iter().fold(Entry::new("", ""), |card, label| card.fact(label, Some("")))
}

/// A game's own blank `forms`, and then one for the table's limits.
pub fn blank_tracker(game: &str, forms: Markup) -> Handout {
    let body = html! { (forms) (form(&[words::lines(), words::veils()], Vec::new(), 3)) };
    Handout::new(words::tracker(), [page("kit-form", words::tracker(), game, body)])
}

pub fn pause_card() -> Handout {
    let body = html! {
        (paragraph(words::pause_card_how()))
        (paragraph(words::pause_card_then()))
        small dir="auto" { (words::pause_card_credit()) }
    };
    Handout::new(words::pause_card(), [page("kit-sign", words::pause(), "", body)])
}

/// `code` is an SVG of the `address`.
pub fn sign(game: &str, pitch: &str, address: &str, code: &str) -> Handout {
    let body = html! {
        (paragraph(words::players_wanted()))
        div.kit-code { (PreEscaped(code)) }
        (paragraph(words::scan_to_play()))
        // Someone may have to type it, so it wraps between its parts and not within one.
        small {
            @for letter in address.chars() {
                @if letter == '.' { wbr; }
                (letter)
                @if letter == '/' { wbr; }
            }
        }
    };
    Handout::new(words::table_sign(), [page("kit-sign", game, pitch, body)])
}
