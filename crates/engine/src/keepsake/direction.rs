//! Our sentences run left to right, whatever is named or quoted in them. `words` sets those apart.

use super::{Block, Document};

const LEFT_TO_RIGHT: char = '\u{200E}';

impl Document {
    /// Every paragraph is one of our sentences. A user's own words are a quote.
    pub fn settle_direction(&mut self) {
        for block in &mut self.blocks {
            if let Block::Paragraph(text) = block {
                *text = left_to_right(text);
            }
        }
    }
}

/// The sentence is unchanged unless something in it runs right to left.
pub fn left_to_right(sentence: &str) -> String {
    if words::runs_right_to_left(sentence) {
        format!("{LEFT_TO_RIGHT}{sentence}")
    } else {
        sentence.into()
    }
}
