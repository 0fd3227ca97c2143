//! The words that a reader knows, from every language's `reading.txt` and `keywords.txt`. They are
//! all known at once, so that what is read never depends on what is being spoken.

use std::{collections::HashMap, sync::LazyLock};

use engine::{Folded, MAX_NAME};
use unicode_normalization::char::is_combining_mark;
use words::{KEYWORDS, READING_WORDS};

/// A longer heading is no name.
const MOST_WORDS_IN_A_NAME: usize = 6;

#[derive(Default)]
struct Vocabulary {
    /// With the word's place in its list.
    meanings: HashMap<String, Vec<(&'static str, usize)>>,
    words: HashMap<&'static str, Vec<Folded>>,
}

static ALL: LazyLock<Vocabulary> = LazyLock::new(|| {
    let mut all = Vocabulary::default();
    let lists = KEYWORDS.lines().chain(READING_WORDS.lines());
    for (meaning, list) in lists.filter_map(|line| line.split_once(" = ")) {
        for (rank, word) in list.split(',').map(Folded::new).enumerate() {
            all.meanings.entry(word.as_str().into()).or_default().push((meaning, rank));
            all.words.entry(meaning).or_default().push(word);
        }
    }
    all
});

/// What the words mean, taken together, each with how far down its list they are.
pub fn meanings(words: &str) -> &'static [(&'static str, usize)] {
    ALL.meanings.get(Folded::new(words).as_str()).map_or(&[], Vec::as_slice)
}

pub fn means(words: &str, wanted: &str) -> bool {
    debug_assert!(!words_for(wanted).is_empty());
    meanings(words).iter().any(|(meaning, _)| *meaning == wanted)
}

/// Whether a word with one of these meanings is anywhere in the text.
pub fn mentions(text: &str, meanings: &[&str]) -> bool {
    let text = Folded::new(text);
    let mut words = meanings.iter().flat_map(|meaning| words_for(meaning));
    words.any(|word| text.as_str().contains(word.as_str()) && text.holds(word))
}

pub fn begins_with(text: &str, meaning: &str) -> bool {
    let text = Folded::new(text);
    let mut rests =
        words_for(meaning).iter().filter_map(|it| text.as_str().strip_prefix(it.as_str()));
    rests.any(|rest| !rest.starts_with(|c: char| c.is_ascii_alphabetic()))
}

/// Without numbers, ornaments, or words such as "the" and "important".
pub fn gist(words: &str) -> String {
    let mut folded = Folded::new(&words.replace(is_ornament, " ")).as_str().to_owned();
    for word in words_for("neutral").iter().filter(|word| word.as_str().contains(is_unspaced)) {
        folded = folded.replace(word.as_str(), " ");
    }
    Vec::from_iter(folded.split_whitespace().filter(|word| !means(word, "neutral"))).join(" ")
}

/// Whether somebody could be called this.
pub fn is_a_name(words: &str) -> bool {
    let gist = gist(words);
    let is_a_heading = ["topic", "name", "text"].iter().any(|meaning| means(&gist, meaning));
    let is_fit = words.contains(char::is_alphabetic) && words.chars().count() <= MAX_NAME;
    is_fit
        && !is_a_heading
        && !is_sentence(words)
        && !words.contains([':', '|', '='])
        && !begins_with(words, "reminder")
}

/// Whether it says or asks something, as a name or a title does not.
pub fn is_sentence(text: &str) -> bool {
    let words = Vec::from_iter(text.split_whitespace());
    let is_plain = |word: &str| !means(word, "neutral") && word.len() > 3;
    let is_lower = |word: &&&str| word.starts_with(char::is_lowercase) && is_plain(word);
    // "Agnes drowned the groom", but not "The woman in white".
    let has_subject =
        matches!(&words[..], [first, second, _, _, ..] if is_plain(first) && is_lower(&second));
    let has_verb = match &words[..] {
        [_, middle @ .., _] => middle.iter().any(|word| means(word, "verb")),
        _ => text.contains(is_unspaced) && (mentions(text, &["verb"]) || has_particle(text)),
    };
    is_closed(text)
        || words.len() > MOST_WORDS_IN_A_NAME
        || words.iter().filter(is_lower).count() > 2
        || has_subject
        || has_verb
        || begins_with(text, "asks") && (words.len() > 2 || text.contains(is_unspaced))
}

/// Whether it ends as a sentence does. "Sam Jr." does not.
pub fn is_closed(text: &str) -> bool {
    let text = text.trim_end_matches(['"', '”', '’', '»', ')', '」', ' ']);
    let last = text.rsplit(' ').next().unwrap_or_default();
    text.ends_with(['?', '!', '…', '。', '？', '！'])
        || text.ends_with('.') && last.len() > 2 && !means(last, "suffix")
}

/// Whether it is of Chinese or Japanese script.
pub fn is_unspaced(c: char) -> bool {
    ('\u{3001}'..='\u{9FFF}').contains(&c)
}

/// "は" or "が" after a noun, and not as a syllable of a name.
fn has_particle(text: &str) -> bool {
    let is_noun = |c| ('\u{30A0}'..='\u{9FFF}').contains(&c);
    text.chars().zip(text.chars().skip(1)).any(|(before, c)| is_noun(before) && "はが".contains(c))
}

fn is_ornament(c: char) -> bool {
    !c.is_alphabetic() && !is_combining_mark(c) && !"'’".contains(c)
}

fn words_for(meaning: &str) -> &'static [Folded] {
    debug_assert!(ALL.words.contains_key(meaning), "no list is called {meaning}");
    ALL.words.get(meaning).map_or(&[], Vec::as_slice)
}
