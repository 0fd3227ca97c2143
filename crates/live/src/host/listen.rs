//! What the table makes of a message. Whatever is not in order is dropped without a word.

use engine::{Millis, Session};

use super::{Host, MAX_WATCHERS, PendingRequest, Visitor, pending::Job};
use crate::{
    Post, PublicKey, SILENCE, TurnedAway, VERSION,
    envelope::{Channel, Envelope},
    has_passed,
    message::{Hello, Message},
    tag::Tag,
};

/// A message no larger than this, as every Pause is, costs too little to be counted in bytes.
const FEW_BYTES: usize = 2_048;

impl Host {
    /// Takes in a message, and gives back anything that it asks of the session.
    pub fn hear(
        &mut self,
        payload: &[u8],
        session: &Session,
        now: Millis,
    ) -> Option<PendingRequest> {
        let Envelope { version, phone, .. } = Envelope::read(payload)?;
        if payload.len() > FEW_BYTES {
            self.allowances.bytes.spend(payload.len(), now)?;
        }
        if version != VERSION {
            self.answer_foreigner(phone, version, now);
            return None;
        }
        let tag = Tag::read(payload)?;
        let envelope = Envelope::read(tag.body)?;
        if let Some(visitor) = self.visitor(phone) {
            let hello = open_hello(&visitor.channel, &envelope, &tag)?;
            self.greet(phone, hello, session, now)
        } else if tag.was_made_with(&self.token) {
            self.overhear(&envelope, now)
        } else {
            let hello = self.admit(&envelope, &tag, now)?;
            self.greet(phone, hello, session, now)
        }
    }

    fn answer_foreigner(&mut self, phone: PublicKey, version: u8, now: Millis) {
        if self.allowances.uninvited.spend(1, now).is_some() {
            self.foreigner = Some((version, now));
            let topic = self.key.topic_of(phone);
            self.posts.push_back(Post { topic, payload: Envelope::bare(phone) });
        }
    }

    /// Makes a visitor of a stranger, or tells them why not.
    fn admit(&mut self, envelope: &Envelope, tag: &Tag, now: Millis) -> Option<Hello> {
        let is_invited = tag.was_made_with(&self.room.pass);
        let allowances = &mut self.allowances;
        if is_invited { &mut allowances.newcomers } else { &mut allowances.uninvited }
            .spend(1, now)?;
        let channel = Channel::to_phone(envelope.phone, &self.room.secret);
        let hello = open_hello(&channel, envelope, tag)?;
        let why = if !is_invited {
            TurnedAway::Stale
        } else if !self.has_room_to_watch(now) {
            TurnedAway::Crowded
        } else {
            self.visitors.push(Visitor::new(channel, now));
            return Some(hello);
        };
        self.turn_away(&channel, hello.serial, why);
        None
    }

    /// When there is none, watchers who have fallen silent make way.
    fn has_room_to_watch(&mut self, now: Millis) -> bool {
        let is_seated = |visitor: &Visitor| self.room.seat_of(visitor.channel.phone).is_some();
        let is_full =
            |all: &[Visitor]| all.iter().filter(|it| !is_seated(it)).count() >= MAX_WATCHERS;
        if is_full(&self.visitors) {
            self.visitors.retain(|it| is_seated(it) || !has_passed(SILENCE, it.spoke, now));
        }
        !is_full(&self.visitors)
    }

    fn greet(
        &mut self,
        phone: PublicKey,
        hello: Hello,
        session: &Session,
        now: Millis,
    ) -> Option<PendingRequest> {
        let run = self.run;
        let seat = self.seat_of(phone, session);
        // A replay is dropped before it is counted, so that it cannot use up a phone's allowance.
        let visitor = self.visitor(phone).filter(|visitor| hello.serial > visitor.serial)?;
        visitor.allowance.spend(1, now)?;
        visitor.pass = hello.pass;
        visitor.serial = hello.serial;
        visitor.spoke = now;
        visitor.has = hello.has;
        visitor.language = words::best_tag(&[hello.language]);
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
            self.owe(phone);
            return None;
        };
        Some(PendingRequest { job: Job::Request(phone, request), tapped })
    }

    fn overhear(&mut self, envelope: &Envelope, now: Millis) -> Option<PendingRequest> {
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
            self.send_receipt(&channel, noted);
            return None;
        }
        Some(PendingRequest { job: Job::AnonymousRequest(channel, request), tapped })
    }
}

/// Its tag is made with its own pass, which may be from an earlier invitation.
fn open_hello(channel: &Channel, envelope: &Envelope, tag: &Tag) -> Option<Hello> {
    match channel.open(envelope)? {
        Message::Hello(hello) if tag.was_made_with(&hello.pass) => Some(hello),
        _ => None,
    }
}
