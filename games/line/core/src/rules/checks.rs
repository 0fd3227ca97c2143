//! Which moves a show accepts.

use engine::{SeatId, Seconds, require};

use super::{
    MAX_BEATS, MAX_QUOTES, Move, Phase, Refusal, Role, Show, Star, running_time::LONGEST_SHOW,
};

impl Show {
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
            Move::Uncast(seat) | Move::Look(seat, _) | Move::StayOnTech(seat, _) => {
                _ = self.creative(*seat)?
            }
            Move::Rewrite(seat, bio) => self.creative(*seat).and(bio.check())?,
            Move::Leave(seat) | Move::Pass(seat) => _ = self.present(*seat)?,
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
            Move::Beat(_, text) => {
                require!(self.run.taken.len() < MAX_BEATS, Refusal::TooManyBeats);
                text.check()?;
            }
            Move::RewordBeat(index, text) => {
                require!(*index < self.run.taken.len(), Refusal::NoSuchBeat);
                text.check()?;
            }
            Move::ShortName(seat, name) => {
                self.creative(*seat)?;
                name.check_as_name()?;
            }
            Move::Job(seat, text) => {
                self.present(*seat)?;
                text.check()?;
            }
            Move::Star(Star { card, by }) => {
                by.map(|seat| self.creative(seat)).transpose()?;
                card.check()?;
            }
            Move::Credit(index, by) => {
                require!(*index < self.quotes.len(), Refusal::NoSuchQuote);
                by.map(|seat| self.creative(seat)).transpose()?;
            }
            Move::End | Move::WaveAway(_) | Move::Bows(_) => {}
        }
        Ok(())
    }

    /// A save may change the length after the curtain, but a table may not.
    pub(crate) fn check_new_move(&self, mv: &Move) -> Result<(), Refusal> {
        require!(!matches!((self.phase, mv), (Phase::Over { .. }, Move::Length(_))), Refusal::Over);
        Ok(())
    }

    fn check_phase(&self, mv: &Move) -> Result<(), Refusal> {
        use Move::*;
        match (self.phase, mv) {
            // LR11: wording can always be edited.
            (_, Rewrite(..) | Requote(..) | Setting(_) | Part(..) | Length(_) | Look(..)) => Ok(()),
            (_, RewordBeat(..) | Credit(..) | ShortName(..)) => Ok(()),
            (Phase::Casting, Production(_)) => Ok(()),
            (_, Production(_)) => Err(Refusal::Started),
            (Phase::Over { .. }, LateQuote(_) | Bows(_) | Beat(super::Beat::Ending, _)) => Ok(()),
            (Phase::Over { .. }, _) => Err(Refusal::Over),
            (_, LateQuote(_) | Bows(_)) => Err(Refusal::NotOver),
            (_, House(_) | Join(_) | Leave(_) | Return(_) | StayOnTech(..)) => Ok(()),
            (Phase::Casting, Uncast(_) | Start(_)) => Ok(()),
            (Phase::Casting, _) => Err(Refusal::NotStarted),
            (Phase::Running { .. }, Uncast(_) | Start(_)) => Err(Refusal::Started),
            (Phase::Running { .. }, _) => Ok(()),
        }
    }
}
