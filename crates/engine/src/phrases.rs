//! Scraps of wording that are the same in every language.

use unicode_segmentation::UnicodeSegmentation;

use crate::Seconds;

/// "1:05".
pub fn minutes_and_seconds(seconds: Seconds) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// "+1", "−1".
pub fn signed(number: i32) -> String {
    format!("{}{}", if number < 0 { '−' } else { '+' }, number.unsigned_abs())
}

/// The first character of a name, as a reader sees it: an emoji or a syllable stays whole.
pub fn initial(name: &str) -> &str {
    name.graphemes(true).next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_initial_is_a_whole_cluster() {
        for (first, rest) in [
            ("A", "na"),
            ("E\u{301}", "lodie"),
            ("👩🏽‍🚀", " Kit"),
            ("🇯🇵", "🇫🇷"),
            ("श्री", "देवी"),
            ("कि", "रण"),
            ("น้ำ", "ฝน"),
            ("கு", "மார்"),
            ("", ""),
        ] {
            assert_eq!(initial(&format!("{first}{rest}")), first);
        }
    }
}
