//! The tray under the board, which is all that changes from one moment of a story to the next.

mod between;
mod building;
mod calling;
mod chosen;
mod composer;
mod conflict;
mod contents;
mod offer;
mod panel;
mod scene;
mod sealed;
mod sides;

pub use contents::Tray;
pub use offer::WaitingOffer;
pub use panel::RecountField;
