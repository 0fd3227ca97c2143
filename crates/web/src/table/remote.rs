//! Runs the `live` crate's `Phone`, at a table that is on another device.

use std::collections::HashMap;

use engine::{Actor, Draft, Fingerprint, View};
use futures::{FutureExt, channel::oneshot};
use leptos::prelude::*;
use live::{Contact, Invitation, JoinRequest, Outline, Phone, SeatRequest, Ticket, Visit, Whisper};

use crate::{
    browser::{chance, store, time},
    shell::{Heard, Visits, Wire, on_coming_to_front},
    widgets::*,
};

/// A context.
#[derive(Clone, Copy)]
pub struct Remote {
    /// `None` until the table has answered. It takes the game's code to decode it.
    pub view: RwSignal<Option<View<Vec<u8>>>>,
    pub state: RwSignal<PhoneState>,
    pub invitation: StoredValue<Invitation>,
    running: StoredValue<Option<Running>, LocalStorage>,
    drafts: Drafts,
    notices: Notices,
    /// Called by pointer, which keeps all that they lead to out of the tablet's pieces.
    send: fn(Self, SeatRequest) -> Reply,
    ask: fn(Self, Option<JoinRequest>),
    answer_last_call: fn(Self),
}

/// All that a phone knows beside the game.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct PhoneState {
    pub is_connected: bool,
    /// What is wrong, and the way on.
    pub trouble: Option<String>,
    /// Trying again will not help.
    pub is_shut_out: bool,
    /// Another tab has taken this seat over.
    pub is_elsewhere: bool,
    pub number: u32,
    pub seat: Option<Actor>,
    pub outline: Outline,
    pub taken: Vec<Actor>,
    pub join_request: Option<JoinRequest>,
    pub join_refusal: Option<String>,
    pub whispers: Vec<Whisper>,
    pub struck: Vec<Fingerprint>,
    /// They stay until they are dismissed.
    pub warnings: Vec<&'static str>,
    pub is_last_call: bool,
    pub is_sending: bool,
}

struct Running {
    phone: Phone,
    wire: Wire,
    stored: Option<Visit>,
    waiting: HashMap<Ticket, oneshot::Sender<Result<(), String>>>,
}

impl Remote {
    pub fn provide(invitation: Invitation) -> Self {
        let name = Visits::name(&invitation);
        let remote = Self {
            view: RwSignal::default(),
            state: RwSignal::default(),
            invitation: StoredValue::new(invitation),
            running: StoredValue::new_local(None),
            drafts: Drafts::expect(),
            notices: Notices::expect(),
            send: Self::send_to_table,
            ask: |remote, join_request| {
                remote.run(|running| running.phone.ask(join_request, time::now()))
            },
            answer_last_call: |remote| remote.run(|it| it.phone.answer_last_call(time::now())),
        };
        provide_context(remote);
        untrack(|| remote.start());
        on_coming_to_front(move || match remote.state.with_untracked(|it| it.is_elsewhere) {
            true => remote.start(),
            false => remote.run(|running| {
                running.wire.wake();
                running.phone.wake();
            }),
        });
        store::on_change_elsewhere(&name, move || {
            remote.running.set_value(None);
            let trouble = Some(words::seat_in_another_tab().into());
            remote.state.set(PhoneState { trouble, is_elsewhere: true, ..PhoneState::default() });
        });
        remote
    }

    pub fn get() -> Option<Self> {
        use_context()
    }

    pub fn start(self) {
        let Some(mut random) = chance::secure() else {
            return self.state.write().trouble = Some(words::no_secure_random().into());
        };
        let invitation = self.invitation.get_value();
        let visit = Visit::new(invitation.clone(), Visits::get(&invitation), &mut random);
        let phone = Phone::new(visit, random.fork(), time::now());
        let hear = move |heard| self.run(|running| running.hear(heard));
        let wire = Wire::open(invitation.relays, phone.topics(), random, hear);
        let waiting = HashMap::new();
        self.running.set_value(Some(Running { phone, wire, stored: None, waiting }));
        self.run(|_| {});
    }

    /// The reply is the table's own.
    pub fn send(self, request: SeatRequest) -> Reply {
        (self.send)(self, request)
    }

    pub fn ask(self, join_request: Option<JoinRequest>) {
        (self.ask)(self, join_request);
    }

    pub fn answer_last_call(self) {
        (self.answer_last_call)(self);
    }

    fn send_to_table(self, request: SeatRequest) -> Reply {
        let (done, outcome) = oneshot::channel();
        // The socket may have died unseen, or be resting between tries.
        self.run(|running| running.wire.wake());
        self.run(|running| match running.phone.send(request, time::now()) {
            Ok(ticket) => drop(running.waiting.insert(ticket, done)),
            Err(why) => drop(done.send(Err(why.into()))),
        });
        outcome
            .map(|it| it.unwrap_or_else(|_| Err(words::request_unaccounted_for().into())))
            .boxed_local()
    }

    /// Does something to the phone, and then whatever follows: storing, sending, drawing, answering.
    fn run(self, work: impl FnOnce(&mut Running)) {
        self.running.try_update_value(|running| {
            let Some(running) = running else { return };
            work(running);
            self.drop_struck_drafts(&running.phone.take_strikes());
            let visit = running.phone.visit();
            if running.stored.as_ref() != Some(&visit) {
                Visits::keep(running.stored.insert(visit));
            }
            running.phone.take_posts().into_iter().for_each(|post| running.wire.publish(post));
            // Whoever is waiting is woken first, and so runs before the redraw, as on the tablet.
            self.answer(running);
            if self.view.read_untracked().as_ref() != running.phone.view() {
                self.view.set(running.phone.view().cloned());
            }
            if *self.state.read_untracked() != running.state() {
                self.state.set(running.state());
            }
        });
    }

    fn drop_struck_drafts(self, struck: &[Fingerprint]) {
        if !struck.is_empty() {
            self.keep_drafts(|draft| !draft.holds_any_of(struck));
        }
    }

    fn keep_drafts(self, is_wanted: impl Fn(&Draft) -> bool) {
        let scope = Visits::drafts(&self.invitation.read_value());
        self.drafts.load(&scope);
        self.drafts.retain(&scope, |_, draft| is_wanted(draft));
    }

    fn answer(self, running: &mut Running) {
        for answer in running.phone.take_answers() {
            match (running.waiting.remove(&answer.ticket), &answer.outcome) {
                (Some(waiting), _) => drop(waiting.send(answer.outcome)),
                (None, Err(why)) => self.notices.toast(why),
                (None, Ok(())) => {
                    self.notices.toast(words::table_took_it());
                    self.keep_drafts(|draft| !answer.has_delivered(&draft.text));
                }
            }
        }
    }
}

impl Running {
    fn hear(&mut self, heard: Heard) {
        match heard {
            Heard::Message(payload) => self.phone.hear(&payload, time::now()),
            Heard::Reach(reach) => self.phone.set_reach(reach, time::now()),
            Heard::Tick => {
                self.phone.tick(time::now());
                if self.phone.wants_another_relay(time::now()) {
                    self.wire.move_on();
                }
            }
        }
    }

    fn state(&self) -> PhoneState {
        let phone = &self.phone;
        let contact = self.phone.contact();
        PhoneState {
            is_connected: contact == Contact::Made,
            trouble: phone.trouble(),
            is_shut_out: contact.is_shut_out(),
            is_elsewhere: false,
            number: phone.key().number(),
            seat: phone.seat(),
            outline: phone.outline().clone(),
            taken: phone.taken().to_vec(),
            join_request: phone.join_request().cloned(),
            join_refusal: phone.join_refusal().map(String::from),
            whispers: phone.whispers().to_vec(),
            struck: phone.struck().to_vec(),
            warnings: phone
                .pause_warning(time::now())
                .into_iter()
                .chain(phone.tap_warning())
                .collect(),
            is_last_call: phone.is_last_call(),
            is_sending: phone.is_sending(),
        }
    }
}
