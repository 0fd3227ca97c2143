//! One person learns a game by playing it, with partners and a coach that follow a script.
//!
//! `docs/rehearsals.md` describes a script.

mod deed;
mod script;

pub use script::Script;

use super::{Actor, Intent, Occasion, Receipt, Refusal, Session};
use crate::{
    record::{Declined, GameId, Millis},
    rules::require,
};

#[derive(Clone, Debug)]
pub struct Rehearsal {
    script: Script,
    /// The game as each step so far began, once the partners had made their moves for it.
    starts: Vec<Session>,
    footing: Footing,
}

/// How the learner stands with the script.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Footing {
    /// The step asks for nothing but to be read.
    Reading,
    Asked,
    /// They have done something else, and can still do as they were asked.
    Detour,
    /// They have done something after which the script cannot go on.
    Astray,
    Finished,
}

/// What the coach says now.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Coaching {
    pub sentence: String,
    pub footing: Footing,
    /// From 1.
    pub step: usize,
    pub steps: usize,
}

impl Rehearsal {
    /// With the game that it is played in.
    pub fn begin(script: Script, id: GameId, now: Millis) -> Result<(Self, Session), Refusal> {
        let mut session = Session::begin(script.kind, id, now)?;
        session.submit(Actor::Table, &Intent::Agree, Occasion { now, random: 0 })?;
        let mut rehearsal = Self { script, starts: Vec::new(), footing: Footing::Reading };
        rehearsal.advance(&mut session, now)?;
        Ok((rehearsal, session))
    }

    /// The same at a later `step`, counted from 1, as if each before it had been skipped.
    pub fn begin_at(
        step: usize,
        script: Script,
        id: GameId,
        now: Millis,
    ) -> Result<(Self, Session), Refusal> {
        let (mut rehearsal, mut session) = Self::begin(script, id, now)?;
        for _ in 1..step.min(rehearsal.script.steps.len()) {
            rehearsal.finish_step(&mut session, now)?;
        }
        Ok((rehearsal, session))
    }

    pub fn coaching(&self) -> Coaching {
        let (sentence, steps) = (self.step().sentence.clone(), self.script.steps.len());
        Coaching { sentence, footing: self.footing, step: self.starts.len(), steps }
    }

    /// As [`Session::submit`]. The roll that was asked for gets the script's die, and an undo that
    /// would take back a partner's move goes back a step.
    pub fn submit(
        &mut self,
        session: &mut Session,
        actor: Actor,
        intent: &Intent,
        occasion: Occasion,
    ) -> Result<Receipt, Refusal> {
        if *intent == Intent::Undo && !deed::has_played(self.start(), session) {
            require!(self.starts.len() > 1, Declined::NothingToUndo.into());
            self.starts.pop();
            self.return_to_script(session, occasion.now);
            return Ok(Receipt { changed: true, ..Receipt::default() });
        }
        let rigged = self.step().asked.as_ref().and_then(|asked| asked.rig(intent, session));
        let receipt = session.submit(actor, rigged.as_ref().unwrap_or(intent), occasion)?;
        if self.footing != Footing::Finished {
            self.follow_learner(session, occasion.now);
        }
        Ok(receipt)
    }

    /// Goes on to the next step, doing for the learner whatever this one asked.
    pub fn skip(&mut self, session: &mut Session, now: Millis) {
        if self.clone().finish_step(&mut session.clone(), now).is_err() {
            self.return_to_script(session, now);
        }
        // From the start of a step, the script is known to play.
        _ = self.finish_step(session, now);
    }

    /// Puts the game back as this step began. A pause, lines, veils and strikes stay as they are
    /// now, unless the script needs a card that was struck.
    pub fn return_to_script(&mut self, session: &mut Session, now: Millis) {
        let mut game = self.start().game.clone();
        let revised = game.revise(session.game.margins().clone()).map(|()| Session::new(game));
        let playable = revised.ok().filter(|revised| self.can_finish(revised, now));
        *session = playable.unwrap_or_else(|| self.start().clone());
        self.footing = self.fresh_footing();
    }

    /// Moves on if they have done as they were asked, and otherwise notes how far they have strayed.
    fn follow_learner(&mut self, session: &mut Session, now: Millis) {
        let is_done =
            self.step().asked.as_ref().is_some_and(|it| it.is_done(self.start(), session));
        if !self.can_finish(session, now) {
            self.footing = Footing::Astray;
        } else if is_done {
            _ = self.advance(session, now);
        } else if self.step().asked.is_some() && deed::has_played(self.start(), session) {
            self.footing = Footing::Detour;
        } else {
            self.footing = self.fresh_footing();
        }
    }

    /// Whether the rest of the script plays from here, with the results that it speaks of.
    fn can_finish(&self, session: &Session, now: Millis) -> bool {
        let (mut rehearsal, mut session) = (self.clone(), session.clone());
        // A pause is the learner's to end, and stops nothing that comes after.
        _ = session.submit(Actor::Table, &Intent::CarryOn, Occasion { now, random: 0 });
        (self.starts.len()..self.script.steps.len())
            .all(|_| rehearsal.finish_step(&mut session, now).is_ok())
    }

    fn finish_step(&mut self, session: &mut Session, now: Millis) -> Result<(), Refusal> {
        if let Some(asked) =
            self.step().asked.as_ref().filter(|it| !it.is_done(self.start(), session))
        {
            asked.play(session, now)?;
        }
        self.advance(session, now)
    }

    fn advance(&mut self, session: &mut Session, now: Millis) -> Result<(), Refusal> {
        let step = self.script.steps.get(self.starts.len()).ok_or(Refusal::Gone)?;
        step.before.iter().try_for_each(|deed| deed.play(session, now))?;
        self.starts.push(session.clone());
        self.footing = self.fresh_footing();
        Ok(())
    }

    fn fresh_footing(&self) -> Footing {
        match self.step().asked {
            _ if self.starts.len() == self.script.steps.len() => Footing::Finished,
            Some(_) => Footing::Asked,
            None => Footing::Reading,
        }
    }

    fn step(&self) -> &script::Step {
        &self.script.steps[self.starts.len() - 1]
    }

    fn start(&self) -> &Session {
        &self.starts[self.starts.len() - 1]
    }
}
