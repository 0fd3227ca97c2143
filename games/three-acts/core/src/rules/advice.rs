//! TR1, TR14: what the story suggests. Prompts, never gates.

use std::mem::discriminant;

use engine::{SeatId, Text};

use super::{ActNumber, Aspect, Kind, Move, Party, Seat, Story, Target};

/// Where the building is thin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thin {
    NoConcept(SeatId),
    NoRelationship(SeatId),
    NoOpposition,
    BareWall,
    Blanks(usize),
}

/// How the scenes still to play divide the time that is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub scenes: u32,
    pub minutes_each: u32,
}

impl Pace {
    /// A scene needs about this long to be set, played and closed.
    const SHORTEST_SCENE: u32 = 4;

    pub fn fits(self) -> bool {
        self.scenes == 0 || self.minutes_each >= Self::SHORTEST_SCENE
    }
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

    /// Troubles and Relationships that no conflict has touched, the least seen PCs' first.
    pub(crate) fn loose_threads(&self) -> Vec<&Aspect> {
        let mut players: Vec<&Seat> = self.present_seats().collect();
        let mut threads = Vec::new();
        while let Some(least) = (0..players.len()).min_by_key(|at| players[*at].scenes) {
            threads.extend(self.aspects_on(Target::Pc(players.remove(least).id)).filter(
                |aspect| {
                    let binds = matches!(aspect.card.kind, Kind::Trouble | Kind::Relationship);
                    binds && !aspect.tapped && aspect.card.text.legible().is_some()
                },
            ));
        }
        threads
    }

    /// The PCs who have been in the fewest scenes, unless all are level.
    pub(crate) fn least_seen(&self) -> Vec<Party> {
        let fewest = self.present_seats().map(|seat| seat.scenes).min();
        if self.present_seats().all(|seat| Some(seat.scenes) == fewest) {
            return Vec::new();
        }
        let behind = self.present_seats().filter(|seat| Some(seat.scenes) == fewest);
        behind.map(|seat| Party::Pc(seat.id)).collect()
    }

    /// Whether the open scene, or else the next, is the last one owed in Act III.
    pub(crate) fn is_finale(&self) -> bool {
        self.act().is_some_and(|act| act.number == ActNumber::Three) && self.scenes_to_go() == 1
    }

    pub(crate) fn pace(&self, minutes_left: u32) -> Pace {
        let scenes = self.scenes_to_go();
        Pace { scenes, minutes_each: minutes_left / scenes.max(1) }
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

    fn scenes_to_go(&self) -> u32 {
        let acts_to_come = match self.act() {
            Some(act) => 3 - act.number as usize,
            None if self.is_building() => 3,
            None => 0,
        };
        let this_act = self.owing().count() + usize::from(self.scene().is_some());
        (this_act + acts_to_come * self.parties().count()) as u32
    }
}
