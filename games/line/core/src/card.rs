//! A creative, as a card that passes between devices. `docs/cards.md` has the format.

use engine::{SavedGame, Text, Written};
use serde::{Deserialize, Serialize};

use crate::{Bio, BioField, BioLines, Show, ShowIntent};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BioCard {
    Creative(Bio),
}

/// What a creative's card means for a show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CardFit {
    AlreadyHere,
    Joins,
    /// Someone of that name is in the program, and this gives them the card's lines.
    Updates(ShowIntent),
}

impl BioCard {
    pub fn bio(&self) -> &Bio {
        let Self::Creative(bio) = self;
        bio
    }

    pub fn fit_in(&self, game: &SavedGame) -> CardFit {
        let card = self.bio();
        let cast = game.cx::<Show>().into_iter().flat_map(|cx| &cx.state.cast);
        let mut update = None;
        for namesake in cast.filter(|creative| creative.bio.name.matches(&card.name)) {
            let mut bio = namesake.bio.clone();
            for field in BioField::ALL.into_iter().filter(|field| !card[*field].is_empty()) {
                bio[field] = card[field].clone();
            }
            if bio == namesake.bio {
                return CardFit::AlreadyHere;
            }
            update.get_or_insert(ShowIntent::Rewrite(namesake.key, BioLines::from(&bio)));
        }
        update.map_or(CardFit::Joins, CardFit::Updates)
    }
}

impl Written for BioCard {
    fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text)) {
        let Self::Creative(bio) = self;
        bio.each_text(visit);
    }
}

#[cfg(test)]
mod tests {
    use crate::support::*;

    use super::*;

    #[test]
    fn a_creative_joins_once_and_a_namesake_only_fills_in_their_bio() {
        let card = |name: &str| {
            BioCard::Creative(Bio { name: name.into(), job: "Prompter".into(), ..Bio::default() })
        };
        let game = load(LINE).then("undo; undo");
        assert_eq!(card("Dee").fit_in(&game), CardFit::Joins);
        let CardFit::Updates(update) = card("Ana").fit_in(&game) else { panic!("Ana is not new") };
        let game = game.with(ShowIntent::Join(vec![card("Dee").bio().into()])).with(update);
        let ana = &game.state().cast[0].bio;
        assert_eq!(listed([&ana.job, &ana.production]), "Prompter, Hamlet on Ice");
        for name in ["Dee", "Ana"] {
            assert_eq!(card(name).fit_in(&game), CardFit::AlreadyHere);
        }
    }
}
