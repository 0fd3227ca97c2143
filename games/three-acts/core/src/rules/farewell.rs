//! TR14: the ending, which answers the big question and then goes round the table twice.

use engine::SeatId;
use serde::{Deserialize, Serialize};

use super::{NpcId, Story};

/// A step of the ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Farewell {
    /// To the big question, and for the cards that were pinned.
    Answer,
    Fate(NpcId),
    Epilogue(SeatId),
    /// Said aloud, and not kept.
    Favourite(SeatId),
    GmsFavourite,
    Title,
    Posters,
}

impl Story {
    /// The step that the ending is at, and the one after it.
    pub(crate) fn farewell(&self) -> (Farewell, Option<Farewell>) {
        let players = || self.as_seated().map(|seat| seat.id);
        let steps = [Farewell::Answer]
            .into_iter()
            .chain(self.npc_ids().map(Farewell::Fate))
            .chain(players().map(Farewell::Epilogue))
            .chain(players().map(Farewell::Favourite))
            .chain([Farewell::GmsFavourite, Farewell::Title, Farewell::Posters]);
        let fated = self.fated_npc();
        // The step that it had got to may have been struck since, and then it goes on from there.
        let is_due = |step: &Farewell| match *step {
            Farewell::Answer => self.question.legible().is_some() || self.pins().next().is_some(),
            Farewell::Fate(npc) => fated == Some(npc),
            Farewell::Epilogue(seat) | Farewell::Favourite(seat) => self.present(seat).is_ok(),
            Farewell::GmsFavourite | Farewell::Title | Farewell::Posters => true,
        };
        let mut rest =
            steps.skip_while(|step| self.farewell.is_some_and(|now| now != *step)).filter(is_due);
        (rest.next().unwrap_or(Farewell::Posters), rest.next())
    }

    /// The words of the cards that Act III is to settle.
    pub(crate) fn pins(&self) -> impl Iterator<Item = &str> {
        self.pinned.iter().filter_map(|id| self.aspects[id.0].card.text.legible())
    }
}
