//! Preparing a playset, with no players and no turns.

use engine::{Edit, Look, MAX_NAME, Refusal, keepsake::kit::Handout, typed};

use super::{Person, Place, Playset, PlaysetFault, Prepared};
use crate::{
    CardKind, Kind,
    keepsakes::{gm_page, playset_handouts},
    wording::kind_name,
};

/// The files in `public/playsets/`, in the order in which they are offered.
pub const SHIPPED: [&str; 6] =
    ["dragons-will", "last-ferry", "drowned-ledger", "low-tide", "dry-season", "night-shift"];

/// One change to a playset. It names what it changes by value, and is stale if that has gone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Revision {
    Title(Edit),
    Genre(Edit),
    Premise(Edit),
    Length(Option<u32>),
    ContentNotes(Edit),
    Cover(Look),
    AddPerson(Person),
    ReplacePerson(Person, Person),
    AddCard(Prepared),
    ReplaceCard(Prepared, Prepared),
    /// Takes out the people and the cards that this has.
    Remove(Playset),
    /// Puts them back.
    Restore(Playset),
}

impl Playset {
    pub fn revised(&self, revision: &Revision) -> Result<Self, Refusal> {
        let mut next = self.clone();

        match revision.clone() {
            Revision::Title(title) => _ = title.apply_to(&mut next.title)?,
            Revision::Genre(genre) => _ = genre.apply_to(&mut next.genre)?,
            Revision::Premise(premise) => _ = premise.apply_to(&mut next.premise)?,
            Revision::Length(minutes) => next.minutes = minutes,
            Revision::ContentNotes(notes) => _ = notes.apply_to(&mut next.content_notes)?,
            Revision::Cover(cover) => next.cover = Some(cover),
            Revision::AddPerson(person) => next.add_person(person)?,
            Revision::ReplacePerson(old, person) => next.replace_person(&old.name, person)?,
            Revision::AddCard(card) => next.add_card(card)?,
            Revision::ReplaceCard(old, card) => next.replace_card(&old, card)?,
            Revision::Remove(part) => {
                next.people.retain(|person| !part.people.contains(person));
                next.cards.retain(|card| !part.cards.contains(card));
            }
            Revision::Restore(part) => next.restore(part)?,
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

    /// Everywhere that a card can be.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        let people = self.people.iter().map(Person::place);
        let lists = [Place::Questions, Place::Act(1), Place::Act(2), Place::Act(3), Place::Notes];
        [Place::World, Place::Rules].into_iter().chain(people).chain(lists)
    }

    /// The card, in another place. One that players did not see is face down there, if it can be.
    pub fn moved(&self, card: &Prepared, place: Place) -> Prepared {
        let was_hidden =
            card.face_down || self.has_owner_face_down(card) || card.place.is_for_the_gm();
        let kind = if matches!(place, Place::Person(_)) { card.kind.clone() } else { Kind::Plain };
        // Where it could only be face up, one that is face down is refused until it has been turned.
        let face_down =
            was_hidden && self.can_be_face_down(&place) || card.face_down && !place.is_for_the_gm();
        Prepared { face_down, place, kind, text: card.text.clone() }
    }

    /// What to call it, whether or not it has a title.
    pub fn name(&self) -> &str {
        self.title.or(words::untitled_playset())
    }

    /// The first sentence of its premise.
    pub fn hook(&self) -> &str {
        let premise = self.premise.as_str();
        // "Dr. Hale" and "St. Orrin" end none.
        let follows_a_title = |at: usize| {
            let word = premise[..at].rsplit(' ').next().unwrap_or_default();
            word.len() <= 3 && word.starts_with(char::is_uppercase)
        };
        let ends = [". ", "! ", "? ", "。", "\n"].map(|end| {
            let (at, _) =
                premise.match_indices(end).find(|(at, _)| end != ". " || !follows_a_title(*at))?;
            Some(at + end.len())
        });
        premise[..ends.into_iter().flatten().min().unwrap_or(premise.len())].trim_end()
    }

    pub(crate) fn look(&self) -> Look {
        self.cover.unwrap_or_else(|| decks::cover_for(self.genre.as_str()))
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
        playset_handouts(self.name(), self)
    }

    pub fn gm_page(&self) -> Handout {
        gm_page(self.name(), self)
    }

    /// T7: the kind that a new card there most likely is.
    pub fn next_kind(&self, place: &Place) -> CardKind {
        let is_pc = self.people.iter().any(|it| it.is_pc && it.place() == *place);
        let is_wanted =
            |kind: &CardKind| self.at(place).all(|it| CardKind::from(&it.kind) != *kind);
        let usual = [CardKind::Concept, CardKind::Trouble, CardKind::Relationship, CardKind::Power];
        usual.into_iter().filter(|_| is_pc).find(is_wanted).unwrap_or_default()
    }

    fn restore(&mut self, other: Self) -> Result<(), PlaysetFault> {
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
}
