//! Doing what a phone has asked.

use super::Host;
use crate::{
    live::{
        Aside, Deed, PATIENCE, Post, PublicKey, Whisper,
        envelope::{Channel, decode},
        has_passed,
        message::{Message, Noted, Request},
    },
    record::Millis,
    rules::require,
    session::{Actor, Intent, Key, Occasion, Receipt, Refusal, Session},
    words,
};

/// One from everyone at a full table. Any more, and the oldest makes way.
const MOST_WHISPERS: usize = 12;

/// Something that was heard, and waits for the session to be free to change.
pub struct Errand {
    pub(super) job: Job,
    pub(super) tapped: Millis,
}

pub(super) enum Job {
    Request(PublicKey, Request),
    Aside(Channel, Aside),
}

#[derive(Debug, thiserror::Error)]
enum Undone {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("{}", words::request_came_too_late())]
    TooLate,
    #[error("{}", words::nobody_to_hear_it())]
    Unheard,
}

impl Host {
    /// If the receipt says so, the game must be saved before the next post is taken.
    pub fn perform(
        &mut self,
        errand: Errand,
        session: &mut Session,
        occasion: Occasion,
    ) -> Receipt {
        let is_late = has_passed(PATIENCE, errand.tapped, occasion.now);
        match errand.job {
            Job::Request(phone, request) => {
                let deed = decode(&request.deed).filter(|_| !is_late);
                self.answer(phone, &request, deed, session, occasion)
            }
            Job::Aside(channel, aside) => {
                self.note(&channel, Some(aside).filter(|_| !is_late), session, occasion)
            }
        }
    }

    /// With no `aside`, it came too late. A repeat that waited beside the first has had its answer.
    fn note(
        &mut self,
        channel: &Channel,
        aside: Option<Aside>,
        session: &mut Session,
        occasion: Occasion,
    ) -> Receipt {
        if self.room.overheard.outcome_of(channel.phone).is_some() {
            return Receipt::default();
        }
        let outcome = aside.map(|aside| session.submit(Actor::Table, &aside.intent(), occasion));
        let (noted, receipt) = match outcome {
            Some(Ok(receipt)) => (Noted::Done, receipt),
            Some(Err(why)) => (Noted::Refused(why.to_string()), Receipt::default()),
            None => (Noted::TooLate, Receipt::default()),
        };
        self.room.overheard.remember(channel.phone, noted.clone(), occasion.now);
        self.send_receipt(channel, noted);
        receipt
    }

    pub(super) fn send_receipt(&mut self, channel: &Channel, noted: Noted) {
        let payload = channel.seal(&Message::Noted(noted), &mut self.random);
        self.posts.push_back(Post { topic: self.key.common_topic(), payload });
    }

    /// With no `deed`, it came too late or was withdrawn.
    fn answer(
        &mut self,
        phone: PublicKey,
        request: &Request,
        deed: Option<Deed>,
        session: &mut Session,
        occasion: Occasion,
    ) -> Receipt {
        let Request { seat, stamp, .. } = *request;
        if self.seat_of(phone, session) != Some(seat) {
            return Receipt::default();
        }
        // What was done is told to the tablet, in its language. Why not is told to the phone, in its.
        let language = self.language_of(phone);
        let answer = session.once(seat, stamp, |session| {
            let done = match deed {
                Some(Deed::Intent(intent)) => self.submit(phone, seat, &intent, session, occasion),
                Some(Deed::Whisper(to, words)) => {
                    self.whisper(seat, to, &words, session, occasion.now)
                }
                None => Err(Undone::TooLate),
            };
            done.map_err(|why| words::speaking(language, || why.to_string()))
        });
        self.owe_first(phone);
        answer.unwrap_or(Ok(Receipt::default())).unwrap_or_else(|reason| {
            if let Some(visitor) = self.visitor(phone) {
                visitor.refusal = Some((stamp, reason));
            }
            Receipt { changed: true, ..Receipt::default() }
        })
    }

    fn submit(
        &mut self,
        phone: PublicKey,
        seat: Actor,
        intent: &Intent,
        session: &mut Session,
        occasion: Occasion,
    ) -> Result<Receipt, Undone> {
        let receipt = session.submit_signed(seat, intent, occasion)?;
        if let Some(visitor) = self.visitor(phone).filter(|_| intent.is_roll()) {
            visitor.whispers.clear();
        }
        Ok(receipt)
    }

    /// It is no part of the game, and is never stored.
    fn whisper(
        &mut self,
        from: Actor,
        to: Key,
        words: &str,
        session: &Session,
        now: Millis,
    ) -> Result<Receipt, Undone> {
        let (from, words) = session.check_whisper(from, to, words)?;
        let phone = self.room.phone_in(Actor::Seat(to)).ok_or(Undone::Unheard)?;
        let listener = self.visitor(phone).ok_or(Undone::Unheard)?;
        require!(listener.is_connected(now), Undone::Unheard);
        if listener.whispers.len() == MOST_WHISPERS {
            listener.whispers.remove(0);
        }
        listener.whispers.push(Whisper { from, words, at: now });
        self.owe_first(phone);
        Ok(Receipt::default())
    }
}
