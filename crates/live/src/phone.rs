//! A phone's end, or a display's. It says hello, often, and draws what it is told.

use engine::{Actor, Fingerprint, Millis, View, require};

use super::{
    AnonymousRequest, Answer, JoinRequest, MAX_BYTES, Post, PublicKey, Random, SILENCE,
    SeatRequest, Ticket, TurnedAway, VERSION, Visit, Whisper,
    anonymous::AnonymousRequests,
    clock::TableClock,
    envelope::{Channel, Envelope, decode, encode},
    has_passed,
    message::{Hello, Message, Serial, Status, Update},
    outbox::Outbox,
    tag::Tag,
};

const HEARTBEAT: Millis = 2_000;
/// While something is unanswered.
const RETRY: Millis = 1_000;
/// It leaves room for the rest of a hello.
const MAX_REQUEST_BYTES: usize = MAX_BYTES / 4;

pub struct Phone {
    visit: Visit,
    channel: Channel,
    random: Random,
    serial: Serial,
    /// Of the latest update.
    order: (Serial, u64),
    status: Status,
    clock: TableClock,
    answered_call: Option<Millis>,
    view: Option<(View<Vec<u8>>, u32)>,
    /// When it last said hello, and last heard the table or else began to listen for it.
    spoke: Millis,
    heard: Millis,
    contact: Contact,
    join_request: Option<(Serial, JoinRequest)>,
    join_refusal: Option<String>,
    tickets: u64,
    outbox: Outbox,
    anonymous: AnonymousRequests,
    posts: Vec<Post>,
}

/// How things stand with the table, given that the relay is reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Seeking,
    Made,
    Silent,
    TurnedAway(TurnedAway),
    OtherVersion(u8),
}

impl Phone {
    pub fn new(mut visit: Visit, random: Random, now: Millis) -> Self {
        visit.start = now.max(visit.start.saturating_add(1));
        let serial = Serial { start: visit.start, nth: 0 };
        Self {
            channel: Channel::to_table(visit.invitation.table, &visit.secret),
            outbox: Outbox::resume(visit.sending.take()),
            visit,
            random,
            serial,
            order: (serial, 0),
            status: Status::default(),
            clock: TableClock::default(),
            answered_call: None,
            view: None,
            spoke: 0,
            heard: now,
            contact: Contact::Seeking,
            join_request: None,
            join_refusal: None,
            tickets: 0,
            anonymous: AnonymousRequests::default(),
            posts: Vec::new(),
        }
    }

    /// To be stored whenever it changes, and before the posts are sent.
    pub fn visit(&self) -> Visit {
        Visit { sending: self.outbox.sending.clone(), ..self.visit.clone() }
    }

    pub fn key(&self) -> PublicKey {
        self.channel.phone
    }

    pub fn topics(&self) -> Vec<String> {
        let table = self.visit.invitation.table;
        vec![table.topic_of(self.key()), table.common_topic()]
    }

    pub fn contact(&self) -> Contact {
        self.contact
    }

    /// The game's part of it is still encoded.
    pub fn view(&self) -> Option<&View<Vec<u8>>> {
        self.view.as_ref().map(|(view, _)| view)
    }

    pub fn seat(&self) -> Option<Actor> {
        self.status.seat
    }

    /// The seats that have a phone.
    pub fn taken(&self) -> &[Actor] {
        &self.status.taken
    }

    pub fn struck(&self) -> &[Fingerprint] {
        &self.status.struck
    }

    pub fn whispers(&self) -> &[Whisper] {
        &self.status.whispers
    }

    /// What to say of a Pause that has not been confirmed, until the game is seen to stop.
    pub fn pause_warning(&self, now: Millis) -> Option<&'static str> {
        self.anonymous.pause_warning(now).filter(|_| !self.is_paused())
    }

    /// The table is about to leave this game, and waits for whatever is still being typed.
    pub fn is_last_call(&self) -> bool {
        self.status.last_call.is_some() && self.status.last_call != self.answered_call
    }

    pub fn answer_last_call(&mut self, now: Millis) {
        self.answered_call = self.status.last_call;
        self.say_hello(now);
    }

    /// What has been struck since this was last asked, even if that was before a reload.
    pub fn take_strikes(&mut self) -> Vec<Fingerprint> {
        if self.seat().is_none() {
            return Vec::new();
        }
        let known = std::mem::replace(&mut self.visit.struck, self.status.struck.clone());
        self.status.struck.iter().filter(|it| !known.contains(it)).copied().collect()
    }

    /// What it has asked for, until the tablet answers.
    pub fn join_request(&self) -> Option<&JoinRequest> {
        self.join_request.as_ref().map(|(_, join_request)| join_request)
    }

    pub fn join_refusal(&self) -> Option<&str> {
        self.join_refusal.as_deref()
    }

    pub fn is_sending(&self) -> bool {
        self.outbox.sending.is_some() && !self.outbox.is_withdrawn
    }

    pub fn take_posts(&mut self) -> Vec<Post> {
        std::mem::take(&mut self.posts)
    }

    pub fn take_answers(&mut self) -> Vec<Answer> {
        std::mem::take(&mut self.outbox.answers)
    }

    /// `None` takes the request back.
    pub fn ask(&mut self, join_request: Option<JoinRequest>, now: Millis) {
        if encode(&join_request).len() > MAX_REQUEST_BYTES {
            self.join_refusal = Some(words::too_long_to_send().into());
            return;
        }
        self.serial.nth += 1;
        self.join_request = join_request.map(|join_request| (self.serial, join_request));
        self.join_refusal = None;
        self.say_hello(now);
    }

    /// Its answer will come, unless it is refused at once.
    pub fn send(&mut self, asked: SeatRequest, now: Millis) -> Result<Ticket, &'static str> {
        let request = if let SeatRequest::Intent(intent) = &asked {
            AnonymousRequest::of(intent)
        } else {
            None
        };
        // A Pause waits for the connection to come back.
        require!(
            self.contact == Contact::Made || request == Some(AnonymousRequest::Pause),
            words::not_sent()
        );
        require!(asked.encode().len() <= MAX_REQUEST_BYTES, words::too_long_to_send());
        self.tickets += 1;
        let ticket = Ticket(self.tickets);
        if let Some(request) = request {
            require!(self.status.token.is_some(), words::watchers_may_not_pause());
            self.anonymous.add(ticket, request, self.visit.invitation.table, &mut self.random, now);
            self.send_anonymous(now);
        } else {
            require!(!self.outbox.holds(&asked), words::still_sending());
            self.outbox.add(ticket, asked, now);
            if self.outbox.advance(&self.status, &mut self.random) {
                self.say_hello(now);
            }
        }
        Ok(ticket)
    }

    /// The relay has just been reached, or lost.
    pub fn start_over(&mut self, now: Millis) {
        if matches!(self.contact, Contact::Made | Contact::Silent) {
            self.contact = Contact::Seeking;
        }
        self.heard = now;
        self.say_hello(now);
    }

    /// Call it a few times a second.
    pub fn tick(&mut self, now: Millis) {
        if matches!(self.contact, Contact::Made | Contact::Seeking)
            && has_passed(SILENCE, self.heard, now)
        {
            self.contact = Contact::Silent;
        }
        self.outbox.withdraw_if_late(now);
        let is_waiting =
            self.contact == Contact::Seeking || self.is_sending() || !self.anonymous.is_empty();
        if has_passed(if is_waiting { RETRY } else { HEARTBEAT }, self.spoke, now) {
            self.say_hello(now);
        }
        if self.contact != Contact::Made {
            self.outbox.abandon_waiting(words::not_sent());
        }
        self.outbox.answers.extend(self.anonymous.give_up_on_old(now));
        self.send_anonymous(now);
    }

    pub fn hear(&mut self, payload: &[u8], now: Millis) {
        let Some(envelope) = Envelope::read(payload) else { return };
        if envelope.phone != self.key() {
            return self.outbox.answers.extend(self.anonymous.settle(&envelope));
        }
        // Anyone could have sent this, so it is believed only while nothing better is heard.
        if envelope.version != VERSION && self.contact != Contact::Made {
            self.contact = Contact::OtherVersion(envelope.version);
        }
        match self.channel.open(&envelope).filter(|_| envelope.version == VERSION) {
            Some(Message::Update(update)) if update.order > self.order => self.take(update, now),
            Some(Message::TurnedAway(serial, why)) if serial >= self.order.0 => {
                self.contact = Contact::TurnedAway(why);
                self.order = (serial, u64::MAX);
                if matches!(why, TurnedAway::Stale | TurnedAway::Stopped) {
                    self.visit.title.clear();
                }
            }
            _ => {}
        }
    }

    fn is_paused(&self) -> bool {
        self.view().is_some_and(|view| view.paused)
    }

    fn take(&mut self, update: Update, now: Millis) {
        let Update { order, status, checksum, view } = update;
        self.order = order;
        let is_prompt = order.0 == self.serial && !has_passed(RETRY, self.spoke, now);
        self.clock.set(status.now, now, is_prompt);
        if let Some(view) = view.and_then(|view| decode(&view)) {
            self.view = Some((view, checksum));
        }
        // A receipt is of no use without the view that goes with it. The next hello will ask.
        if self.view.as_ref().is_none_or(|(_, has)| *has != checksum) {
            return;
        }
        self.visit.title = self.view().map(|view| view.name.clone()).unwrap_or_default();
        if self.is_paused() {
            self.anonymous.failed_pause = None;
        }
        let last = std::mem::replace(&mut self.status, status);
        let is_new_run = last.run != self.status.run;
        if last.token != self.status.token {
            self.anonymous.make_all_due();
            self.send_anonymous(now);
        }
        self.contact = Contact::Made;
        self.heard = now;
        if let Some((serial, answer)) = &self.status.join_request
            && self.join_request.take_if(|(asked, _)| asked == serial).is_some()
        {
            self.join_refusal = answer.clone().err();
        }
        self.outbox.settle(&self.status);
        if self.outbox.advance(&self.status, &mut self.random) || is_new_run {
            self.say_hello(now);
        }
    }

    fn say_hello(&mut self, now: Millis) {
        self.serial.nth += 1;
        self.spoke = now;
        let request = self.outbox.request();
        let hello = Message::Hello(Hello {
            pass: self.visit.invitation.pass,
            serial: self.serial,
            run: self.status.run,
            has: self.view.as_ref().map_or(0, |(_, checksum)| *checksum),
            language: words::spoken().tag.into(),
            join_request: self.join_request.clone(),
            request: request.map(|(request, tapped)| (request, self.clock.at_table(tapped))),
            answered_call: self.answered_call,
        });
        let sealed = self.channel.seal(&hello, &mut self.random);
        self.post(Tag::append(sealed, &self.visit.invitation.pass));
    }

    fn send_anonymous(&mut self, now: Millis) {
        let Some(token) = self.status.token else { return };
        for payload in self.anonymous.due(&token, &self.clock, &mut self.random, now) {
            self.post(payload);
        }
    }

    fn post(&mut self, payload: Vec<u8>) {
        self.posts.push(Post { topic: self.visit.invitation.table.table_topic(), payload });
    }
}

impl Contact {
    /// What is wrong, and the way on.
    pub fn trouble(self) -> Option<String> {
        match self {
            Self::Seeking | Self::Made => None,
            Self::Silent => Some(words::table_is_silent().into()),
            Self::TurnedAway(why) => Some(why.to_string()),
            Self::OtherVersion(table) if table > VERSION => Some(words::update_this_phone().into()),
            Self::OtherVersion(_) => Some(words::update_the_tablet().into()),
        }
    }
}
