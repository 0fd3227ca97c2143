//! What a session does for seats that are held on phones.

use super::{Actor, Intent, Key, Receipt, Refusal, Session, SubmitContext, intent::typed};
use crate::{
    record::{Kind, LastRequest, RecordError, RequestId},
    rules::{line, require},
};

impl Session {
    pub fn has_seat(&self, actor: Actor) -> bool {
        match actor {
            Actor::Seat(seat) => self.tabletop().seat(seat).is_some(),
            Actor::Gm => self.head().game == Kind::ThreeActs,
            Actor::Table => false,
        }
    }

    pub fn newest_seat(&self) -> Option<Actor> {
        self.tabletop().seat_keys().max().map(Actor::Seat)
    }

    /// LR7: who whispers and what, if they may.
    pub fn check_whisper(
        &self,
        from: Actor,
        to: Key,
        words: &str,
    ) -> Result<(Key, String), Refusal> {
        let from = from.seat().ok_or(Refusal::NotYours)?;
        let show = self.game.show().ok_or(RecordError::OtherGame)?.state();
        let seat = |key| self.tabletop().seat(key).ok_or(Refusal::Gone);
        let words = typed(words);
        require!(self.game.notes().paused_since.is_none(), Refusal::Paused);
        require!(!words.is_empty(), Refusal::NoWords);
        require!(show.may_whisper(seat(from)?, seat(to)?), Refusal::NotOnStage);
        words.check().map_err(line::Refusal::from)?;
        Ok((from, words.to_string()))
    }

    pub fn is_next(&self, actor: Actor, stamp: RequestId) -> bool {
        Some(stamp.counter) == self.last_request(actor).last.counter.checked_add(1)
    }

    pub fn last_request(&self, actor: Actor) -> LastRequest {
        self.game.last_request(actor.sender())
    }

    /// Runs `answer` if the stamp is the seat's next, and never again. Whatever it answers, there
    /// is then something to save.
    pub fn once<E>(
        &mut self,
        actor: Actor,
        stamp: RequestId,
        answer: impl FnOnce(&mut Self) -> Result<Receipt, E>,
    ) -> Option<Result<Receipt, E>> {
        self.is_next(actor, stamp).then(|| {
            let answer = answer(self);
            self.game.set_last_request(
                actor.sender(),
                LastRequest { last: stamp, refused: answer.is_err() },
            );
            answer.map(|receipt| Receipt { changed: true, ..receipt })
        })
    }

    /// As [`Self::submit`], and the actor may then undo the step for as long as it is the last.
    pub fn submit_signed(
        &mut self,
        actor: Actor,
        intent: &Intent,
        context: SubmitContext,
    ) -> Result<Receipt, Refusal> {
        let entries = self.game.entry_count();
        let receipt = self.submit(actor, intent, context)?;
        if self.game.entry_count() > entries && *intent != Intent::Undo {
            self.game.set_author_of_last_step(actor.sender());
        }
        Ok(receipt)
    }
}
