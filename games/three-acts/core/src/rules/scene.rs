use engine::{Key, Keys, SeatId, Text, require};

use super::{
    AspectId, Conflict, Idea, Moment, NpcId, Party, Phase, Points, Refusal, SceneOwed, Story,
    Target, story::repeated,
};

/// TR20: short enough to stay in view through a conflict.
const MAX_FRAMING: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub key: Key,
    pub caller: Party,
    /// The PCs who are in it now. The GM always is (TR11).
    pub cast: Vec<SeatId>,
    /// Every PC who has been in it.
    pub seen: Vec<SeatId>,
    /// TR14: it was the last that was owed in Act III. That stays so, whoever arrives during it.
    pub is_finale: bool,
    pub framing: Framing,
    pub conflict: Option<Conflict>,
}

/// TR20. All of it is optional.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Framing {
    pub place: Text,
    pub want: Text,
    pub about: Option<AspectId>,
    pub npcs: Vec<NpcId>,
    /// TR29: what it was dealt as, and its latest twist.
    pub idea: Option<Idea>,
    pub twist: Option<Idea>,
}

impl Scene {
    /// T17.
    pub(crate) const CRASH_COST: Points = Points::ONE;

    pub fn has(&self, party: Party) -> bool {
        party.seat().is_none_or(|seat| self.cast.contains(&seat))
    }
}

impl Story {
    pub(crate) fn scene(&self) -> Option<&Scene> {
        self.act()?.scene.as_ref()
    }

    pub(crate) fn framing(&self) -> Option<&Framing> {
        self.scene().map(|scene| &scene.framing)
    }

    pub(super) fn open_scene(&self) -> Result<&Scene, Refusal> {
        self.scene().ok_or(Refusal::NoScene)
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
        let scene = self.open_scene()?;
        require!(!scene.has(party), Refusal::InScene(self.name(party)));
        self.check_afford(party, cost)
    }

    pub(super) fn check_in_scene(&self, party: Party) -> Result<(), Refusal> {
        let scene = self.open_scene()?;
        self.check_present(party)?;
        require!(scene.has(party), Refusal::NotInScene(self.name(party)));
        Ok(())
    }

    pub(super) fn check_framing(&self, text: &Text) -> Result<(), Refusal> {
        self.open_scene()?;
        Ok(text.check_length(MAX_FRAMING)?)
    }

    /// Whether the NPC can come into the scene, or else go out of it.
    pub(super) fn check_npc_passing(&self, npc: NpcId, comes_in: bool) -> Result<(), Refusal> {
        let is_in = self.open_scene()?.framing.npcs.contains(&npc);
        self.check_on_board(Target::Npc(npc))?;
        match (comes_in, is_in) {
            (true, true) => Err(Refusal::InScene(self.npc_name(npc))),
            (false, false) => Err(Refusal::NotInScene(self.npc_name(npc))),
            _ => Ok(()),
        }
    }

    pub(super) fn frame(&mut self, change: impl FnOnce(&mut Framing)) {
        if let Some(scene) = self.scene_mut() {
            change(&mut scene.framing);
        }
    }

    pub(super) fn set_about(&mut self, card: AspectId) {
        self.aspects[card.0].is_seen = true;
        self.frame(|framing| framing.about = Some(card));
    }

    pub(super) fn twist(&mut self, twist: &Idea) {
        if let Some(card) = twist.card {
            self.aspects[card.0].is_seen = true;
        }
        self.frame(|framing| framing.twist = Some(twist.clone()));
    }

    pub(super) fn bring_in(&mut self, npc: NpcId) {
        self.npcs[npc.0].scenes += 1;
        self.foe = self.foe.or(self.is_finale().then_some(npc));
        self.frame(|framing| framing.npcs.push(npc));
    }

    /// One who goes before the finale has begun was never in it.
    pub(super) fn send_out(&mut self, npc: NpcId) {
        if self.is_title_up() {
            self.npcs[npc.0].scenes -= 1;
            self.foe.take_if(|foe| *foe == npc);
        }
        self.frame(|framing| framing.npcs.retain(|other| *other != npc));
    }

    pub(super) fn call(&mut self, caller: Party, guests: &[SeatId], keys: &mut Keys) {
        let is_finale_next = self.is_finale();
        self.update_hand(caller, |hand| hand.scene = SceneOwed::Called);
        self.share_scene(guests);
        if let Some(seat) = caller.seat() {
            self.update(seat, |seat| seat.calls += 1);
        }
        let is_finale = is_finale_next && self.owing().next().is_none();
        if let Phase::Playing(act) = &mut self.phase {
            act.is_title_up = is_finale;
            act.has_had_finale |= is_finale;
            act.scene = Some(Scene {
                is_finale,
                key: keys.fresh(),
                caller,
                cast: Vec::new(),
                seen: Vec::new(),
                framing: Framing::default(),
                conflict: None,
            });
        }
        for seat in caller.seat().iter().chain(guests) {
            self.enter(*seat);
        }
        self.latest = None;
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

    pub(super) fn close(&mut self, keys: &mut Keys) {
        let is_told = |conflict: &Moment| conflict.recounted.legible().is_some();
        let is_told_already = self.latest.as_ref().is_some_and(is_told);
        let Phase::Playing(act) = &mut self.phase else { return };
        let moment =
            |scene: Scene| Moment { is_told_already, ..Moment::new(keys.fresh(), scene.key, None) };
        self.latest = act.scene.take().map(moment);
    }
}
