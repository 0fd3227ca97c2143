//! Between the keys that intents and views use, and the places that moves use.

use engine::{Key, Refusal, SeatId};

use crate::{
    EndingStep, Owner, Story, Who,
    rules::{AspectId, Conflict, Farewell, NpcId, Party, Scene, Seat, Target},
};

impl Story {
    pub(crate) fn seat_with(&self, key: Key) -> Result<&Seat, Refusal> {
        self.seats.iter().find(|seat| seat.key == key).ok_or(Refusal::Gone)
    }

    pub(crate) fn party(&self, who: Who) -> Result<Party, Refusal> {
        match who {
            Who::Gm => Ok(Party::Gm),
            Who::Pc(key) => self.seat_with(key).map(|seat| Party::Pc(seat.id)),
        }
    }

    /// Retired or not.
    pub(crate) fn aspect_id(&self, key: Key) -> Result<AspectId, Refusal> {
        self.aspects.iter().position(|aspect| aspect.key == key).map(AspectId).ok_or(Refusal::Gone)
    }

    pub(crate) fn npc_id(&self, key: Key) -> Result<NpcId, Refusal> {
        self.npcs.iter().position(|npc| npc.key == key).map(NpcId).ok_or(Refusal::Gone)
    }

    pub(crate) fn target(&self, owner: Owner) -> Result<Target, Refusal> {
        Ok(match owner {
            Owner::Pc(key) => Target::Pc(self.seat_with(key)?.id),
            Owner::Npc(key) => Target::Npc(self.npc_id(key)?),
            Owner::NewNpc => Target::Npc(NpcId(self.npcs.len())),
            Owner::World => Target::World,
            Owner::Rules => Target::Rules,
        })
    }

    pub(super) fn scene_with(&self, key: Key) -> Result<&Scene, Refusal> {
        self.scene().filter(|scene| scene.key == key).ok_or(Refusal::Gone)
    }

    pub(super) fn conflict_with(&self, key: Key) -> Result<&Conflict, Refusal> {
        self.conflict().filter(|conflict| conflict.key == key).ok_or(Refusal::Gone)
    }

    pub(super) fn farewell_of(&self, step: EndingStep) -> Result<Farewell, Refusal> {
        Ok(match step {
            EndingStep::Epilogue(key) => Farewell::Epilogue(self.seat_with(key)?.id),
            EndingStep::Favourite(key) => Farewell::Favourite(self.seat_with(key)?.id),
            EndingStep::Answer => Farewell::Answer,
            EndingStep::Fate(key) => Farewell::Fate(self.npc_id(key)?),
            EndingStep::GmsFavourite => Farewell::GmsFavourite,
            EndingStep::Title => Farewell::Title,
            EndingStep::Posters => Farewell::Posters,
        })
    }

    pub(crate) fn ending_step(&self, step: Farewell) -> EndingStep {
        match step {
            Farewell::Epilogue(seat) => EndingStep::Epilogue(self.seat_key(seat)),
            Farewell::Favourite(seat) => EndingStep::Favourite(self.seat_key(seat)),
            Farewell::Answer => EndingStep::Answer,
            Farewell::Fate(npc) => EndingStep::Fate(self.npcs[npc.0].key),
            Farewell::GmsFavourite => EndingStep::GmsFavourite,
            Farewell::Title => EndingStep::Title,
            Farewell::Posters => EndingStep::Posters,
        }
    }

    pub(crate) fn seat_key(&self, seat: SeatId) -> Key {
        self.seat(seat).map(|seat| seat.key).unwrap_or_default()
    }

    pub(crate) fn who(&self, party: Party) -> Who {
        party.seat().map_or(Who::Gm, |seat| Who::Pc(self.seat_key(seat)))
    }

    pub(crate) fn owner(&self, target: Target) -> Owner {
        match target {
            Target::Pc(seat) => Owner::Pc(self.seat_key(seat)),
            Target::Npc(npc) => Owner::Npc(self.npcs[npc.0].key),
            Target::World => Owner::World,
            Target::Rules => Owner::Rules,
        }
    }
}
