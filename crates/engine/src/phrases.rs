//! Scraps of wording that every game uses.

use crate::Seconds;

/// "1:05".
pub fn minutes_and_seconds(seconds: Seconds) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// "+1", "−1".
pub fn signed(number: i32) -> String {
    format!("{}{}", if number < 0 { '−' } else { '+' }, number.unsigned_abs())
}

/// "45 min" or "2 hours", in the language that is spoken.
pub fn length(minutes: u32) -> String {
    if minutes.is_multiple_of(60) {
        words::hours(minutes / 60)
    } else {
        words::minutes_long(minutes)
    }
}

/// With a capital, unless its first word has one of its own, as "d’Artagnan" does.
pub fn as_opening(words: &str) -> String {
    if words.split(' ').next().is_some_and(|first| first.contains(char::is_uppercase)) {
        return words.into();
    }
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// For a quotation that ends a sentence. An ellipsis stays.
pub fn unstopped(words: &str) -> &str {
    words.strip_suffix(['.', '。']).filter(|rest| !rest.ends_with('.')).unwrap_or(words)
}

/// With a capital, and a full stop if it has no other mark.
pub fn as_sentence(words: &str) -> String {
    let words = as_opening(words);
    if words.ends_with(char::is_alphanumeric) { words::with_full_stop(words) } else { words }
}

/// The same with a question mark.
pub fn as_question(words: &str) -> String {
    let words = as_opening(words);
    let is_bare = words.ends_with(char::is_alphanumeric) && !words.contains('¿');
    if is_bare { words::with_question_mark(words) } else { words }
}
