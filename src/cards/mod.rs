//! Cards written elsewhere, in a pasted list or on a phone, and the moves that bring them in.
//!
//! `docs/cards.md` describes the format of a code.

mod code;
mod parcel;
mod paste;
mod sheet;

pub use code::{Collector, Progress, Unreadable};
pub use parcel::{Casting, Parcel};
pub use paste::{pasted_cards, pasted_names};
pub use sheet::{About, Fate, Intake, Jotting, Sheet};
