use super::{Block, Chart, Document, Entry};
use crate::words;

const STYLE: &str = include_str!("../../style/paper.css");

impl Document {
    /// An `<article>`, for the app's own page.
    pub fn html(&self) -> String {
        format!(
            "<article class=\"paper\">{}{}</article>",
            self.header_html(),
            blocks_html(&self.blocks)
        )
    }

    pub(super) fn header_html(&self) -> String {
        format!("<header>{}{}</header>\n", tag("h1", &self.title), tag("p", &self.subtitle))
    }

    /// One file that needs no other, and can load none.
    pub fn html_page(&self) -> String {
        format!(
            "<!doctype html>\n<html lang=\"{}\"><meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n\
             <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
             <title>{}</title>\n<style>\n{STYLE}</style>\n<main>{}</main></html>\n",
            crate::words::spoken().tag,
            escape(&self.title),
            self.html(),
        )
    }
}

pub fn blocks_html(blocks: &[Block]) -> String {
    let html = |block: &Block| match block {
        Block::Heading(text) => tag("h2", text),
        Block::Subheading(text) => tag("h3", text),
        Block::Paragraph(text) => tag("p", text),
        Block::Quote(text) => tag("blockquote", text),
        Block::Entries(all) => format!("<div class=\"entries\">{}</div>", entries(all)),
        Block::Cards(all) => format!("<div class=\"cutouts\">{}</div>", entries(all)),
        Block::Chart(points) => chart(points),
    };
    blocks.iter().map(|block| html(block) + "\n").collect()
}

fn entries(entries: &[Entry]) -> String {
    let fact = |(label, text): &(String, String)| {
        format!("<p>{} {}</p>", tag("b", label), tag("span", text))
    };
    let entry = |entry: &Entry| {
        let facts: String = entry.facts.iter().map(fact).collect();
        format!(
            "<section>{}{}{facts}</section>",
            tag("h3", &entry.title),
            tag("small", &entry.aside)
        )
    };
    entries.iter().map(entry).collect()
}

/// A row of bars for each party, all to one scale, then the same numbers as a table.
fn chart(chart: &Chart) -> String {
    let peak = chart
        .rows
        .iter()
        .flat_map(|row| row.points.iter().flatten())
        .max()
        .map_or(1, |peak| peak.0.max(1));
    let mut html = String::from("<div class=\"chart\">");
    for (column, name) in chart.names.iter().enumerate() {
        let (mut bars, mut x) = (String::new(), 0);
        for row in &chart.rows {
            x += if row.opens_act && x > 0 { 18 } else { 10 };
            let Some(points) = row.points[column] else { continue };
            let height = 1 + u64::from(points.0) * 39 / u64::from(peak);
            let class = if row.opens_act { "dealt" } else { "held" };
            bars += &format!(
                "<rect class=\"{class}\" x=\"{}\" y=\"{}\" width=\"8\" height=\"{height}\"/>",
                x - 9,
                41 - height
            );
        }
        // A short episode leaves room to spare, and does not stretch its bars into slabs.
        let x = x.max(100);
        html += &format!(
            "<figure>{}<svg viewBox=\"0 0 {x} 42\" preserveAspectRatio=\"none\" aria-hidden=\"true\">{bars}</svg></figure>",
            tag("figcaption", name),
        );
    }
    html += &format!("</div><p class=\"key\">{}</p>", words::chart_key(peak));
    html += &format!(
        "<div class=\"wide\" tabindex=\"0\" role=\"group\" aria-label=\"{}\"><table class=\"points\"><thead>",
        words::points_by_scene()
    );
    for (at, cells) in chart.table().iter().enumerate() {
        let cell = |(column, text): (usize, &String)| {
            tag(if at == 0 || column == 0 { "th" } else { "td" }, text)
        };
        html += &format!("<tr>{}</tr>", cells.iter().enumerate().map(cell).collect::<String>());
        html += if at == 0 { "</thead>" } else { "" };
    }
    html + "</table></div>"
}

pub(super) fn tag(name: &str, text: &str) -> String {
    if text.is_empty() {
        String::new()
    } else {
        format!("<{name} dir=\"auto\">{}</{name}>", escape(text))
    }
}

pub(super) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
