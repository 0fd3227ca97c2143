//! The wording of Line?, in the voice of a harried stage manager.

mod help;
mod labels;
mod log;
mod productions;
mod results;

#[doc(hidden)]
pub use help::{band_names, briefs, help_deck, purpose};
pub use labels::{
    action_name, boost_sources, debt, effect_caption, effect_name, field_deck, field_label, premise,
};
pub use results::{account, arithmetic, instruction};
