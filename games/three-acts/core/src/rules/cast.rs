use engine::{Key, Keys, SeatId, Text, Written, require};
use serde::{Deserialize, Serialize};

use super::{ActNumber, Phase, Points, Refusal, Staple, Story, Target};

/// Someone who holds points: the GM, or a player through their PC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Party {
    Gm,
    Pc(SeatId),
}

/// A seat's two names. Either may wait while building.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Names {
    pub player: Text,
    pub pc: Text,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hand {
    pub points: Points,
    pub scene: SceneOwed,
}

/// T19: what has become of the scene that each party owes in an Act.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SceneOwed {
    #[default]
    Owed,
    Called,
    Passed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub id: SeatId,
    pub key: Key,
    pub names: Names,
    /// TR31: what the table has chosen to call them, if anything.
    pub short: Text,
    pub present: bool,
    pub hand: Hand,
    /// How many of this episode's scenes the PC has been in.
    pub scenes: u32,
    /// How many of those they called.
    pub calls: u32,
    pub epilogue: Text,
    /// The last Act that they were dealt points for.
    pub(super) dealt: Option<ActNumber>,
    /// TR15: a latecomer's first aspect on their own PC is free.
    pub(super) free_aspect: bool,
    /// TR28: what a latecomer has yet to pick.
    pub(super) free_cards: Vec<Staple>,
    /// TR17: they were in the last episode, and so are open to offers.
    pub(super) is_returning: bool,
}

impl Party {
    pub fn seat(self) -> Option<SeatId> {
        match self {
            Self::Gm => None,
            Self::Pc(seat) => Some(seat),
        }
    }
}

impl Names {
    /// The PC's name, or the player's until there is one.
    pub fn shown(&self) -> &Text {
        if self.pc.is_empty() { &self.player } else { &self.pc }
    }

    /// The player's name, or the PC's if they gave none.
    pub fn person(&self) -> &str {
        self.player.or(self.pc.as_str())
    }

    pub fn check(&self) -> Result<(), Refusal> {
        require!(!self.shown().is_empty(), Refusal::Nameless);
        Ok(self.player.check_as_name().and(self.pc.check_as_name())?)
    }

    pub(super) fn check_pc_named(&self) -> Result<(), Refusal> {
        require!(!self.pc.is_empty(), Refusal::Unnamed(self.player.clone()));
        Ok(())
    }
}

impl Written for Names {
    fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text)) {
        visit(&mut self.player);
        visit(&mut self.pc);
    }
}

impl Story {
    pub(crate) fn seat(&self, id: SeatId) -> Result<&Seat, Refusal> {
        self.seats.iter().find(|seat| seat.id == id).ok_or(Refusal::NoSuchSeat(id))
    }

    pub(crate) fn present(&self, id: SeatId) -> Result<&Seat, Refusal> {
        let seat = self.seat(id)?;
        require!(seat.present, Refusal::Parked(seat.names.shown().clone()));
        Ok(seat)
    }

    /// The players who are at the table.
    pub(crate) fn present_seats(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| seat.present)
    }

    /// Everyone who is at the table, in the order in which they joined, and the GM last.
    pub(crate) fn parties(&self) -> impl Iterator<Item = Party> {
        self.present_seats().map(|seat| Party::Pc(seat.id)).chain([Party::Gm])
    }

    /// Their name, with a number if someone who joined earlier has it too.
    pub(crate) fn name(&self, party: Party) -> Text {
        match party {
            Party::Gm => words::gm().into(),
            Party::Pc(id) => {
                Text::told_apart(id, self.seats.iter().map(|seat| (seat.id, seat.names.shown())))
            }
        }
    }

    /// The same for whoever plays a PC, who goes by its name if they gave none.
    pub(crate) fn person(&self, id: SeatId) -> Text {
        let player =
            Text::told_apart(id, self.seats.iter().map(|seat| (seat.id, &seat.names.player)));
        if player.is_empty() { self.name(Party::Pc(id)) } else { player }
    }

    pub(crate) fn hand(&self, party: Party) -> Hand {
        match party {
            Party::Gm => self.gm,
            Party::Pc(id) => self.seat(id).map(|seat| seat.hand).unwrap_or_default(),
        }
    }

    /// The seat that the next player to join will take.
    pub(crate) fn free_seat(&self) -> Option<SeatId> {
        SeatId::all().find(|id| self.seat(*id).is_err())
    }

    pub(super) fn check_present(&self, party: Party) -> Result<(), Refusal> {
        party.seat().map_or(Ok(()), |id| self.present(id).map(drop))
    }

    pub(super) fn check_afford(&self, party: Party, needs: Points) -> Result<(), Refusal> {
        self.check_present(party)?;
        let has = self.hand(party).points;
        require!(has >= needs, Refusal::CannotAfford { who: self.name(party), has, needs });
        Ok(())
    }

    pub(super) fn check_join(&self, names: &Names) -> Result<(), Refusal> {
        require!(self.free_seat().is_some(), Refusal::Full);
        names.check()?;
        self.check_ready_to_play(names)
    }

    pub(super) fn check_rename(&self, id: SeatId, names: &Names) -> Result<(), Refusal> {
        let was_named = !self.seat(id)?.names.pc.is_empty();
        require!(!was_named || !names.pc.is_empty(), Refusal::Nameless);
        names.check()
    }

    pub(super) fn check_return(&self, id: SeatId) -> Result<(), Refusal> {
        let seat = self.seat(id)?;
        require!(!seat.present, Refusal::Present(seat.names.shown().clone()));
        self.check_ready_to_play(&seat.names)
    }

    pub(super) fn check_unseat(&self, id: SeatId) -> Result<(), Refusal> {
        let name = self.seat(id)?.names.shown();
        let offered = self.offers.iter().map(|offer| &offer.card);
        let mut cards = self.aspects.iter().map(|aspect| &aspect.card).chain(offered);
        let woven = cards.any(|card| card.by == Party::Pc(id) || card.on == Target::Pc(id))
            || self.season.plan.contains(&Some(id));
        require!(!woven, Refusal::Woven(name.clone()));
        Ok(())
    }

    fn check_ready_to_play(&self, names: &Names) -> Result<(), Refusal> {
        if self.is_building() { Ok(()) } else { names.check_pc_named() }
    }

    pub(super) fn join(&mut self, names: &Names, keys: &mut Keys) {
        if let Some(id) = self.free_seat() {
            self.seat_at(id, names, keys);
        }
    }

    pub(super) fn seat_at(&mut self, id: SeatId, names: &Names, keys: &mut Keys) {
        self.seating.push(id);
        self.seats.push(Seat {
            id,
            key: keys.fresh(),
            names: names.clone(),
            short: Text::default(),
            present: false,
            hand: Hand::default(),
            scenes: 0,
            calls: 0,
            epilogue: Text::default(),
            dealt: None,
            free_aspect: !self.is_building(),
            free_cards: if self.is_building() { Vec::new() } else { Staple::ALL.into() },
            is_returning: false,
        });
        self.admit(id);
    }

    /// A short name goes with the name that it was short for.
    pub(super) fn rename(&mut self, id: SeatId, names: &Names) {
        self.update(id, |seat| {
            if seat.names.shown() != names.shown() {
                seat.short = Text::default();
            }
            seat.names = names.clone();
        });
    }

    /// TR15: a latecomer, or someone coming back.
    pub(super) fn admit(&mut self, id: SeatId) {
        self.update(id, |seat| seat.present = true);
        if let Phase::Building { turn, .. } = &mut self.phase {
            turn.get_or_insert(Party::Pc(id));
        }
        self.deal();
    }

    /// TR15.
    pub(super) fn leave(&mut self, id: SeatId, keys: &mut Keys) {
        let party = Party::Pc(id);
        self.update(id, |seat| seat.present = false);
        self.withdraw_offers_of(id, keys);
        if self.conflict().is_some_and(|conflict| conflict.side(party).is_some()) {
            self.set_conflict(None);
        }
        self.update_conflict(|conflict| conflict.allies.retain(|ally| ally.seat != id));
        self.step_out(id);
        self.pass_turn_of(party);
    }

    pub(super) fn unseat(&mut self, id: SeatId, keys: &mut Keys) {
        self.leave(id, keys);
        self.seating.retain(|seat| *seat != id);
        self.seats.retain(|seat| seat.id != id);
        self.looks.forget(id);
    }

    pub(super) fn update(&mut self, id: SeatId, change: impl FnOnce(&mut Seat)) {
        if let Some(seat) = self.seats.iter_mut().find(|seat| seat.id == id) {
            change(seat);
        }
    }

    pub(super) fn update_hand(&mut self, party: Party, change: impl Fn(&mut Hand)) {
        match party {
            Party::Gm => change(&mut self.gm),
            Party::Pc(id) => self.update(id, |seat| change(&mut seat.hand)),
        }
    }

    pub(super) fn pay(&mut self, party: Party, cost: Points) {
        self.update_hand(party, |hand| hand.points = hand.points.minus(cost));
    }

    pub(super) fn earn(&mut self, party: Party, gain: Points) {
        self.update_hand(party, |hand| hand.points = hand.points.plus(gain));
    }
}
