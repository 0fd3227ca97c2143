//! Cards that were written away from the table, on a phone or in a list, and bringing them in.

mod import;
mod paste;
mod preview;
mod sheet;

pub(crate) use import::CardImport;
#[cfg(test)]
pub(crate) use import::ImportOutcome;
pub use paste::{PastePlan, read_paste};
pub use preview::{ImportPreview, claimants, preview};
pub use sheet::{About, LooseCard, Sheet, StoryCard};

#[cfg(test)]
mod tests;
