//! Decks as text.

use engine::Folded;
use reading::file::DECKS_MARK;

use super::{Entry, Genre, OwnDecks, Pile, VERSION, card::is_plain_card, parsing::ALL};

impl OwnDecks {
    /// The text of their file.
    pub fn text(&self) -> String {
        let mut sections = vec![format!("{DECKS_MARK} {VERSION}]")];
        let piles = self.piles();
        let mut current = None;
        for pile in &piles {
            if pile.deck.goes_by_genre() && current.replace(&pile.genre) != Some(&pile.genre) {
                sections.push(self.genre_section(&pile.genre));
            }
            sections.extend(self.sections(pile));
        }
        let is_bare = |genre: &&Genre| piles.iter().all(|pile| pile.genre != **genre);
        sections
            .extend(self.genres().iter().filter(is_bare).map(|genre| self.genre_section(genre)));
        sections.join("\n\n") + "\n"
    }

    /// Each genre and each pile as a file of its own, under a name that depends on nothing else.
    pub fn pieces(&self) -> Vec<(String, String)> {
        let genre = |genre: Genre| {
            let entries = self.of_genre(&genre).into_iter().filter(|entry| entry.pile().is_none());
            (key(&genre), Self::from_iter(entries).text())
        };
        let pile = |pile: Pile| {
            let entries = self.0.iter().filter(|entry| entry.pile() == Some(&pile));
            (pile.key(), Self::from_iter(entries.cloned()).text())
        };
        self.genres().into_iter().map(genre).chain(self.piles().into_iter().map(pile)).collect()
    }

    fn genre_section(&self, genre: &Genre) -> String {
        let cover = self.cover_of(genre).map(|cover| format!("\n\n[genre cover]\n{cover}"));
        format!("[genre]{}{}", lines(genre.in_file()), cover.unwrap_or_default())
    }

    fn sections(&self, pile: &Pile) -> impl Iterator<Item = String> {
        let [mut added, mut hidden, mut shown] = <[String; 3]>::default();
        for entry in self.0.iter().filter(|entry| entry.pile() == Some(pile)) {
            match entry {
                Entry::Added(_, card) => added += &lines(card),
                Entry::Hidden(_, card) => hidden += &lines(card),
                Entry::AllHidden(_) => hidden += &lines(ALL),
                Entry::Shown(_, card) => shown += &lines(card),
                Entry::AllShown(_) => shown += &lines(ALL),
                Entry::Genre(_) | Entry::Cover(..) => {}
            }
        }
        let name = pile.deck.heading();
        let sections = [("", added), ("hide ", hidden), ("show ", shown)]
            .into_iter()
            .filter(|(_, it)| !it.is_empty());
        sections.map(move |(verb, cards)| format!("[{verb}{name}]{cards}"))
    }
}

impl Pile {
    /// Tells it from every other, in any language.
    pub fn key(&self) -> String {
        format!("{}/{}", key(&self.genre), self.deck.heading())
    }

    /// One of its cards, as it is typed.
    pub fn as_typed(card: &str) -> String {
        lines(card).trim_start().into()
    }
}

fn key(genre: &Genre) -> String {
    Folded::new(genre.in_file()).as_str().into()
}

/// Each after a line break.
fn lines(card: &str) -> String {
    let escape = |line| if is_plain_card(line) { "" } else { "\\" };
    card.lines().flat_map(|line| ["\n", escape(line), line]).collect()
}
