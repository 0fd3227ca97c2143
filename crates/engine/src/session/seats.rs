//! What a session does for seats that are held on phones.

use super::{Actor, Intent, Receipt, Refusal, Session, SubmitContext, intent::typed};
use crate::{
    Key, Newcomer, NotesFault,
    record::{LastRequest, RequestId},
    require,
};

impl Session {
    pub fn has_seat(&self, actor: Actor) -> bool {
        match actor {
            Actor::Seat(seat) => self.record.players().iter().any(|(key, _)| *key == seat),
            Actor::Gm => self.rulebook().has_gm(),
            Actor::Table => false,
        }
    }

    pub fn newest_seat(&self) -> Option<Actor> {
        self.record.players().iter().map(|(key, _)| *key).max().map(Actor::Seat)
    }

    /// What would seat someone who has asked from a phone.
    pub fn join_intent(&self, newcomer: Newcomer) -> Option<Intent> {
        self.record.join_intent(newcomer)
    }

    /// Who whispers and what, if they may.
    pub fn check_whisper(
        &self,
        from: Actor,
        to: Key,
        words: &str,
    ) -> Result<(Key, String), Refusal> {
        let from = from.seat().ok_or(Refusal::NotYours)?;
        let words = typed(words);
        require!(self.notes().paused_since.is_none(), Refusal::Paused);
        require!(!words.is_empty(), Refusal::NoWords);
        self.record.check_whisper(from, to)?;
        words.check().map_err(NotesFault::from)?;
        Ok((from, words.to_string()))
    }

    pub fn latest_turn(&self, seat: Key) -> Option<usize> {
        self.record.latest_turn(seat)
    }

    pub fn is_next(&self, actor: Actor, id: RequestId) -> bool {
        Some(id.counter) == self.last_request(actor).last.counter.checked_add(1)
    }

    pub fn last_request(&self, actor: Actor) -> LastRequest {
        self.game.last_request(actor.sender())
    }

    /// Runs `answer` if the id is the seat's next, and never again. Whatever it answers, there
    /// is then something to save.
    pub fn once<E>(
        &mut self,
        actor: Actor,
        id: RequestId,
        answer: impl FnOnce(&mut Self) -> Result<Receipt, E>,
    ) -> Option<Result<Receipt, E>> {
        self.is_next(actor, id).then(|| {
            let answer = answer(self);
            self.game.set_last_request(
                actor.sender(),
                LastRequest { last: id, refused: answer.is_err() },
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
        let entries = self.steps();
        let receipt = self.submit(actor, intent, context)?;
        if self.steps() > entries && *intent != Intent::Undo {
            self.game.set_author_of_last_step(actor.sender());
        }
        Ok(receipt)
    }
}
