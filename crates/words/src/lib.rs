//! Everything that the app says: a function for each message in `locales/en/`, written by
//! `build.rs`. They speak English until they are told to [`speak`] another language.

mod filling;
mod language;
mod marks;

use std::fmt::Display;

use filling::{Argument, fill, to_strings};
pub use filling::{Number, all_of, forces_direction, isolated, one_of, runs_right_to_left};
use language::message;
pub use language::{Grammar, Joint, Language, best_tag, in_english, speak, speaking, spoken};

include!(concat!(env!("OUT_DIR"), "/words.rs"));
