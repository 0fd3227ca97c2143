//! TR14, TR27: the last scene of Act III, in which the whole table faces its nemesis.

use super::{Act, AspectId, Kind, Move, Party, Stance, Story, Tap, Target};

impl Story {
    /// Whether the open scene, or else the next that is owed, is the finale.
    pub(crate) fn is_finale(&self) -> bool {
        match self.act() {
            Some(Act { scene: Some(scene), .. }) => scene.is_finale,
            Some(act) => !act.has_had_finale && self.is_closing() && self.scenes_to_go() == 1,
            None => false,
        }
    }

    /// Whether Act III has got as far as that, so that it no longer matters who has had a scene.
    pub(crate) fn is_closing(&self) -> bool {
        let is_down_to_one = self.is_last_act() && !self.is_montage() && self.scenes_to_go() <= 1;
        is_down_to_one || self.act().is_some_and(|act| act.has_had_finale)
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

    /// Once a PC leads against the GM, any other who taps a free card backs them with it.
    pub(crate) fn rallying(&self, party: Party, card: AspectId) -> Option<Vec<Move>> {
        let seat = party.seat().filter(|_| self.is_last_stand() && self.side(party).is_none())?;
        let champion = self.champion().filter(|_| self.holder_of(card).is_none())?;
        Some(vec![Move::Back(seat, champion), Move::Help(seat, Some(card))])
    }
}
