//! The cards, in places that they keep: the whole table, or the hands of those in a scene.

mod card;
mod chip;
mod finder;
mod fit;
mod gm;
mod hand;
mod stage;
mod stage_fit;
mod whole;
mod whole_fit;
mod wings;

pub use card::{Mark, Newest, kind_mark};
pub use chip::Chip;
pub use finder::Finder;
pub use gm::GmHand;
pub use hand::{NpcHand, PcHand, Wall};
pub use stage::Stage;
pub use whole::WholeTable;
