//! Putting arguments into a message.

use std::fmt::Display;

use super::{Joint, list_and, list_comma, list_or, marks, spoken};

/// An argument that chooses a plural form.
pub trait Number: Copy {
    fn count(self) -> u64;
}

impl Number for usize {
    fn count(self) -> u64 {
        self as u64
    }
}

impl Number for u32 {
    fn count(self) -> u64 {
        self.into()
    }
}

pub(super) enum Argument<'a> {
    Text(&'a dyn Display),
    Number(u64),
    List(&'a [String]),
}

/// "Ana", "Ana and Ben", "Ana, Ben and Cy".
pub fn all_of(items: &[impl Display]) -> String {
    list(&to_strings(items), Joint::And)
}

/// "Ana, Ben or Cy".
pub fn one_of(items: &[impl Display]) -> String {
    list(&to_strings(items), Joint::Or)
}

pub(super) fn to_strings(items: &[impl Display]) -> Vec<String> {
    items.iter().map(ToString::to_string).collect()
}

pub(super) fn fill(message: &str, arguments: &[Argument]) -> String {
    let argument = |digit: &str| arguments.get(digit.parse::<usize>().ok()?);
    let holds = |condition: &str| match condition
        .split_at_checked(1)
        .map(|(digit, it)| (argument(digit), it))
    {
        Some((Some(Argument::Number(number)), category)) => {
            spoken().grammar.plural_category(*number) == category
        }
        _ => false,
    };
    let mut wordings =
        message.split(marks::OTHERWISE).map(|it| it.split_once(marks::THEN).unwrap_or(("", it)));
    let (_, mut rest) = wordings
        .find(|(conditions, _)| conditions.split_whitespace().all(holds))
        .unwrap_or_default();

    let mut filled = String::new();
    while let Some(at) = rest.find(marks::PLACES) {
        filled += &rest[..at];
        let joint = if rest[at..].starts_with(marks::OR) { Joint::Or } else { Joint::And };
        let (digit, after) = rest[at + 1..].split_at_checked(1).unwrap_or_default();
        match argument(digit) {
            Some(Argument::Text(text)) => filled += &isolated(text.to_string()),
            Some(Argument::Number(number)) => filled += &number.to_string(),
            Some(Argument::List(items)) => filled += &list(items, joint),
            None => {}
        }
        rest = after;
    }
    filled + rest
}

fn list(items: &[String], joint: Joint) -> String {
    let mut items = Vec::from_iter(items.iter().cloned().map(isolated));
    spoken().grammar.list(&items, joint).unwrap_or_else(|| {
        let last = items.pop().unwrap_or_default();
        match (items.into_iter().reduce(list_comma), joint) {
            (Some(others), Joint::And) => list_and(others, last),
            (Some(others), Joint::Or) => list_or(others, last),
            (None, _) => last,
        }
    })
}

/// Words that run right to left are set apart, so that they take none of ours along with them.
/// Controls that would force a direction on what follows are dropped.
pub fn isolated(mut text: String) -> String {
    const FIRST_STRONG_ISOLATE: char = '\u{2068}';
    const END_OF_ISOLATE: char = '\u{2069}';
    text.retain(|c| !forces_direction(c));
    // A sentence of ours may be the argument of another, and has its isolates in pairs.
    let mut isolates = text.chars().filter(|c| [FIRST_STRONG_ISOLATE, END_OF_ISOLATE].contains(c));
    let depth = isolates.try_fold(0_usize, |depth, c| match c {
        FIRST_STRONG_ISOLATE => Some(depth + 1),
        _ => depth.checked_sub(1),
    });
    if depth != Some(0) {
        text.retain(|c| ![FIRST_STRONG_ISOLATE, END_OF_ISOLATE].contains(&c));
    }
    if runs_right_to_left(&text) && !text.contains(FIRST_STRONG_ISOLATE) {
        format!("{FIRST_STRONG_ISOLATE}{text}{END_OF_ISOLATE}")
    } else {
        text
    }
}

/// Unicode's embeddings, overrides, and isolates that have a direction of their own.
pub fn forces_direction(c: char) -> bool {
    matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}' | '\u{2067}')
}

/// Whether it has any Hebrew, Arabic or their neighbours.
pub fn runs_right_to_left(text: &str) -> bool {
    text.contains(
        |c| matches!(c, '\u{590}'..='\u{8FF}' | '\u{200F}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}'),
    )
}
