//! Goes through an outline, and makes an entry of all that is in it.

use std::mem::replace;

use engine::{MAX_NAME, MAX_TEXT};
use reading::{
    Label, Overrides, ParseError, Place, PreviewBuilder, Privacy, Row,
    marks::{COLONS, bracketed, split_name},
    outline::{Block, Breaks, Table, outline, runs},
    secrecy::{is_tag, is_telltale, sentences},
    vocabulary::{is_closed, means},
};

use super::{
    Entry, NOTES, bare,
    scope::{Guess, Scope},
};
use crate::rules::Kind;

/// A line that is longer than this is a paragraph, and no part of a plain list.
const LONGEST_IN_A_LIST: usize = 160;
/// A longer paragraph is several entries, each with room for its owner's name before it.
const LONGEST_ENTRY: usize = MAX_TEXT - 2 * MAX_NAME;

/// Where the notes came from, and where they are going.
#[derive(Clone, PartialEq, Eq)]
pub enum Purpose {
    Playset,
    /// Here the first `#` is the title, whatever it says.
    PlaysetFile,
    /// With what a line is, in a paste that is only a list.
    Story(Label),
}

pub struct Sorter<'a> {
    pub purpose: Purpose,
    pub preview: PreviewBuilder<'a>,
    pub entries: Vec<Entry>,
    pub scopes: Vec<Scope>,
    pub is_plain_list: bool,
    /// Whoever was named last, who has any "Trouble: …" that comes next.
    pub last_person: Option<Guess>,
    /// The last line began a secret, which may not have finished.
    pub is_in_secret: bool,
}

/// Every entry, and the rows for any columns.
pub fn sort(
    text: &str,
    purpose: Purpose,
    overrides: &Overrides,
) -> Result<(Vec<Entry>, Vec<Row>), ParseError> {
    let mut blocks = outline(text, Breaks::MayWrap)?;
    bare::find_headings(&mut blocks);
    let mut sorter = Sorter {
        is_plain_list: blocks.iter().all(|block| purpose.fits_a_plain_list(block)),
        purpose,
        preview: PreviewBuilder::new(overrides),
        entries: Vec::new(),
        scopes: Vec::new(),
        last_person: None,
        is_in_secret: false,
    };
    let mut later = &blocks[..];
    for run in runs(&blocks) {
        later = &later[run.len()..];
        let first = sorter.entries.len();
        match (Table::of(run), &run[0]) {
            (Some(table), _) => sorter.table(&table),
            (_, block) if block.is_heading => sorter.heading(block, later),
            (_, block) => sorter.line(block, later),
        }
        if let Some(entry) = sorter.entries.get_mut(first) {
            entry.is_apart = !run[0].follows;
        }
    }
    Ok((sorter.entries, sorter.preview.rows))
}

impl Purpose {
    pub fn here(&self) -> Label {
        match self {
            Self::Playset | Self::PlaysetFile => super::WORLD,
            Self::Story(label) => label.clone(),
        }
    }

    /// In a story, a list may have labels and long cards. For a playset, those make it notes.
    fn fits_a_plain_list(&self, block: &Block) -> bool {
        let has_part = Label::split(&block.words).is_some_and(|(label, _)| label.is_part());
        let is_long = block.words.chars().count() > LONGEST_IN_A_LIST || block.words.contains(". ");
        let is_prose = is_long && is_closed(&block.words) && !block.is_listed;
        let is_heading = block.is_heading && block.table.is_none();
        !is_heading && (matches!(self, Self::Story(_)) || !has_part && !is_prose)
    }
}

impl Sorter<'_> {
    pub fn scope(&self) -> Scope {
        self.scopes.last().cloned().unwrap_or_default()
    }

    /// Ends every scope that a block at this level cannot be under. Front matter is over them all.
    pub fn close(&mut self, level: usize) {
        while self.scopes.pop_if(|scope| scope.level >= level.max(1)).is_some() {}
    }

    pub fn open(&mut self, scope: Scope) {
        self.last_person = Some(scope.guess.clone()).filter(Guess::is_a_persons);
        self.scopes.push(Scope { start: self.entries.len(), ..scope });
    }

    /// Adds some words, and gives the guess for whatever is under them.
    pub fn add(&mut self, words: &str, guess: Guess) -> Guess {
        self.add_from(words, words, guess)
    }

    /// The same for words that are a part of a `source` line.
    pub(crate) fn add_from(&mut self, source: &str, words: &str, mut guess: Guess) -> Guess {
        let is_blank_card = guess.kind != Kind::Plain && guess.privacy == Privacy::Public;
        if words.is_empty() && !is_blank_card {
            return guess.home();
        }
        if guess.label == Label::Card {
            let is_sure =
                self.is_plain_list || guess.kind != Kind::Plain || guess.privacy != Privacy::Public;
            guess.label = self.purpose.here();
            guess.privacy = if is_sure { guess.privacy } else { Privacy::Noted };
        }
        if guess.kind.niche().is_some_and(|niche| niche.is_empty()) {
            // Until someone words it better, an absolute with no niche is its own.
            guess.kind = Kind::Absolute(split_at_word(words, MAX_NAME).0.into());
        }
        let is_a_card = !matches!(guess.label, Label::Person { .. });
        let guess = guess.hidden_if(is_a_card && is_telltale(words));
        let entry = Entry { words: words.into(), ..Entry::new(&mut self.preview, source, &guess) };
        if entry.label == Label::Sentences && sentences(words).nth(1).is_some() {
            let home = guess.home();
            let mut next = if is_a_card { guess } else { home.clone() };
            for sentence in sentences(words) {
                // Only the first is of the card's kind.
                self.add(sentence, replace(&mut next, home.clone()));
            }
            return home;
        }
        self.keep(entry, guess.privacy)
    }

    /// Turning a card face up turns up nothing under it, which keeps the privacy that was `guessed`.
    pub fn keep(&mut self, entry: Entry, guessed: Privacy) -> Guess {
        let words = entry.words.clone();
        let under = Guess { label: entry.label.clone(), privacy: entry.privacy, kind: Kind::Plain };
        if let Label::Person { is_pc } = entry.label {
            let (name, about) = name_and_rest(&words);
            self.entries.push(Entry { words: name.into(), ..entry });
            let privacy =
                if under.privacy == Privacy::FaceDown { Privacy::WithOwner } else { under.privacy };
            let theirs = Guess { label: Label::At(Place::Person(name.into())), privacy, ..under };
            // "Kira (she/her) - pilot".
            let (aside, about) = match split_name(about) {
                (first, rest) if bracketed(first).0.is_empty() => (bracketed(first).1, rest),
                _ => (None, about),
            };
            let (kind, about) = match Label::split(about) {
                Some((Label::Kind(kind), about)) => (kind.into(), about),
                _ if is_pc && !about.is_empty() => (Kind::Concept, about),
                _ => (Kind::Plain, about),
            };
            self.add(about, Guess { kind, ..theirs.clone() });
            self.add(aside.unwrap_or_default(), theirs.clone());
            return theirs;
        }
        let (first, mut rest) = split_at_word(&words, LONGEST_ENTRY);
        self.entries.push(Entry { words: first.into(), ..entry });
        let under = under.at_least(guessed);
        while !rest.is_empty() {
            let (next, later) = split_at_word(rest, LONGEST_ENTRY);
            self.entries.push(Entry::new(&mut self.preview, next, &under));
            rest = later;
        }
        match under.label {
            Label::Title | Label::Genre => under.with(Label::Card),
            _ => under,
        }
    }

    /// They are face down beside what they go with, or else in the notes.
    pub fn asides(&mut self, asides: &[String], beside: &Guess) {
        let guess = match beside.home() {
            home @ Guess { label: Label::At(_), .. } => home.at_least(Privacy::FaceDown),
            _ => Guess::default().with(NOTES),
        };
        // A callout's title may only say that it is one.
        for aside in asides.iter().filter(|aside| !is_tag(aside)) {
            self.add(aside, guess.clone());
        }
    }
}

/// "Rook - ferryman", "Rook (ferryman)" or "Rook. Rows the ferry".
pub fn name_and_rest(words: &str) -> (&str, &str) {
    let (name, _) = split_name(words);
    let stop = sentences(name)
        .next()
        .filter(|first| first.len() < name.len())
        .map(|it| it.trim_end_matches('.').len());
    let comma =
        name.match_indices(", ").map(|(at, _)| at).find(|at| !means(&name[*at..], "suffix"));
    let dash = ["—", "――", " -- ", "\n"].iter().filter_map(|mark| name.find(mark)).min();
    let ends =
        [stop, comma, dash, name.find(['(', '（'])].into_iter().flatten().filter(|at| *at > 0);
    let (name, rest) = words.split_at(ends.min().unwrap_or(name.len()));
    let rest = rest.trim_start_matches(|c: char| {
        c.is_whitespace() || ".,-–—―".contains(c) || COLONS.contains(&c)
    });
    match bracketed(rest) {
        ("", Some(inside)) => (name.trim_end(), inside),
        _ => (name.trim_end(), rest),
    }
}

/// As many whole words as there is room for, and the rest.
fn split_at_word(words: &str, room: usize) -> (&str, &str) {
    let Some((end, next)) = words.char_indices().nth(room) else { return (words, "") };
    let gap = words[..end].rfind(char::is_whitespace).filter(|_| !next.is_whitespace());
    let (first, rest) = words.split_at(gap.unwrap_or(end));
    (first, rest.trim_start())
}
