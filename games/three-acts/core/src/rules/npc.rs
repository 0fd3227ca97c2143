//! The GM's people, on the board or put away (TR19).

use std::cmp::Reverse;

use engine::{Key, Text, require};
use serde::{Deserialize, Serialize};

use super::{MAX_ASPECTS, Refusal, Story, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct NpcId(pub usize);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Npc {
    pub key: Key,
    pub name: Text,
    /// How often they have come into a scene in this episode.
    pub scenes: u32,
    /// TR14: their epilogue.
    pub fate: Text,
}

impl Npc {
    pub(super) fn new(key: Key, name: &Text) -> Self {
        Self { key, name: name.clone(), scenes: 0, fate: Text::default() }
    }
}

impl Story {
    pub(crate) fn npc_ids(&self) -> impl Iterator<Item = NpcId> + use<> {
        (0..self.npcs.len()).map(NpcId)
    }

    pub(crate) fn npc_name(&self, npc: NpcId) -> Text {
        self.target_name(Target::Npc(npc))
    }

    /// Those that can be named, from whoever has been in the most scenes.
    pub(crate) fn leading_npcs(&self) -> Vec<NpcId> {
        let mut npcs =
            Vec::from_iter(self.npc_ids().filter(|npc| self.npc_name(*npc).legible().is_some()));
        npcs.sort_by_key(|npc| Reverse(self.npcs[npc.0].scenes));
        npcs
    }

    /// TR14: those whom the finale could be against, from the likeliest.
    pub(crate) fn foes(&self) -> impl Iterator<Item = NpcId> {
        self.leading_npcs().into_iter().filter(|npc| !self.put_away.contains(npc))
    }

    /// TR14: who has an epilogue, even if they have been put away. If they are struck, nobody has.
    pub(crate) fn fated_npc(&self) -> Option<NpcId> {
        let most_seen = self.npc_ids().min_by_key(|npc| Reverse(self.npcs[npc.0].scenes));
        let npc = self.foe.or(most_seen.filter(|npc| self.npcs[npc.0].scenes > 0));
        npc.filter(|npc| self.npc_name(*npc).legible().is_some())
    }

    /// Whatever its case.
    pub(crate) fn npc_called(&self, name: &Text) -> Option<NpcId> {
        self.npcs.iter().position(|npc| npc.name.matches(name)).map(NpcId)
    }

    pub(crate) fn is_put_away(&self, target: Target) -> bool {
        matches!(target, Target::Npc(npc) if self.put_away.contains(&npc))
    }

    pub(super) fn check_new_npc(&self, name: &Text) -> Result<(), Refusal> {
        require!(self.npcs.len() < MAX_ASPECTS, Refusal::TooManyCards);
        check_name(name)
    }

    pub(super) fn check_npc_name(&self, npc: NpcId, name: &Text) -> Result<(), Refusal> {
        self.check_target(Target::Npc(npc)).and(check_name(name))
    }

    /// TR19. The first release let two NPCs have one name, so a replay does not ask.
    pub(crate) fn check_no_namesake(
        &self,
        name: &Text,
        except: Option<NpcId>,
    ) -> Result<(), Refusal> {
        let is_namesake = |npc: &NpcId| Some(*npc) != except && self.npcs[npc.0].name.matches(name);
        let Some(namesake) = self.npc_ids().find(is_namesake) else { return Ok(()) };
        self.check_on_board(Target::Npc(namesake))?;
        Err(Refusal::NameTaken(self.npc_name(namesake)))
    }

    /// Whatever it is, it is there and has not been put away.
    pub(super) fn check_on_board(&self, target: Target) -> Result<(), Refusal> {
        self.check_target(target)?;
        require!(!self.is_put_away(target), Refusal::PutAway(self.target_name(target)));
        Ok(())
    }

    pub(super) fn check_put_away(&self, npc: NpcId) -> Result<(), Refusal> {
        require!(self.conflict().is_none(), Refusal::Frozen);
        self.check_on_board(Target::Npc(npc))
    }

    pub(super) fn put_npc_away(&mut self, npc: NpcId) {
        self.put_away.push(npc);
        self.frame(|framing| framing.npcs.retain(|other| *other != npc));
    }
}

fn check_name(name: &Text) -> Result<(), Refusal> {
    require!(!name.is_empty(), Refusal::Nameless);
    Ok(name.check_as_name()?)
}
