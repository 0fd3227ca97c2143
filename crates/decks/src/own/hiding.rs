//! Which of our cards a pile leaves out. A genre's own word counts first, then that of the genre
//! that fills in for it, and then what holds in every genre.
//!
//! Here, no `card` means all of the pile's.

use engine::Folded;
use reading::ParseError;

use super::{Entry, Genre, OwnDecks, Pile};

impl OwnDecks {
    pub fn hides(&self, pile: &Pile, card: Option<&str>) -> bool {
        let card = card.map(Folded::new);
        let genres = [pile.genre.clone(), pile.genre.stand_in(), Genre::Every];
        let verdict = |genre| {
            let pile = Pile { genre, ..pile.clone() };
            self.0.iter().rev().find_map(|entry| entry.hides(&pile, card.as_ref()))
        };
        genres.into_iter().find_map(verdict).unwrap_or(false)
    }

    /// With it shown if it was hidden, and hidden if it was shown. No other genre's pile changes,
    /// unless that follows this one.
    pub fn toggled(&self, pile: &Pile, card: Option<&str>) -> Result<Self, ParseError> {
        let should_hide = !self.hides(pile, card);
        let folded = card.map(Folded::new);
        let mut decks = self.clone();
        decks.0.retain(|entry| entry.hides(pile, folded.as_ref()).is_none());
        if decks.hides(pile, card) == should_hide {
            return Ok(decks);
        }
        decks.with(&Self::of(match (should_hide, card) {
            (true, Some(card)) => Entry::Hidden(pile.clone(), card.into()),
            (true, None) => Entry::AllHidden(pile.clone()),
            (false, Some(card)) => Entry::Shown(pile.clone(), card.into()),
            (false, None) => Entry::AllShown(pile.clone()),
        }))
    }
}

impl Entry {
    /// `None` if it says nothing of that card in that very pile.
    fn hides(&self, pile: &Pile, card: Option<&Folded>) -> Option<bool> {
        let (own_pile, words) = match self {
            Self::Hidden(pile, words) | Self::Shown(pile, words) => (pile, Some(words)),
            Self::AllHidden(pile) | Self::AllShown(pile) => (pile, None),
            Self::Genre(_) | Self::Cover(..) | Self::Added(..) => return None,
        };
        let is_about_it = own_pile == pile && words.map(|it| Folded::new(it)).as_ref() == card;
        is_about_it.then_some(matches!(self, Self::Hidden(..) | Self::AllHidden(_)))
    }
}
