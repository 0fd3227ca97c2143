//! TR14, TR27: the last scene of Act III, in which the whole table faces its nemesis.

use super::{AspectId, Kind, Move, Party, Stance, Story, Tap, Target};

impl Story {
    /// The moves that call it, with everyone in it.
    pub(crate) fn calling_the_finale(&self, caller: Party) -> Vec<Move> {
        let guests = self.present_seats().map(|seat| seat.id).filter(|it| Party::Pc(*it) != caller);
        [Move::Call(caller, guests.collect())]
            .into_iter()
            .chain(self.nemesis().map(Move::NpcIn))
            .collect()
    }

    /// With allies, a conflict in it is taken to be the table's against the GM's.
    pub(crate) fn is_last_stand(&self) -> bool {
        self.house.allies && self.is_finale() && self.scene().is_some()
    }

    /// Its NPC is a side from the start, with a card that helps them, and one that is new if they have any.
    pub(crate) fn opening_side(&self) -> Option<Tap> {
        let npc = *self.framing().filter(|_| self.is_last_stand())?.npcs.first()?;
        let cards = self.aspects_on(Target::Npc(npc));
        let cards =
            cards.filter(|it| it.card.kind != Kind::Trouble && it.card.text.legible().is_some());
        Some(Tap(Party::Gm, Stance::Positive, cards.min_by_key(|it| it.is_seen).map(|it| it.id)))
    }

    /// Once a PC leads against the GM, any other who taps a card backs them with it.
    pub(crate) fn rallying(&self, party: Party, card: AspectId) -> Option<Vec<Move>> {
        let seat = party.seat().filter(|_| self.is_last_stand() && self.side(party).is_none())?;
        Some(vec![Move::Back(seat, self.champion()?), Move::Help(seat, Some(card))])
    }
}
