//! What the table takes home. Each keepsake is a [`Document`], which becomes HTML or Markdown.
//!
//! They are made from moves, titles, a premise and corrections, so no note or secret can get in.

mod account;
mod chart;
mod direction;
mod html;
#[doc(hidden)]
pub mod kit;
mod line;
mod markdown;
mod poster;
mod quotation;
mod story;
mod teller;
mod world;

pub use chart::{Chart, points_chart};
pub use html::blocks_html;
pub use line::{bows, program, prompt_book};
pub use story::episode;
pub use world::{bible, index_cards};

#[doc(hidden)]
pub use {
    account::{EditableDocument, Passage, Piece},
    poster::Poster,
    story::Layout,
};
pub(crate) use {
    line::{book_account, produced_program},
    quotation::Quotations,
    story::story_account,
    world::{billing, retold_bible},
};

pub use crate::record::recap::previously;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub title: String,
    pub subtitle: String,
    pub blocks: Vec<Block>,
}

/// Every string is plain text. The writers escape it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    Heading(String),
    Subheading(String),
    Paragraph(String),
    Quote(String),
    /// Entries that sit side by side, and never split across pages.
    Entries(Vec<Entry>),
    /// The same, with lines to cut along.
    Cards(Vec<Entry>),
    Chart(Chart),
}

/// A bio, a character or a card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub title: String,
    pub aside: String,
    /// Each a label, which may be empty, and its text.
    pub facts: Vec<(String, String)>,
}

impl Document {
    fn new(title: &str, subtitle: impl Into<String>) -> Self {
        Self { title: title.into(), subtitle: subtitle.into(), blocks: Vec::new() }
    }

    /// Adds a heading and its entries, if there are any.
    fn section(&mut self, heading: &str, entries: Vec<Entry>) {
        if !entries.is_empty() {
            self.blocks.extend([Block::Heading(heading.into()), Block::Entries(entries)]);
        }
    }

    /// Continues the last paragraph, or starts one.
    fn tell(&mut self, sentence: &str) {
        match self.blocks.last_mut() {
            Some(Block::Paragraph(text)) => *text += &format!(" {sentence}"),
            _ => self.blocks.push(Block::Paragraph(sentence.into())),
        }
    }
}

impl Entry {
    fn new(title: &str, aside: &str) -> Self {
        Self { title: title.into(), aside: aside.into(), facts: Vec::new() }
    }

    /// Adds a fact, if there is any text.
    fn fact(mut self, label: &str, text: Option<&str>) -> Self {
        self.facts.extend(text.map(|text| (label.into(), text.into())));
        self
    }
}
