//! The wording of Three Acts.

mod labels;
mod log;

pub(crate) use labels::{
    act_name, act_part, act_purpose, advice, bids_naming, billing, card_label, each_name,
    house_rules, opening_with, scene_opening, verdict_naming, wording,
};
pub use labels::{kind_hint, kind_name, refill_rule, stance_name, way_name};
pub(crate) use log::narrate;
