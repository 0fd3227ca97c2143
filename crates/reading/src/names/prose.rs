//! Names as they are written in a sentence, or one to a line.

use engine::Text;

use super::{Named, chat::has_time};
use crate::{
    marks::{bracketed, unbulleted},
    vocabulary::means,
};

pub(super) fn read(line: &str) -> Vec<Named> {
    let mut people: Vec<Named> = Vec::new();
    let line = with_round_brackets(&with_ands_spaced(without_heading(unbulleted(line))));
    let pieces = Vec::from_iter(split_outside_brackets(&line, |c| ",;\t\n、，،".contains(c)));
    for (at, piece) in pieces.iter().enumerate() {
        match people.last_mut() {
            Some(last) if means(piece, "suffix") => {
                last.name = format!("{}, {}", last.name, piece.trim()).into()
            }
            _ => add_each(piece, at > 0 && at + 1 == pieces.len(), &mut people),
        }
    }
    people
}

/// Each after a space, since "Ana(she/her)" is two words.
fn with_round_brackets(words: &str) -> String {
    words.replace(['(', '（', '['], " (").replace(['）', ']'], ")")
}

/// A cell that holds one person, if it holds anyone.
pub(super) fn person(cell: &str) -> Option<Named> {
    let cell = with_round_brackets(cell);
    let words: Vec<_> = split_outside_brackets(&cell, char::is_whitespace).collect();
    let (name, pronouns) = name_and_pronouns(&words);
    name.map(|name| Named { pronouns: pronouns.unwrap_or_default().into(), ..Named::new(name) })
}

/// "(she / her)", "(any)", "(he)", or without brackets, "they/them".
pub(super) fn pronouns(word: &str) -> Option<&str> {
    let word = word.trim_end_matches('.');
    let is_pronoun = |word: &str| means(word, "pronoun");
    match bracketed(word) {
        ("", Some(inside)) => {
            (inside.contains('/') || inside.starts_with("any") || is_pronoun(inside))
                .then_some(inside)
        }
        _ => word.split_once('/').filter(|(first, _)| is_pronoun(first)).map(|_| word),
    }
}

/// Japanese has no spaces round its "and", which is also a syllable: "太郎と花子" is two people,
/// and "ひとみ" is one.
fn with_ands_spaced(line: &str) -> String {
    let is_hiragana = |c: char| ('ぁ'..='ゟ').contains(&c);
    let ends_name = |c: Option<char>| c.is_some_and(|c| !is_hiragana(c));
    let mut spaced = String::new();
    for (at, c) in line.char_indices() {
        let before = line[..at].chars().next_back();
        let after = line[at..].chars().nth(1);
        let is_and = c == 'と' && ends_name(before) && ends_name(after);
        spaced.push(if is_and { '、' } else { c });
    }
    spaced
}

/// Adds everyone in what lies between two commas.
fn add_each(piece: &str, ends_a_list: bool, people: &mut Vec<Named>) {
    let words: Vec<_> =
        split_outside_brackets(piece, char::is_whitespace).flat_map(unslashed).collect();
    let is_and = |word: &&str| {
        // "And" in other languages is a part of names too, as in "José Ortega y Gasset".
        let is_foreign = word.starts_with(char::is_lowercase) && means(word, "and");
        is_joint(word) || is_foreign && (ends_a_list || words.len() == 3)
    };
    let are_handles = |words: &[&str]| words.iter().all(|word| word.starts_with('@'));
    // "Dev - bringing snacks".
    let is_remark = |pair: &[&str]| {
        ["-", "–", "—"].contains(&pair[0])
            && pair[1].starts_with(char::is_lowercase)
            && pronouns(pair[1]).is_none()
    };
    let words = &words[..words.windows(2).position(is_remark).unwrap_or(words.len())];
    let names = words
        .split(is_and)
        .flat_map(|name| name.chunks(if are_handles(name) { 1 } else { name.len() }));
    for (name, pronouns) in names.map(name_and_pronouns) {
        people.extend(name.map(Named::new));
        // With no name before them, as in "Ana - she/her", they are the last person's.
        if let (Some(pronouns), Some(last)) = (pronouns, people.last_mut()) {
            last.pronouns = pronouns.into();
        }
    }
}

fn name_and_pronouns<'a>(words: &[&'a str]) -> (Option<Text>, Option<&'a str>) {
    let is_name = |word: &&str| pronouns(word).is_none() && !is_detail(word);
    let name = match words.iter().copied().filter(is_name).collect::<Vec<_>>()[..] {
        [] => words.iter().find_map(|word| word.strip_prefix('@')).unwrap_or_default().into(),
        ref name => name.join(" "),
    };
    (tidied(&name), words.iter().find_map(|word| pronouns(word)))
}

/// Without quotes round it, or a full stop that ends the list.
fn tidied(name: &str) -> Option<Text> {
    // A full stop may end an initial, or a "Jr.".
    let is_word = |name: &&str| {
        name.rsplit([' ', '.'])
            .next()
            .is_some_and(|last| last.len() > 2 || last.len() == name.len())
    };
    let name = name.strip_suffix('.').filter(is_word).unwrap_or(name);
    let wraps = [("\"", "\""), ("“", "”"), ("'", "'")];
    let inside =
        wraps.iter().find_map(|(open, close)| name.strip_prefix(open)?.strip_suffix(close));
    let name = inside.unwrap_or(name);
    let name = match name.split_once(", ") {
        Some((last, first)) if !means(first, "suffix") && !last.contains('(') => {
            Text::from(format!("{first} {last}"))
        }
        _ => Text::from(name),
    };
    let is_number = name.as_str().contains(|c: char| c.is_ascii_digit())
        && !name.as_str().contains(char::is_alphabetic);
    // A place on a sign-up sheet that nobody has taken.
    let is_vacant = name.as_str().len() > 1 && name.as_str().chars().all(|c| "_.-…? ".contains(c));
    (name.is_visible() && !is_number && !is_vacant).then_some(name)
}

/// An address, a handle, a tick, or a badge or telephone number.
fn is_detail(word: &str) -> bool {
    let word = word.trim_matches(['(', ')', '<', '>', '[', ']']);
    let digits = word.chars().filter(char::is_ascii_digit).count();
    let letters = word.chars().filter(|c| c.is_alphabetic()).count();
    word.starts_with('@')
        || letters + digits == 0 && means(word, "yes")
        || digits > 0 && word.starts_with(['#', '+'])
        || digits >= 3 && letters <= 1
}

/// "and", a bullet or a number: what stands between two names on one line.
fn is_joint(word: &str) -> bool {
    ["and", "&", "/", "|"].iter().any(|joint| word.eq_ignore_ascii_case(joint))
        || unbulleted(word).is_empty()
}

/// "Ana/Ben" is two people. "AC/DC" and "she/her" are not.
fn unslashed(word: &str) -> Vec<&str> {
    let parts: Vec<_> = word.split('/').collect();
    let is_one = parts.len() == 2 && word == word.to_uppercase() && word.is_ascii();
    if is_one || word.starts_with('(') || pronouns(word).is_some() {
        return vec![word];
    }
    parts.into_iter().flat_map(|part| ["/", part]).skip(1).collect()
}

/// Without "Players:" or "Table 4:" before its names.
pub(super) fn without_heading(line: &str) -> &str {
    let is_heading =
        |words| means(words, "name") || means(words, "waiting list") || means(words, "gm");
    let unspaced = || line.split_once([':', '：']).filter(|_| !has_time(line));
    match line.rsplit_once(": ").or_else(unspaced) {
        Some((heading, names))
            if is_heading(heading)
                || names.contains([',', '、'])
                || heading.ends_with(|c: char| c.is_ascii_digit()) =>
        {
            names
        }
        _ if is_heading(line) => "",
        _ => line,
    }
}

/// Nothing in round brackets or in quotes is split.
fn split_outside_brackets(text: &str, is_break: fn(char) -> bool) -> impl Iterator<Item = &str> {
    let mut in_brackets = false;
    let mut in_quotes = false;
    let has_quotes = text.matches('"').count().is_multiple_of(2);
    let pieces = text.split(move |c| {
        in_brackets = c == '(' || in_brackets && c != ')';
        in_quotes ^= c == '"' && has_quotes;
        !in_brackets && !in_quotes && is_break(c)
    });
    pieces.filter(|piece| !piece.is_empty())
}
