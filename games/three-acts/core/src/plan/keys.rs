//! Between the keys that intents and views use, and the positions that the rules use.

use super::{Owner, Who};
use crate::{
    rules::{
        Key, Position, SeatId,
        three_acts::{AspectId, NpcId, Party, Story, Target},
    },
    session::Refusal,
};

impl Position<Story> {
    pub(super) fn seat(&self, key: Key) -> Result<SeatId, Refusal> {
        self.top.seat(key).ok_or(Refusal::Gone)
    }

    pub(super) fn party(&self, who: Who) -> Result<Party, Refusal> {
        match who {
            Who::Gm => Ok(Party::Gm),
            Who::Pc(key) => self.seat(key).map(Party::Pc),
        }
    }

    pub(super) fn aspect(&self, key: Key) -> Result<AspectId, Refusal> {
        index_of(&self.top.board.aspects, key).map(AspectId)
    }

    pub(super) fn npc(&self, key: Key) -> Result<NpcId, Refusal> {
        index_of(&self.top.board.npcs, key).map(NpcId)
    }

    pub(super) fn target(&self, owner: Owner) -> Result<Target, Refusal> {
        Ok(match owner {
            Owner::Pc(key) => Target::Pc(self.seat(key)?),
            Owner::Npc(key) => Target::Npc(self.npc(key)?),
            Owner::NewNpc => Target::Npc(NpcId(self.state.npcs.len())),
            Owner::World => Target::World,
            Owner::Rules => Target::Rules,
        })
    }

    pub(in crate::session) fn who(&self, party: Party) -> Who {
        party.seat().map_or(Who::Gm, |seat| Who::Pc(self.top.seat_key(seat)))
    }

    pub(in crate::session) fn owner(&self, target: Target) -> Owner {
        match target {
            Target::Pc(seat) => Owner::Pc(self.top.seat_key(seat)),
            Target::Npc(npc) => Owner::Npc(self.top.board.npcs[npc.0]),
            Target::World => Owner::World,
            Target::Rules => Owner::Rules,
        }
    }
}

/// The key is that of the scene, conflict, offer or moment that is `current`.
pub(super) fn check_current(current: Option<Key>, key: Key) -> Result<(), Refusal> {
    if current == Some(key) { Ok(()) } else { Err(Refusal::Gone) }
}

fn index_of(keys: &[Key], key: Key) -> Result<usize, Refusal> {
    keys.iter().position(|known| *known == key).ok_or(Refusal::Gone)
}
