//! TR24, TR25: what a story has taken from its playset, by its place in the playset's lists.

use engine::require;
use serde::{Deserialize, Serialize};

use super::{AspectId, NpcId, Refusal, Story};

pub const MAX_PEOPLE: usize = 60;
pub const MAX_PREPARED: usize = 400;

/// Something that is face down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Secret {
    Npc(usize),
    Card(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Taken {
    pub claimed: Vec<usize>,
    /// Each person who has been turned up, and who they are on the table.
    pub npcs: Vec<(usize, NpcId)>,
    /// The same for cards.
    pub cards: Vec<(usize, AspectId)>,
}

impl Taken {
    pub fn has(&self, secret: Secret) -> bool {
        match secret {
            Secret::Npc(person) => self.npc(person).is_some(),
            Secret::Card(card) => self.cards.iter().any(|(turned, _)| *turned == card),
        }
    }

    pub fn npc(&self, person: usize) -> Option<NpcId> {
        self.npcs.iter().find(|(turned, _)| *turned == person).map(|(_, npc)| *npc)
    }

    pub(super) fn check_claim(&self, pc: usize) -> Result<(), Refusal> {
        require!(pc < MAX_PEOPLE && !self.claimed.contains(&pc), Refusal::Taken);
        Ok(())
    }

    pub(super) fn check_turn_up(&self, secret: Secret) -> Result<(), Refusal> {
        let (Secret::Npc(at) | Secret::Card(at)) = secret;
        require!(at < MAX_PREPARED && !self.has(secret), Refusal::Taken);
        Ok(())
    }
}

impl Story {
    /// It is whatever is next put on the table.
    pub(super) fn turn_up(&mut self, secret: Secret) {
        match secret {
            Secret::Npc(person) => self.taken.npcs.push((person, NpcId(self.npcs.len()))),
            Secret::Card(card) => self.taken.cards.push((card, AspectId(self.aspects.len()))),
        }
    }
}
