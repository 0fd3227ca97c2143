//! The table's end. It reads the session as it listens, and changes it only in [`Host::perform`]
//! and [`Host::allow`], which its owner calls when it may write.

mod listen;
mod lobby;
mod pending;
mod seating;
mod tell;
mod visitor;

use std::collections::VecDeque;

use engine::{Actor, Millis, Session, ViewCodec};
pub use lobby::{Asking, Lobby, Seated};
pub use pending::PendingRequest;
use visitor::Visitor;
use words::Language;

use super::{
    Invitation, Post, PublicKey, Random, Room,
    allowance::Allowances,
    envelope::Channel,
    message::{Pass, Token},
};

/// Phones and displays that have no seat. Each of the two links lets in so many.
pub const MAX_WATCHERS: usize = 24;

/// A post, and which of the room's relays it is for.
pub struct Outgoing {
    pub relay: usize,
    pub post: Post,
}

pub struct Host {
    room: Room,
    key: PublicKey,
    codec: ViewCodec,
    random: Random,
    /// Tells this start of the table from every other.
    run: u64,
    updates: u64,
    visitors: Vec<Visitor>,
    /// Who is owed an update, the most pressing first.
    owed: VecDeque<PublicKey>,
    posts: VecDeque<Outgoing>,
    languages: Vec<&'static Language>,
    token: Token,
    allowances: Allowances,
    last_call: Option<Millis>,
    /// When it began to call the roll, and when it last did.
    roll_call: Option<(Millis, Millis)>,
    /// A phone of another version that has lately tried to join.
    foreigner: Option<(u8, Millis)>,
}

impl Host {
    pub fn new(room: Room, codec: ViewCodec, mut random: Random, now: Millis) -> Self {
        let visitor = |(phone, _): &(_, _)| {
            Visitor::new(Channel::to_phone(*phone, &room.secret), Pass::default(), now)
        };
        Self {
            visitors: room.seats.iter().map(visitor).collect(),
            key: room.secret.public(),
            run: random.number(),
            token: random.bytes(),
            room: Room { last_used: now, ..room },
            codec,
            random,
            updates: 0,
            owed: VecDeque::new(),
            posts: VecDeque::new(),
            languages: vec![Language::english(), words::spoken()],
            allowances: Allowances::default(),
            last_call: None,
            roll_call: None,
            foreigner: None,
        }
    }

    /// To be stored whenever it changes.
    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn invitation(&self) -> Invitation {
        self.room.invitation(self.key)
    }

    /// For a TV or a call.
    pub fn invitation_to_watch(&self) -> Invitation {
        Invitation { pass: self.room.watching_pass(), is_for_watching: true, ..self.invitation() }
    }

    pub fn topics(&self) -> Vec<String> {
        vec![self.key.table_topic()]
    }

    /// One that a phone speaks and the table has not been taught. That phone has English meanwhile.
    pub fn missing_language(&self) -> Option<&'static str> {
        let mut spoken = self.visitors.iter().map(|visitor| visitor.language);
        spoken.find(|tag| self.languages.iter().all(|known| known.tag != *tag))
    }

    pub fn learn(&mut self, language: &'static Language, now: Millis) {
        self.languages.push(language);
        self.game_changed(now);
    }

    /// Asks each seat for whatever it is still typing, since the tablet is about to leave this game.
    pub fn make_last_call(&mut self, now: Millis) {
        self.last_call = Some(now);
        self.game_changed(now);
    }

    /// Whether every seat that is listening has answered it.
    pub fn is_last_call_answered(&self, now: Millis) -> bool {
        let is_seated = |visitor: &&Visitor| self.room.seat_of(visitor.channel.phone).is_some();
        let mut seated = self.visitors.iter().filter(is_seated);
        seated.all(|visitor| visitor.answered_call == self.last_call || !visitor.is_connected(now))
    }

    fn language_of(&self, phone: PublicKey) -> &'static Language {
        let tag = self.visitor(phone).map(|visitor| visitor.language);
        self.languages.iter().copied().find(|it| Some(it.tag) == tag).unwrap_or(Language::english())
    }

    /// A seat that an undo has taken away stays reserved, in case of a redo.
    fn seat_of(&self, phone: PublicKey, session: &Session) -> Option<Actor> {
        self.room.seat_of(phone).filter(|seat| session.has_seat(*seat))
    }

    /// Whether it came by the players' invitation, and not merely to watch.
    fn is_invited(&self, visitor: &Visitor) -> bool {
        visitor.pass == self.room.pass || self.room.seat_of(visitor.channel.phone).is_some()
    }

    fn post(&mut self, relay: usize, topic: String, payload: Vec<u8>) {
        self.posts.push_back(Outgoing { relay, post: Post { topic, payload } });
    }

    fn visitor(&self, phone: PublicKey) -> Option<&Visitor> {
        self.visitors.iter().find(|visitor| visitor.channel.phone == phone)
    }

    fn visitor_mut(&mut self, phone: PublicKey) -> Option<&mut Visitor> {
        self.visitors.iter_mut().find(|visitor| visitor.channel.phone == phone)
    }

    fn owe(&mut self, phone: PublicKey) {
        if !self.owed.contains(&phone) {
            self.owed.push_back(phone);
        }
    }

    /// One that only watches waits its turn.
    fn owe_first(&mut self, phone: PublicKey) {
        if !self.visitor(phone).is_some_and(|visitor| self.is_invited(visitor)) {
            return self.owe(phone);
        }
        self.owed.retain(|other| *other != phone);
        self.owed.push_front(phone);
    }
}
