use engine::Game;

use super::{Ally, Move, Points, Scene, Story};

impl Story {
    /// What a move takes from whoever makes it, bids apart. An offer is paid for once it is
    /// accepted, and backing once the bid is.
    pub(crate) fn price_of(&self, mv: &Move) -> Points {
        match mv {
            Move::Add(card) | Move::Offer(card) => self.cost(card),
            Move::Accept => {
                self.offers.first().map_or(Points::ZERO, |offer| self.cost(&offer.card))
            }
            Move::Crash(_) => Scene::CRASH_COST,
            Move::Take(_) => Points::ONE,
            Move::Back(..) => Ally::STAKE,
            _ => Points::ZERO,
        }
    }

    /// What one entry takes from all who pay, bids too.
    pub(crate) fn price_of_entry(&self, moves: &[Move]) -> Points {
        if let [Move::Claim(_), ..] = moves {
            return Points::ZERO;
        }
        if moves.iter().any(|mv| matches!(mv, Move::Bid(_) | Move::Share))
            && let Some(ending) = self.ending()
        {
            return ending.verdict.payments().fold(Points::ZERO, |sum, (_, paid)| sum.plus(paid));
        }
        if let [only] = moves {
            return self.price_of(only);
        }
        let mut story = self.clone();
        let prices = moves.iter().map_while(|mv| {
            let price = story.price_of(mv);
            story.try_out(mv, 0).is_ok().then_some(price)
        });
        prices.fold(Points::ZERO, Points::plus)
    }
}
