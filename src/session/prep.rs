//! Preparing a playset, with no players and no turns.

use super::{Edit, Refusal, Session, intent::typed, three_acts::CardKind};
use crate::{
    content::three_acts::kind_name,
    keepsake::kit::{self, Handout},
    record::{Game, GameId, Millis},
    rules::{MAX_NAME, Text},
    words,
};

pub use crate::rules::three_acts::{Person, Place, Playset, PlaysetFault, Prepared};

/// The files in `public/playsets/`, in the order in which they are offered.
pub const SHIPPED: [&str; 6] =
    ["dragons-will", "last-ferry", "drowned-ledger", "low-tide", "dry-season", "night-shift"];

/// One change to a playset. It names what it changes by value, and is stale if that has gone.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Revision {
    Title(Edit),
    Genre(Edit),
    Premise(Edit),
    AddPerson(Person),
    ReplacePerson(Person, Person),
    AddCard(Prepared),
    ReplaceCard(Prepared, Prepared),
    /// Takes out the people and the cards that this has.
    Remove(Playset),
    /// Adds whatever this has that is not there yet.
    Merge(Playset),
}

impl Playset {
    pub fn revised(&self, revision: &Revision) -> Result<Self, Refusal> {
        let mut next = self.clone();
        let edit = |edit: &Edit, text: &mut Text| {
            edit.over(text).map(|new| *text = new.unwrap_or(text.clone()))
        };
        match revision.clone() {
            Revision::Title(title) => edit(&title, &mut next.title)?,
            Revision::Genre(genre) => edit(&genre, &mut next.genre)?,
            Revision::Premise(premise) => edit(&premise, &mut next.premise)?,
            Revision::AddPerson(person) => next.add_person(person)?,
            Revision::ReplacePerson(old, person) => next.replace_person(&old.name, person)?,
            Revision::AddCard(card) => next.add_card(card)?,
            Revision::ReplaceCard(old, card) => next.replace_card(&old, card)?,
            Revision::Remove(part) => {
                next.people.retain(|person| !part.people.contains(person));
                next.cards.retain(|card| !part.cards.contains(card));
            }
            Revision::Merge(part) => next.merge(part)?,
        }
        next.check()?;
        // It is stored as its file, so it is what that reads as, and never what cannot be read.
        Ok(Self::read(&next.text())?)
    }

    /// A person with their cards, as something to remove and to put back.
    pub fn part_with(&self, person: &Person) -> Self {
        Self {
            people: vec![person.clone()],
            cards: self.at(&person.place()).cloned().collect(),
            ..Self::default()
        }
    }

    pub fn of_card(card: Prepared) -> Self {
        Self { cards: vec![card], ..Self::default() }
    }

    /// What to call it, whether or not it has a title.
    pub fn name(&self) -> &str {
        self.title.or(words::untitled_playset())
    }

    /// "Noir · 6 PCs · 4 NPCs".
    pub fn about(&self) -> String {
        let count =
            |is_pc| self.people.iter().filter(|it| it.is_pc == is_pc && !it.face_down).count();
        let parts =
            [self.genre.to_string(), words::pc_count(count(true)), words::npc_count(count(false))];
        Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" · ")
    }

    pub fn secret_count(&self) -> usize {
        self.people.iter().filter(|it| it.face_down).count()
            + self.cards.iter().filter(|it| it.face_down).count()
    }

    /// Under a title that tells it from its original.
    pub fn marked(mut self, mark: &str) -> Self {
        let mark = format!(" ({mark})");
        let title =
            self.name().trim_end_matches(&mark).chars().take(MAX_NAME - mark.chars().count());
        self.title = (String::from_iter(title) + &mark).into();
        self
    }

    pub fn handouts(&self) -> Vec<Handout> {
        kit::playset_handouts(self.name(), self)
    }

    pub fn gm_page(&self) -> Handout {
        kit::gm_page(self.name(), self)
    }

    /// T7: the kind that a new card there most likely is.
    pub fn next_kind(&self, place: &Place) -> CardKind {
        let is_pc = self.people.iter().any(|it| it.is_pc && it.place() == *place);
        let is_wanted =
            |kind: &CardKind| self.at(place).all(|it| CardKind::from(&it.kind) != *kind);
        let usual = [CardKind::Concept, CardKind::Trouble, CardKind::Relationship, CardKind::Power];
        usual.into_iter().filter(|_| is_pc).find(is_wanted).unwrap_or_default()
    }

    /// Each thing in it, with where it is, as a preview of a paste lists them.
    pub fn contents(&self) -> Vec<(String, String)> {
        let fields = [
            (words::title(), &self.title),
            (words::genre(), &self.genre),
            (words::premise(), &self.premise),
        ];
        let fields = fields.into_iter().filter(|(_, text)| !text.is_empty());
        let person = |it: &Person| {
            (
                it.name.to_string(),
                face_down(if it.is_pc { words::pc() } else { words::npc() }, it.face_down),
            )
        };
        let card = |it: &Prepared| (it.text.to_string(), face_down(&it.heading(), it.face_down));
        let fields = fields.map(|(label, text)| (text.to_string(), label.to_owned()));
        fields.chain(self.people.iter().map(person)).chain(self.cards.iter().map(card)).collect()
    }

    fn merge(&mut self, other: Self) -> Result<(), PlaysetFault> {
        for (ours, theirs) in [(&mut self.title, &other.title), (&mut self.genre, &other.genre)] {
            *ours = ours.or(theirs.as_str()).into();
        }
        if !self.premise.as_str().contains(other.premise.as_str()) {
            self.premise = format!("{}\n\n{}", self.premise, other.premise).into();
        }
        for person in &other.people {
            self.adopt(person, other.at(&person.place()).cloned())?;
        }
        let is_loose = |card: &&Prepared| other.owner_of(card).is_none();
        other.cards.iter().filter(is_loose).try_for_each(|card| self.add_unless_here(card.clone()))
    }
}

impl Prepared {
    pub fn typed(place: Place, kind: CardKind, niche: &str, text: &str, face_down: bool) -> Self {
        Self { place, kind: kind.with_niche(niche), text: typed(text), face_down }
    }

    /// "Trouble: Drinks. Face down".
    pub fn spoken(&self) -> String {
        let words = match self.place {
            Place::Person(_) => words::labelled(kind_name(&self.kind), &self.text),
            _ => self.text.to_string(),
        };
        if self.face_down { words::card_with_state(words, words::face_down()) } else { words }
    }

    /// "Hale · Trouble", "The world".
    pub fn heading(&self) -> String {
        match (&self.place, self.kind.niche()) {
            (Place::Person(name), Some(niche)) => {
                words::card_heading(name, words::absolute_in(niche))
            }
            (Place::Person(name), None) => words::card_heading(name, kind_name(&self.kind)),
            (place, _) => place.name(),
        }
    }
}

impl Session {
    /// TR23: a fresh story. The playset itself is left as it is.
    pub fn run(playset: &Playset, id: GameId, now: Millis) -> Result<Self, Refusal> {
        // What told two playsets apart is no part of the story's title.
        let mut playset = playset.clone();
        for mark in [words::copy_mark(), words::other_copy_mark(), words::played_mark()] {
            playset.title = playset.title.as_str().trim_end_matches(&format!(" ({mark})")).into();
        }
        Ok(Self::new(Game::from_playset(&playset, Default::default(), id, now)?))
    }

    /// This story's world, for another table. It does not pass for the playset that it was run from.
    pub fn playset(&self) -> Option<Playset> {
        let playset = self.game.to_playset_afresh()?;
        Some(if self.game.prep().is_some() {
            playset.marked(words::played_mark())
        } else {
            playset
        })
    }
}

fn face_down(what: &str, is_face_down: bool) -> String {
    if is_face_down { words::card_heading(what, words::face_down()) } else { what.into() }
}
