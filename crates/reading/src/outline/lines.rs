//! The pass before Markdown. It starts a new block at each line that Markdown would run on to the
//! last, and gives every kind of bullet as the one that Markdown knows.
//!
//! People indent as they please, so an indent is measured here and is not passed on.

use super::{
    Block, Breaks, LINE,
    asides::{SourceLine, indent_of},
    columns::Columns,
    rolls::Numbering,
};
use crate::{
    label::Label,
    marks::COLONS,
    secrecy::is_secretive,
    vocabulary::{is_closed, means},
};

/// Other programs' bullets, and how far in each is.
const BULLETS: [(&str, &[&str]); 3] = [
    ("", &["☐", "☑", "☒", "➢", "►", "‣", "⁃", "❖", "-# "]),
    (" ", &["o\t", "o  ", "○", "◦"]),
    ("  ", &["§\t", "■\t"]),
];
/// No shorter line has been wrapped by a program.
const SHORTEST_WRAPPED: usize = 30;

#[derive(Default)]
pub struct Prepared {
    pub markdown: String,
    /// Where in that each block begins, and all that is known of it so far.
    pub starts: Vec<(usize, Block)>,
    /// The rows that are not in Markdown.
    pub rows: Vec<Block>,
}

pub fn prepare(mut lines: Vec<SourceLine>, breaks: Breaks) -> Prepared {
    let text = Vec::from_iter(lines.iter().map(|line| with_plain_bullet(&line.text))).join("\n");
    let texts = Vec::from_iter(text.split('\n'));
    let mut prepared = Prepared::default();
    let mut columns = Columns::default();
    let mut numbering = Numbering::default();
    let mut is_in_table = false;
    let mut at = 0;
    let mut offset = 0;
    while let Some(line) = texts.get(at) {
        let last = if at == 0 { "" } else { texts[at - 1] };
        let begins_table =
            line.contains('|') && texts.get(at + 1).is_some_and(|next| is_table_rule(next));
        is_in_table = begins_table || is_in_table && line.contains('|');
        let (rows, length) =
            if is_in_table { (Vec::new(), 0) } else { columns.rows(&text[offset..]) };
        if length > 0 {
            prepared.add_rows(rows, &mut lines[at..at + length]);
        } else if line.trim().is_empty() && lines[at].asides.is_empty() {
            prepared.markdown.push('\n');
        } else {
            let words = numbering.unmarked(line, &texts[at + 1..]).trim();
            let is_listed = words.len() < line.trim().len();
            let block = Block {
                line: lines[at].number,
                level: LINE + 4 * indent_of(line) + 2 * usize::from(is_listed),
                is_listed,
                is_escaped: words.split_once(':').is_some_and(|(it, _)| it.ends_with('\\')),
                follows: !last.trim().is_empty(),
                asides: std::mem::take(&mut lines[at].asides),
                ..Block::default()
            };
            match is_in_table {
                true => prepared.start(block, &with_links_whole(line.trim()), begins_table),
                false => prepared.add_line(block, words, last, breaks),
            }
        }
        offset += texts[at..at + length.max(1)].iter().map(|line| line.len() + 1).sum::<usize>();
        at += length.max(1);
    }
    prepared
}

impl Prepared {
    fn add_line(&mut self, mut block: Block, words: &str, last: &str, breaks: Breaks) {
        match self.starts.last_mut() {
            Some((_, above)) if block.follows && runs_on(above, last, &block, words, breaks) => {
                above.asides.append(&mut block.asides);
                self.markdown += &format!("{}\n", inline(words));
            }
            _ if block.is_listed => self.start(block, &format!("- {}", inline(words)), true),
            _ => self.start(block, &inline(words), true),
        }
    }

    fn start(&mut self, block: Block, markdown: &str, is_apart: bool) {
        self.markdown += if is_apart { "\n" } else { "" };
        self.starts.push((self.markdown.len(), block));
        self.markdown += &format!("{markdown}\n");
    }

    fn add_rows(&mut self, rows: Vec<Block>, lines: &mut [SourceLine]) {
        let mut table = lines[0].number;
        let ends = Vec::from_iter(rows.iter().skip(1).map(|row| row.line).chain([lines.len()]));
        for (mut row, end) in rows.into_iter().zip(ends) {
            row.asides
                .extend(lines[row.line..end].iter_mut().flat_map(|line| line.asides.drain(..)));
            row.line = lines[row.line].number;
            table = if row.is_heading { row.line } else { table };
            self.rows.push(Block { table: row.table.and(Some(table)), follows: true, ..row });
        }
        self.start(Block::default(), "", true);
    }
}

/// Whether a line is the rest of the one above it, or the rule that makes that a heading.
fn runs_on(above: &Block, last: &str, block: &Block, words: &str, breaks: Breaks) -> bool {
    let last = last.trim();
    if words.len() > 2 && words.chars().all(|c| "=-".contains(c)) {
        return !above.is_listed && !above.follows && !is_closed(last);
    }
    let label = words.split_once(COLONS).map(|(label, _)| label);
    let is_labelled = label.is_some_and(|it| Label::of(it).is_some() || is_secretive(it));
    if block.is_listed
        || is_labelled
        || words.starts_with('#')
        || words.ends_with(COLONS)
        || last.ends_with(COLONS)
    {
        return false;
    }
    let is_lower = words.starts_with(char::is_lowercase);
    let is_in_capitals = last.contains(char::is_uppercase) && !last.contains(char::is_lowercase);
    let is_cut = last.len() >= SHORTEST_WRAPPED
        && !is_closed(last)
        && !last.starts_with(['#', '|'])
        && !is_in_capitals;
    match above.is_listed {
        true if block.level > above.level => is_lower || last.len() >= SHORTEST_WRAPPED,
        true => is_lower && !is_closed(last) || is_cut && last.ends_with(','),
        false => {
            let last_word = last.rsplit(' ').next().unwrap_or_default();
            let is_unfinished = last.ends_with(',') || means(last_word, "neutral");
            breaks == Breaks::MayWrap && is_cut && (is_lower || is_unfinished)
        }
    }
}

/// So that Markdown reads the words as words: a line that begins with a tag would be raw HTML, and
/// one that begins with `[a]:` would vanish.
fn inline(words: &str) -> String {
    let is_risky =
        words.starts_with(['<', '`', '~', '>']) || words.starts_with('[') && words.contains("]:");
    format!("{}{words}", if is_risky { "\u{200B}" } else { "" })
}

fn with_plain_bullet(line: &str) -> String {
    let (indent, words) = line.split_at(line.len() - line.trim_start().len());
    let after = |(inset, bullets): (&'static str, &[&str])| {
        Some((inset, bullets.iter().find_map(|bullet| words.strip_prefix(bullet))?))
    };
    let unspaced = words
        .strip_prefix('-')
        .filter(|it| it.starts_with(char::is_alphabetic))
        .or(after_emoji(words));
    match BULLETS.into_iter().find_map(after).or(unspaced.map(|words| ("", words))) {
        Some((inset, words)) => format!("{indent}{inset}- {}", words.trim_start()),
        None => line.into(),
    }
}

/// The bar in `[[page|words]]` divides no cells.
fn with_links_whole(row: &str) -> String {
    let whole = |part: &str| match part.split_once("[[") {
        Some((before, link)) if part.ends_with("]]") => {
            format!("{before}[[{}", link.replace("\\|", "|").replace('|', "\\|"))
        }
        _ => part.into(),
    };
    row.split_inclusive("]]").map(whole).collect()
}

/// Without the ":crown:" or "<:dagger:123>" that Discord has for an emoji, if it begins with one.
fn after_emoji(line: &str) -> Option<&str> {
    let (emoji, rest) = line.split_once(' ')?;
    let is_named = emoji.len() > 2
        && emoji.starts_with(':')
        && emoji.ends_with(':')
        && !emoji.starts_with("::");
    (is_named || emoji.starts_with("<:") && emoji.ends_with('>')).then_some(rest)
}

fn is_table_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|c| "|:- \t".contains(c))
}
