//! The app's wording: results, the log, labels, and the idea decks.

pub mod deck;
pub mod line;
pub mod three_acts;

use std::fmt::Display;

use crate::{
    rules::{Mark, Rules, Seconds, Text},
    words,
};

/// A game that can be put into words.
pub trait Narrate: Rules {
    /// A sentence for the log, about a move that this state accepts. It gives away no secret.
    fn narrate(&self, mv: &Self::Move, now: Seconds) -> String;

    /// The same, about a mark.
    #[doc(hidden)]
    fn narrate_mark(&self, _: &Mark) -> String {
        String::new()
    }

    /// How far the game has got, for a list of games.
    fn progress(&self) -> String;

    fn cast(&self) -> Vec<Text>;

    /// What to call the game until it has a title.
    fn untitled(&self) -> String;
}

/// "Ana", "Ana and Ben", "Ana, Ben and Cy".
pub fn and_list<T: Display>(items: &[T]) -> String {
    words::all_of(items)
}

pub fn or_list<T: Display>(items: &[T]) -> String {
    words::one_of(items)
}

/// "1 point", "2 points", in English. The app's own plurals are in its catalogue.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "1:05".
pub fn minutes_and_seconds(seconds: Seconds) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// "+1", "−1".
pub fn signed(number: i32) -> String {
    format!("{}{}", if number < 0 { '−' } else { '+' }, number.unsigned_abs())
}

/// The first character of a name, with whatever is joined to it, so that an emoji stays whole.
pub fn initial(name: &str) -> &str {
    let mut previous = None;
    let end = name.char_indices().find(|&(at, c)| {
        let is_flag_half = |c| matches!(c, '\u{1F1E6}'..='\u{1F1FF}');
        let joins = matches!(c, '\u{300}'..='\u{36F}' | '\u{200D}' | '\u{FE0F}' | '\u{1F3FB}'..='\u{1F3FF}');
        let joined = previous.replace(c).is_none_or(|before| before == '\u{200D}' || at == 4 && is_flag_half(before));
        !joins && !joined
    });
    end.map_or(name, |(at, _)| &name[..at])
}
