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
