//! What people paste.

mod cards;
mod corrections;
mod examples;
mod files;
mod names;
mod secrets;

use table_read::{
    cards::{About, LooseCard, Misread, OwnDecks, Pile},
    reading::{Corrections, read_cards, read_deck, read_names, read_notes},
    rules::line::Bio,
    session::prep::{Place, Playset},
};

pub fn pasted_notes(text: &str) -> Result<Playset, Misread> {
    read_notes(text, &Playset::default(), &Corrections::new()).outcome
}

pub fn pasted_cards(text: &str, about: &About) -> Vec<LooseCard> {
    let pasted = read_cards(text, about, &[], &Corrections::new()).outcome.unwrap();
    let mut cards = Vec::from_iter(pasted.cards.into_iter().map(|(_, card)| card));
    // An NPC's own row is the first of their cards.
    cards.dedup_by(|next, name| {
        let is_theirs =
            name.text.is_empty() && matches!(name.about, About::Npc(_)) && name.about == next.about;
        is_theirs.then(|| *name = next.clone()).is_some()
    });
    cards
}

pub fn pasted_deck(pile: &Pile, text: &str) -> Result<OwnDecks, Misread> {
    read_deck(text, pile, &OwnDecks::default(), &Corrections::new()).outcome
}

pub fn pasted_names(text: &str) -> Vec<Bio> {
    read_names(text, &Corrections::new()).outcome.unwrap()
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
