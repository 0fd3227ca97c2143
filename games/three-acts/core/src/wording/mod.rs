//! The wording of Three Acts.

mod labels;
mod log;

pub use labels::{
    act_name, act_purpose, advice, card_label, house_rules, kind_hint, kind_name, names,
    refill_rule, stance_name, verdict_words, wording,
};
pub(crate) use labels::{bids_naming, each_name, opening_with, scene_opening, verdict_naming};
