//! What a line says about who may see it.

use super::vocabulary::{begins_with, gist, means, mentions};
use crate::marks::{COLONS, DASHES};

const OPENING: [char; 6] = ['(', '（', '[', '［', '【', '{'];
const CLOSING: [char; 6] = [')', '）', ']', '］', '】', '}'];
const CLAUSE_ENDS: [char; 13] =
    ['.', ';', ',', '!', '?', '-', '–', '—', '→', '>', '。', '、', '\n'];
const STOPS: [char; 4] = ['.', '!', '?', '。'];
/// Before a dash, more words than this are no label.
const MOST_WORDS_IN_A_LABEL: usize = 3;

#[derive(Default)]
pub struct Secrecy {
    /// The line without its tags and its asides.
    pub words: String,
    pub is_hidden: bool,
    /// It begins by saying that it is, as "Secret: …" does, which may hold for the next line too.
    pub is_announced: bool,
    /// Secrets that go with the words, as in "A barmaid (secret: she saw it all)".
    pub asides: Vec<String>,
}

impl Secrecy {
    pub fn of(line: &str) -> Self {
        let mut secrecy = Self::default();
        secrecy.take_brackets(line);
        secrecy.take_hashtags();
        secrecy.take_clause();
        secrecy.words = secrecy.words.trim().into();
        // "(GM: do not tell them yet)" is said of the whole line, and so may a footnote be.
        let is_untold = |words: &String| mentions(words, &["untold"]) && !words.contains(COLONS);
        secrecy.is_hidden |= mentions(&secrecy.words, &["untold"])
            || secrecy.asides.iter().any(is_untold)
            || secrecy.words.ends_with('†')
            || secrecy.words.strip_suffix('*').is_some_and(|it| it.ends_with(char::is_alphabetic));
        secrecy
    }

    /// Whether the line says nothing of the kind.
    pub fn is_silent_on(&self, line: &str) -> bool {
        !self.is_hidden && self.words == line
    }

    fn take_brackets(&mut self, mut rest: &str) {
        while let Some(start) = rest.find(OPENING) {
            self.words += &rest[..start];
            let (brackets, after) = rest[start..].split_at(length_of_brackets(&rest[start..]));
            let inside = brackets.trim_start_matches(OPENING).trim_end_matches(CLOSING);
            let leads = self.words.trim().is_empty();
            if is_tag(inside) {
                self.is_hidden = true;
                self.is_announced |= leads;
                self.words.truncate(self.words.trim_end().len());
            } else if let Some(secret) = secret_in(inside).filter(|_| !leads) {
                self.asides.push(secret.into());
                self.words.truncate(self.words.trim_end().len());
            } else {
                // "Absolute (Lies): …".
                self.is_hidden |= is_secretive(inside) && !means(inside, "backstage");
                self.words += brackets;
            }
            rest =
                if leads && self.is_announced { after.trim_start_matches(COLONS) } else { after };
        }
        self.words += rest;
    }

    fn take_hashtags(&mut self) {
        let is_hashtag =
            |word: &str| word.starts_with('#') || !word.contains(char::is_alphanumeric);
        let hides = |word: &&str| is_hashtag(word) && is_secretive(word);
        if self.words.split(' ').any(|word| hides(&word)) {
            self.is_hidden = true;
            self.words = Vec::from_iter(self.words.split(' ').filter(|it| !hides(it))).join(" ");
        }
    }

    /// From a clause such as "Secret: …" or "but secretly …" on, the line is private.
    fn take_clause(&mut self) {
        let line = self.words.clone();
        let mut start = 0;
        for clause in clauses(&line) {
            let rest = line[start..].trim_start();
            let is_dashed = DASHES.iter().any(|dash| clause.ends_with(dash.trim_end()));
            let is_short = clause.split_whitespace().count() <= MOST_WORDS_IN_A_LABEL + 1;
            let label = clause.split_once(COLONS).map(|(label, _)| label);
            let is_next_sentence = line[..start].ends_with(STOPS);
            let is_confided = begins_with(after_but(clause), "in fact") && !means(rest, "in fact")
                || is_next_sentence && rest.split(STOPS).next().is_some_and(is_telltale);
            if label.is_some_and(is_secretive) || is_confided {
                let secret = secret_in(rest).unwrap_or(rest);
                // "Secret: yes" is said of what came before it.
                if start == 0 || secret.is_empty() || means(secret, "yes") {
                    self.is_hidden = true;
                    self.is_announced = start == 0;
                    self.words = if start == 0 { secret } else { &line }.into();
                } else {
                    self.asides.push(secret.into());
                    self.words = line[..start]
                        .trim_end_matches([',', ';', '-', '–', '—', '>', '→', '、', ' '])
                        .into();
                }
                return;
            }
            self.is_hidden |= is_tag(clause) || is_dashed && is_short && is_secretive(clause);
            start += clause.len();
        }
    }
}

/// Whether a heading, a label, a tag or a column's header has a word for secrecy.
pub fn is_secretive(words: &str) -> bool {
    let gist = gist(words);
    mentions(words, &["secret", "gm", "secrecy", "untold"])
        || mentions(words, &["players"]) && mentions(words, &["not"])
        || means(&gist, "backstage")
        || means(&gist, "note")
}

/// Whether the words say that something is secret, and nothing else: "GM secret", "Secret 1".
pub fn is_tag(words: &str) -> bool {
    let is_one = |words: &str| means(words, "secret") || means(words, "gm");
    let gist = gist(words);
    is_one(words) || is_one(&gist) || gist.split(' ').all(is_one)
}

/// Whether a line only speaks of what is under it: "GM only below".
pub fn is_divider(line: &str) -> bool {
    is_tag(line) || mentions(line, &["below"]) && is_secretive(line)
}

/// Whether the words give themselves away, as "She has secretly sold it" does.
pub fn is_telltale(words: &str) -> bool {
    mentions(words, &["telltale"])
}

/// Each with its stop. One after "Mrs" or an initial ends none.
pub fn sentences(words: &str) -> impl Iterator<Item = &str> {
    let mut rest = words;
    std::iter::from_fn(move || {
        let ends = rest.match_indices(STOPS).map(|(at, stop)| at + stop.len());
        let mut ends =
            ends.filter(|end| rest[*end..].starts_with(' ') || rest[..*end].ends_with('。'));
        let end = ends.find(|end| ends_sentence(&rest[..*end])).unwrap_or(rest.len());
        let (sentence, later) = rest.split_at(end);
        rest = later.trim_start();
        Some(sentence).filter(|it| !it.is_empty())
    })
}

fn ends_sentence(words: &str) -> bool {
    let last = words.rsplit(' ').next().unwrap_or_default();
    last.len() > 3 && !means(last, "abbreviation") || last.starts_with(char::is_lowercase)
}

/// The secret that the words introduce, without its label if that is only a tag.
fn secret_in(words: &str) -> Option<&str> {
    match words.split_once(COLONS) {
        Some((label, secret)) if is_tag(label) => Some(secret.trim()),
        Some((label, _)) if is_secretive(label) => Some(words),
        _ => begins_with(words, "in fact").then_some(words),
    }
}

fn after_but(clause: &str) -> &str {
    let clause = clause.trim_start();
    clause.split_once(' ').filter(|(first, _)| means(first, "but")).map_or(clause, |(_, rest)| rest)
}

/// Each with the mark that ends it. A hyphen within a word ends none.
fn clauses(line: &str) -> impl Iterator<Item = &str> {
    let mut last = ' ';
    line.split_inclusive(move |c| {
        let ends = CLAUSE_ENDS.contains(&c) && (c != '-' || last == ' ');
        last = c;
        ends
    })
}

/// Up to the bracket that closes the first, or to the end.
fn length_of_brackets(text: &str) -> usize {
    let mut depth = 0;
    let mut ends = text.char_indices().filter(|(_, c)| {
        depth += i32::from(OPENING.contains(c)) - i32::from(CLOSING.contains(c));
        depth == 0
    });
    ends.next().map_or(text.len(), |(at, c)| at + c.len_utf8())
}
