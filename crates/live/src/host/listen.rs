//! What the table makes of a message. Whatever is not in order is dropped without a word.

use engine::{Millis, Session};

use super::{Host, MAX_WATCHERS, PendingRequest, Visitor, pending::Job};
use crate::{
    PublicKey, TurnedAway, VERSION,
    envelope::{Channel, Envelope},
    message::{Hello, Message},
    tag::Tag,
};

/// A message no larger than this, as every Pause is, costs too little to be counted in bytes.
const FEW_BYTES: usize = 2_048;
/// A hello that needs an answer counts as so many, from someone who may only watch.
const WATCHERS_HELLO: usize = 5;

impl Host {
    /// Takes in a message from one of the relays, and gives back anything that it asks of the session.
    pub fn hear(
        &mut self,
        relay: usize,
        payload: &[u8],
        session: &Session,
        now: Millis,
    ) -> Option<PendingRequest> {
        let Envelope { version, phone, .. } = Envelope::read(payload)?;
        if payload.len() > FEW_BYTES {
            self.allowances.bytes.spend(payload.len(), now)?;
        }
        if version != VERSION {
            self.answer_foreigner(relay, phone, version, now);
            return None;
        }
        let tag = Tag::read(payload)?;
        let envelope = Envelope::read(tag.body)?;
        if let Some(visitor) = self.visitor_mut(phone) {
            let hello = open_hello(&visitor.channel, &envelope, &tag)?;
            self.greet(relay, phone, hello, session, now)
        } else if tag.was_made_with(&self.token) {
            self.overhear(relay, &envelope, now)
        } else {
            let hello = self.admit(relay, &envelope, &tag, now)?;
            self.greet(relay, phone, hello, session, now)
        }
    }

    fn answer_foreigner(&mut self, relay: usize, phone: PublicKey, version: u8, now: Millis) {
        if self.allowances.uninvited.spend(1, now).is_some() {
            self.foreigner = Some((version, now));
            self.post(relay, self.key.topic_of(phone), Envelope::bare(phone));
        }
    }

    /// Makes a visitor of a stranger, or tells them why not.
    fn admit(
        &mut self,
        relay: usize,
        envelope: &Envelope,
        tag: &Tag,
        now: Millis,
    ) -> Option<Hello> {
        let is_invited = tag.was_made_with(&self.room.pass);
        let is_watcher = tag.was_made_with(&self.room.watching_pass());
        let allowance = match (is_invited, is_watcher) {
            (true, _) => &mut self.allowances.newcomers,
            (_, true) => &mut self.allowances.watchers,
            _ => &mut self.allowances.uninvited,
        };
        allowance.spend(1, now)?;
        let channel = Channel::to_phone(envelope.phone, &self.room.secret);
        let hello = open_hello(&channel, envelope, tag)?;
        let why = if !is_invited && !is_watcher {
            TurnedAway::Stale
        } else if !self.has_room_to_watch(is_invited, now) {
            TurnedAway::Crowded
        } else {
            self.visitors.push(Visitor::new(channel, hello.pass, now));
            return Some(hello);
        };
        self.turn_away(relay, &channel, hello.serial, why);
        None
    }

    /// When there is none, watchers who have fallen silent make way.
    fn has_room_to_watch(&mut self, is_invited: bool, now: Millis) -> bool {
        let room = &self.room;
        let is_rival = |visitor: &Visitor| {
            room.seat_of(visitor.channel.phone).is_none()
                && (visitor.pass == room.pass) == is_invited
        };
        let is_full =
            |all: &[Visitor]| all.iter().filter(|it| is_rival(it)).count() >= MAX_WATCHERS;
        if is_full(&self.visitors) {
            self.visitors.retain(|visitor| !is_rival(visitor) || !visitor.has_gone(now));
        }
        !is_full(&self.visitors)
    }

    fn greet(
        &mut self,
        relay: usize,
        phone: PublicKey,
        hello: Hello,
        session: &Session,
        now: Millis,
    ) -> Option<PendingRequest> {
        let run = self.run;
        let seat = self.seat_of(phone, session);
        let has_seat = self.room.seat_of(phone).is_some();
        let is_cheap = self.is_invited(self.visitor(phone)?)
            || hello.is_confirmation && hello.run == run && hello.join_request.is_none();
        // A replay is dropped before it is counted, so that it cannot use up a phone's allowance.
        let visitor = self.visitor_mut(phone).filter(|visitor| hello.serial > visitor.serial)?;
        // Only a seat outlasts the pass that let it in, so only a seat may come back with another.
        let visitor = Some(visitor).filter(|visitor| has_seat || hello.pass == visitor.pass)?;
        visitor.allowance.spend(if is_cheap { 1 } else { WATCHERS_HELLO }, now)?;
        visitor.note(&hello, relay, now);
        if hello.run != run {
            self.owe_first(phone);
            return None;
        }
        visitor.heard = Some(now);
        visitor.answered_call = hello.answered_call;
        words::speaking(self.language_of(phone), || {
            self.consider(phone, hello.join_request, session, now)
        });
        let request = hello.request.filter(|(request, _)| {
            Some(request.seat) == seat && session.is_next(request.seat, request.id)
        });
        let Some((request, tapped)) = request else {
            if !hello.is_confirmation {
                self.owe(phone);
            }
            return None;
        };
        Some(PendingRequest { job: Job::Request(phone, request), tapped })
    }

    fn overhear(
        &mut self,
        relay: usize,
        envelope: &Envelope,
        now: Millis,
    ) -> Option<PendingRequest> {
        let outcome = self.room.overheard.outcome_of(envelope.phone).cloned();
        match outcome {
            Some(_) => self.allowances.spend_on_repeat(envelope.phone, now)?,
            None => self.allowances.anonymous.spend(1, now)?,
        }
        let channel = Channel::to_phone(envelope.phone, &self.room.secret);
        let Message::AnonymousRequest(request, tapped) = channel.open(envelope)? else {
            return None;
        };
        if let Some(noted) = outcome {
            self.send_receipt(relay, &channel, noted);
            return None;
        }
        Some(PendingRequest { job: Job::AnonymousRequest(relay, channel, request), tapped })
    }
}

/// Its tag is made with its own pass, which may be from an earlier invitation.
fn open_hello(channel: &Channel, envelope: &Envelope, tag: &Tag) -> Option<Hello> {
    match channel.open(envelope)? {
        Message::Hello(hello) if tag.was_made_with(&hello.pass) => Some(hello),
        _ => None,
    }
}
