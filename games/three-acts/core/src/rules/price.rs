use super::{Move, Points, Scene, Story};
use crate::rules::Rules;

impl Story {
    /// What a move takes from whoever makes it, bids apart. An offer is paid for once it is
    /// accepted.
    pub(crate) fn price(&self, mv: &Move) -> Points {
        match mv {
            Move::Add(card) | Move::Offer(card) => self.cost(card),
            Move::Accept => self.offers.first().map_or(Points::ZERO, |card| self.cost(card)),
            Move::Crash(_) => Scene::CRASH_COST,
            Move::Take(_) => Points::ONE,
            _ => Points::ZERO,
        }
    }

    /// The same for moves that are made one after another.
    pub(crate) fn price_of_all(&self, moves: &[Move]) -> Points {
        if let [only] = moves {
            return self.price(only);
        }
        let mut story = self.clone();
        let prices = moves.iter().map_while(|mv| {
            let price = story.price(mv);
            story.play(mv, 0).is_ok().then_some(price)
        });
        prices.fold(Points::ZERO, Points::plus)
    }
}
