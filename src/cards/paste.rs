//! Lists as people type them.

use super::{About, Jotting};
use crate::rules::{MAX_NAME, Text, line::Bio, three_acts::Kind};

const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

/// "Ana (she/her), Ben & Cy", or one to a line with bullets or numbers.
pub fn pasted_names(list: &str) -> Vec<Bio> {
    let mut names = Vec::new();
    // "Ana(she/her)" is two words.
    for line in items(&list.replace('(', " (")) {
        let heading = line.split_once(':').filter(|(heading, _)| is_heading(heading));
        let line = heading.map_or(line, |(_, names)| names);
        let is_comma = |c| matches!(c, ',' | ';' | '\t' | '、' | '，' | '،');
        for piece in split_outside_brackets(line, is_comma) {
            let words: Vec<_> = split_outside_brackets(piece, char::is_whitespace).collect();
            for name in words.split(|word| is_joint(word)) {
                let pronouns = name.last().and_then(|word| pronouns(word));
                names.extend(bio(&name[..name.len() - usize::from(pronouns.is_some())].join(" ")));
                // With no name before them, as in "Ana - she/her", they are the last person's.
                if let (Some(pronouns), Some(bio)) = (pronouns, names.last_mut()) {
                    bio.pronouns = pronouns.into();
                }
            }
        }
    }
    names
}

/// One card to a line. "Trouble: …", "World: …" and "NPC: …" say what it is; other lines are plain
/// aspects `about` the given thing.
pub fn pasted_cards(list: &str, about: &About) -> Vec<Jotting> {
    let jotting = |line: &str| {
        let plain = Jotting { about: about.clone(), kind: Kind::Plain, text: line.into() };
        let splits =
            [":", "：", " - ", " – ", " — "].into_iter().filter_map(|mark| line.split_once(mark));
        let mut labelled = splits.filter_map(|(label, text)| {
            labelled(label, text.trim_start_matches(['*', '_']).trim(), about)
        });
        labelled.next().unwrap_or(plain)
    };
    items(list).map(jotting).collect()
}

fn labelled(label: &str, text: &str, about: &About) -> Option<Jotting> {
    let (label, niche) = bracketed(label.trim_matches(['*', '_', ' ']));
    let (about, kind) = match label.to_ascii_lowercase().trim_end_matches('s') {
        "concept" | "high concept" => (about.clone(), Kind::Concept),
        "relationship" => (about.clone(), Kind::Relationship),
        "trouble" => (about.clone(), Kind::Trouble),
        "power" => (about.clone(), Kind::Power),
        "aspect" => (about.clone(), Kind::Plain),
        "absolute" => {
            // Until someone words it better, an absolute with no niche is its own.
            let niche: String = niche.unwrap_or(text).chars().take(MAX_NAME).collect();
            (about.clone(), Kind::Absolute(niche.into()))
        }
        "world" => (About::World, Kind::Plain),
        "rule" => (About::Rules, Kind::Plain),
        "npc" => {
            let split =
                [":", " - ", " – ", " — "].into_iter().find_map(|mark| text.split_once(mark));
            let (name, aspect) = split.unwrap_or((text, ""));
            return Some(Jotting {
                about: About::Npc(name.into()),
                kind: Kind::Plain,
                text: aspect.into(),
            });
        }
        _ => return None,
    };
    Some(Jotting { about, kind, text: text.into() })
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(LINE_ENDS).map(unbulleted).filter(|line| !line.is_empty())
}

/// Without a bullet, a tick box, or a number such as "1." or "(2)".
fn unbulleted(line: &str) -> &str {
    let is_bullet = |c: char| c.is_whitespace() || "\u{FEFF}-–—•◦▪●·・>+".contains(c);
    let mut line = line.trim_start_matches(is_bullet).trim_end();
    for mark in ["* ", "*\t", "[ ]", "[x]"] {
        line = line.strip_prefix(mark).unwrap_or(line).trim_start();
    }
    let number = line.strip_prefix('(').unwrap_or(line);
    let after = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let dashed = || [" - ", " – "].into_iter().find_map(|dash| after.strip_prefix(dash));
    match after.strip_prefix(['.', ')', ':']).or_else(dashed) {
        Some(rest)
            if after.len() < number.len() && !rest.starts_with(|c: char| c.is_ascii_digit()) =>
        {
            rest.trim_start()
        }
        _ if line == "*" => "",
        _ => line,
    }
}

fn split_outside_brackets(text: &str, is_break: fn(char) -> bool) -> impl Iterator<Item = &str> {
    let mut in_brackets = false;
    let pieces = text.split(move |c| {
        in_brackets = c == '(' || in_brackets && c != ')';
        !in_brackets && is_break(c)
    });
    pieces.filter(|piece| !piece.is_empty())
}

/// "and", a bullet or a number: what stands between two names on one line.
fn is_joint(word: &str) -> bool {
    ["and", "&", "/", "|"].iter().any(|joint| word.eq_ignore_ascii_case(joint))
        || unbulleted(word).is_empty()
}

/// "(she / her)", "(any)", or without brackets, "they/them".
fn pronouns(word: &str) -> Option<&str> {
    let word = word.trim_end_matches('.');
    if let ("", Some(inside)) = bracketed(word) {
        return (inside.contains('/') || inside.starts_with("any")).then_some(inside);
    }
    let (first, _) = word.split_once('/')?;
    ["she", "he", "they", "it", "xe", "ze"]
        .contains(&first.to_ascii_lowercase().as_str())
        .then_some(word)
}

fn is_heading(words: &str) -> bool {
    ["players", "cast", "names", "company"]
        .iter()
        .any(|heading| words.trim().eq_ignore_ascii_case(heading))
}

/// "Duels (swords)" as "Duels" and "swords".
fn bracketed(text: &str) -> (&str, Option<&str>) {
    let split = text.strip_suffix(')').and_then(|text| text.rsplit_once('('));
    split.map_or((text, None), |(before, inside)| (before.trim(), Some(inside)))
}

fn bio(name: &str) -> Option<Bio> {
    // A full stop ends the list, unless it ends an initial or a "Jr.".
    let is_word = |name: &&str| {
        name.rsplit([' ', '.'])
            .next()
            .is_some_and(|last| last.len() > 2 || last.len() == name.len())
    };
    let name = Text::from(name.strip_suffix('.').filter(is_word).unwrap_or(name));
    (!name.is_empty()).then(|| Bio::named(name))
}
