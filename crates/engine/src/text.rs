use std::{fmt, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::require;

pub const MAX_NAME: usize = 80;
pub const MAX_TEXT: usize = 2_000;

/// What a save has in the place of words that were erased, in any language.
pub(crate) const STRUCK: &str = "[struck]";

/// Something that a player wrote, without its outer spaces.
///
/// Once struck it reads as `[struck]` to everything but the rules and the save, so no screen,
/// log or keepsake has to remember to hide it.
#[derive(Clone, Debug)]
pub struct Text(Arc<Inner>);

/// Behind one pointer, since moves and states are mostly text and are copied often.
#[derive(Clone, Debug)]
struct Inner {
    words: Box<str>,
    struck: bool,
    /// A hash of how it begins, without case. It tells a thousand niches apart at a glance.
    print: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", words::too_long(*.length, *.limit))]
pub struct TooLong {
    pub length: usize,
    pub limit: usize,
}

/// Data with players' writing in it.
pub trait Written {
    fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text));

    fn texts(&self) -> Vec<Text>
    where
        Self: Clone,
    {
        let mut texts = Vec::new();
        self.clone().each_text(&mut |text| texts.push(text.clone()));
        texts
    }
}

impl Text {
    pub fn as_str(&self) -> &str {
        if self.is_struck() { words::struck_text() } else { &self.0.words }
    }

    pub fn is_empty(&self) -> bool {
        self.0.words.is_empty()
    }

    pub fn is_struck(&self) -> bool {
        self.0.struck || self.unmasked() == STRUCK
    }

    /// The text, unless it is empty or struck.
    pub fn legible(&self) -> Option<&str> {
        (!self.is_empty() && !self.is_struck()).then_some(&self.0.words)
    }

    pub fn or<'a>(&'a self, fallback: &'a str) -> &'a str {
        if self.is_empty() { fallback } else { self.as_str() }
    }

    /// Equal but for case. Erased texts match nothing, for they may have differed.
    pub fn matches(&self, other: &Self) -> bool {
        self.0.print == other.0.print
            && &*self.0.words != STRUCK
            && folded(&self.0.words).eq(folded(&other.0.words))
    }

    /// Whether the other's words are among these, whatever their case.
    pub fn mentions(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|text| String::from_iter(folded(text.as_str())));
        ours.contains(&theirs)
    }

    pub fn check_as_name(&self) -> Result<(), TooLong> {
        self.check_length(MAX_NAME)
    }

    pub fn check(&self) -> Result<(), TooLong> {
        self.check_length(MAX_TEXT)
    }

    pub fn check_length(&self, limit: usize) -> Result<(), TooLong> {
        let length = self.0.words.chars().count();
        require!(length <= limit, TooLong { length, limit });
        Ok(())
    }

    /// Whether there is anything to see: not only spaces, fillers and other invisible characters.
    pub fn is_visible(&self) -> bool {
        !self.0.words.chars().all(|c| c.is_whitespace() || c.is_control() || is_ignorable(c))
    }

    /// A seat's name. A namesake of someone earlier in the list is "Sam (2)".
    pub fn told_apart<'a, Seat: PartialEq>(
        seat: Seat,
        names: impl Iterator<Item = (Seat, &'a Self)> + Clone,
    ) -> Self {
        let Some((_, name)) = names.clone().find(|(other, _)| *other == seat) else {
            return Self::default();
        };
        let earlier = names.take_while(|(other, _)| *other != seat);
        match earlier.filter(|(_, other)| other.matches(name)).count() {
            namesakes @ 1.. if name.legible().is_some() => {
                format!("{name} ({})", namesakes + 1).into()
            }
            _ => name.clone(),
        }
    }

    /// The words, even if they are struck. Only for working out what a strike hides.
    pub fn unmasked(&self) -> &str {
        &self.0.words
    }

    /// Whether it has no words, even under a strike: it is empty, or was erased from a sent copy.
    pub fn is_blank(&self) -> bool {
        self.is_empty() || self.unmasked() == STRUCK
    }

    /// Hides the words from view if they are among `struck`.
    pub fn strike_if_in(&mut self, struck: &[Text]) {
        let struck = !self.is_empty() && struck.contains(self);
        if struck != self.0.struck {
            Arc::make_mut(&mut self.0).struck = struck;
        }
    }

    /// Forgets struck words altogether, for a copy that leaves the table.
    pub fn erase_if_struck(&mut self) {
        if self.is_struck() {
            *self = STRUCK.into();
        }
    }
}

/// Unicode's default-ignorable characters, and the blank Braille pattern.
pub(super) fn is_ignorable(c: char) -> bool {
    matches!(c,
        '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{17B4}' | '\u{17B5}'
        | '\u{180B}'..='\u{180F}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{206F}' | '\u{2800}' | '\u{3164}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}'
        | '\u{FFA0}' | '\u{1D173}'..='\u{1D17A}' | '\u{E0000}'..='\u{E0FFF}')
}

fn folded(words: &str) -> impl Iterator<Item = char> {
    words.chars().flat_map(char::to_lowercase)
}

impl From<&str> for Text {
    fn from(words: &str) -> Self {
        let words = words.trim();
        let mix = |hash: u32, c: char| (hash ^ u32::from(c)).wrapping_mul(0x0100_0193);
        let print = folded(words).take(MAX_NAME).fold(0, mix);
        Self(Arc::new(Inner { words: words.into(), struck: false, print }))
    }
}

impl Written for Text {
    fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text)) {
        visit(self);
    }
}

impl<T: Written> Written for Vec<T> {
    fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text)) {
        self.iter_mut().for_each(|item| item.each_text(visit));
    }
}

impl Written for () {
    fn each_text(&mut self, _: &mut dyn FnMut(&mut Text)) {}
}

impl Default for Text {
    fn default() -> Self {
        "".into()
    }
}

impl From<String> for Text {
    fn from(words: String) -> Self {
        words.as_str().into()
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.0.words == other.0.words
    }
}

impl Eq for Text {}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.words)
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_mentions_another_whatever_its_case() {
        let text = Text::from("Owes the Harbour Guild");
        assert!(text.mentions(&Text::from("harbour guild")));
        assert!(!text.mentions(&Text::from("harbour master")));
    }
}
