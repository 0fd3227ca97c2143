//! TR14, TR27: the last scene of Act III, in which the whole table faces its nemesis.

use super::{Act, AspectId, Move, NpcId, Party, Stance, Story, Tap};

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

    /// With allies, the first conflict in it is taken to be the table's against the GM's.
    pub(crate) fn is_last_stand(&self) -> bool {
        self.house.allies && self.is_finale() && self.scene().is_some() && self.latest.is_none()
    }

    /// Its NPC is a side from the start, and is taken to have something that helps.
    pub(crate) fn opening_side(&self) -> Option<Tap> {
        let has_npc = self.framing().is_some_and(|it| !it.npcs.is_empty());
        (has_npc && self.is_last_stand()).then_some(Tap(Party::Gm, Stance::Positive, None))
    }

    /// The PC whom the rest are being asked to stand behind, in that conflict.
    pub(crate) fn rallying_to(&self) -> Option<Party> {
        self.champion().filter(|_| self.is_last_stand())
    }

    /// TR16: the corrections that give the GM a whole budget again.
    pub(crate) fn restoring_budget(&self) -> Vec<Move> {
        let budget = self.act().map(|act| act.budget).unwrap_or_default();
        (self.hand(Party::Gm).points.0..budget.0).map(|_| Move::Give(Party::Gm)).collect()
    }

    /// The moves that leave this as the only NPC in the scene.
    pub(crate) fn facing(&self, npc: NpcId) -> Vec<Move> {
        let there = self.framing().map_or(&[][..], |it| &it.npcs);
        let others = there.iter().filter(|other| **other != npc).copied().map(Move::NpcOut);
        others.chain((!there.contains(&npc)).then_some(Move::NpcIn(npc))).collect()
    }

    /// Once a PC leads against the GM, any other who taps a free card backs them with it.
    pub(crate) fn rallying(&self, party: Party, card: AspectId) -> Option<Vec<Move>> {
        let seat = party.seat().filter(|_| self.side(party).is_none())?;
        let champion = self.rallying_to().filter(|_| self.holder_of(card).is_none())?;
        Some(vec![Move::Back(seat, champion), Move::Help(seat, Some(card))])
    }
}
