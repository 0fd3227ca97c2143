//! Decks from clean lines, as the app writes them. What people paste is first made so by `pasted`.

use std::mem::take;

use engine::{Folded, Text, require};
use reading::file::{Header, MAX_FILE_BYTES, ParseError, with_plain_line_ends};

use super::{
    Entry, Genre, OwnDecks, Pile, VERSION,
    card::{card_in, checked, is_comment, plain},
    too_much,
};
use crate::{Deck, heading, keywords::Keyword};

/// The one card of a `[hide …]` or a `[show …]` that stands for them all.
pub(super) const ALL: &str = "*";
const QUOTED_CHARACTERS: usize = 40;

/// A line, and its number.
type Line = (String, usize);

impl OwnDecks {
    pub fn read(file: &str) -> Result<Self, ParseError> {
        Self::of_lines(&Self::lines_of(file))
    }

    /// If a file has our first line, anything before that is passed over.
    pub fn lines_of(file: &str) -> Vec<Line> {
        let file = with_plain_line_ends(file);
        let lines = file.lines().zip(1..);
        match lines.clone().find_map(|(line, at)| Some((Header::of_decks(line)?, at))) {
            Some((header, first)) => {
                lines.skip(first - 1).map(|(line, at)| (header.unquoted(line).into(), at)).collect()
            }
            None => lines.map(|(line, at)| (line.into(), at)).collect(),
        }
    }

    pub(crate) fn of_lines(lines: &[Line]) -> Result<Self, ParseError> {
        Reader::new(Place::None, Genre::Every).read(lines)
    }

    /// Cards for one pile, until a line names another.
    pub fn typed(pile: &Pile, lines: &[Line]) -> Result<Self, ParseError> {
        Reader { is_typed: true, ..Reader::new(Place::Adding(pile.deck), pile.genre.clone()) }
            .read(lines)
    }

    /// Whether these words, in square brackets, begin a part of a file.
    pub fn is_heading(name: &str) -> bool {
        Reader::new(Place::None, Genre::Every).section_named(name, std::iter::empty()).is_some()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    None,
    /// The next line is its name.
    Genre,
    Cover,
    Adding(Deck),
    Hiding(Deck),
    Showing(Deck),
}

struct Reader {
    section: Place,
    genre: Genre,
    /// Whether there has been a `[genre]`, or a deck that only a genre has.
    is_in_genre: bool,
    /// In a field, brackets that name no deck are a stage direction, and `#` begins no comment.
    is_typed: bool,
    entries: Vec<Entry>,
}

impl Reader {
    fn new(section: Place, genre: Genre) -> Self {
        let is_in_genre = matches!(section, Place::Adding(deck) if deck.goes_by_genre());
        Self { section, genre, is_in_genre, is_typed: false, entries: Vec::new() }
    }

    fn read(mut self, lines: &[Line]) -> Result<OwnDecks, ParseError> {
        require!(
            lines.iter().map(|(line, _)| line.len() + 1).sum::<usize>() <= MAX_FILE_BYTES,
            too_much()
        );
        for (at, (line, number)) in lines.iter().enumerate() {
            let later = lines[at + 1..].iter().map(|(line, _)| plain(line));
            self.line(plain(line), later).map_err(|why| match lines.len() {
                1 => ParseError(why),
                // A field has no line numbers.
                _ if self.is_typed => {
                    ParseError::on(*number, words::labelled(words::quoted(start_of(line)), why))
                }
                _ => ParseError::on(*number, why),
            })?;
        }
        OwnDecks::from_iter(self.entries).checked()
    }

    fn line<'a>(
        &mut self,
        line: &str,
        later: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<(), String> {
        if let Some(header) = Header::of_decks(line) {
            *self =
                Self { entries: take(&mut self.entries), ..Self::new(Place::None, Genre::Every) };
            return header.check(VERSION);
        }
        match heading(line).map(|name| (name, self.section_named(name, later))) {
            Some(_) if self.section == Place::Genre => Err(words::genre_needs_a_name().into()),
            Some((_, Some(section))) => {
                self.is_in_genre |= match section {
                    Place::Adding(deck) | Place::Hiding(deck) | Place::Showing(deck) => {
                        deck.goes_by_genre()
                    }
                    Place::Genre | Place::Cover | Place::None => true,
                };
                self.section = section;
                Ok(())
            }
            Some((name, None)) if !self.is_typed => Err(words::no_such_deck(name)),
            _ if !self.is_typed && is_comment(line) => Ok(()),
            _ => self.card(&card_in(line)),
        }
    }

    fn section_named<'a>(
        &self,
        heading: &str,
        later: impl Iterator<Item = &'a str> + Clone,
    ) -> Option<Place> {
        let (section, name) = without_verb(heading);
        // Our files have two decks called "name", and two called "production". What follows tells which.
        let deck = match Keyword::in_english(&Folded::new(name)) {
            "GENRE" => return Some(Place::Genre),
            "GENRE COVER" => return Some(Place::Cover),
            "NAME" | "NAMES" if self.is_in_genre => Deck::PC_NAMES,
            "NAME" | "NAMES" => next_deck(later)
                .filter(|it| it.goes_by_genre())
                .map_or(Deck::STAGE_NAMES, |_| Deck::PC_NAMES),
            "PRODUCTION" | "PRODUCTIONS" if begins_with_title(later.clone()) => Deck::PRODUCTIONS,
            _ => Deck::named(name)?,
        };
        Some(section(deck))
    }

    fn card(&mut self, card: &str) -> Result<(), String> {
        let pile = |deck| Pile::new(self.genre.clone(), deck);
        let entry = match self.section {
            _ if !Text::from(card).is_visible() => return Ok(()),
            Place::None => return Err(words::card_in_no_deck().into()),
            Place::Genre => {
                self.genre = Genre::named(card).map_err(|why| why.0)?;
                self.section = Place::None;
                Entry::Genre(self.genre.clone())
            }
            Place::Cover if !self.genre.is_own() => return Err(words::cover_needs_a_genre().into()),
            Place::Cover => Entry::Cover(self.genre.clone(), card.parse()?),
            Place::Hiding(deck) if card == ALL => Entry::AllHidden(pile(deck)),
            Place::Showing(deck) if card == ALL => Entry::AllShown(pile(deck)),
            Place::Showing(deck) => Entry::Shown(pile(deck), checked(deck, card)?),
            Place::Adding(deck) | Place::Hiding(deck) if deck.continues(card) => {
                return self.extend_production(deck, &checked(deck, card)?);
            }
            Place::Adding(deck) => Entry::Added(pile(deck), checked(deck, card)?),
            Place::Hiding(deck) => Entry::Hidden(pile(deck), checked(deck, card)?),
        };
        self.entries.push(entry);
        Ok(())
    }

    fn extend_production(&mut self, deck: Deck, line: &str) -> Result<(), String> {
        match self.entries.last_mut() {
            Some(Entry::Added(pile, card) | Entry::Hidden(pile, card)) if pile.deck == deck => {
                *card += &format!("\n{line}");
                let count = |kind: &str| card.matches(&format!("\n{kind} |")).count();
                let most = Deck::MOST_IN_A_PRODUCTION;
                let fits = count("opening") <= 1 && count("part").max(count("prop")) <= most;
                if fits { Ok(()) } else { Err(words::production_full(most)) }
            }
            _ => Err(words::production_card_form().into()),
        }
    }
}

/// What a heading does to its deck, and the rest of it.
fn without_verb(heading: &str) -> (fn(Deck) -> Place, &str) {
    match heading.split_once(' ') {
        Some((verb, name)) if verb.eq_ignore_ascii_case("hide") => (Place::Hiding, name),
        Some((verb, name))
            if verb.eq_ignore_ascii_case("show") && Deck::named(heading).is_none() =>
        {
            (Place::Showing, name)
        }
        _ => (Place::Adding, heading),
    }
}

fn next_deck<'a>(mut lines: impl Iterator<Item = &'a str>) -> Option<Deck> {
    Deck::named(without_verb(lines.find_map(heading)?).1)
}

fn begins_with_title<'a>(mut lines: impl Iterator<Item = &'a str>) -> bool {
    let first = lines.find(|line| !line.is_empty() && !is_comment(line));
    first.is_some_and(|line| card_in(line).starts_with("title |"))
}

fn start_of(line: &str) -> String {
    card_in(plain(line)).chars().take(QUOTED_CHARACTERS).collect()
}
