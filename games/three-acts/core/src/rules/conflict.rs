//! TR4, TR21: who is in a conflict, and what each side has tapped.

use engine::{Key, Keys, require};
use serde::{Deserialize, Serialize};

use super::{Ally, AspectId, NpcId, Party, Points, Refusal, Story, Target, bidding::UnheardBids};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// It lasts as a conflict gains sides, and is new if one goes back to having one side.
    pub key: Key,
    /// With fewer than two, it is still being gathered.
    pub sides: Vec<Side>,
    /// Whom the GM's side has been named for.
    pub stands_for: Option<NpcId>,
    pub(super) allies: Vec<Ally>,
    pub(super) unheard: UnheardBids,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side {
    pub party: Party,
    pub stance: Stance,
    pub aspect: Option<AspectId>,
    /// The last bid that the table has heard from this side.
    pub bid: Option<Points>,
    /// TR27: what its backers added to that.
    pub backing: Points,
}

/// A side before any bid, as a move has it: its stance, and the card that it has tapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tap(pub Party, pub Stance, pub Option<AspectId>);

/// TR5, in rank order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stance {
    Negative,
    None,
    Positive,
}

impl Side {
    pub(crate) fn untapped(party: Party) -> Self {
        Tap(party, Stance::None, None).into()
    }

    /// Its last bid, with its backing.
    pub(crate) fn total(self) -> Option<Points> {
        self.bid.map(|bid| bid.plus(self.backing))
    }

    pub fn tap(self) -> Tap {
        Tap(self.party, self.stance, self.aspect)
    }
}

impl From<Tap> for Side {
    fn from(Tap(party, stance, aspect): Tap) -> Self {
        Self { party, stance, aspect, bid: None, backing: Points::ZERO }
    }
}

impl Conflict {
    pub(crate) fn is_gathering(&self) -> bool {
        self.sides.len() < 2
    }

    pub fn side(&self, party: Party) -> Option<&Side> {
        self.sides.iter().find(|side| side.party == party)
    }

    pub(crate) fn holder_of(&self, aspect: AspectId) -> Option<&Side> {
        self.sides.iter().find(|side| side.aspect == Some(aspect))
    }

    pub(super) fn tap(&mut self, tap: Tap) {
        if let Some(side) = self.sides.iter_mut().find(|side| side.party == tap.0) {
            *side = tap.into();
        }
    }

    pub(super) fn enlist(&mut self, party: Party) {
        self.sides.push(Side::untapped(party));
        self.release(party);
    }

    pub(super) fn withdraw(&mut self, party: Party) {
        self.sides.retain(|side| side.party != party);
        self.release(party);
    }
}

impl Story {
    /// The open conflict, however few its sides.
    pub(crate) fn conflict(&self) -> Option<&Conflict> {
        self.scene()?.conflict.as_ref()
    }

    /// The same, once it has two.
    pub(crate) fn full_conflict(&self) -> Option<&Conflict> {
        self.conflict().filter(|conflict| !conflict.is_gathering())
    }

    pub(crate) fn sides(&self) -> &[Side] {
        self.conflict().map_or(&[], |conflict| &conflict.sides)
    }

    pub(crate) fn side(&self, party: Party) -> Option<Side> {
        self.conflict()?.side(party).copied()
    }

    /// If the GM is a side: the NPC whose card they have tapped; or else the one that was picked, or
    /// the only one in the scene.
    pub(crate) fn gm_stands_for(&self) -> Option<NpcId> {
        let picked = self.conflict()?.stands_for;
        let tapped = self.side(Party::Gm)?.aspect.map(|id| self.aspects[id.0].card.on);
        match (tapped, &self.framing()?.npcs[..]) {
            (Some(Target::Npc(npc)), _) => Some(npc),
            (_, [only]) => picked.or(Some(*only)),
            _ => picked,
        }
    }

    pub(super) fn open_conflict(&self) -> Result<&Conflict, Refusal> {
        self.full_conflict().ok_or(Refusal::NoConflict)
    }

    pub(super) fn check_any_conflict(&self) -> Result<(), Refusal> {
        self.conflict().map(drop).ok_or(Refusal::NoConflict)
    }

    pub(super) fn check_gather(&self, side: Option<Tap>) -> Result<(), Refusal> {
        self.open_scene()?;
        require!(self.full_conflict().is_none(), Refusal::Frozen);
        let Some(tap @ Tap(party, ..)) = side else { return Ok(()) };
        self.check_in_scene(party)?;
        self.check_tapped(tap)
    }

    pub(super) fn check_disband(&self) -> Result<(), Refusal> {
        self.check_any_conflict()?;
        require!(self.full_conflict().is_none(), Refusal::Frozen);
        Ok(())
    }

    pub(super) fn check_sides(&self, parties: &[Party]) -> Result<(), Refusal> {
        parties.iter().try_for_each(|party| self.check_in_scene(*party))?;
        require!(parties.len() >= 2, Refusal::OneSided);
        self.check_company(parties)
    }

    pub(super) fn check_enlist(&self, party: Party) -> Result<(), Refusal> {
        require!(self.fluid_conflict()?.side(party).is_none(), Refusal::Twice(self.name(party)));
        self.check_not_backing(party)?;
        self.check_in_scene(party)
    }

    pub(super) fn check_withdraw(&self, party: Party) -> Result<(), Refusal> {
        self.check_is_side(party)?;
        require!(self.sides().len() > 2, Refusal::OneSided);
        Ok(())
    }

    pub(super) fn check_tap(&self, tap: Tap) -> Result<(), Refusal> {
        self.check_is_side(tap.0)?;
        self.check_tapped(tap)
    }

    /// These are its sides from now on, whatever was gathered.
    pub(super) fn line_up(&mut self, sides: Vec<Side>, keys: &mut Keys) {
        let (key, stands_for) = match self.conflict() {
            Some(gathered) => (gathered.key, gathered.stands_for),
            None => (keys.fresh(), None),
        };
        self.set_conflict(Some(Conflict {
            key,
            sides,
            stands_for,
            allies: Vec::new(),
            unheard: UnheardBids::default(),
        }));
    }

    pub(super) fn set_conflict(&mut self, conflict: Option<Conflict>) {
        if let Some(scene) = self.scene_mut() {
            scene.conflict = conflict;
        }
    }

    pub(super) fn update_conflict(&mut self, change: impl FnOnce(&mut Conflict)) {
        if let Some(conflict) = self.scene_mut().and_then(|scene| scene.conflict.as_mut()) {
            change(conflict);
        }
    }

    /// The open conflict, while its sides and taps can still change.
    fn fluid_conflict(&self) -> Result<&Conflict, Refusal> {
        let conflict = self.open_conflict()?;
        require!(!conflict.bidding_has_begun(), Refusal::BiddingBegun);
        Ok(conflict)
    }

    fn check_is_side(&self, party: Party) -> Result<(), Refusal> {
        require!(self.fluid_conflict()?.side(party).is_some(), Refusal::NotASide(self.name(party)));
        Ok(())
    }

    /// TR13: whether the card, if there is one, is theirs to tap.
    pub(super) fn check_tapped(&self, Tap(party, stance, aspect): Tap) -> Result<(), Refusal> {
        let Some(id) = aspect else { return Ok(()) };
        let card = &self.aspect(id)?.card;
        require!(stance != Stance::None, Refusal::TapWithoutStance);
        require!(!card.text.is_empty(), Refusal::Blank);
        require!(!matches!(card.on, Target::Pc(pc) if party != Party::Pc(pc)), Refusal::NotTheirs);
        self.check_on_board(card.on)
    }
}
