//! TR14: the ending, which goes round the table twice.

use engine::SeatId;
use serde::{Deserialize, Serialize};

use super::Story;

/// A step of the ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Farewell {
    Epilogue(SeatId),
    /// Said aloud, and not kept.
    Favourite(SeatId),
    Title,
    Posters,
}

impl Story {
    /// The step that the ending is at, and the one after it.
    pub(crate) fn farewell(&self) -> (Farewell, Option<Farewell>) {
        let players = || self.as_seated().filter(|seat| seat.present).map(|seat| seat.id);
        let rounds = players().map(Farewell::Epilogue).chain(players().map(Farewell::Favourite));
        let steps = rounds.chain([Farewell::Title, Farewell::Posters]);
        let mut rest = steps.skip_while(|step| self.farewell.is_some_and(|now| now != *step));
        (rest.next().unwrap_or(Farewell::Posters), rest.next())
    }
}
