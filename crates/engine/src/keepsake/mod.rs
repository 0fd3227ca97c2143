//! What the table takes home. Each keepsake is a [`Document`], which becomes HTML or Markdown.
//!
//! They are made from moves, titles, a premise and corrections, so no note or secret can get in.

mod chart;
mod direction;
mod editable;
mod html;
pub mod kit;
mod markdown;
mod poster;

pub use chart::{Chart, ChartRow};
pub use direction::left_to_right;
pub use editable::{EditableDocument, Passage, Section};
pub use html::blocks_html;
pub use poster::{BadPoster, Billed, MAX_LINK_BYTES, OffLimits, Poster};

use self::kit::Handout;
use crate::{Edit, Emblem, Intent, Key, SavedGame, Session};

/// All that one game puts on paper. Play does not wait for this code, so it is no part of
/// [`Game`](crate::Game). Given a game of another kind, each method gives nothing.
pub trait Keepsakes: Sync {
    fn pages(&self) -> &'static [KeepsakePage];

    /// The `season` is only for a page that spans one.
    fn document(
        &self,
        game: &SavedGame,
        page: &KeepsakePage,
        season: &[Session],
        layout: Layout,
    ) -> Option<EditableDocument>;

    /// What to say of the episodes that such a page passes over.
    fn left_out(&self, _season: &[Session]) -> Vec<String> {
        Vec::new()
    }

    /// The whole table's.
    fn poster(&self, game: &SavedGame, in_season: bool) -> Option<Poster>;

    /// What it takes to carry on with this game on paper. None of it is secret.
    fn handouts(&self, game: &SavedGame) -> Vec<Handout>;

    fn gm_page(&self, _game: &SavedGame) -> Option<Handout> {
        None
    }

    /// What any table needs, to play with no tablet at all.
    fn blanks(&self) -> Vec<Handout>;

    /// `code` is an SVG of the `address`.
    fn sign(&self, address: &str, code: &str) -> Handout;

    /// What rewords a line that play has a field of its own for, so that it keeps one wording.
    fn rewording(&self, _game: &SavedGame, _line: Key, _edit: &Edit) -> Option<Intent> {
        None
    }

    /// A line that can be corrected, on whichever page has it first.
    fn passage(&self, game: &SavedGame, line: Key) -> Option<Passage> {
        let on_page =
            |page| self.document(game, page, &[], Layout::default())?.passage(line).cloned();
        self.pages().iter().find_map(on_page)
    }
}

/// One keepsake of a game, at `#/game/ID/SLUG`.
#[derive(Clone, Copy)]
pub struct KeepsakePage {
    pub slug: &'static str,
    pub name: fn() -> &'static str,
    pub spans_season: bool,
    pub has_chart: bool,
    pub has_poster: bool,
    /// Any of its lines can be left out. It has this other page one tap further, with everything.
    pub abridges: Option<&'static KeepsakePage>,
}

/// What goes in a keepsake, beside what happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// There are other episodes, so even the first has a number.
    pub in_season: bool,
    pub with_chart: bool,
}

impl KeepsakePage {
    pub const fn new(slug: &'static str, name: fn() -> &'static str) -> Self {
        Self {
            slug,
            name,
            spans_season: false,
            has_chart: false,
            has_poster: false,
            abridges: None,
        }
    }
}

impl Default for Layout {
    fn default() -> Self {
        Self { in_season: false, with_chart: true }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub title: String,
    pub subtitle: String,
    pub emblem: Option<Emblem>,
    pub blocks: Vec<Block>,
}

/// Every string is plain text. The writers escape it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    Heading(String),
    Subheading(String),
    Paragraph(String),
    /// A paragraph that is led by whose it is.
    Speech(String, String),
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
    pub emblem: Option<Emblem>,
    /// Each a label, which may be empty, and its text.
    pub facts: Vec<(String, String)>,
}

impl Document {
    pub fn new(title: &str, subtitle: impl Into<String>) -> Self {
        Self { title: title.into(), subtitle: subtitle.into(), emblem: None, blocks: Vec::new() }
    }

    /// Adds a heading and its entries, if there are any.
    pub fn section(&mut self, heading: &str, entries: Vec<Entry>) {
        if !entries.is_empty() {
            self.blocks.extend([Block::Heading(heading.into()), Block::Entries(entries)]);
        }
    }

    /// Continues the last paragraph, or starts one.
    pub fn tell(&mut self, sentence: &str) {
        match self.blocks.last_mut() {
            Some(Block::Paragraph(text)) => *text += &format!(" {sentence}"),
            _ => self.blocks.push(Block::Paragraph(sentence.into())),
        }
    }
}

impl Entry {
    pub fn new(title: &str, aside: &str) -> Self {
        Self { title: title.into(), aside: aside.into(), emblem: None, facts: Vec::new() }
    }

    pub fn with_emblem(self, emblem: Emblem) -> Self {
        Self { emblem: Some(emblem), ..self }
    }

    /// Adds a fact, if there is any text.
    pub fn fact(mut self, label: &str, text: Option<&str>) -> Self {
        self.facts.extend(text.map(|text| (label.into(), text.into())));
        self
    }
}

#[cfg(test)]
mod tests;
