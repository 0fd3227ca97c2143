//! A keepsake, with the lines in it that the table can put in its own words.

use super::{Block, Document, blocks_html, html::header};
use crate::{Key, Text, record::Corrections};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditableDocument {
    pub document: Document,
    /// Each with the block that it begins in.
    passages: Vec<(usize, Passage)>,
    /// Each with the block that it follows.
    gaps: Vec<(usize, Section)>,
}

/// One scene, conflict, roll or written line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passage {
    pub line: Key,
    /// "Scene 2".
    pub label: String,
    /// What is told if the table has no words of its own.
    pub stock: String,
    /// The table's own words now, and as they were written in play.
    pub text: String,
    pub written: String,
    /// From a page that is abridged.
    pub is_left_out: bool,
    /// What was written in play, even if it is struck.
    pub(crate) over: Text,
}

/// A stretch of a keepsake's page, and the passages that it begins with.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Section {
    /// For the screen alone: what is missing here, if its passages say nothing yet.
    pub lack: String,
    /// With everyone's words already escaped.
    pub html: String,
    pub passages: Vec<Passage>,
}

impl EditableDocument {
    pub fn passage(&self, line: Key) -> Option<&Passage> {
        let unsaid = self.gaps.iter().flat_map(|(_, gap)| &gap.passages);
        self.passages.iter().map(|(_, it)| it).chain(unsaid).find(|passage| passage.line == line)
    }

    /// All that goes inside the page's `<article>`.
    pub fn pieces(&self) -> Vec<Section> {
        let mut pieces = vec![Section {
            html: header(&self.document.title, &self.document.subtitle, self.document.emblem)
                .into(),
            ..Section::default()
        }];
        let mut passages = self.passages.iter().peekable();
        for (at, block) in self.document.blocks.iter().enumerate() {
            let here = std::iter::from_fn(|| passages.next_if(|(start, _)| *start == at));
            let passages = Vec::from_iter(here.map(|(_, passage)| passage.clone()));
            let html = blocks_html(std::slice::from_ref(block)).into_string();
            match pieces.last_mut() {
                Some(last) if passages.is_empty() => last.html += &html,
                _ => pieces.push(Section { html, passages, ..Section::default() }),
            }
            let gaps = self.gaps.iter().filter(|(after, _)| *after == at);
            pieces.extend(gaps.map(|(_, gap)| gap.clone()));
        }
        pieces
    }

    /// Notes that a passage begins in the block that was last added to.
    pub fn mark(&mut self, passage: Passage) {
        self.passages.push((self.document.blocks.len().saturating_sub(1), passage));
    }

    /// Keeps a place after the last block for passages that say nothing yet.
    pub fn leave_gap(&mut self, lack: String, passages: Vec<Passage>) {
        let gap = Section { lack, html: String::new(), passages };
        self.gaps.push((self.document.blocks.len().saturating_sub(1), gap));
    }

    /// Begins a new block with the table's own words, or else with the stock ones.
    pub fn open(&mut self, passage: Passage) {
        self.document.blocks.push(match passage.text.as_str() {
            "" => Block::Paragraph(passage.stock.clone()),
            own => Block::Quote(own.into()),
        });
        self.mark(passage);
    }
}

impl Passage {
    /// What an abridged page says for it, if anything.
    pub fn kept(&self) -> Option<&str> {
        [&self.text, &self.stock]
            .into_iter()
            .map(String::as_str)
            .find(|it| !it.is_empty() && !self.is_left_out)
    }

    pub fn is_corrected(&self) -> bool {
        self.text != self.written
    }
}

impl From<Document> for EditableDocument {
    fn from(document: Document) -> Self {
        Self { document, passages: Vec::new(), gaps: Vec::new() }
    }
}

impl Corrections {
    pub fn passage(&self, line: Key, written: &Text, label: String, stock: String) -> Passage {
        let text = self.words(line, written).unwrap_or_default().into();
        let over = written.clone();
        let written = written.legible().unwrap_or_default().into();
        let is_left_out = self.leaves_out(line);
        Passage { line, label, stock, text, written, is_left_out, over }
    }

    /// One that nobody wrote, but that is made `from` a text. A correction holds while that does.
    pub fn made_passage(&self, line: Key, from: &Text, label: String, stock: String) -> Passage {
        let passage = self.passage(line, from, label, stock);
        let text = if passage.is_corrected() { passage.text.clone() } else { String::new() };
        Passage { text, written: String::new(), ..passage }
    }
}
