//! Cuts comments, callouts, spoilers and folded blocks out of a text, before anything parses it.
//! So no slip in the Markdown round an aside can let it out.

use crate::{
    cards::marks::unbulleted,
    reading::secrecy::{Secrecy, is_secretive, is_tag},
};

/// What opens an aside, and what closes it. One that is never closed runs to the end.
const PAIRS: [(&str, &str); 9] = [
    ("%%", "%%"),
    ("||", "||"),
    ("<!--", "-->"),
    (">!", "!<"),
    ("^[", "]"),
    ("[spoiler]", "[/spoiler]"),
    (":::", ":::"),
    ("![[", "]]"),
    ("![][", "]"),
];
/// What follows one of these is an aside, to the end of its line.
const REMARKS: [&str; 2] = [" // ", "※"];
const FOLDED: [&str; 6] = ["details", "aside", "del", "s", "script", "style"];
const FENCE: &str = "```";
const LONGEST_TAG: usize = 200;

#[derive(Default)]
pub struct Line {
    pub number: usize,
    pub text: String,
    /// Those that were on it, or just below it.
    pub asides: Vec<String>,
}

pub fn cut(text: &str) -> Vec<Line> {
    let mut lines = without_pairs(text);
    // A chat program's fence round the whole paste only keeps its lines as they are.
    if text.trim().starts_with(FENCE)
        && text.trim().ends_with(FENCE)
        && text.matches(FENCE).count() == 2
    {
        lines.retain(|line| !line.text.trim().strip_prefix(FENCE).is_some_and(is_plain_fence));
    }
    let mut kept = vec![Line::default()];
    let mut last_filled = 0;
    let mut at = 0;
    while let Some(length) = lines.get(at).map(|_| length_of_aside(&lines[at..])) {
        let taken = &mut lines[at..at + length.max(1)];
        at += taken.len();
        let mut asides = Vec::from_iter(taken.iter_mut().flat_map(|line| line.asides.drain(..)));
        let text = unquoted(&taken[0].text).to_owned();
        if length > 0 {
            asides.insert(0, Vec::from_iter(taken.iter().map(|it| undressed(&it.text))).join("\n"));
        } else if asides.is_empty() || !unbulleted(&text).is_empty() {
            last_filled = if text.trim().is_empty() { last_filled } else { kept.len() };
            kept.push(Line { number: taken[0].number, text, asides: Vec::new() });
        }
        kept[last_filled].asides.append(&mut asides);
    }
    kept
}

/// The lines of an aside, which has none of its own.
pub fn uncut(text: &str) -> Vec<Line> {
    let line = |text: &str| Line { text: unquoted(text).into(), ..Line::default() };
    text.split('\n').map(line).collect()
}

fn without_pairs(text: &str) -> Vec<Line> {
    let lower = text.to_ascii_lowercase();
    let mut lines = Vec::new();
    let mut line = Line { number: 1, ..Line::default() };
    let mut number = 1;
    let mut at = 0;
    while let Some(c) = text[at..].chars().next() {
        if let Some((start, end, after)) = aside_at(&lower[at..], &line.text) {
            let aside = &text[at + start..at + end];
            // "%%GM only%%" speaks of its line.
            if is_tag(aside) {
                line.text += &format!(" ({})", aside.trim());
            } else if !text[at..].starts_with("![") {
                // An embedded file's name is no part of the notes.
                line.asides.push(aside.into());
            }
            number += text[at..at + after].matches('\n').count();
            at += after;
            continue;
        }
        at += c.len_utf8();
        if c == '\n' {
            number += 1;
            lines.push(std::mem::replace(&mut line, Line { number, ..Line::default() }));
        } else {
            line.text.push(c);
        }
    }
    lines.push(line);
    lines
}

/// If an aside opens here: where its words start and end, and where the text goes on.
fn aside_at(text: &str, before: &str) -> Option<(usize, usize, usize)> {
    let is_empty_cell = text.starts_with("||") && before.starts_with('|') && !before.ends_with(' ');
    if before.ends_with('\\') || is_empty_cell {
        return None;
    }
    if let Some(mark) = REMARKS.iter().find(|mark| text.starts_with(*mark)) {
        let end = text.find('\n').unwrap_or(text.len());
        return Some((mark.len(), end, end));
    }
    let (start, opener, closer) = match PAIRS.iter().find(|(opener, _)| text.starts_with(opener)) {
        Some(("^[", closer)) => (2, "[".into(), closer.to_string()),
        Some((opener, closer)) => (opener.len(), opener.to_string(), closer.to_string()),
        None => hidden_element(text)?,
    };
    let (mut depth, mut end) = (1, start);
    for part in text[start..].split(&closer) {
        depth += part.matches(&opener).count();
        depth -= 1;
        end += part.len() + closer.len();
        if depth == 0 {
            break;
        }
    }
    Some((start, end - closer.len(), end.min(text.len())))
}

/// The length of its opening tag, how another like it would open, and its closing tag.
fn hidden_element(text: &str) -> Option<(usize, String, String)> {
    let length = text.strip_prefix('<')?.bytes().take(LONGEST_TAG).position(|byte| byte == b'>')?;
    let tag = &text[1..=length];
    let name = tag
        .split(' ')
        .next()
        .filter(|it| !it.is_empty() && it.chars().all(char::is_alphanumeric))?;
    let is_hidden = FOLDED.contains(&name) || is_secretive(tag) || tag.contains("display");
    is_hidden.then(|| (length + 2, format!("<{name}>"), format!("</{name}>")))
}

/// How many lines are a callout, a footnote or a fenced block, if the first begins one.
fn length_of_aside(lines: &[Line]) -> usize {
    let first = unbulleted(&lines[0].text);
    let words = unquoted(first).trim_start();
    let rest = lines[1..].iter().map(|line| line.text.as_str());
    if words.starts_with(FENCE) && words.matches(FENCE).count() == 1 {
        let inside = rest.take_while(|line| !line.contains(FENCE)).count();
        return lines.len().min(inside + 2);
    }
    let is_callout = ["[!", "!!! ", "??? "].iter().any(|mark| words.starts_with(mark))
        || first.starts_with('>') && Secrecy::of(words).is_led;
    if !is_callout && defined(words).is_none() {
        return 0;
    }
    // It goes on while it is quoted or indented, and as a paragraph does.
    let indent = indent_of(&lines[0].text);
    let mut is_after_blank = false;
    let goes_on = |line: &&str| {
        let words = line.trim();
        let is_run_on =
            unbulleted(words) == words && !words.starts_with('#') || words.starts_with('>');
        let goes_on = words.is_empty() || indent_of(line) > indent || is_run_on && !is_after_blank;
        is_after_blank = words.is_empty();
        goes_on
    };
    let length = 1 + rest.take_while(goes_on).count();
    length - lines[..length].iter().rev().take_while(|line| line.text.trim().is_empty()).count()
}

/// Without a fence, a footnote's number, or a callout's "[!note]-".
fn undressed(line: &str) -> &str {
    let line = unquoted(line.trim_start());
    let typed = line.trim_start().strip_prefix("[!").and_then(|it| it.split_once(']'));
    let line = typed.map_or(line, |(_, title)| title.trim_start_matches(['+', '-']));
    let line = defined(line.trim_start()).unwrap_or(line);
    line.strip_prefix(FENCE).map_or(line, |rest| if is_plain_fence(rest) { "" } else { rest })
}

/// The words of a footnote, "[^1]: …", or of a comment from Google Docs, "[a]…". A picture's data has none.
fn defined(line: &str) -> Option<&str> {
    let (name, rest) = line.strip_prefix('[')?.split_once(']')?;
    let is_comment =
        matches!(name.as_bytes(), [b'a'..=b'z']) && rest.starts_with(char::is_alphanumeric);
    let words = rest.strip_prefix(':').or(is_comment.then_some(rest))?;
    Some(if words.starts_with(" <data:") { "" } else { words })
}

fn is_plain_fence(language: &str) -> bool {
    ["", "md", "markdown", "text", "txt", "csv"].contains(&language.trim())
}

fn unquoted(line: &str) -> &str {
    let mut line = line;
    while let Some(rest) = line.trim_start_matches(' ').strip_prefix('>') {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    line
}

pub fn indent_of(line: &str) -> usize {
    let width = |c| if c == ' ' { 1 } else { 4 };
    line.chars().take_while(|c| c.is_whitespace()).map(width).sum()
}
