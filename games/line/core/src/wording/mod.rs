//! The wording of Line?, in the voice of a harried stage manager.

mod help;
mod labels;
mod log;
mod praise;
mod results;
mod wordings;

pub use help::{band_names, briefs, idea_kinds, purpose};
pub(crate) use help::{help_deck, helped_by};
pub use labels::{action_name, effect_caption, effect_name, field_deck, field_label, premise};
pub(crate) use labels::{beat_name, boost_sources, debt};
pub(crate) use log::{narrate, opens_the_show};
pub(crate) use praise::Deed;
pub(crate) use results::{account, arithmetic, instruction, mechanics};
pub(crate) use wordings::{in_turn, on_one_line, to_quote};
