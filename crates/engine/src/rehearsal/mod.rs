//! One person learns a game by playing it, with partners and a coach that follow a script.
//!
//! `docs/rehearsals.md` describes a script.

mod script;
mod tutor;

pub use script::Script;
pub use tutor::{Rehearsed, ScriptAction, Tutor};

use super::{Actor, Intent, Receipt, Refusal, Session, SubmitContext};
use crate::{
    record::{GameId, Millis, RecordError},
    require,
};

#[derive(Clone)]
pub struct Rehearsal {
    script: Script,
    /// The game as each step so far began, once the partners had made their moves for it.
    starts: Vec<Session>,
    status: ScriptStatus,
}

/// How the learner stands with the script.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ScriptStatus {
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
pub struct Coaching {
    pub sentence: String,
    pub status: ScriptStatus,
    /// From 1.
    pub step: usize,
    pub steps: usize,
}

impl Rehearsal {
    /// With the game that it is played in.
    pub fn begin(script: Script, id: GameId, now: Millis) -> Result<(Self, Session), Refusal> {
        let mut session = Session::begin(script.tutor.rulebook, id, now)?;
        session.submit(Actor::Table, &Intent::Agree, SubmitContext { now, random: 0 })?;
        let mut rehearsal = Self { script, starts: Vec::new(), status: ScriptStatus::Reading };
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
        for _ in 1..step.min(rehearsal.script.lessons.len()) {
            rehearsal.finish_step(&mut session, now)?;
        }
        Ok((rehearsal, session))
    }

    pub fn coaching(&self) -> Coaching {
        Coaching {
            sentence: self.lesson().sentence.clone(),
            status: self.status,
            step: self.starts.len(),
            steps: self.script.lessons.len(),
        }
    }

    /// As [`Session::submit`]. The roll that was asked for gets the script's die, and an undo that
    /// would take back a partner's move goes back a step.
    pub fn submit(
        &mut self,
        session: &mut Session,
        actor: Actor,
        intent: &Intent,
        context: SubmitContext,
    ) -> Result<Receipt, Refusal> {
        if *intent == Intent::Undo && !self.has_played(session) {
            require!(self.starts.len() > 1, RecordError::NothingToUndo.into());
            self.starts.pop();
            self.return_to_script(session, context.now);
            return Ok(Receipt { changed: true, ..Receipt::default() });
        }
        let rigged = self
            .lesson()
            .asked
            .as_ref()
            .and_then(|asked| (self.script.tutor.rig)(asked, intent, session));
        let receipt = session.submit(actor, rigged.as_ref().unwrap_or(intent), context)?;
        if self.status != ScriptStatus::Finished {
            self.follow_learner(session, context.now);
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
        let revised = self.start().with_notes_of(session);
        let playable = revised.ok().filter(|revised| self.can_finish(revised, now));
        *session = playable.unwrap_or_else(|| self.start().clone());
        self.status = self.fresh_status();
    }

    /// Moves on if they have done as they were asked, and otherwise notes how far they have strayed.
    fn follow_learner(&mut self, session: &mut Session, now: Millis) {
        if !self.can_finish(session, now) {
            self.status = ScriptStatus::Astray;
        } else if self.is_done(session) {
            _ = self.advance(session, now);
        } else if self.lesson().asked.is_some() && self.has_played(session) {
            self.status = ScriptStatus::Detour;
        } else {
            self.status = self.fresh_status();
        }
    }

    /// Whether the rest of the script plays from here, with the results that it speaks of.
    fn can_finish(&self, session: &Session, now: Millis) -> bool {
        let mut rehearsal = self.clone();
        let mut session = session.clone();
        // A pause is the learner's to end, and stops nothing that comes after.
        _ = session.submit(Actor::Table, &Intent::CarryOn, SubmitContext { now, random: 0 });
        (self.starts.len()..self.script.lessons.len())
            .all(|_| rehearsal.finish_step(&mut session, now).is_ok())
    }

    fn finish_step(&mut self, session: &mut Session, now: Millis) -> Result<(), Refusal> {
        if let Some(asked) = self.lesson().asked.as_ref().filter(|_| !self.is_done(session)) {
            (self.script.tutor.play)(asked, session, now)?;
        }
        self.advance(session, now)
    }

    fn advance(&mut self, session: &mut Session, now: Millis) -> Result<(), Refusal> {
        let lesson = self.script.lessons.get(self.starts.len()).ok_or(Refusal::Gone)?;
        lesson.before.iter().try_for_each(|line| (self.script.tutor.play)(line, session, now))?;
        self.starts.push(session.clone());
        self.status = self.fresh_status();
        Ok(())
    }

    fn fresh_status(&self) -> ScriptStatus {
        match self.lesson().asked {
            _ if self.starts.len() == self.script.lessons.len() => ScriptStatus::Finished,
            Some(_) => ScriptStatus::Asked,
            None => ScriptStatus::Reading,
        }
    }

    fn is_done(&self, session: &Session) -> bool {
        let asked = self.lesson().asked.as_ref();
        asked.is_some_and(|asked| (self.script.tutor.is_done)(asked, self.start(), session))
    }

    fn has_played(&self, session: &Session) -> bool {
        (self.script.tutor.has_played)(self.start(), session)
    }

    fn lesson(&self) -> &script::Lesson {
        &self.script.lessons[self.starts.len() - 1]
    }

    fn start(&self) -> &Session {
        &self.starts[self.starts.len() - 1]
    }
}
