//! What a phone can know of a game before it has that game's code.

use engine::{Actor, Vacancy, View};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outline {
    /// Every seat that a phone could hold, by name.
    pub seats: Vec<(Actor, String)>,
    pub vacancies: Vec<Vacancy>,
    /// All that is left is to take it home.
    pub is_at_the_posters: bool,
}

impl Outline {
    pub fn of(view: &View) -> Self {
        Self {
            seats: view.play.seats(),
            vacancies: view.play.vacancies(),
            is_at_the_posters: view.play.is_at_the_posters(),
        }
    }

    pub fn seat_name(&self, seat: Actor) -> Option<String> {
        self.seats.iter().find(|(other, _)| *other == seat).map(|(_, name)| name.clone())
    }
}
