//! The idea decks in `public/decks/`: a `[name]` line starts a deck, and each line is a card.

use serde::{Deserialize, Serialize};

/// The genres that have decks of their own, with their files. Any other uses [`GENERAL`].
pub const GENRES: [(&str, &str); 7] = [
    ("Fantasy", "genres/fantasy"),
    ("Space opera", "genres/space-opera"),
    ("Noir", "genres/noir"),
    ("Horror", "genres/horror"),
    ("Western", "genres/western"),
    ("Superheroes", "genres/superheroes"),
    ("High seas", "genres/high-seas"),
];
pub const GENERAL: &str = "genres/general";

/// Stands for another player's character in a relationship card.
pub const OTHER_PC: &str = "{pc}";

/// The deck file for a genre as the table wrote it: "cosy horror" is horror.
pub fn file_for(genre: &str) -> &'static str {
    let genre = genre.to_ascii_lowercase();
    let known = GENRES.iter().find(|(name, _)| genre.contains(&name.to_ascii_lowercase()));
    known.map_or(GENERAL, |(_, file)| file)
}

/// The cards of one deck in a file.
pub fn cards<'a>(file: &'a str, deck: &str) -> Vec<&'a str> {
    let header = format!("[{deck}]");
    let lines = file.lines().map(str::trim).skip_while(|line| *line != header).skip(1);
    let lines = lines.take_while(|line| !line.starts_with('['));
    lines.filter(|line| !line.is_empty() && !line.starts_with('#')).collect()
}

/// The parts of a card that has several, such as an absolute and its niche.
pub fn parts<const N: usize>(card: &str) -> [&str; N] {
    let mut parts = card.split('|').map(str::trim);
    std::array::from_fn(|_| parts.next().unwrap_or_default())
}

/// Which cards of a deck have been drawn, so that none repeats until all have had a turn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Discards(Vec<usize>);

impl Discards {
    pub fn draw<'a>(&mut self, cards: &[&'a str], random: usize) -> Option<&'a str> {
        let mut left: Vec<usize> = (0..cards.len()).filter(|at| !self.0.contains(at)).collect();
        if left.is_empty() {
            // The fresh deck does not begin with the card that the old one ended on.
            let last = self.0.pop().filter(|_| cards.len() > 1);
            self.0.clear();
            left = (0..cards.len()).filter(|at| Some(*at) != last).collect();
        }
        let drawn = left[random.checked_rem(left.len())?];
        self.0.push(drawn);
        Some(cards[drawn])
    }
}
