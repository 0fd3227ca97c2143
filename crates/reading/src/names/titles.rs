//! The lines of a list of names that name nobody.

use super::{chat::has_time, prose};
use crate::{
    label::Label,
    marks::COLONS,
    outline::Block,
    vocabulary::{begins_with, means, mentions},
};

/// "Year 9 Drama", "Saturday 2pm", "Name" or "Total: 24".
pub fn is_title(block: &Block, is_first: bool) -> bool {
    // "Ana (from 2pm)" is a name.
    let words = block.words.split('(').next().unwrap_or_default().trim();
    let has_names = words.rsplit_once(COLONS).is_some_and(|(_, rest)| !has_digit(rest));
    let could_be = !block.is_listed && !has_names;
    is_of_the_register(words)
        || matches!(Label::exactly(words), Some(Label::Name | Label::FirstName))
        || could_be && (names_an_occasion(words) || is_first && heads_a_list(words))
}

/// "Total: 24", "Teacher: Ms Roy" or "Points Possible", but not "Tudor Count".
pub fn is_of_the_register(words: &str) -> bool {
    let is_told = words.contains(COLONS) || has_digit(words);
    means(words, "register") || is_told && begins_with(words, "register")
}

pub fn begins_waiting_list(block: &Block) -> bool {
    means(block.words.split([':', '：', '(']).next().unwrap_or_default(), "waiting list")
}

/// Someone may be called Wednesday, so a day needs a number.
fn names_an_occasion(words: &str) -> bool {
    let is_time = |word: &str| {
        let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
        // One with seconds is a form's timestamp.
        has_time(word) && word.matches(':').count() == 1
            || rest != word && ["am", "pm"].contains(&rest)
    };
    has_digit(words) && mentions(words, &["occasion"]) || words.split([' ', '-', '–']).any(is_time)
}

/// "Drama Club", "Hamlet 2026" or "Friday night crew".
fn heads_a_list(words: &str) -> bool {
    let is_no_name =
        |word: &str| has_digit(word) || word.len() > 3 && word.chars().all(char::is_lowercase);
    let is_all_one = matches!(&prose::read(words)[..], [one] if one.name.as_str() == words);
    let is_worded =
        words.starts_with(char::is_uppercase) && words.split(' ').skip(1).any(is_no_name);
    !words.contains([',', '、']) && (mentions(words, &["list title"]) || is_all_one && is_worded)
}

fn has_digit(words: &str) -> bool {
    words.contains(char::is_numeric)
}
