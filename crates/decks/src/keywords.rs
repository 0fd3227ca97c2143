//! The words that a deck or a genre may be called in any of our languages, from each `keywords.txt`.
//! They are all known at once, so that what is read never depends on what is being spoken.

use std::sync::LazyLock;

use engine::Folded;
use words::KEYWORDS;

pub(crate) struct Keyword {
    pub folded: Folded,
    english: Folded,
}

static ALL: LazyLock<Vec<Keyword>> = LazyLock::new(|| {
    let line = |(english, words): (&'static str, &'static str)| {
        let words = words.split(',').map(str::trim).filter(|word| !word.is_empty());
        words.map(|written| Keyword { folded: Folded::new(written), english: Folded::new(english) })
    };
    KEYWORDS.lines().filter_map(|line| line.split_once('=')).flat_map(line).collect()
});

impl Keyword {
    /// What the other languages have for an English one.
    pub fn meaning(english: &str) -> impl Iterator<Item = &'static Self> + Clone + use<> {
        let english = Folded::new(english);
        ALL.iter().filter(move |keyword| keyword.english == english)
    }

    /// The English that these words stand for, or else the words themselves.
    pub fn in_english(words: &Folded) -> &str {
        ALL.iter().find(|it| it.folded == *words).map_or(words, |it| &it.english).as_str()
    }
}
