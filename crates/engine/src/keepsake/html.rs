use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Block, Chart, Document, Entry};
use crate::Emblem;

const STYLE: &str = include_str!("../../../../style/paper.css");
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

impl Document {
    /// One file that needs no other, and can load none. So it has no emblems.
    pub fn html_page(&self) -> String {
        let mut blocks = self.blocks.clone();
        for block in &mut blocks {
            if let Block::Entries(entries) | Block::Cards(entries) = block {
                entries.iter_mut().for_each(|entry| entry.emblem = None);
            }
        }
        let page = html! {
            (DOCTYPE) "\n"
            html lang=(words::spoken().tag) {
                meta charset="utf-8"; "\n"
                meta name="viewport" content="width=device-width"; "\n"
                meta http-equiv="Content-Security-Policy" content=(POLICY); "\n"
                title { (self.title) } "\n"
                style { "\n" (PreEscaped(STYLE)) } "\n"
                main {
                    article.paper { (header(&self.title, &self.subtitle, None)) (blocks_html(&blocks)) }
                }
            }
            "\n"
        };
        page.into_string()
    }
}

pub fn blocks_html(blocks: &[Block]) -> Markup {
    html! {
        @for block in blocks {
            @match block {
                Block::Heading(text) | Block::Subheading(text) | Block::Quote(text) if text.is_empty() => {}
                Block::Heading(text) => h2 dir="auto" { (text) },
                Block::Subheading(text) => h3 dir="auto" { (text) },
                Block::Paragraph(text) => (paragraph(text)),
                Block::Speech(who, text) => p dir="auto" { b { (who) } " · " (text) },
                Block::Quote(text) => blockquote dir="auto" { (text) },
                Block::Entries(all) => div.entries { (entries(all)) },
                Block::Cards(all) => div.cutouts { (entries(all)) },
                Block::Chart(points) => (chart(points)),
            }
            "\n"
        }
    }
}

/// Nothing, if there are no words.
pub fn paragraph(text: &str) -> Markup {
    html! { @if !text.is_empty() { p dir="auto" { (text) } } }
}

fn picture(emblem: Option<Emblem>) -> Markup {
    html! {
        @if let Some(emblem) = emblem {
            svg.emblem aria-hidden="true" { use href=(emblem.href()) {} }
        }
    }
}

pub(super) fn header(title: &str, subtitle: &str, emblem: Option<Emblem>) -> Markup {
    html! {
        header {
            (picture(emblem))
            @if !title.is_empty() { h1 dir="auto" { (title) } }
            (paragraph(subtitle))
        }
        "\n"
    }
}

/// An empty cell is no heading.
pub(super) fn table_row(cells: &[String], is_first: bool) -> Markup {
    html! {
        tr {
            @for (column, text) in cells.iter().enumerate() {
                @if (is_first || column == 0) && !text.is_empty() {
                    th dir="auto" { (text) }
                } @else {
                    td dir="auto" { (text) }
                }
            }
        }
    }
}

fn entries(entries: &[Entry]) -> Markup {
    html! {
        @for Entry { title, aside, emblem, facts } in entries {
            section {
                (picture(*emblem))
                @if !title.is_empty() { h3 dir="auto" { (title) } }
                @if !aside.is_empty() { small dir="auto" { (aside) } }
                @for (label, text) in facts {
                    p {
                        @if !label.is_empty() { b dir="auto" { (label) } }
                        " "
                        @if !text.is_empty() { span dir="auto" { (text) } }
                    }
                }
            }
        }
    }
}

/// A row of bars for each party, all to one scale, then the same numbers as a table.
fn chart(chart: &Chart) -> Markup {
    let points = chart.rows.iter().flat_map(|row| row.points.iter().flatten());
    let peak = points.copied().fold(1, u32::max);
    let table = chart.table();
    html! {
        div.chart {
            @for (column, name) in chart.names.iter().enumerate() {
                figure { figcaption dir="auto" { (name) } (bars(chart, column, peak)) }
            }
        }
        p.key { (words::chart_key(peak)) }
        div.wide tabindex="0" role="group" aria-label=(words::points_by_scene()) {
            table.points {
                thead { (table_row(&table[0], true)) }
                @for cells in &table[1..] { (table_row(cells, false)) }
            }
        }
    }
}

fn bars(chart: &Chart, column: usize, peak: u32) -> Markup {
    let mut right = 0;
    let mut bars = Vec::new();
    for row in &chart.rows {
        right += if row.opens_act && right > 0 { 18 } else { 10 };
        if let Some(points) = row.points[column] {
            let height = 1 + u64::from(points) * 39 / u64::from(peak);
            bars.push((if row.opens_act { "dealt" } else { "held" }, right - 9, height));
        }
    }
    // A short episode leaves room to spare, and does not stretch its bars into slabs.
    let width: u64 = right.max(100);
    html! {
        svg viewBox={ "0 0 " (width) " 42" } preserveAspectRatio="none" aria-hidden="true" {
            @for (class, x, height) in bars {
                rect class=(class) x=(x) y=(41 - height) width="8" height=(height) {}
            }
        }
    }
}
