//! Comparing words whatever their case, accents or apostrophes.

use unicode_normalization::char::is_combining_mark;

use super::text::is_ignorable;

/// Two texts this alike, from 0 to 1, are nearly the same.
const TYPO: f64 = 0.75;
/// A shorter word than this is too common to stand for a subject.
const SHORTEST_KEYWORD: usize = 4;
/// Thai, and the scripts of East Asia after it, put no spaces between words.
const FIRST_UNSPACED: char = '\u{E00}';
const COMMON_WORDS: &str =
    "ABOUT ANYTHING BEEN FROM HAVE INTO PLEASE THAT THEIR THEM THERE THEY THIS WHAT WHEN WITH";

/// A text's words, in capitals and without accents or punctuation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Folded(String);

impl Folded {
    pub fn new(text: &str) -> Self {
        let is_seen = |c: &char| !is_ignorable(*c) && !"'‘’ʼ`´".contains(*c);
        // The marks that voice a kana make another letter, and are no accent: バス is not パス.
        let is_accent = |c: char| is_combining_mark(c) && !matches!(c, '\u{3099}' | '\u{309A}');
        let mut plain = decomposed(text.chars().filter(is_seen).collect());
        plain.retain(|c| !is_accent(c));
        let is_gap = |c: char| {
            c.is_whitespace() || c.is_ascii_punctuation() || "“”„«»…–—¿¡、。「」".contains(c)
        };
        // Upper case, because that is where ß becomes ss and the two sigmas become one.
        let words = plain.split(is_gap).filter(|word| !word.is_empty()).map(str::to_uppercase);
        Self(words.collect::<Vec<_>>().join(" "))
    }

    /// Whether two texts differ in nothing but case, accents and punctuation. The sign of a number
    /// is no punctuation, and the vowel marks of Hindi or Thai are no accents.
    pub fn says_the_same(one: &str, other: &str) -> bool {
        let meaningful_marks = |text: &str| {
            let is_sign = |at: usize, c: char| {
                "+-−".contains(c) && text[at + c.len_utf8()..].starts_with(char::is_numeric)
            };
            let is_vowel = |c: char| is_combining_mark(c) && ('\u{900}'..'\u{1100}').contains(&c);
            let marks = text.char_indices().filter(|(at, c)| is_sign(*at, *c) || is_vowel(*c));
            String::from_iter(marks.map(|(_, c)| c))
        };
        Self::new(one) == Self::new(other) && meaningful_marks(one) == meaningful_marks(other)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// As a search: whether each of these words is somewhere in the text.
    pub fn finds(&self, text: &str) -> bool {
        self.0.is_empty() || {
            let text = Self::new(text);
            self.words().all(|word| text.0.contains(word))
        }
    }

    /// The same, but a number must be there whole, so 2 does not find 2026.
    pub fn finds_with_whole_numbers(&self, text: &str) -> bool {
        let text = Self::new(text);
        self.words().all(|word| match word.bytes().all(|byte| byte.is_ascii_digit()) {
            true => text.0.split(|c: char| !c.is_ascii_digit()).any(|number| number == word),
            false => text.0.contains(word),
        })
    }

    /// Whether the phrase is among these words. "Al" is not in "Always", but 蜘蛛 is in 大蜘蛛.
    pub fn holds(&self, phrase: &Self) -> bool {
        !phrase.0.is_empty() && self.phrases(phrase.0.len()).any(|it| it == phrase.0)
    }

    /// Every stretch of this many bytes that neither begins nor ends in the middle of a word.
    pub fn phrases(&self, length: usize) -> impl Iterator<Item = &str> {
        let joins = |letter: char| letter.is_alphanumeric() && letter < FIRST_UNSPACED;
        self.0.char_indices().filter_map(move |(at, _)| {
            let (before, rest) = self.0.split_at(at);
            let (phrase, after) = rest.split_at_checked(length)?;
            (!before.ends_with(joins) && !after.starts_with(joins)).then_some(phrase)
        })
    }

    /// Whether this holds a subject, or a word that begins as one of its longer words does.
    pub fn touches_on(&self, subject: &Self) -> bool {
        let is_common = |word: &&str| COMMON_WORDS.split(' ').any(|common| common == *word);
        let stems = subject.words().filter(|word| !is_common(word));
        self.holds(subject)
            || stems
                .map(|word| word.strip_suffix('S').unwrap_or(word))
                .filter(|stem| stem.chars().count() >= SHORTEST_KEYWORD)
                .any(|stem| self.words().any(|word| word.starts_with(stem)))
    }

    pub fn touches_on_any(&self, subjects: &[Self]) -> bool {
        subjects.iter().any(|subject| self.touches_on(subject))
    }

    /// Whether someone who objects to the other might well object to this.
    pub fn is_near(&self, other: &Self) -> bool {
        self.touches_on(other) || self.is_nearly(other)
    }

    /// Whether the two differ by little more than a slip of the finger.
    pub fn is_nearly(&self, other: &Self) -> bool {
        let lengths = [self.0.len(), other.0.len()];
        let could_be_typo = lengths[0].abs_diff(lengths[1]) * 4 <= lengths[0].max(lengths[1]);
        could_be_typo && strsim::normalized_levenshtein(&self.0, &other.0) >= TYPO
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.0.split_whitespace()
    }
}

/// In Unicode's form KD.
#[cfg(not(target_arch = "wasm32"))]
fn decomposed(text: String) -> String {
    unicode_normalization::UnicodeNormalization::nfkd(text.as_str()).collect()
}

/// The browser has the tables already, and they are a large part of a download.
#[cfg(target_arch = "wasm32")]
fn decomposed(text: String) -> String {
    if text.is_ascii() { text } else { js_sys::JsString::from(text).normalize("NFKD").into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_finds_part_of_a_number_unless_it_wants_them_whole() {
        assert!(Folded::new("0770").finds("Ring 07700900123"));
        let finds = |search, text| Folded::new(search).finds_with_whole_numbers(text);
        assert!(finds("sho 2", "Show 2, 31 Dec 2026") && finds("2026", "31.12.2026"));
        assert!(!finds("Show 2", "Show 3, 31 Dec 2026"));
    }

    #[test]
    fn a_near_match_is_the_same_but_for_case_accents_marks_or_a_slip() {
        let table = "Spiders           | spiders            | true
         Spiders           | Spiders!           | true
         Spiders           | Full of Spiders    | true
         Spiders           | A spider’s web     | true
         Spiders           | Spidrs             | true
         Caf\u{E9}         | Cafe\u{301}        | true
         Straße            | STRASSE            | true
         蜘蛛              | 大蜘蛛の巣         | true
         Al                | Always late        | false
         Spiders           | Riders of the dawn | false
         Dreams about fire | Lies about his age | false";
        for row in table.lines() {
            let cells = Vec::from_iter(row.split('|').map(str::trim));
            let [struck, other, is_near] = cells[..] else { panic!("{row}") };
            assert_eq!(
                Folded::new(other).is_near(&Folded::new(struck)).to_string(),
                is_near,
                "{other}"
            );
        }
        assert!(Folded::new("zoe nobody’s").finds("Nobody's friend but Zoë"));
    }

    #[test]
    fn a_word_is_not_held_by_a_longer_one_in_any_script_that_has_spaces() {
        let holds = |text, phrase| Folded::new(text).holds(&Folded::new(phrase));
        assert_eq!(
            [holds("январь", "Ян"), holds("это Ян", "Ян"), holds("大蜘蛛", "蜘蛛")],
            [false, true, true]
        );
    }
}
