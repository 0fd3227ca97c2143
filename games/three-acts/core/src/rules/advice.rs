//! TR1, TR14: what the story suggests. Prompts, never gates.

use std::mem::discriminant;

use engine::{SeatId, Text};

use super::{Kind, Move, Party, Seat, Story, Target};

/// Where the building is thin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thin {
    NoConcept(SeatId),
    NoRelationship(SeatId),
    NoOpposition,
    BareWall,
    Blanks(usize),
}

impl Story {
    pub(crate) fn thin_spots(&self) -> Vec<Thin> {
        let written = || self.live_aspects().map(|it| &it.card).filter(|it| !it.text.is_empty());
        let mut spots = Vec::new();
        for &Seat { id, .. } in self.present_seats() {
            let lacks =
                |kind| !written().any(|card| card.on == Target::Pc(id) && card.kind == kind);
            spots.extend(lacks(Kind::Concept).then_some(Thin::NoConcept(id)));
            spots.extend(lacks(Kind::Relationship).then_some(Thin::NoRelationship(id)));
        }
        spots.extend(self.npcs.is_empty().then_some(Thin::NoOpposition));
        spots.extend(written().all(|card| card.on.is_character()).then_some(Thin::BareWall));
        let blanks = self.live_aspects().count() - written().count();
        spots.extend((blanks > 0).then_some(Thin::Blanks(blanks)));
        spots
    }

    /// T7: the kind of aspect that a PC could most use next.
    pub(crate) fn next_kind(&self, seat: SeatId) -> Kind {
        let has = |kind: &Kind| {
            let mut theirs = self.aspects_on(Target::Pc(seat));
            theirs.any(|aspect| discriminant(&aspect.card.kind) == discriminant(kind))
        };
        let wanted = [Kind::Concept, Kind::Trouble, Kind::Power, Kind::Absolute(Text::default())];
        wanted.into_iter().find(|kind| !has(kind)).unwrap_or(Kind::Relationship)
    }

    /// T2: whose PC a player might make an offer to. It moves round the table, round by round.
    pub(crate) fn next_tie(&self, seat: SeatId, round: u32) -> Option<SeatId> {
        let before = self.present_seats().take_while(|other| other.id != seat);
        let after = self.present_seats().skip_while(|other| other.id != seat).skip(1);
        let open: Vec<_> = after.chain(before).filter(|other| self.is_open(other)).collect();
        let back = (round as usize - 1).checked_rem(open.len())?;
        Some(open[open.len() - 1 - back].id)
    }

    /// Who might call the next scene: of those who owe one, whoever has called fewest and then been in fewest, and the GM last.
    pub(crate) fn next_caller(&self) -> Option<Party> {
        let scenes = |party: &Party| {
            party
                .seat()
                .and_then(|seat| self.seat(seat).ok())
                .map_or((u32::MAX, 0), |seat| (seat.calls, seat.scenes))
        };
        let owing = Vec::from_iter(self.owing());
        self.parties_as_seated().into_iter().filter(|it| owing.contains(it)).min_by_key(scenes)
    }

    /// TR12: passes for everyone who still owes a scene, and ends the Act.
    pub(crate) fn closing_moves(&self) -> Vec<Move> {
        self.owing().map(Move::Pass).chain([Move::EndAct]).collect()
    }

    /// The PCs with no episode in the season's plan.
    pub(crate) fn without_spotlight(&self) -> impl Iterator<Item = Party> {
        let unlit = self.seats.iter().filter(|seat| !self.season.plan.contains(&Some(seat.id)));
        unlit.map(|seat| Party::Pc(seat.id))
    }
}
