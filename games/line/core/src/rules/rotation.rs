//! LR19: whose turn it is, among the wordings of a result.

use engine::Text;

/// How many of ours each result has.
pub const WORDINGS: usize = 6;

/// The table's own have their turns first, and again after each round of ours.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rotation {
    /// The next of ours.
    pub next: usize,
    /// The table's own that have had their turn in this round.
    spent: Vec<Text>,
}

impl Rotation {
    pub fn first_unspent(&self, own: impl IntoIterator<Item = Text>) -> Option<Text> {
        own.into_iter().find(|wording| !wording.is_empty() && !self.spent.contains(wording))
    }

    pub(super) fn advance(&mut self, own: Option<&Text>) {
        if let Some(own) = own {
            return self.spent.push(own.clone());
        }
        self.next = (self.next + 1) % WORDINGS;
        if self.next == 0 {
            self.spent.clear();
        }
    }
}
