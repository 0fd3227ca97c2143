//! The board: every card, in a place that it keeps.

mod card;
mod chips;
mod finder;
mod fit;
mod hand;
mod layout;

pub use card::Newest;
pub use chips::{Chips, spoken_seat};
pub use finder::Finder;
pub use hand::{NpcHand, PcHand, Wall};
pub use layout::Board;
