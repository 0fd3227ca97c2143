//! The wording of Line?, in the voice of a harried stage manager.

mod bows;
mod help;
mod labels;
mod log;
mod results;

pub(crate) use bows::{bows, company};
pub(crate) use help::help_deck;
pub use help::{band_names, briefs, purpose};
pub use labels::{action_name, effect_caption, effect_name, field_deck, field_label, premise};
pub(crate) use labels::{boost_sources, debt};
pub(crate) use log::narrate;
pub(crate) use results::{account, arithmetic, instruction};
