//! Our sentences run left to right, whatever is named or quoted in them. `words` sets those apart.

use super::{Block, Document};
use crate::words::runs_right_to_left;

const LEFT_TO_RIGHT: char = '\u{200E}';

impl Document {
    /// Every paragraph is one of our sentences. A user's own words are a quote.
    pub(super) fn settle_direction(&mut self) {
        for block in &mut self.blocks {
            if let Block::Paragraph(text) = block {
                *text = left_to_right(text);
            }
        }
    }
}

/// The sentence is unchanged unless something in it runs right to left.
pub(super) fn left_to_right(sentence: &str) -> String {
    if runs_right_to_left(sentence) {
        format!("{LEFT_TO_RIGHT}{sentence}")
    } else {
        sentence.into()
    }
}
