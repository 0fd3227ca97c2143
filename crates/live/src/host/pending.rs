//! Doing what a phone has asked.

use engine::{Actor, Key, Millis, Receipt, Refusal, Session, SubmitContext, require};

use super::{Host, visitor::Whispered};
use crate::{
    AnonymousRequest, PATIENCE, PublicKey, SeatRequest, Whisper,
    envelope::Channel,
    has_passed,
    message::{Message, Noted, Request},
};

/// One from everyone at a full table. Any more, and the oldest makes way.
const MOST_WHISPERS: usize = 12;

/// Something that was heard, and waits for the session to be free to change.
pub struct PendingRequest {
    pub(super) job: Job,
    pub(super) tapped: Millis,
}

pub(super) enum Job {
    Request(PublicKey, Request),
    /// With the relay that it came through.
    AnonymousRequest(usize, Channel, AnonymousRequest),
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
        pending: PendingRequest,
        session: &mut Session,
        context: SubmitContext,
    ) -> Receipt {
        let is_late = has_passed(PATIENCE, pending.tapped, context.now);
        match pending.job {
            Job::Request(phone, request) => {
                let asked =
                    SeatRequest::decode(&request.bytes, &session.head.game).filter(|_| !is_late);
                self.answer(phone, &request, asked, session, context)
            }
            Job::AnonymousRequest(relay, channel, request) => {
                self.note(relay, &channel, Some(request).filter(|_| !is_late), session, context)
            }
        }
    }

    /// With no `request`, it came too late. A repeat that waited beside the first has had its answer.
    fn note(
        &mut self,
        relay: usize,
        channel: &Channel,
        request: Option<AnonymousRequest>,
        session: &mut Session,
        context: SubmitContext,
    ) -> Receipt {
        if self.room.overheard.outcome_of(channel.phone).is_some() {
            return Receipt::default();
        }
        let outcome =
            request.map(|request| session.submit(Actor::Table, &request.intent(), context));
        let (noted, receipt) = match outcome {
            Some(Ok(receipt)) => (Noted::Done, receipt),
            Some(Err(why)) => (Noted::Refused(why.to_string()), Receipt::default()),
            None => (Noted::TooLate, Receipt::default()),
        };
        self.room.overheard.remember(channel.phone, noted.clone(), context.now);
        self.send_receipt(relay, channel, noted);
        receipt
    }

    pub(super) fn send_receipt(&mut self, relay: usize, channel: &Channel, noted: Noted) {
        let payload = channel.seal(&Message::Noted(noted), &mut self.random);
        self.post(relay, self.key.common_topic(), payload);
    }

    /// With no `asked`, it came too late or was withdrawn.
    fn answer(
        &mut self,
        phone: PublicKey,
        request: &Request,
        asked: Option<SeatRequest>,
        session: &mut Session,
        context: SubmitContext,
    ) -> Receipt {
        let Request { seat, id, .. } = *request;
        if self.seat_of(phone, session) != Some(seat) {
            return Receipt::default();
        }
        // What was done is told to the tablet, in its language. Why not is told to the phone, in its.
        let language = self.language_of(phone);
        let answer = session.once(seat, id, |session| {
            let done = match asked {
                Some(SeatRequest::Intent(intent)) => {
                    session.submit_signed(seat, &intent, context).map_err(Undone::from)
                }
                Some(SeatRequest::Whisper(to, words)) => {
                    self.whisper(seat, to, &words, session, context.now)
                }
                None => Err(Undone::TooLate),
            };
            done.map_err(|why| words::speaking(language, || why.to_string()))
        });
        self.owe_first(phone);
        answer.unwrap_or(Ok(Receipt::default())).unwrap_or_else(|reason| {
            if let Some(visitor) = self.visitor_mut(phone) {
                visitor.refusal = Some((id, reason));
            }
            Receipt { changed: true, ..Receipt::default() }
        })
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
        let listener = self.visitor_mut(phone).ok_or(Undone::Unheard)?;
        require!(listener.is_connected(now), Undone::Unheard);
        if listener.whispers.len() == MOST_WHISPERS {
            listener.whispers.remove(0);
        }
        let whisper = Whisper { from, words, at: now };
        listener.whispers.push(Whispered { whisper, to, turn: session.latest_turn(to) });
        self.owe_first(phone);
        Ok(Receipt::default())
    }
}
