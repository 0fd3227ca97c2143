//! The short names that a table says aloud, by the words in each language's `naming.txt`.

use std::sync::LazyLock;

use words::NAMING_WORDS;

use crate::Folded;

/// A name of no more characters than this is short already.
const SHORT_ENOUGH: usize = 10;

static TITLES: LazyLock<Vec<Folded>> = LazyLock::new(|| listed("title").map(Folded::new).collect());

/// Its first word that is no title or initial.
pub fn shortened(name: &str) -> &str {
    if name.chars().count() <= SHORT_ENOUGH {
        return name;
    }
    let is_given = |word: &&str| {
        let word = Folded::new(word);
        word.as_str().chars().count() > 1 && !TITLES.contains(&word)
    };
    let mut words =
        name.split([' ', '\u{3000}', '・']).map(|word| word.trim_matches([',', '“', '”', '"']));
    words.find(is_given).unwrap_or(name)
}

/// The words that any language has for this.
pub fn listed(meaning: &str) -> impl Iterator<Item = &'static str> {
    let lists = NAMING_WORDS.lines().filter_map(|line| line.split_once(" = "));
    lists.filter(move |(it, _)| *it == meaning).flat_map(|(_, words)| words.split(", "))
}
