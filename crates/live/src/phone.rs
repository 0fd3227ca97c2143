//! A phone's end, or a display's. It says hello, and draws what it is told.

use engine::{Actor, Fingerprint, Millis, View, require};

use super::{
    AnonymousRequest, Answer, Contact, JoinRequest, MAX_BYTES, Outline, Post, PublicKey, Random,
    Reach, SeatRequest, Ticket, TurnedAway, VERSION, Visit, Whisper,
    anonymous::AnonymousRequests,
    clock::TableClock,
    envelope::{Channel, Envelope, decode, encode},
    message::{Hello, Message, Serial, Showing, Status, Update},
    outbox::Outbox,
    pulse::Pulse,
    snapshots::Snapshots,
    tag::Tag,
};

/// It leaves room for the rest of a hello.
const MAX_REQUEST_BYTES: usize = MAX_BYTES / 4;

pub struct Phone {
    visit: Visit,
    channel: Channel,
    random: Random,
    /// The tag of the one that was spoken when it started.
    language: &'static str,
    serial: Serial,
    /// Of the latest update.
    order: (Serial, u64),
    status: Status,
    clock: TableClock,
    answered_call: Option<Millis>,
    view: Option<View<Vec<u8>>>,
    snapshots: Snapshots,
    pulse: Pulse,
    join_request: Option<(Serial, JoinRequest)>,
    join_refusal: Option<String>,
    tickets: u64,
    outbox: Outbox,
    anonymous: AnonymousRequests,
    posts: Vec<Post>,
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
            language: words::spoken().tag,
            serial,
            order: (serial, 0),
            status: Status::default(),
            clock: TableClock::default(),
            answered_call: None,
            view: None,
            snapshots: Snapshots::default(),
            pulse: Pulse::new(now),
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
        self.pulse.contact
    }

    /// What is wrong, and the way on.
    pub fn trouble(&self) -> Option<String> {
        self.pulse.trouble()
    }

    /// The table does not answer through this one.
    pub fn wants_another_relay(&self, now: Millis) -> bool {
        self.pulse.wants_another_relay(self.anonymous.oldest(), now)
    }

    /// The game's part of it is still encoded.
    pub fn view(&self) -> Option<&View<Vec<u8>>> {
        self.view.as_ref()
    }

    pub fn seat(&self) -> Option<Actor> {
        self.status.seat
    }

    pub fn outline(&self) -> &Outline {
        &self.status.outline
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

    /// What to say of an earlier tap that came to nothing, until the next.
    pub fn tap_warning(&self) -> Option<&'static str> {
        self.outbox.has_lost_one.then(words::a_tap_did_not_count)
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
            !self.pulse.is_cut_off(now) || request == Some(AnonymousRequest::Pause),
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

    /// For whenever that changes.
    pub fn set_reach(&mut self, reach: Reach, now: Millis) {
        self.pulse.set_reach(reach, now);
        self.say_hello(now);
    }

    /// For when the page comes back, since the table may have taken it to be gone.
    pub fn wake(&mut self) {
        self.pulse.prompt();
    }

    /// Call it a few times a second.
    pub fn tick(&mut self, now: Millis) {
        self.pulse.tick(now);
        self.outbox.withdraw_if_late(now);
        // A Pause brings on no hello, which would tell the table whose it was.
        if self.pulse.is_hello_due(self.is_sending(), now) {
            self.post_hello(false);
            self.pulse.note_hello(self.serial, now);
        }
        if self.pulse.is_cut_off(now) {
            self.outbox.abandon_waiting(words::not_sent());
        }
        self.outbox.answers.extend(self.anonymous.give_up_on_old(now));
        self.send_anonymous(now);
    }

    pub fn hear(&mut self, payload: &[u8], now: Millis) {
        let Some(envelope) = Envelope::read(payload) else { return };
        if envelope.phone == self.visit.invitation.table {
            return self.pulse.prompt();
        }
        if envelope.phone != self.key() {
            return self.outbox.answers.extend(self.anonymous.settle(&envelope));
        }
        // Anyone could have sent this, so it is believed only while nothing better is heard.
        if envelope.version != VERSION && self.contact() != Contact::Made {
            self.pulse.note_answer(self.serial, Contact::OtherVersion(envelope.version), now);
        }
        match self.channel.open(&envelope).filter(|_| envelope.version == VERSION) {
            Some(Message::Update(update)) if update.order > self.order => self.take(&update, now),
            Some(Message::TurnedAway(serial, why)) if serial >= self.order.0 => {
                self.pulse.note_answer(serial, Contact::TurnedAway(why), now);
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

    fn take(&mut self, update: &Update, now: Millis) {
        let (answered, _) = update.order;
        self.order = update.order;
        self.clock.set(update.now, now, answered == self.serial && self.pulse.has_just_spoken(now));
        let Some(Showing { status, view }) = self.snapshots.apply(&update.patch).and_then(decode)
        else {
            return self.pulse.prompt();
        };
        self.pulse.note_answer(answered, Contact::Made, now);
        self.visit.title.clone_from(&view.name);
        self.view = Some(view);
        if self.is_paused() {
            self.anonymous.failed_pause = None;
        }
        let last = std::mem::replace(&mut self.status, status);
        let is_new_run = last.run != self.status.run;
        if last.token != self.status.token {
            self.anonymous.make_all_due();
            self.send_anonymous(now);
        }
        if let Some((serial, answer)) = &self.status.join_request
            && self.join_request.take_if(|(asked, _)| asked == serial).is_some()
        {
            self.join_refusal = answer.clone().err();
        }
        self.outbox.settle(&self.status, now);
        if self.outbox.advance(&self.status, &mut self.random) || is_new_run {
            self.say_hello(now);
        } else if update.patch.is_unconfirmed {
            self.post_hello(true);
            self.pulse.note_confirmation(now);
        }
    }

    fn say_hello(&mut self, now: Millis) {
        self.post_hello(false);
        self.pulse.note_news(self.serial, now);
    }

    fn post_hello(&mut self, is_confirmation: bool) {
        self.serial.nth += 1;
        let request = self.outbox.request();
        let hello = Message::Hello(Hello {
            pass: self.visit.invitation.pass,
            serial: self.serial,
            run: self.status.run,
            has: self.snapshots.latest(),
            is_confirmation,
            language: self.language.into(),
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
