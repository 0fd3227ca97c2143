use super::{Conflict, Moment, Party, Phase, Points, Refusal, Story, story::repeated};
use crate::rules::{SeatId, require};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub caller: Party,
    /// The PCs who are in it now. The GM always is (TR11).
    pub cast: Vec<SeatId>,
    /// Every PC who has been in it.
    pub seen: Vec<SeatId>,
    pub conflict: Option<Conflict>,
}

impl Scene {
    /// T17.
    pub const CRASH_COST: Points = Points::ONE;

    pub fn has(&self, party: Party) -> bool {
        party.seat().is_none_or(|seat| self.cast.contains(&seat))
    }
}

impl Story {
    pub fn scene(&self) -> Option<&Scene> {
        self.act()?.scene.as_ref()
    }

    pub(super) fn scene_mut(&mut self) -> Option<&mut Scene> {
        match &mut self.phase {
            Phase::Playing(act) => act.scene.as_mut(),
            _ => None,
        }
    }

    pub(super) fn check_call(&self, caller: Party, guests: &[SeatId]) -> Result<(), Refusal> {
        require!(self.scene().is_none(), Refusal::SceneOpen);
        let guests = guests.iter().map(|guest| Party::Pc(*guest));
        self.check_company(&guests.chain([caller]).collect::<Vec<_>>())
    }

    /// Everyone listed is at the table, and listed once.
    pub(super) fn check_company(&self, parties: &[Party]) -> Result<(), Refusal> {
        parties.iter().try_for_each(|party| self.check_present(*party))?;
        repeated(parties).map_or(Ok(()), |party| Err(Refusal::Twice(self.name(*party))))
    }

    pub(super) fn check_entrance(&self, seat: SeatId, cost: Points) -> Result<(), Refusal> {
        let party = Party::Pc(seat);
        let scene = self.scene().ok_or(Refusal::NoScene)?;
        require!(!scene.has(party), Refusal::InScene(self.name(party)));
        self.check_afford(party, cost)
    }

    pub(super) fn check_in_scene(&self, party: Party) -> Result<(), Refusal> {
        let scene = self.scene().ok_or(Refusal::NoScene)?;
        self.check_present(party)?;
        require!(scene.has(party), Refusal::NotInScene(self.name(party)));
        Ok(())
    }

    pub(super) fn call(&mut self, caller: Party, guests: &[SeatId]) {
        if let Phase::Playing(act) = &mut self.phase {
            act.scene = Some(Scene { caller, cast: Vec::new(), seen: Vec::new(), conflict: None });
        }
        self.update_hand(caller, |hand| hand.has_called = true);
        for seat in caller.seat().iter().chain(guests) {
            self.enter(*seat);
        }
        self.remember(None);
    }

    pub(super) fn enter(&mut self, seat: SeatId) {
        let Some(scene) = self.scene_mut() else { return };
        scene.cast.push(seat);
        if !scene.seen.contains(&seat) {
            scene.seen.push(seat);
            self.update(seat, |seat| seat.scenes += 1);
        }
    }

    pub(super) fn step_out(&mut self, seat: SeatId) {
        if let Some(scene) = self.scene_mut() {
            scene.cast.retain(|other| *other != seat);
        }
    }

    pub(super) fn close(&mut self) {
        let Phase::Playing(act) = &mut self.phase else { return };
        let moment = act.scene.take().map(|scene| Moment::Scene { caller: scene.caller });
        self.remember(moment);
    }
}
