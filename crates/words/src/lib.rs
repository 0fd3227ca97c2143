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

#[cfg(test)]
mod tests {
    #[test]
    fn plurals_and_lists_follow_their_arguments() {
        assert_eq!([0, 1, 2_u32].map(crate::points), ["0 points", "1 point", "2 points"]);
        assert_eq!(crate::decides(1_usize, &["Ana"]), "Ana decides.");
        assert_eq!(
            crate::decides(3_usize, &["Ana", "Ben", "Cy"]),
            "Ana, Ben and Cy decide together."
        );
        assert_eq!(crate::one_of(&["Ana", "Ben"]), "Ana or Ben");
    }
}
