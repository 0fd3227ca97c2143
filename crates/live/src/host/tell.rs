//! What the table sends. A view is made only as it is about to go, so a burst of changes costs one.

use engine::{Actor, Audience, Millis, Session, checksum};

use super::{Host, Outgoing};
use crate::{
    MAX_BYTES, Outline, PublicKey, Reach, SILENCE, TurnedAway,
    envelope::{Channel, Envelope, encode},
    has_passed,
    message::{Message, Serial, Showing, Status, Update},
};

/// It leaves room for padding, and for bytes that grow when they are compressed.
const MAX_SHOWING_BYTES: usize = MAX_BYTES - 4_096;
/// While a seat has not answered it, it is called again after this long.
const ROLL_CALL_TAKES: Millis = 2_000;
/// While it is in use, the room's date is moved on this often.
const DATE_LASTS: Millis = 10 * 60_000;

impl Host {
    /// Every phone that is listening is now owed an update, if it would see a difference.
    pub fn game_changed(&mut self, now: Millis) {
        let listening = self.visitors.iter().filter(|visitor| visitor.is_connected(now));
        for phone in Vec::from_iter(listening.map(|visitor| visitor.channel.phone)) {
            self.owe(phone);
        }
    }

    /// Idle phones say little, so a table that has been away asks them all to say hello.
    pub fn call_the_roll(&mut self, now: Millis) {
        self.call_again(now, now);
    }

    fn call_again(&mut self, began: Millis, now: Millis) {
        self.roll_call = Some((began, now));
        for relay in 0..self.room.relays.count() {
            self.post(relay, self.key.common_topic(), Envelope::bare(self.key));
        }
    }

    /// For whenever that changes.
    pub fn set_reach(&mut self, relay: usize, reach: Reach, now: Millis) {
        if reach == Reach::Up {
            return self.call_the_roll(now);
        }
        for visitor in self.visitors.iter_mut().filter(|visitor| visitor.relay == Some(relay)) {
            visitor.heard = None;
        }
    }

    /// Call it a few times a second.
    pub fn tick(&mut self, now: Millis) {
        let is_absent =
            |(phone, _): &(_, _)| !self.visitor(*phone).is_some_and(|it| it.is_connected(now));
        if let Some((began, last)) = self.roll_call
            && !has_passed(SILENCE, began, now)
            && has_passed(ROLL_CALL_TAKES, last, now)
            && self.room.seats.iter().any(is_absent)
        {
            self.call_again(began, now);
        }
        let behind = self.visitors.iter_mut().filter(|visitor| visitor.is_behind(now));
        let phones = behind.map(|visitor| {
            visitor.must_be_told = true;
            visitor.channel.phone
        });
        for phone in Vec::from_iter(phones) {
            self.owe(phone);
        }
    }

    pub fn has_posts(&self) -> bool {
        !self.posts.is_empty() || !self.owed.is_empty()
    }

    /// One at a time, so that the tablet can answer a tap between any two. An update stays owed
    /// while its relay is not `is_clear`, so that the receipt for a Pause never queues behind many.
    pub fn next_post(
        &mut self,
        session: &Session,
        is_clear: impl Fn(usize) -> bool,
        now: Millis,
    ) -> Option<Outgoing> {
        while self.posts.is_empty() {
            let can_go = |phone: &PublicKey| {
                self.visitor(*phone).and_then(|visitor| visitor.relay).is_none_or(&is_clear)
            };
            let phone = self.owed.remove(self.owed.iter().position(can_go)?)?;
            words::speaking(self.language_of(phone), || self.update(phone, session, now));
        }
        self.posts.pop_front()
    }

    pub(super) fn turn_away(
        &mut self,
        relay: usize,
        channel: &Channel,
        serial: Serial,
        why: TurnedAway,
    ) {
        let payload = channel.seal(&Message::TurnedAway(serial, why), &mut self.random);
        self.post(relay, self.key.topic_of(channel.phone), payload);
    }

    /// `None` if there is nobody to tell, or nothing.
    fn update(&mut self, phone: PublicKey, session: &Session, now: Millis) -> Option<()> {
        let relay = self.visitor(phone)?.relay?;
        self.room.overheard.forget_old(now);
        if has_passed(DATE_LASTS, self.room.last_used, now) {
            self.room.last_used = now;
        }
        let showing = encode(&self.showing(phone, session, now)?);
        let visitor = self.visitors.iter_mut().find(|it| it.channel.phone == phone)?;
        let must_be_told = std::mem::take(&mut visitor.must_be_told);
        if !must_be_told && checksum(&showing) == visitor.snapshots.latest() {
            return None;
        }
        self.updates += 1;
        visitor.told = now;
        let message = if showing.len() > MAX_SHOWING_BYTES {
            Message::TurnedAway(visitor.serial, TurnedAway::TooLarge)
        } else {
            let patch = visitor.snapshots.patch_to(showing);
            Message::Update(Update { order: (visitor.serial, self.updates), now, patch })
        };
        let payload = visitor.channel.seal(&message, &mut self.random);
        self.post(relay, self.key.topic_of(phone), payload);
        Some(())
    }

    fn showing(&mut self, phone: PublicKey, session: &Session, now: Millis) -> Option<Showing> {
        let seat = self.seat_of(phone, session);
        let view = session.view(seat.map_or(Audience::Display, Actor::audience), now);
        if view.paused {
            self.visitors.iter_mut().for_each(|visitor| visitor.whispers.clear());
        }
        let status = self.status(phone, Outline::of(&view), session, now)?;
        Some(Showing { status, view: self.codec.encode(view)? })
    }

    fn status(
        &mut self,
        phone: PublicKey,
        outline: Outline,
        session: &Session,
        now: Millis,
    ) -> Option<Status> {
        let seat = self.seat_of(phone, session);
        let may_pause =
            seat.is_some() || self.room.watchers_may_pause && self.is_invited(self.visitor(phone)?);
        let last_request = seat.map(|seat| session.last_request(seat)).unwrap_or_default();
        let visitor = self.visitors.iter_mut().find(|it| it.channel.phone == phone)?;
        visitor.whispers.retain(|it| it.is_wanted(session, now));
        Some(Status {
            run: self.run,
            token: may_pause.then_some(self.token),
            seat,
            outline,
            taken: self.room.seats.iter().map(|(_, seat)| *seat).collect(),
            last_request,
            reason: visitor.refusal.clone().filter(|it| it.0 == last_request.last).map(|it| it.1),
            join_request: visitor.answer.clone(),
            whispers: visitor.whispers.iter().map(|it| it.whisper.clone()).collect(),
            struck: seat.map(|_| session.struck_fingerprints()).unwrap_or_default(),
            last_call: seat.and(self.last_call),
        })
    }
}
