//! Which language is being spoken.

use std::cell::Cell;

use super::{LANGUAGES, MESSAGES, marks};

thread_local! {
    static ENGLISH: &'static Language = Language::new("en", Vec::new(), Box::new(English));
    static SPOKEN: Cell<&'static Language> = Cell::new(Language::english());
}

/// Once loaded, it lives as long as the app, so that a plain message can be a `&'static str`.
pub struct Language {
    pub tag: &'static str,
    /// Empty for English, whose text is in each message's function.
    messages: Vec<&'static str>,
    pub(super) grammar: Box<dyn Grammar>,
}

/// What a catalogue cannot say. A browser knows it for every language.
pub trait Grammar: Send + Sync {
    /// As CLDR names it: "one", "few", "other".
    fn plural_category(&self, number: u64) -> String;

    /// `None` leaves it to the catalogue's `list-` messages.
    fn list(&self, _items: &[String], _joint: Joint) -> Option<String> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    And,
    Or,
}

struct English;

impl Grammar for English {
    fn plural_category(&self, number: u64) -> String {
        if number == 1 { "one" } else { "other" }.into()
    }
}

impl Language {
    pub fn english() -> &'static Self {
        ENGLISH.with(|english| *english)
    }

    /// `None` unless the text is a whole catalogue, of this build.
    pub fn load(
        tag: &'static str,
        packed: String,
        grammar: Box<dyn Grammar>,
    ) -> Option<&'static Self> {
        let is_whole =
            packed.starts_with(marks::START) && packed.matches(marks::MESSAGE).count() == MESSAGES;
        is_whole.then(|| {
            let messages = packed.leak()[marks::START.len()..].split(marks::MESSAGE);
            Self::new(tag, messages.collect(), grammar)
        })
    }

    pub fn is_english(&self) -> bool {
        self.tag == Self::english().tag
    }

    fn new(
        tag: &'static str,
        messages: Vec<&'static str>,
        grammar: Box<dyn Grammar>,
    ) -> &'static Self {
        Box::leak(Box::new(Self { tag, messages, grammar }))
    }
}

pub fn spoken() -> &'static Language {
    SPOKEN.get()
}

pub fn speak(language: &'static Language) {
    SPOKEN.set(language);
}

/// Speaks another language for a moment, as for a phone that has its own.
pub fn speaking<T>(language: &'static Language, say: impl FnOnce() -> T) -> T {
    let before = SPOKEN.replace(language);
    let said = say();
    SPOKEN.set(before);
    said
}

/// For the little that the first release's saves keep as sentences.
pub fn in_english<T>(say: impl FnOnce() -> T) -> T {
    speaking(Language::english(), say)
}

/// Ours for the first of these that we have: "fr-CA" is "fr".
pub fn best_tag(wanted: &[String]) -> &'static str {
    let ours = |tag: &str| {
        LANGUAGES.iter().map(|(ours, _)| *ours).find(|ours| ours.eq_ignore_ascii_case(tag))
    };
    let best = wanted.iter().find_map(|tag| ours(tag).or_else(|| ours(tag.split('-').next()?)));
    best.unwrap_or(Language::english().tag)
}

pub(super) fn message(number: usize, english: &'static str) -> &'static str {
    spoken().messages.get(number).copied().filter(|it| !it.is_empty()).unwrap_or(english)
}
