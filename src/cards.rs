//! The cards that a phone keeps, whichever game they are for.

use std::mem::discriminant;

use engine::{Folded, Text, Written, card_code::QrPayload};
use line::BioCard;
use three_acts::cards::StoryCard;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Card {
    Show(BioCard),
    Story(StoryCard),
}

impl Card {
    /// `None` if no game knows it.
    pub fn of(payload: &QrPayload) -> Option<Self> {
        payload.card().map(Self::Show).or_else(|| payload.card().map(Self::Story))
    }

    pub fn payload(&self) -> QrPayload {
        match self {
            Self::Show(card) => QrPayload::of(card),
            Self::Story(card) => QrPayload::of(card),
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Show(card) => card.bio().name.as_str(),
            Self::Story(card) => card.name(),
        }
    }

    /// Whether the two are for the same game, under the same name.
    pub fn is_twin_of(&self, other: &Self) -> bool {
        discriminant(self) == discriminant(other)
            && Folded::new(self.name()) == Folded::new(other.name())
    }

    /// A PC that has come home keeps whatever else the phone had written for it.
    pub fn with_rest_of<'a>(self, held: impl Iterator<Item = &'a Self>) -> Self {
        use StoryCard::Character;
        held.fold(self, |card, other| match (card.is_twin_of(other), card, other) {
            (true, Self::Story(Character(home)), Self::Story(Character(earlier))) => {
                Self::Story(Character(home.with_rest_of(earlier)))
            }
            (_, card, _) => card,
        })
    }

    /// Whether nothing that is written on the other is missing from this one.
    pub fn has_all_of(&self, other: &Self) -> bool {
        let ours = self.texts();
        other.texts().iter().all(|text| text.is_empty() || ours.contains(text))
    }

    fn texts(&self) -> Vec<Text> {
        match self {
            Self::Show(card) => card.texts(),
            Self::Story(card) => card.texts(),
        }
    }
}

#[cfg(test)]
mod tests {
    use three_acts::{
        Kind, Names,
        cards::{About, LooseCard, Sheet},
    };

    use super::*;

    #[test]
    fn a_pc_that_comes_home_keeps_the_phones_other_cards() {
        let character = |name: &str, cards: &[(About, &str)]| {
            let card = |(about, text): &(About, &str)| LooseCard {
                about: about.clone(),
                kind: Kind::Plain,
                text: (*text).into(),
            };
            let names = Names { player: "Eli".into(), pc: name.into() };
            Card::Story(StoryCard::Character(Sheet {
                names,
                cards: cards.iter().map(card).collect(),
            }))
        };
        let later = (About::Pc("Oru".into()), "Owes Juno");
        let held = [
            character("Juno", &[(About::Me, "Stowawy"), later.clone()]),
            character("Pip", &[(About::World, "Fog")]),
        ];
        let home = character("Juno", &[(About::Me, "Stowaway")]).with_rest_of(held.iter());
        assert_eq!(home, character("Juno", &[(About::Me, "Stowaway"), later]));
    }
}
