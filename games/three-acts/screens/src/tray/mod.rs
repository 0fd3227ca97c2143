//! The tray above the cards, which is all that changes from one moment of a story to the next.

mod allies;
mod between;
mod building;
mod calling;
mod card_form;
mod chosen;
mod composer;
mod conflict;
mod contents;
mod held_up;
mod offer;
mod parts;
mod picking;
mod round;
mod scene;
mod sealed;
mod sides;
mod verdict;

pub use building::{BeginButton, Deal};
pub use contents::Tray;
pub use offer::{AfterOffers, WaitingOffer};
pub use parts::{Buttons, LabelledButton, Words};
pub use verdict::FinalVerdict;
