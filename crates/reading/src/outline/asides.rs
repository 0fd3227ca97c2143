//! Cuts comments, callouts, spoilers and folded blocks out of a text, before anything parses it.
//! So no slip in the Markdown round an aside can let it out.

use std::ops::Range;

use crate::{
    marks::unbulleted,
    secrecy::{Secrecy, is_secretive, is_tag},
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
/// Markdown's other kind, which nobody types round a paste.
const TILDES: &str = "~~~";
const LONGEST_TAG: usize = 200;

#[derive(Default)]
pub struct SourceLine {
    pub number: usize,
    pub text: String,
    /// Those that were on it, or just below it.
    pub asides: Vec<String>,
}

pub fn set_apart(text: &str) -> Vec<SourceLine> {
    let mut lines = without_pairs(text);
    // A chat program's fence round the whole paste only keeps its lines as they are.
    if text.trim().starts_with(FENCE)
        && text.trim().ends_with(FENCE)
        && text.matches(FENCE).count() == 2
    {
        lines.retain(|line| !line.text.trim().strip_prefix(FENCE).is_some_and(is_plain_fence));
    }
    let mut kept = vec![SourceLine::default()];
    let mut last_filled = 0;
    let mut at = 0;
    while at < lines.len() {
        let length = length_of_aside(&lines[at..]);
        let taken = &mut lines[at..at + length.max(1)];
        at += taken.len();
        let mut asides = Vec::from_iter(taken.iter_mut().flat_map(|line| line.asides.drain(..)));
        let text = unquoted(&taken[0].text).to_owned();
        if length > 0 {
            asides.insert(
                0,
                Vec::from_iter(taken.iter().map(|it| without_marks(&it.text))).join("\n"),
            );
        } else if asides.is_empty() || !text.trim().is_empty() {
            last_filled = if text.trim().is_empty() { last_filled } else { kept.len() };
            kept.push(SourceLine { number: taken[0].number, text, asides: Vec::new() });
        }
        kept[last_filled].asides.append(&mut asides);
    }
    kept
}

/// The lines of an aside, which has none of its own.
pub fn lines_within(text: &str) -> Vec<SourceLine> {
    let line = |text: &str| SourceLine { text: unquoted(text).into(), ..SourceLine::default() };
    text.split('\n').map(line).collect()
}

fn without_pairs(text: &str) -> Vec<SourceLine> {
    let lower = text.to_ascii_lowercase();
    let mut lines = Vec::new();
    let mut line = SourceLine { number: 1, ..SourceLine::default() };
    let mut number = 1;
    let mut at = 0;
    while let Some(c) = text[at..].chars().next() {
        if let Some((words, length)) = aside_at(&lower[at..], &line.text) {
            let whole = &text[at..at + length];
            line.take(whole, &whole[words]);
            number += whole.matches('\n').count();
            at += length;
            continue;
        }
        at += c.len_utf8();
        if c == '\n' {
            number += 1;
            lines
                .push(std::mem::replace(&mut line, SourceLine { number, ..SourceLine::default() }));
        } else {
            line.text.push(c);
        }
    }
    lines.push(line);
    lines
}

impl SourceLine {
    /// Takes an aside, which is these `words` within its marks.
    fn take(&mut self, whole: &str, words: &str) {
        let is_on_one_line = !whole.contains('\n');
        let is_first = || unbulleted(self.text.trim_start_matches('#')).is_empty();
        if is_tag(words) {
            // "%%GM only%%" speaks of its line.
            self.text += &format!(" ({})", words.trim());
        } else if whole.starts_with("||") && is_on_one_line && is_first() {
            // So does a spoiler round its first words, which may be a name.
            self.text += &format!("{} (secret)", words.trim());
        } else if !(whole.starts_with("![") && is_on_one_line) {
            // Only the name of an embedded file is no part of the notes.
            self.asides.push(words.into());
        }
    }
}

/// If an aside opens here: where its words are, and its length.
fn aside_at(text: &str, before: &str) -> Option<(Range<usize>, usize)> {
    let is_empty_cell = text.starts_with("||") && before.starts_with('|') && !before.ends_with(' ');
    if before.ends_with('\\') || is_empty_cell {
        return None;
    }
    if let Some(mark) = REMARKS.iter().find(|mark| text.starts_with(*mark)) {
        let end = text.find('\n').unwrap_or(text.len());
        return Some((mark.len()..end, end));
    }
    let pair = PAIRS.iter().find(|(opener, _)| text.starts_with(opener));
    let pair = pair.map(|(opener, closer)| {
        (opener.len(), vec![opener.trim_start_matches('^').into()], closer.to_string())
    });
    let (start, openers, closer) = pair.or_else(|| hidden_element(text))?;
    // Others like it may be within it.
    let mut depth = 1;
    let mut end = start;
    for part in text[start..].split_inclusive(&closer) {
        let words = part.strip_suffix(&closer).unwrap_or(part);
        depth += openers.iter().map(|opener| words.matches(opener).count()).sum::<usize>();
        depth -= 1;
        if depth == 0 {
            return Some((start..end + words.len(), end + part.len()));
        }
        end += part.len();
    }
    Some((start..end, end))
}

/// The length of its opening tag, how another like it would open, and its closing tag.
fn hidden_element(text: &str) -> Option<(usize, Vec<String>, String)> {
    let length = text.strip_prefix('<')?.bytes().take(LONGEST_TAG).position(|byte| byte == b'>')?;
    let tag = &text[1..=length];
    let name = tag
        .split(' ')
        .next()
        .filter(|it| !it.is_empty() && it.chars().all(char::is_alphanumeric))?;
    let is_hidden = FOLDED.contains(&name) || is_secretive(tag) || tag.contains("display");
    is_hidden
        .then(|| (length + 2, vec![format!("<{name}>"), format!("<{name} ")], format!("</{name}>")))
}

/// How many lines are a callout, a footnote or a fenced block, if the first begins one.
fn length_of_aside(lines: &[SourceLine]) -> usize {
    let first = unbulleted(&lines[0].text);
    let words = unquoted(first).trim_start();
    let rest = lines[1..].iter().map(|line| line.text.as_str());
    let opens = |fence: &&str| words.starts_with(fence) && words.matches(fence).count() == 1;
    if let Some(fence) = [FENCE, TILDES].into_iter().find(opens) {
        let inside = rest.take_while(|line| !line.contains(fence)).count();
        return lines.len().min(inside + 2);
    }
    let is_callout = ["[!", "!!! ", "??? "].iter().any(|mark| words.starts_with(mark))
        || first.starts_with('>') && Secrecy::of(words).is_announced;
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
fn without_marks(line: &str) -> &str {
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
