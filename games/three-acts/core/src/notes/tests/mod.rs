//! What people paste.

mod cards;
mod corrections;
mod examples;
mod files;
mod secrets;

use decks::{OwnDecks, Pile, read_deck};
use reading::{Named, Overrides, ParseError, read_names};

use super::{read_cards, read_notes};
use crate::{
    cards::{About, LooseCard},
    playset::{Place, Playset},
};

pub fn pasted_notes(text: &str) -> Result<Playset, ParseError> {
    read_notes(text, &Playset::default(), &Overrides::new()).outcome
}

pub fn pasted_cards(text: &str, about: &About) -> Vec<LooseCard> {
    let pasted = read_cards(text, about, &[], &Overrides::new()).outcome.unwrap();
    let mut cards = Vec::from_iter(pasted.cards.into_iter().map(|(_, card)| card));
    // An NPC's own row is the first of their cards.
    cards.dedup_by(|next, name| {
        let is_theirs =
            name.text.is_empty() && matches!(name.about, About::Npc(_)) && name.about == next.about;
        is_theirs.then(|| *name = next.clone()).is_some()
    });
    cards
}

pub fn pasted_deck(pile: &Pile, text: &str) -> Result<OwnDecks, ParseError> {
    read_deck(text, pile, &OwnDecks::default(), &Overrides::new()).outcome
}

/// Each thing in a playset that players see, and each that they do not.
fn sides(playset: &Playset) -> [Vec<String>; 2] {
    let fields = [&playset.title, &playset.genre].map(ToString::to_string);
    let premise = playset.premise.as_str().lines().map(String::from);
    let mut sides = [Vec::from_iter(fields.into_iter().chain(premise)), Vec::new()];
    for person in &playset.people {
        sides[usize::from(person.face_down)].push(person.name.to_string());
    }
    for card in &playset.cards {
        let is_hidden = match &card.place {
            Place::Person(name) => playset.person(name).unwrap().face_down,
            place => matches!(place, Place::Act(_) | Place::Notes),
        };
        sides[usize::from(is_hidden || card.face_down)].push(card.text.to_string());
    }
    sides
}

fn pasted_names(text: &str) -> Vec<Named> {
    read_names(text, &Overrides::new()).outcome.unwrap()
}
