//! TR23: a world that is prepared before anyone has sat down.

mod file;
mod particulars;
mod prep;
mod revision;
mod route;
mod running;

use engine::{GameRefusal, Look, Looks, Text, TooLong, Written, is_default, require};
pub use file::body;
pub(crate) use file::{FACE_DOWN, kind_and_words};
pub(crate) use particulars::Particular;
pub(crate) use prep::Prep;
use reading::ParseError;
pub use reading::Place;
pub use revision::{Revision, SHIPPED};
pub use route::PrepRoute;
pub use running::is_only_chosen;
pub(crate) use running::{unused_prep, world_of};
use serde::{Deserialize, Serialize};

use super::{House, Kind, Story};
use crate::rules::{Card, MAX_PEOPLE, MAX_PREPARED, NpcId, Opening, Party, Refusal, Target, World};

/// As many notes as a game can hold.
const MAX_PRIVATE: usize = 200;

/// Every part is optional. Its methods keep it within the rules, and [`Self::check`] says
/// whether one that came by another way is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Playset {
    pub title: Text,
    pub genre: Text,
    pub premise: Text,
    pub people: Vec<Person>,
    pub cards: Vec<Prepared>,
    /// How long it takes to play.
    #[serde(skip_serializing_if = "is_default")]
    pub minutes: Option<u32>,
    /// What a table should know is in it, before choosing it.
    #[serde(skip_serializing_if = "is_default")]
    pub content_notes: Text,
    /// If it is not that of its genre.
    #[serde(skip_serializing_if = "is_default")]
    pub cover: Option<Look>,
}

/// An NPC, or a PC that nobody has claimed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    pub name: Text,
    pub is_pc: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub face_down: bool,
}

/// An aspect, a question, an idea for a scene, or a note.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prepared {
    pub place: Place,
    pub kind: Kind,
    pub text: Text,
    #[serde(default, skip_serializing_if = "is_default")]
    pub face_down: bool,
}

/// Why a playset does not take something.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlaysetFault {
    #[error("{}", words::playset_full(MAX_PEOPLE, MAX_PREPARED, MAX_PRIVATE))]
    Full,
    #[error("{}", words::playset_name_taken(.0))]
    NameTaken(Text),
    #[error("{}", words::playset_has_card())]
    AlreadyHere,
    #[error("{}", words::playset_not_face_down())]
    NotFaceDown,
    #[error("{}", words::no_words())]
    NoWords,
    #[error("{}", words::target_gone())]
    Gone,
    #[error(transparent)]
    Story(#[from] Refusal),
    #[error(transparent)]
    Unreadable(#[from] ParseError),
    #[error(transparent)]
    TooLong(#[from] TooLong),
}

impl GameRefusal for PlaysetFault {}

type Checked = Result<(), PlaysetFault>;

impl Playset {
    pub fn person(&self, name: &Text) -> Option<&Person> {
        self.people.iter().find(|person| person.name.matches(name))
    }

    pub fn at<'a>(&'a self, place: &Place) -> impl Iterator<Item = &'a Prepared> + use<'a> {
        let place = place.clone();
        self.cards.iter().filter(move |card| card.place == place)
    }

    /// TR25.
    pub fn can_be_face_down(&self, place: &Place) -> bool {
        match place {
            Place::World | Place::Rules => true,
            Place::Person(name) => self.person(name).is_some_and(|person| !person.is_pc),
            Place::Questions | Place::Act(_) | Place::Notes => false,
        }
    }

    pub(crate) fn add_person(&mut self, person: Person) -> Checked {
        require!(self.people.len() < MAX_PEOPLE, PlaysetFault::Full);
        self.check_person(&person, None)?;
        self.people.push(person);
        Ok(())
    }

    /// Their cards stay theirs.
    pub(crate) fn replace_person(&mut self, name: &Text, person: Person) -> Checked {
        let at = self.people.iter().position(|it| it.name == *name).ok_or(PlaysetFault::Gone)?;
        self.check_person(&person, Some(at))?;
        let old = self.people[at].place();
        require!(
            !person.is_pc || self.at(&old).all(|card| !card.face_down),
            PlaysetFault::NotFaceDown
        );
        for card in self.cards.iter_mut().filter(|card| card.place == old) {
            card.place = person.place();
        }
        self.people[at] = person;
        Ok(())
    }

    pub fn add_card(&mut self, card: Prepared) -> Checked {
        require!(self.cards.len() < MAX_PREPARED, PlaysetFault::Full);
        require!(
            card.place != Place::Notes || self.at(&card.place).count() < MAX_PRIVATE,
            PlaysetFault::Full
        );
        self.cards.push(self.fitted(card, None)?);
        Ok(())
    }

    /// Adds someone who is not here yet, and whichever of their cards are not. If they were to be face
    /// down and have a namesake who is not, their cards are face down on that one.
    pub(crate) fn adopt(
        &mut self,
        person: &Person,
        cards: impl IntoIterator<Item = Prepared>,
    ) -> Checked {
        let is_exposed =
            person.face_down && self.person(&person.name).is_some_and(|it| !it.face_down);
        if self.person(&person.name).is_none() {
            self.add_person(person.clone())?;
        }
        let theirs = |card: Prepared| Prepared {
            place: person.place(),
            face_down: card.face_down || is_exposed,
            ..card
        };
        cards.into_iter().try_for_each(|card| self.add_unless_here(theirs(card)))
    }

    pub fn add_unless_here(&mut self, card: Prepared) -> Checked {
        self.add_card(card)
            .or_else(|fault| if fault == PlaysetFault::AlreadyHere { Ok(()) } else { Err(fault) })
    }

    /// Whether it is at a limit, so that something may have been left out of it.
    pub fn is_full(&self) -> bool {
        self.people.len() == MAX_PEOPLE || self.cards.len() == MAX_PREPARED
    }

    /// The place in `people` of whoever has this card.
    pub(crate) fn owner_of(&self, card: &Prepared) -> Option<usize> {
        self.people.iter().position(|person| person.place() == card.place)
    }

    pub(crate) fn has_owner_face_down(&self, card: &Prepared) -> bool {
        self.owner_of(card).is_some_and(|at| self.people[at].face_down)
    }

    pub(crate) fn replace_card(&mut self, old: &Prepared, card: Prepared) -> Checked {
        let at = self.cards.iter().position(|it| it == old).ok_or(PlaysetFault::Gone)?;
        self.cards[at] = self.fitted(card, Some(at))?;
        Ok(())
    }

    /// All of the above at once, for a playset that was not built here.
    pub fn check(&self) -> Checked {
        self.title.check_as_name().and(self.genre.check_as_name()).and(self.premise.check())?;
        self.content_notes.check()?;
        let mut rebuilt = Self::default();
        self.people.iter().try_for_each(|person| rebuilt.add_person(person.clone()))?;
        self.cards.iter().try_for_each(|card| rebuilt.add_card(card.clone()))
    }

    /// What is on the table as a story begins: the wall and the NPCs, but for what is face down.
    pub(crate) fn opening(&self, house: House) -> Opening {
        let npcs = self.people.iter().filter(|person| !person.is_pc && !person.face_down);
        let npcs = Vec::from_iter(npcs.map(|npc| npc.name.clone()));
        let dealt = |card: &Prepared| {
            let on = match &card.place {
                Place::World => Target::World,
                Place::Rules => Target::Rules,
                Place::Person(name) => Target::Npc(NpcId(npcs.iter().position(|it| it == name)?)),
                Place::Questions | Place::Act(_) | Place::Notes => return None,
            };
            Some(card.written(Party::Gm, on))
        };
        let aspects = self.cards.iter().filter(|card| !card.face_down).filter_map(dealt).collect();
        let world = World {
            genre: self.genre.clone(),
            gm: Text::default(),
            cast: Vec::new(),
            npcs,
            aspects,
            cover: self.cover,
            looks: Looks::default(),
            short_names: Vec::new(),
        };
        Opening { house, world: Some(world), ..Opening::default() }
    }

    /// A story's world as it stands, with nobody playing its PCs. What is struck stays behind.
    fn of_story(story: &Story) -> Self {
        let legible = |text: &Text| Text::from(text.legible().unwrap_or_default());
        let genre = story.genre.as_ref().map(legible).unwrap_or_default();
        let mut playset = Self { genre, cover: story.own_cover, ..Self::default() };
        let pcs = story.seats.iter().map(|seat| Target::Pc(seat.id));
        let wall = [Target::World, Target::Rules];
        for owner in wall.into_iter().chain(story.npc_ids().map(Target::Npc)).chain(pcs) {
            let name = story.target_name(owner);
            let is_pc = matches!(owner, Target::Pc(_));
            let place = match owner {
                Target::World => Place::World,
                Target::Rules => Place::Rules,
                _ if name.is_struck() => continue,
                _ => playset.add_namesake(Person { name, is_pc, face_down: false }),
            };
            for Card { kind, text, .. } in story.aspects_on(owner).map(|aspect| &aspect.card) {
                let is_struck = kind.niche().is_some_and(Text::is_struck);
                let kind = if is_struck { Kind::Power } else { kind.clone() };
                // Only a blank card, a twin or one past the limit is refused.
                _ = playset.add_card(Prepared::new(place.clone(), kind, legible(text)));
            }
        }
        playset
    }

    /// A PC and an NPC may share a name in a story, and may not here.
    fn add_namesake(&mut self, mut person: Person) -> Place {
        if self.person(&person.name).is_some() {
            person.name = words::character_of_that_name(&person.name).into();
        }
        let place = person.place();
        _ = self.add_person(person);
        place
    }

    /// Renames a PC who has this NPC's name, as [`Self::add_namesake`] would have.
    fn make_way_for(&mut self, npc: &Person) {
        if let Some(pc) = self.person(&npc.name).filter(|it| it.is_pc && !npc.is_pc).cloned() {
            let name = words::character_of_that_name(&pc.name).into();
            _ = self.replace_person(&pc.name, Person { name, ..pc.clone() });
        }
    }

    fn check_person(&self, person: &Person, except: Option<usize>) -> Checked {
        require!(person.name.is_visible(), Refusal::Nameless.into());
        person.name.check_as_name()?;
        require!(!(person.is_pc && person.face_down), PlaysetFault::NotFaceDown);
        let namesake = self.people.iter().position(|other| other.name.matches(&person.name));
        require!(
            namesake.is_none() || namesake == except,
            PlaysetFault::NameTaken(person.name.clone())
        );
        Ok(())
    }

    /// The card under its person's name as that is spelt here, or why it cannot be had.
    fn fitted(&self, mut card: Prepared, except: Option<usize>) -> Result<Prepared, PlaysetFault> {
        match &card.place {
            Place::Person(name) => {
                card.place = self.person(name).ok_or(PlaysetFault::Gone)?.place()
            }
            Place::Act(act) => require!((1..=3).contains(act), Refusal::LastAct.into()),
            _ => require!(card.kind.niche().is_none(), Refusal::AbsoluteOnWall.into()),
        }
        if !matches!(card.place, Place::Person(_)) {
            card.kind = Kind::Plain;
        }
        require!(card.text.is_visible(), PlaysetFault::NoWords);
        card.text.check()?;
        require!(!card.face_down || self.can_be_face_down(&card.place), PlaysetFault::NotFaceDown);
        let others = self.cards.iter().enumerate().filter(|(at, _)| Some(*at) != except);
        others.map(|(_, other)| other).try_for_each(|other| card.check_beside(other))?;
        require!(card.kind.niche().is_none_or(Text::is_visible), Refusal::NoNiche.into());
        card.kind.niche().map_or(Ok(()), Text::check_as_name)?;
        Ok(card)
    }
}

impl Person {
    pub fn place(&self) -> Place {
        Place::Person(self.name.clone())
    }
}

impl Prepared {
    pub fn new(place: Place, kind: Kind, text: Text) -> Self {
        Self { place, kind, text, face_down: false }
    }

    fn written(&self, by: Party, on: Target) -> Card {
        Card { by, on, kind: self.kind.clone(), text: self.text.clone() }
    }

    /// TR10 holds here too, so that any of the PCs can be claimed together.
    fn check_beside(&self, other: &Self) -> Checked {
        let is_beside = other.place == self.place;
        require!(!is_beside || other.text != self.text, PlaysetFault::AlreadyHere);
        if let (Some(ours), Some(niche), Place::Person(owner)) =
            (self.kind.niche(), other.kind.niche(), &other.place)
        {
            require!(!is_beside, Refusal::SecondAbsolute(owner.clone()).into());
            let taken = Refusal::NicheTaken { niche: niche.clone(), owner: owner.clone() };
            require!(!niche.matches(ours), taken.into());
        }
        Ok(())
    }
}

impl Written for Playset {
    fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text)) {
        [&mut self.title, &mut self.genre, &mut self.premise].into_iter().for_each(&mut *visit);
        visit(&mut self.content_notes);
        self.people.iter_mut().for_each(|person| visit(&mut person.name));
        for Prepared { place, kind, text, .. } in &mut self.cards {
            if let Place::Person(name) = place {
                visit(name);
            }
            kind.each_text(visit);
            visit(text);
        }
    }
}

#[cfg(test)]
mod tests;
