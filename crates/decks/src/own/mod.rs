//! The table's own decks: cards that it has added to ours, those of ours that it has hidden, and
//! genres of its own. `docs/decks.md` is the manual.

mod card;
mod genre;
mod hiding;
mod parsing;
mod writing;

use std::collections::HashSet;

use engine::{Folded, Look, require};
pub use genre::Genre;
use reading::file::{MAX_FILE_BYTES, ParseError};

use crate::Deck;

const VERSION: u64 = 1;
/// Added and hidden together.
const MAX_CARDS: usize = 2_000;
const MAX_GENRES: usize = 20;

/// A set of entries, in the order in which they came. The same type is a change to them, which
/// [`Self::with`] adds and [`Self::without`] takes out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnDecks(Vec<Entry>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Entry {
    /// A genre of the table's own, which may have no cards yet.
    Genre(Genre),
    /// Of such a genre.
    Cover(Genre, Look),
    Added(Pile, String),
    /// One of ours, by its words.
    Hidden(Pile, String),
    AllHidden(Pile),
    /// In one genre, although it is hidden in every genre, or in the one that fills in for this.
    Shown(Pile, String),
    AllShown(Pile),
}

/// One deck, as one genre has it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pile {
    pub genre: Genre,
    pub deck: Deck,
}

impl Pile {
    pub fn new(genre: Genre, deck: Deck) -> Self {
        Self { genre: if deck.goes_by_genre() { genre } else { Genre::Every }, deck }
    }

    /// Where ours are.
    pub fn file(&self) -> &'static str {
        if self.deck.goes_by_genre() { self.genre.file() } else { self.deck.file }
    }

    /// Whether what is done to this one is done to the other.
    fn reaches(&self, other: &Self) -> bool {
        self.deck == other.deck && (self.genre == Genre::Every || self.genre == other.genre)
    }
}

impl Entry {
    fn pile(&self) -> Option<&Pile> {
        match self {
            Self::Genre(_) | Self::Cover(..) => None,
            Self::Added(pile, _) | Self::Hidden(pile, _) | Self::Shown(pile, _) => Some(pile),
            Self::AllHidden(pile) | Self::AllShown(pile) => Some(pile),
        }
    }

    fn genre(&self) -> &Genre {
        match self {
            Self::Genre(genre) | Self::Cover(genre, _) => genre,
            Self::Added(pile, _) | Self::Hidden(pile, _) | Self::Shown(pile, _) => &pile.genre,
            Self::AllHidden(pile) | Self::AllShown(pile) => &pile.genre,
        }
    }
}

/// An entry that is there twice counts once, and one for a new genre brings that genre with it.
/// Of two covers for a genre, the later stands.
impl FromIterator<Entry> for OwnDecks {
    fn from_iter<T: IntoIterator<Item = Entry>>(entries: T) -> Self {
        let with_genre = |entry: Entry| {
            let genre = entry.genre().is_own().then(|| Entry::Genre(entry.genre().clone()));
            genre.into_iter().chain([entry])
        };
        let mut seen = HashSet::new();
        let mut kept = Vec::new();
        for entry in entries.into_iter().flat_map(with_genre) {
            if let Entry::Cover(genre, _) = &entry {
                kept.retain(|it| !matches!(it, Entry::Cover(other, _) if other == genre));
            }
            let is_new = matches!(entry, Entry::Cover(..)) || seen.insert(entry.clone());
            if is_new && (entry.pile().is_some() || entry.genre().is_own()) {
                kept.push(entry);
            }
        }
        Self(kept)
    }
}

impl IntoIterator for OwnDecks {
    type Item = Entry;
    type IntoIter = std::vec::IntoIter<Entry>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl OwnDecks {
    /// One entry without its genre, as something to add or to take out.
    pub fn of(entry: Entry) -> Self {
        Self(vec![entry])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn has(&self, entry: &Entry) -> bool {
        self.0.contains(entry)
    }

    /// Both together, unless that is past a limit.
    pub fn with(&self, other: &Self) -> Result<Self, ParseError> {
        Self::from_iter(self.0.iter().chain(&other.0).cloned()).checked()
    }

    /// A genre stays for as long as it has a card.
    pub fn without(&self, other: &Self) -> Self {
        let unwanted = HashSet::<&Entry>::from_iter(&other.0);
        self.0.iter().filter(|entry| !unwanted.contains(entry)).cloned().collect()
    }

    /// What the other has that this lacks, or why there is nothing.
    pub fn news_in(&self, other: &Self) -> Result<Self, ParseError> {
        require!(!other.is_empty(), ParseError(words::no_words().into()));
        let held = HashSet::<&Entry>::from_iter(&self.0);
        let is_new = |entry: &&Entry| match entry {
            Entry::Cover(genre, _) => self.cover_of(genre).is_none(),
            entry => !held.contains(entry),
        };
        let new = Vec::from_iter(other.0.iter().filter(is_new).cloned());
        require!(!new.is_empty(), ParseError(words::playset_has_card().into()));
        Ok(Self(new))
    }

    /// With new cards in the place of one, or after the rest if that has gone.
    pub fn replacing(&self, old: &Entry, new: &Self) -> Result<Self, ParseError> {
        require!(!new.is_empty(), ParseError(words::no_words().into()));
        let at = self.0.iter().position(|entry| entry == old).unwrap_or(self.0.len());
        let entries = self.0.iter().take(at).chain(&new.0).chain(self.0.iter().skip(at + 1));
        Self::from_iter(entries.cloned()).checked()
    }

    /// The table's own, by name.
    pub fn genres(&self) -> Vec<Genre> {
        let named = self.0.iter().filter(|entry| matches!(entry, Entry::Genre(_)));
        let mut genres = Vec::from_iter(named.map(|entry| entry.genre().clone()));
        genres.sort();
        genres
    }

    /// Ours, and then those.
    pub fn all_genres(&self) -> Vec<Genre> {
        Genre::ours().chain(self.genres()).collect()
    }

    /// The genre that a story's is, as the table wrote that: "Victorian steampunk" is steampunk.
    pub fn genre_for(&self, written: &str) -> Genre {
        let folded = Folded::new(written);
        let named =
            self.all_genres().into_iter().filter(|it| folded.holds(&Folded::new(it.name())));
        named
            .max_by_key(|it| (it.is_own() || Folded::new(it.name()) == folded, it.name().len()))
            .filter(Genre::is_own)
            .unwrap_or_else(|| Genre::ours_for(written))
    }

    /// The one that the table has picked for the genre of a story, if it has.
    pub fn own_cover(&self, written: &str) -> Option<Look> {
        self.cover_of(&self.genre_for(written))
    }

    /// That, or else the nearest of ours.
    pub fn cover(&self, written: &str) -> Look {
        self.own_cover(written).unwrap_or_else(|| crate::cover_for(written))
    }

    fn cover_of(&self, genre: &Genre) -> Option<Look> {
        self.0.iter().find_map(|entry| match entry {
            Entry::Cover(of, cover) if of == genre => Some(*cover),
            _ => None,
        })
    }

    /// A genre, with all that is in it.
    pub fn of_genre(&self, genre: &Genre) -> Self {
        self.0.iter().filter(|entry| entry.genre() == genre).cloned().collect()
    }

    /// All that a game would draw on, in this genre.
    pub fn for_game(&self, game: &str, genre: &str) -> Self {
        let genres = [Genre::Every, self.genre_for(genre)];
        let counts = |entry: &&Entry| {
            genres.contains(entry.genre()) && entry.pile().is_none_or(|it| it.deck.game() == game)
        };
        self.0.iter().filter(counts).cloned().collect()
    }

    pub fn added<'a>(&'a self, pile: &'a Pile) -> impl Iterator<Item = &'a String> {
        self.0.iter().filter_map(move |entry| match entry {
            Entry::Added(to, card) if to == pile => Some(card),
            _ => None,
        })
    }

    /// What there is to draw from, given the text of the pile's file: ours, and the table's own.
    pub fn cards(&self, pile: &Pile, file: &str) -> (Vec<String>, Vec<String>) {
        let own = Vec::from_iter(self.0.iter().filter_map(|entry| match entry {
            Entry::Added(to, card) if to.reaches(pile) => Some(card.clone()),
            _ => None,
        }));
        let mut ours = if self.hides(pile, None) { Vec::new() } else { pile.deck.cards(file) };
        ours.retain(|card| !own.contains(card) && !self.hides(pile, Some(card)));
        (ours, own)
    }

    /// The words that a pile is to hide and that no card in its file has.
    pub fn idle_hides(&self, pile: &Pile, file: &str) -> Vec<String> {
        let ours = Vec::from_iter(pile.deck.cards(file).iter().map(|card| Folded::new(card)));
        let if_idle = |entry: &Entry| match entry {
            Entry::Hidden(from, words) if from == pile && !ours.contains(&Folded::new(words)) => {
                Some(words.clone())
            }
            _ => None,
        };
        self.0.iter().filter_map(if_idle).collect()
    }

    /// A line for each genre and each pile, as a preview lists them.
    pub fn contents(&self) -> Vec<String> {
        let lines = |pile: Pile| {
            let name = match &pile.genre {
                Genre::Every => pile.deck.label(),
                genre => words::card_heading(genre.name(), pile.deck.label()),
            };
            let is_hidden = |it: &&Entry| matches!(it, Entry::Hidden(from, _) if *from == pile);
            let added = self.added(&pile).count();
            let hidden = self.0.iter().filter(is_hidden).count();
            let is_shown =
                |it: &Entry| matches!(it, Entry::Shown(to, _) | Entry::AllShown(to) if *to == pile);
            let showing = self.0.iter().any(is_shown).then(|| words::pile_shows(&name));
            let hiding = match self.has(&Entry::AllHidden(pile)) {
                true => Some(words::pile_hides_all(&name)),
                false => (hidden > 0).then(|| words::pile_hides(&name, hidden)),
            };
            (added > 0)
                .then(|| words::pile_adds(name, added))
                .into_iter()
                .chain(hiding)
                .chain(showing)
        };
        // A cover alone is news of its genre.
        let named = Self::from_iter(self.0.iter().filter(|it| it.pile().is_none()).cloned());
        let genres =
            named.genres().into_iter().map(|it| words::labelled(words::genre(), it.name()));
        genres.chain(self.piles().into_iter().flat_map(lines)).collect()
    }

    /// Those that have an entry, in the order of a file.
    pub fn piles(&self) -> Vec<Pile> {
        let piles = HashSet::<&Pile>::from_iter(self.0.iter().filter_map(Entry::pile));
        let mut piles = Vec::from_iter(piles.into_iter().cloned());
        let place = |pile: &Pile| Deck::all().position(|deck| deck == pile.deck);
        piles.sort_by_key(|pile| (pile.deck.goes_by_genre(), pile.genre.clone(), place(pile)));
        piles
    }

    fn checked(self) -> Result<Self, ParseError> {
        let cards = self.0.iter().filter_map(Entry::pile).count();
        let fits = self.genres().len() <= MAX_GENRES && cards <= MAX_CARDS;
        require!(fits && self.text().len() <= MAX_FILE_BYTES, too_much());
        Ok(self)
    }
}

fn too_much() -> ParseError {
    ParseError(words::decks_full(MAX_CARDS, MAX_GENRES))
}
