use engine::{Key, Keys, Looks, SeatId, Seconds, Text, require};

use super::{
    Boost, Creative, Hold, House, Move, Opening, Part, Production, Refusal, Role, Roll,
    running_time::{Breaks, LONGEST_SHOW},
};

pub const MAX_QUOTES: usize = 1_000;

/// A game of Line? as it stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Show {
    pub(crate) house: House,
    pub(crate) phase: Phase,
    /// Everyone in the program, parked or not, in the order that they joined.
    pub(crate) cast: Vec<Creative>,
    pub(crate) looks: Looks,
    /// LR13.
    pub(crate) production: Production,
    /// LR15: in minutes.
    pub(crate) length: Option<u32>,
    pub(crate) setting: Text,
    pub(crate) quotes: Vec<Quote>,
    pub(crate) last_roll: Option<Roll>,
    /// LR9: the table has moved whoever rolled last, or they have left.
    pub(crate) is_overruled: bool,
    /// LR6: whose line the table is working out, and until when.
    pub(crate) conference: Option<(SeatId, Seconds)>,
    pub(crate) rolls: usize,
    pub(super) pools: [Vec<Boost>; 2],
    pub(super) breaks: Breaks,
}

/// A line that was worth writing down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    pub key: Key,
    pub text: Text,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Casting,
    Running {
        since: Seconds,
    },
    Over {
        length: Seconds,
    },
}

impl Show {
    pub(crate) fn new(opening: &Opening) -> Result<Self, Refusal> {
        opening.house.check()?;
        Ok(Self { house: opening.house, ..Self::default() })
    }

    pub(crate) fn check_move(&self, mv: &Move, now: Seconds) -> Result<(), Refusal> {
        self.check_phase(mv)?;
        let name = |seat: &SeatId| self.name(*seat);
        match mv {
            Move::House(house) => {
                let settled = self.phase != Phase::Casting;
                require!(
                    !settled || house.stacking == self.house.stacking,
                    Refusal::StackingSettled
                );
                house.check()?;
            }
            Move::Join(bio) => {
                require!(self.free_seat().is_some(), Refusal::Full);
                bio.check()?;
            }
            Move::Uncast(seat) | Move::Look(seat, _) => _ = self.creative(*seat)?,
            Move::Rewrite(seat, bio) => self.creative(*seat).and(bio.check())?,
            Move::Leave(seat) => _ = self.present(*seat)?,
            Move::Return(seat) => {
                require!(self.creative(*seat)?.role.is_none(), Refusal::Present(name(seat)));
            }
            Move::Start(seat) => {
                self.present(*seat)?;
                require!(self.in_role(Role::Tech).count() >= 2, Refusal::TooFew);
            }
            Move::Setting(text) => text.check()?,
            Move::Roll(attempt) => self.check_roll(attempt, now)?,
            Move::Resume(seat) => {
                require!(self.present(*seat)?.hold.is_some(), Refusal::NotHeld(name(seat)));
            }
            Move::Settle(seat) => {
                require!(self.present(*seat)?.owes.is_some(), Refusal::OwesNothing(name(seat)));
            }
            Move::Place(seat, role) => {
                require!(
                    self.present(*seat)?.role != Some(*role),
                    Refusal::AlreadyThere(name(seat))
                );
            }
            Move::Quote(text) | Move::LateQuote(text) => {
                require!(!text.is_empty(), Refusal::Blank);
                require!(self.quotes.len() < MAX_QUOTES, Refusal::TooManyQuotes);
                text.check()?;
            }
            Move::Requote(index, text) => {
                require!(*index < self.quotes.len(), Refusal::NoSuchQuote);
                text.check()?;
            }
            Move::Production(production) => production.check()?,
            Move::Part(seat, part) => {
                let is_on = self.creative(*seat)?.role == Some(Role::Acting);
                require!(is_on, Refusal::NotOnStage(name(seat)));
                part.check()?;
            }
            Move::Length(minutes) => {
                let fits = |minutes| (1..=LONGEST_SHOW).contains(&minutes);
                require!(minutes.is_none_or(fits), Refusal::OddLength);
            }
            Move::End => {}
        }
        Ok(())
    }

    pub(crate) fn make_move(&mut self, mv: &Move, now: Seconds, keys: &mut Keys) {
        match mv {
            Move::House(house) => self.house = *house,
            Move::Join(bio) => {
                let seat = self.free_seat();
                self.cast.extend(seat.map(|seat| Creative::new(seat, keys.fresh(), bio.clone())));
            }
            Move::Uncast(seat) => {
                self.cast.retain(|creative| creative.seat != *seat);
                self.looks.forget(*seat);
            }
            Move::Look(_, looks) => self.looks = looks.clone(),
            Move::Rewrite(seat, bio) => self.update(*seat, |creative| creative.bio = bio.clone()),
            Move::Leave(seat) => self.overrule(*seat, None),
            Move::Return(seat) => self.place(*seat, Some(Role::Tech)),
            Move::Start(seat) => {
                self.phase = Phase::Running { since: now };
                self.place(*seat, Some(Role::Acting));
            }
            Move::Setting(text) => self.setting = text.clone(),
            Move::Roll(attempt) => self.apply_roll(attempt, now),
            Move::Resume(seat) => self.update(*seat, |creative| creative.hold = None),
            Move::Settle(seat) => self.update(*seat, |creative| creative.owes = None),
            Move::Place(seat, role) => self.overrule(*seat, Some(*role)),
            Move::Quote(text) | Move::LateQuote(text) => {
                self.quotes.push(Quote { key: keys.fresh(), text: text.clone() });
            }
            Move::Requote(index, text) => self.quotes[*index].text = text.clone(),
            Move::End => self.phase = Phase::Over { length: self.time_since_lights_up(now) },
            Move::Production(production) => self.production.clone_from(production),
            Move::Part(seat, part) => self.update(*seat, |actor| {
                actor.part = (*part != Part::default()).then(|| part.clone());
            }),
            Move::Length(minutes) => self.length = *minutes,
        }
        // To arrange the show is not to play it, and ends no break.
        if !matches!(mv, Move::Production(_) | Move::Part(..) | Move::Length(_) | Move::Look(..)) {
            self.breaks.note_move(self.phase, now);
        }
    }

    pub(crate) fn with_key(&self, key: Key) -> Option<&Creative> {
        self.cast.iter().find(|creative| creative.key == key)
    }

    pub(crate) fn creative(&self, seat: SeatId) -> Result<&Creative, Refusal> {
        self.cast.iter().find(|creative| creative.seat == seat).ok_or(Refusal::NoSuchSeat(seat))
    }

    pub(crate) fn present(&self, seat: SeatId) -> Result<&Creative, Refusal> {
        let creative = self.creative(seat)?;
        require!(creative.role.is_some(), Refusal::Parked(creative.bio.name.clone()));
        Ok(creative)
    }

    /// Their name, with a number if someone who joined earlier has it too.
    pub(crate) fn name(&self, seat: SeatId) -> Text {
        Text::told_apart(seat, self.cast.iter().map(|creative| (creative.seat, &creative.bio.name)))
    }

    pub(crate) fn in_role(&self, role: Role) -> impl Iterator<Item = &Creative> {
        self.cast.iter().filter(move |creative| creative.role == Some(role))
    }

    /// LR4: what the next action of this role will take.
    pub(crate) fn pool(&self, role: Role) -> &[Boost] {
        &self.pools[role as usize]
    }

    /// The seat that the next player to join will take.
    pub(crate) fn free_seat(&self) -> Option<SeatId> {
        SeatId::all().find(|seat| self.creative(*seat).is_err())
    }

    fn check_phase(&self, mv: &Move) -> Result<(), Refusal> {
        use Move::*;
        match (self.phase, mv) {
            // LR11: wording can always be edited.
            (_, Rewrite(..) | Requote(..) | Setting(_) | Part(..) | Length(_) | Look(..)) => Ok(()),
            (Phase::Casting, Production(_)) => Ok(()),
            (_, Production(_)) => Err(Refusal::Started),
            (Phase::Over { .. }, LateQuote(_)) => Ok(()),
            (Phase::Over { .. }, _) => Err(Refusal::Over),
            (_, LateQuote(_)) => Err(Refusal::NotOver),
            (_, House(_) | Join(_) | Leave(_) | Return(_)) => Ok(()),
            (Phase::Casting, Uncast(_) | Start(_)) => Ok(()),
            (Phase::Casting, _) => Err(Refusal::NotStarted),
            (Phase::Running { .. }, Uncast(_) | Start(_)) => Err(Refusal::Started),
            (Phase::Running { .. }, _) => Ok(()),
        }
    }

    pub(super) fn update(&mut self, seat: SeatId, change: impl FnOnce(&mut Creative)) {
        if let Some(creative) = self.cast.iter_mut().find(|creative| creative.seat == seat) {
            change(creative);
        }
    }

    /// Puts someone in a role, or parks them. Either way their wait or fix is over (LR8, LR9).
    pub(super) fn place(&mut self, seat: SeatId, role: Option<Role>) {
        self.update(seat, |creative| {
            creative.role = role;
            creative.hold = None;
            creative.owes = role.and(creative.owes);
            creative.has_been_on |= role == Some(Role::Acting);
            creative.part.take_if(|_| role != Some(Role::Acting));
        });
        // LR5: an empty stage has no lines to count.
        if self.in_role(Role::Acting).next().is_none() {
            self.end_waiting();
        }
    }

    /// LR9: the same, by no roll of theirs. What their last roll asked of them no longer holds.
    fn overrule(&mut self, seat: SeatId, role: Option<Role>) {
        self.place(seat, role);
        self.update(seat, |creative| creative.last_rolled = None);
        self.conference.take_if(|(conferrer, _)| *conferrer == seat);
        self.is_overruled |= self.last_roll.as_ref().is_some_and(|roll| roll.attempt.seat == seat);
    }

    pub(super) fn end_waiting(&mut self) {
        for creative in &mut self.cast {
            creative.hold.take_if(|hold| *hold == Hold::Waiting);
        }
    }
}
