use super::{Boost, Creative, Hold, House, Move, Opening, Refusal, Role, Roll};
use crate::rules::{Keys, Mark, MarkRefusal, Rules, SeatId, Seconds, Tabletop, Text, require};

pub const MAX_QUOTES: usize = 1_000;

/// A game of Line? as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Show {
    pub house: House,
    pub phase: Phase,
    /// Everyone in the program, parked or not, in the order that they joined.
    pub cast: Vec<Creative>,
    pub setting: Text,
    pub quotes: Vec<Text>,
    pub last_roll: Option<Roll>,
    pub rolls: usize,
    pub(super) pools: [Vec<Boost>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Casting,
    Running { since: Seconds },
    Over { length: Seconds },
}

impl Rules for Show {
    type Opening = Opening;
    type Move = Move;
    type Refusal = Refusal;

    fn open(opening: &Opening) -> Result<Self, Refusal> {
        opening.house.check()?;
        Ok(Self {
            house: opening.house,
            phase: Phase::Casting,
            cast: Vec::new(),
            setting: Text::default(),
            quotes: Vec::new(),
            last_roll: None,
            rolls: 0,
            pools: Default::default(),
        })
    }

    fn check(&self, mv: &Move, now: Seconds) -> Result<(), Refusal> {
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
            Move::Uncast(seat) => _ = self.creative(*seat)?,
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
            Move::End => {}
        }
        Ok(())
    }

    fn play(&mut self, mv: &Move, now: Seconds) -> Result<(), Refusal> {
        self.check(mv, now)?;
        match mv {
            Move::House(house) => self.house = *house,
            Move::Join(bio) => self.cast.extend(self.free_seat().map(|seat| Creative {
                seat,
                bio: bio.clone(),
                role: Some(Role::Tech),
                hold: None,
                owes: None,
            })),
            Move::Uncast(seat) => self.cast.retain(|creative| creative.seat != *seat),
            Move::Rewrite(seat, bio) => self.update(*seat, |creative| creative.bio = bio.clone()),
            Move::Leave(seat) => self.place(*seat, None),
            Move::Return(seat) => self.place(*seat, Some(Role::Tech)),
            Move::Start(seat) => {
                self.phase = Phase::Running { since: now };
                self.place(*seat, Some(Role::Acting));
            }
            Move::Setting(text) => self.setting = text.clone(),
            Move::Roll(attempt) => self.apply_roll(attempt, now),
            Move::Resume(seat) => self.update(*seat, |creative| creative.hold = None),
            Move::Settle(seat) => self.update(*seat, |creative| creative.owes = None),
            Move::Place(seat, role) => self.place(*seat, Some(*role)),
            Move::Quote(text) | Move::LateQuote(text) => self.quotes.push(text.clone()),
            Move::Requote(index, text) => self.quotes[*index] = text.clone(),
            Move::End => self.phase = Phase::Over { length: self.running_time(now) },
        }
        Ok(())
    }

    fn is_ending(mv: &Move) -> bool {
        *mv == Move::End
    }

    fn follow(&self, mv: Option<&Move>, now: Seconds, top: &mut Tabletop, keys: &mut Keys) {
        top.follow_seats(self.cast.iter().map(|creative| creative.seat), keys);
        if let Some(mv) = mv {
            top.stage.follow(self, mv, now, keys);
        }
    }

    fn mark(&self, mark: &Mark, top: &mut Tabletop, _: &mut Keys) -> Result<(), MarkRefusal> {
        top.stage.mark(self, mark)
    }
}

impl Show {
    /// LR7: anyone who is here may, to someone else who is on stage.
    pub(crate) fn may_whisper(&self, from: SeatId, to: SeatId) -> bool {
        let role = |seat| self.creative(seat).ok().and_then(|creative| creative.role);
        from != to && role(from).is_some() && role(to) == Some(Role::Acting)
    }

    pub fn creative(&self, seat: SeatId) -> Result<&Creative, Refusal> {
        self.cast.iter().find(|creative| creative.seat == seat).ok_or(Refusal::NoSuchSeat(seat))
    }

    pub fn present(&self, seat: SeatId) -> Result<&Creative, Refusal> {
        let creative = self.creative(seat)?;
        require!(creative.role.is_some(), Refusal::Parked(creative.bio.name.clone()));
        Ok(creative)
    }

    /// Their name, with a number if someone who joined earlier has it too.
    pub fn name(&self, seat: SeatId) -> Text {
        Text::told_apart(seat, self.cast.iter().map(|creative| (creative.seat, &creative.bio.name)))
    }

    pub fn in_role(&self, role: Role) -> impl Iterator<Item = &Creative> {
        self.cast.iter().filter(move |creative| creative.role == Some(role))
    }

    /// LR4: what the next action of this role will take.
    pub fn pool(&self, role: Role) -> &[Boost] {
        &self.pools[role as usize]
    }

    pub fn running_time(&self, now: Seconds) -> Seconds {
        match self.phase {
            Phase::Casting => 0,
            Phase::Running { since } => now.saturating_sub(since),
            Phase::Over { length } => length,
        }
    }

    /// The seat that the next player to join will take.
    pub fn free_seat(&self) -> Option<SeatId> {
        SeatId::all().find(|seat| self.creative(*seat).is_err())
    }

    fn check_phase(&self, mv: &Move) -> Result<(), Refusal> {
        use Move::*;
        match (self.phase, mv) {
            // LR11: wording can always be edited.
            (_, Rewrite(..) | Requote(..) | Setting(_)) => Ok(()),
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

    pub(super) fn update(&mut self, seat: SeatId, change: impl FnMut(&mut Creative)) {
        self.cast.iter_mut().filter(|creative| creative.seat == seat).for_each(change);
    }

    /// Puts someone in a role, or parks them. Either way their wait or fix is over (LR8, LR9).
    pub(super) fn place(&mut self, seat: SeatId, role: Option<Role>) {
        self.update(seat, |creative| {
            creative.role = role;
            creative.hold = None;
            creative.owes = role.and(creative.owes);
        });
        // LR5: an empty stage has no lines to count.
        if self.in_role(Role::Acting).next().is_none() {
            self.end_waiting();
        }
    }

    pub(super) fn end_waiting(&mut self) {
        for creative in &mut self.cast {
            creative.hold.take_if(|hold| *hold == Hold::Waiting);
        }
    }
}
