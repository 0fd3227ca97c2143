//! The idea decks in `public/decks/`: a `[name]` line starts a deck, and each line is a card.
//! `own` has what the table has added to them.

mod keywords;
mod kinds;
mod own;
mod pasted;
mod pattern;

use engine::{Colour, Folded, Look, checksum};
pub use kinds::Deck;
pub use own::{Entry, Genre, OwnDecks, Pile};
pub use pasted::{read_deck, read_decks_file};
pub use pattern::Blank;
use serde::{Deserialize, Serialize};

use self::keywords::Keyword;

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

/// Those of [`GENRES`], in order.
const COVERS: [Look; 7] = [
    Look::new("dragon-head", Colour::Purple),
    Look::new("ringed-planet", Colour::Blue),
    Look::new("fedora", Colour::Grey),
    Look::new("tentacles-skull", Colour::Green),
    Look::new("cactus", Colour::Orange),
    Look::new("luchador", Colour::Red),
    Look::new("galleon", Colour::Teal),
];
const GENERAL_COVER: Look = Look::new("quill-ink", Colour::Sky);

const LINES_TO_A_HEADING: usize = 100;

/// Stands for another player's character in a relationship card.
pub const OTHER_PC: &str = "{pc}";

/// Stands for whoever rolled, in a wording of the table's own.
pub const ROLLER: &str = "{name}";

/// The deck file for a genre as the table wrote it: "cosy horror" is horror.
pub fn file_for(genre: &str) -> &'static str {
    let genre = Folded::new(genre);
    let is_named = |name: &str| {
        genre.as_str().contains(Folded::new(name).as_str())
            || Keyword::meaning(name).any(|it| genre.holds(&it.folded))
    };
    GENRES.iter().find(|(name, _)| is_named(name)).map_or(GENERAL, |(_, file)| file)
}

/// The cover of the nearest genre of ours.
pub fn cover_for(genre: &str) -> Look {
    let file = file_for(genre);
    GENRES.iter().position(|(_, other)| *other == file).map_or(GENERAL_COVER, |at| COVERS[at])
}

/// [`GENRES`], by their names in the language that is spoken.
pub fn genres() -> [(&'static str, &'static str); 7] {
    let names = [
        words::genre_fantasy(),
        words::genre_space_opera(),
        words::genre_noir(),
        words::genre_horror(),
        words::genre_western(),
        words::genre_superheroes(),
        words::genre_high_seas(),
    ];
    std::array::from_fn(|at| (names[at], GENRES[at].1))
}

/// Whether the text is a file of decks, and not, say, a Wi-Fi portal's page.
pub fn is_file(text: &str) -> bool {
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
    let name = first.and_then(|line| line.strip_prefix('[')?.strip_suffix(']'));
    name.is_some_and(|name| name.chars().all(|c| c.is_alphanumeric() || " -_".contains(c)))
}

/// Whether a line near the start of a text is a name in brackets, as in decks that someone has typed.
pub fn has_heading(text: &str) -> bool {
    let lines = text.trim_start_matches('\u{FEFF}').split(['\n', '\r']).take(LINES_TO_A_HEADING);
    lines.filter_map(heading).any(|name| name.starts_with(char::is_alphabetic))
}

/// What is between the brackets, if the line is one that starts a deck.
pub fn heading(line: &str) -> Option<&str> {
    let name = line.trim().strip_prefix(['[', '［'])?.strip_suffix([']', '］'])?;
    (!name.contains(['[', ']'])).then_some(name.trim())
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

/// Which cards of a deck have been drawn, so that none repeats until all have had a turn. Each is
/// known by a checksum of its words, since cards can be added and hidden round it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Discards(Vec<u32>);

impl Discards {
    /// It passes over any card that touches on one of the subjects. The last few, which are
    /// `favoured`, have their turns first.
    pub fn draw<'a>(
        &mut self,
        cards: &[&'a str],
        subjects: &[Folded],
        favoured: usize,
        random: usize,
    ) -> Option<&'a str> {
        let marks = Vec::from_iter(cards.iter().map(checksum));
        // Earlier releases stored positions.
        for drawn in &mut self.0 {
            *drawn = marks.get(*drawn as usize).copied().unwrap_or(*drawn);
        }
        let is_fit = |at: &usize| !Folded::new(cards[*at]).touches_on_any(subjects);
        let fit: Vec<usize> = (0..cards.len()).filter(is_fit).collect();
        let mut left: Vec<usize> =
            fit.iter().copied().filter(|at| !self.0.contains(&marks[*at])).collect();
        if left.is_empty() {
            // The fresh deck does not begin with the card that the old one ended on.
            let last = self.0.pop().filter(|last| fit.iter().any(|at| marks[*at] != *last));
            self.0.clear();
            left = fit.into_iter().filter(|at| Some(marks[*at]) != last).collect();
        }
        let is_favoured = |at: &usize| at + favoured >= cards.len();
        if left.iter().any(is_favoured) {
            left.retain(is_favoured);
        }
        let drawn = left[random.checked_rem(left.len())?];
        self.0.push(marks[drawn]);
        Some(cards[drawn])
    }
}
