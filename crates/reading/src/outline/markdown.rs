//! The words of each block, as `pulldown-cmark` reads them.

use std::{mem::take, ops::Range};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::{
    Block, Breaks,
    asides::{SourceLine, lines_within},
    lines::prepare,
};
use crate::vocabulary::is_unspaced;

const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_OLD_FOOTNOTES)
    .union(Options::ENABLE_WIKILINKS);
/// The HTML that only dresses words. Any other tag is somebody's words: "<name>".
const DRESS: &str = "a b big center code div em font h1 h2 h3 h4 hr i img li mark ol p small span \
    strong sub summary sup table td th tr u ul details";

pub fn blocks(lines: Vec<SourceLine>, breaks: Breaks) -> Vec<Block> {
    let mut blocks = parsed(lines, breaks);
    for block in &mut blocks {
        let asides =
            take(&mut block.asides).into_iter().flat_map(|it| parsed(lines_within(&it), breaks));
        let texts = asides.flat_map(|it| [it.text()].into_iter().chain(it.asides));
        block.asides = texts.filter(|text| text.contains(char::is_alphanumeric)).collect();
    }
    blocks
}

/// The front matter that a text begins with, and its length with its fences.
pub fn front_matter(text: &str) -> Option<(String, usize)> {
    let options = Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let mut events =
        Parser::new_ext(text.trim_start().starts_with("---").then_some(text)?, options)
            .into_offset_iter();
    match [events.next()?, events.next()?] {
        [(Event::Start(Tag::MetadataBlock(_)), whole), (Event::Text(matter), _)] => {
            Some((matter.into_string(), whole.end))
        }
        _ => None,
    }
}

fn parsed(lines: Vec<SourceLine>, breaks: Breaks) -> Vec<Block> {
    let prepared = prepare(lines, breaks);
    let (starts, mut blocks): (Vec<usize>, Vec<Block>) = prepared.starts.into_iter().unzip();
    let mut writer = BlockWriter::default();
    for (event, range) in Parser::new_ext(&prepared.markdown, OPTIONS).into_offset_iter() {
        let at = starts.partition_point(|start| *start <= range.start).saturating_sub(1);
        if let Some(block) = blocks.get_mut(at) {
            writer.take(event, range, &prepared.markdown, block);
        }
    }
    for mut row in prepared.rows {
        for at in 0..row.cells.len() {
            row.cells[at] = words_of_cell(&take(&mut row.cells[at]), &mut row);
        }
        blocks.push(row);
    }
    blocks.sort_by_cached_key(|block| block.line);
    for block in &mut blocks {
        block.words = tidy(&block.words);
    }
    blocks.retain(|it| {
        it.is_heading && it.table.is_none() || !it.text().is_empty() || !it.asides.is_empty()
    });
    blocks
}

/// A spreadsheet's cell may have emphasis or a link, and is no heading or list whatever it begins with.
fn words_of_cell(cell: &str, row: &mut Block) -> String {
    let markdown = format!("\u{200B}{}", cell.replace('\n', "<br>"));
    let mut writer = BlockWriter::default();
    for (event, range) in Parser::new_ext(&markdown, OPTIONS).into_offset_iter() {
        writer.take(event, range, &markdown, row);
    }
    tidy(&take(&mut row.words))
}

/// With single spaces, and without the marks that other programs leave in their exports.
fn tidy(words: &str) -> String {
    let is_highlighted = words.matches("==").count().is_multiple_of(2) && !words.contains(" == ");
    let words =
        if is_highlighted { words.replace("==", "") } else { words.into() }.replace('\u{200B}', "");
    let line = |line: &str| {
        let mut words = Vec::from_iter(line.split([' ', '\t']).filter(|word| !word.is_empty()));
        // Obsidian's "^id" for a block, and Google Docs' "{#id}" for a heading.
        words.pop_if(|last| {
            last.starts_with('^') && last.contains(char::is_alphabetic) || last.starts_with("{#")
        });
        words.join(" ")
    };
    let mut tidy = Vec::from_iter(words.trim().lines().map(line)).join("\n");
    // Google Docs' "[a]" points to a comment.
    while matches!(tidy.as_bytes(), [.., b'!'..=b'~', b'[', b'a'..=b'z', b']']) {
        tidy.truncate(tidy.len() - "[a]".len());
    }
    tidy
}

#[derive(Default)]
struct BlockWriter {
    table: usize,
    cells: Vec<String>,
    last_cell_end: usize,
    is_bold_from_start: bool,
    /// How many pictures and crossings-out it is within.
    set_aside: usize,
}

impl BlockWriter {
    fn take(&mut self, event: Event, range: Range<usize>, source: &str, block: &mut Block) {
        match event {
            Event::Text(text) | Event::Code(text) => self.write(&text, block),
            Event::InlineHtml(tag) | Event::Html(tag) => {
                let name =
                    tag.trim_matches(['<', '>', '/']).split([' ', '/']).next().unwrap_or_default();
                if name.eq_ignore_ascii_case("br") {
                    self.write("\n", block);
                } else if !DRESS.split(' ').any(|it| it.eq_ignore_ascii_case(name)) {
                    self.write(&tag, block);
                }
            }
            Event::SoftBreak | Event::HardBreak
                if !block.words.ends_with(is_unspaced) && !block.words.ends_with('-') =>
            {
                self.write(" ", block)
            }
            Event::Start(Tag::Heading { level, .. }) => {
                (block.is_heading, block.level) = (true, level as usize)
            }
            Event::Start(Tag::Strong) => self.is_bold_from_start = block.words.is_empty(),
            Event::End(TagEnd::Strong) if self.is_bold_from_start => block.bold = block.words.len(),
            Event::Start(Tag::Strikethrough | Tag::Image { .. }) => {
                self.set_aside += 1;
                block.asides.push(String::new());
            }
            Event::End(TagEnd::Strikethrough | TagEnd::Image) => self.set_aside -= 1,
            Event::Start(Tag::Table(_)) => self.table = block.line,
            Event::End(TagEnd::TableCell) => {
                self.cells.push(tidy(&take(&mut block.words)));
                self.last_cell_end = range.end;
            }
            Event::End(end @ (TagEnd::TableHead | TagEnd::TableRow)) => {
                block.table = Some(self.table);
                block.is_heading = end == TagEnd::TableHead;
                block.cells = take(&mut self.cells);
                // Markdown drops any cell past the header's last.
                let extra = source.get(self.last_cell_end..range.end).unwrap_or_default();
                block.asides.extend(
                    extra.split('|').map(|it| it.trim().to_owned()).filter(|it| !it.is_empty()),
                );
            }
            _ => {}
        }
    }

    fn write(&self, text: &str, block: &mut Block) {
        match block.asides.last_mut() {
            Some(aside) if self.set_aside > 0 => *aside += text,
            _ => block.words += text,
        }
    }
}
