//! What the table sends. A view is made only as it is about to go, so a burst of changes costs one.

use engine::{Actor, Audience, Millis, Session, checksum};

use super::Host;
use crate::{
    MAX_BYTES, Post, PublicKey, TurnedAway,
    envelope::{Channel, encode},
    has_passed,
    message::{Message, Serial, Status, Update},
};

/// A whisper is for the next line. It goes sooner if its actor rolls, or anyone pauses.
const WHISPER_LASTS: Millis = 2 * 60_000;
/// While it is in use, the room's date is moved on this often.
const DATE_LASTS: Millis = 10 * 60_000;

impl Host {
    /// Every phone that is listening is now owed an update.
    pub fn game_changed(&mut self, now: Millis) {
        let listening = self.visitors.iter().filter(|visitor| visitor.is_connected(now));
        for phone in Vec::from_iter(listening.map(|visitor| visitor.channel.phone)) {
            self.owe(phone);
        }
    }

    pub fn has_posts(&self) -> bool {
        !self.posts.is_empty() || !self.owed.is_empty()
    }

    /// One at a time, so that the tablet can answer a tap between any two.
    pub fn next_post(&mut self, session: &Session, now: Millis) -> Option<Post> {
        while self.posts.is_empty() {
            let phone = self.owed.pop_front()?;
            let update =
                words::speaking(self.language_of(phone), || self.update(phone, session, now));
            self.posts.extend(update);
        }
        self.posts.pop_front()
    }

    pub(super) fn turn_away(&mut self, channel: &Channel, serial: Serial, why: TurnedAway) {
        let payload = channel.seal(&Message::TurnedAway(serial, why), &mut self.random);
        self.posts.push_back(Post { topic: self.key.topic_of(channel.phone), payload });
    }

    fn update(&mut self, phone: PublicKey, session: &Session, now: Millis) -> Option<Post> {
        let seat = self.seat_of(phone, session);
        let view = session.view(seat.map_or(Audience::Display, Actor::audience), now);
        if view.paused {
            self.visitors.iter_mut().for_each(|visitor| visitor.whispers.clear());
        }
        self.room.overheard.forget_old(now);
        if has_passed(DATE_LASTS, self.room.last_used, now) {
            self.room.last_used = now;
        }
        self.updates += 1;
        let status = self.status(phone, session, now)?;
        let view = encode(&self.codec.encode(view)?);
        let visitor = self.visitors.iter_mut().find(|it| it.channel.phone == phone)?;
        let order = (visitor.serial, self.updates);
        let checksum = checksum(&view);
        let view = (std::mem::replace(&mut visitor.has, checksum) != checksum).then_some(view);

        let mut seal = |message| visitor.channel.seal(&message, &mut self.random);
        let mut payload = seal(Message::Update(Update { order, status, checksum, view }));
        if payload.len() > MAX_BYTES {
            payload = seal(Message::TurnedAway(visitor.serial, TurnedAway::TooLarge));
        }
        Some(Post { topic: self.key.topic_of(phone), payload })
    }

    fn status(&mut self, phone: PublicKey, session: &Session, now: Millis) -> Option<Status> {
        let seat = self.seat_of(phone, session);
        let may_pause = seat.is_some() || self.room.watchers_may_pause;
        let last_request = seat.map(|seat| session.last_request(seat)).unwrap_or_default();
        let visitor = self.visitors.iter_mut().find(|it| it.channel.phone == phone)?;
        visitor.whispers.retain(|whisper| !has_passed(WHISPER_LASTS, whisper.at, now));
        Some(Status {
            run: self.run,
            now,
            token: may_pause.then_some(self.token),
            seat,
            taken: self.room.seats.iter().map(|(_, seat)| *seat).collect(),
            last_request,
            reason: visitor.refusal.clone().filter(|it| it.0 == last_request.last).map(|it| it.1),
            join_request: visitor.answer.clone(),
            whispers: visitor.whispers.clone(),
            struck: seat.map(|_| session.struck_fingerprints()).unwrap_or_default(),
            last_call: seat.and(self.last_call),
        })
    }
}
