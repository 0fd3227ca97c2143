//! The numbers of a roll table, or of a list that has only numbers for bullets.

use crate::{marks::unbulleted, vocabulary::means};

/// "1-3 A key", "4: A hat" or "5 or 6 A wig".
struct Rolled<'a> {
    first: u32,
    last: u32,
    words: &'a str,
}

/// A bare number is a list's only if it is in step with the others: "50 Cent" is a name.
#[derive(Default)]
pub struct Numbering {
    next: Option<u32>,
    is_after_dice: bool,
}

impl Numbering {
    /// The line without its bullet or its number.
    pub(crate) fn unmarked<'a>(&mut self, line: &'a str, later: &[&str]) -> &'a str {
        let line = line.trim();
        self.is_after_dice |= line.split(' ').next().is_some_and(is_dice);
        let Some(Rolled { first, last, words }) = rolled(line) else { return unbulleted(line) };
        let mut following = later.iter().take(4).filter_map(|line| rolled(line.trim()));
        let begins_list =
            first <= 2 && following.any(|next| next.first.checked_sub(1) == Some(last));
        let is_in_step = self.next == Some(first) || self.is_after_dice || begins_list;
        self.next = last.checked_add(1);
        if is_in_step { words } else { unbulleted(line) }
    }
}

/// "3", "1-3", "01–20" or "12+".
pub fn is_roll(cell: &str) -> bool {
    rolled(cell).is_some_and(|it| it.words.is_empty())
}

/// "d6", "2W10" or "d%".
pub fn is_dice(word: &str) -> bool {
    let sides = word.trim_start_matches(char::is_numeric).strip_prefix(['d', 'D', 'w', 'W']);
    sides.is_some_and(|sides| sides == "%" || is_roll(sides))
}

/// Whether a column with this header only numbers its rows.
pub fn names_rolls(header: &str) -> bool {
    header == "#" || is_dice(header) || means(header, "roll")
}

fn rolled(line: &str) -> Option<Rolled<'_>> {
    let (first, rest) = number(line)?;
    let after_word = rest.trim_start().split_once(' ').filter(|(word, _)| means(word, "to"));
    let after_dash = rest.strip_prefix(['-', '–', '—', '~', '～', '〜']);
    let after_spaced_dash = [" - ", " – "]
        .iter()
        .find_map(|dash| rest.strip_prefix(dash))
        .filter(|it| it.chars().all(char::is_numeric));
    let upper = after_dash.or(after_spaced_dash).or(after_word.map(|(_, rest)| rest));
    let (last, rest) = upper.and_then(number).unwrap_or((first, rest));
    let words = rest.trim_start_matches(['+', ':', '：', '.', '．', ')', '、', ' ', '　']);
    let words =
        ["- ", "– ", "— "].iter().find_map(|dash| words.strip_prefix(dash)).unwrap_or(words);
    // Neither "3rd" nor "10:30" has one.
    let gap = &rest[..rest.len() - words.len()];
    let is_one_number =
        gap.is_ascii() && !gap.ends_with(' ') && words.starts_with(char::is_numeric);
    let is_apart = !gap.is_empty() && !is_one_number;
    (is_apart || words.is_empty()).then_some(Rolled { first, last, words })
}

/// The number that a text begins with, in digits of either width, and the rest.
fn number(text: &str) -> Option<(u32, &str)> {
    let digit = |c: char| {
        c.to_digit(10).or(('０'..='９').contains(&c).then(|| u32::from(c) - u32::from('０')))
    };
    let rest = text.trim_start_matches(|c| digit(c).is_some());
    let digits = text.chars().map_while(digit);
    Some((digits.reduce(|sum, digit| sum.saturating_mul(10).saturating_add(digit))?, rest))
}
