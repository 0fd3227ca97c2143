//! Runs the `live` crate's `Host` beside the open game. All of this is in the `phones` piece.

use engine::Receipt;
use leptos::prelude::*;
use live::{Asking, Host, PendingRequest, Reach, Relay, Room};

use super::context::{Phones, Running, State};
use crate::{
    browser,
    browser::{chance, store, time},
    games::Seating,
    shell::{Heard, Wire},
    widgets::*,
};

impl Phones {
    pub(super) fn renew(self) {
        self.arrange(|host| self.game.read(|session| host.renew(session)));
    }

    /// Opens a room, if there is a relay, unless there is one already.
    pub(super) fn invite(self) {
        match (self.state.get(), self.relays.chosen()) {
            (State::Elsewhere, _) => self.resume(),
            (State::Off, Some(Ok(relay))) => self.start(relay),
            _ => {}
        }
    }

    /// The one in Settings, if the room is on another. To move there, every phone must scan again.
    pub(super) fn other_relay(self) -> Option<Relay> {
        let current = self.invitation.get()?.relay;
        self.relays.chosen()?.ok().filter(|chosen| *chosen != current)
    }

    pub(super) fn allow(self, asking: Asking) -> Reply {
        self.game.change(move |session, context| {
            let allowed = self.with(|running| running.host.allow(&asking, session, context));
            allowed.unwrap_or(Ok(Receipt::default()))
        })
    }

    /// Changes something that is the room's and not the game's.
    pub(super) fn arrange(self, change: impl FnOnce(&mut Host)) {
        self.with(|running| change(&mut running.host));
        self.post(false);
    }

    pub(super) fn stop(self) {
        self.with(|running| running.host.stop());
        while self.post_one() {}
        self.halt(State::Off);
        store::forget(&self.name());
    }

    /// For when this tab is returned to.
    pub(super) fn wake(self) {
        match self.state.get() {
            State::Dormant | State::Elsewhere => self.resume(),
            _ => _ = self.with(|running| running.wire.wake()),
        }
    }

    pub(super) fn game_changed(self) {
        self.resume_if_dormant();
        self.with(|running| running.host.game_changed(time::now()));
        self.post(true);
    }

    /// A hidden tab waits, since it would take the phones from the one that is in use.
    pub(super) fn resume_if_dormant(self) {
        if self.state.get() == State::Dormant && !document().hidden() {
            self.resume();
        }
    }

    fn resume(self) {
        if let Some(room) = self.stored() {
            self.start(room.relay);
        }
    }

    pub(super) fn start(self, relay: Relay) {
        let (Some(mut random), Some(for_wire)) = (chance::secure(), chance::secure()) else {
            return;
        };
        let Some(Seating { codec, .. }) = self.table.game.seating() else { return };
        let mut room =
            self.stored().unwrap_or_else(|| Room::new(relay.clone(), &mut random, time::now()));
        room.relay = relay.clone();
        let host = Host::new(room, codec, random, time::now());
        let wire =
            Wire::open(relay, host.topics(), for_wire, move |heard| untrack(|| self.hear(heard)));
        self.running.set_value(Some(Running {
            host,
            wire,
            stored: None,
            is_posting: false,
            is_learning: false,
        }));
        self.state.set(State::On(Reach::Trying));
        self.show();
    }

    fn hear(self, heard: Heard) {
        match heard {
            Heard::Reach(reach) => self.state.set(State::On(reach)),
            Heard::Tick => self.show(),
            Heard::Message(payload) => {
                let hear = |it: &mut Running| {
                    self.game.read(|session| it.host.hear(&payload, session, time::now()))
                };
                let pending = self.with(hear).flatten();
                self.learn_language();
                match pending {
                    Some(pending) => self.perform(pending),
                    None => self.post(false),
                }
            }
        }
    }

    /// Fetches the language of a phone that speaks another.
    fn learn_language(self) {
        let begin = |it: &mut Running| {
            it.host.missing_language().filter(|_| !std::mem::replace(&mut it.is_learning, true))
        };
        let Some(tag) = self.with(begin).flatten() else { return };
        browser::spawn(async move {
            let language = self.languages.load(tag).await;
            let learn = |running: &mut Running| {
                running.is_learning = false;
                language.map(|language| running.host.learn(language, time::now()))
            };
            if self.with(learn).flatten().is_some() {
                self.post(false);
            }
        });
    }

    /// The phone hears of it once the game is saved and drawn, as all the others do.
    fn perform(self, pending: PendingRequest) {
        drop(self.game.change(move |session, context| {
            let steps = session.steps();
            let receipt = self.with(|running| running.host.perform(pending, session, context));
            if session.steps() > steps {
                self.last_step.try_set_value(Some(session.steps()));
            }
            Ok(receipt.unwrap_or_default())
        }));
    }

    /// Sends all that is owed, one post to a task, so that a tap at the tablet never waits for more.
    fn post(self, after_paint: bool) {
        let begins =
            |it: &mut Running| it.host.has_posts() && !std::mem::replace(&mut it.is_posting, true);
        untrack(|| self.show());
        if self.with(begins) != Some(true) {
            return;
        }
        browser::spawn(async move {
            if after_paint && !document().hidden() {
                time::after_paint().await;
            }
            while self.post_one() {
                time::yield_now().await;
            }
            self.with(|running| running.is_posting = false);
        });
    }

    fn post_one(self) -> bool {
        let post = |it: &mut Running| {
            let post = self.game.read(|session| it.host.next_post(session, time::now()))?;
            it.wire.publish(post);
            Some(())
        };
        untrack(|| self.with(post)).flatten().is_some()
    }

    /// Brings the screen and the store up to the host.
    fn show(self) {
        self.with(|running| {
            let lobby = running.host.lobby(&self.table.view.read(), time::now());
            let room = running.host.room();
            if *self.lobby.read() != lobby {
                self.lobby.set(lobby);
            }
            if running.stored.as_ref() != Some(room) {
                store::remember(&self.name(), room);
                running.stored = Some(room.clone());
                self.invitation.set(Some(running.host.invitation()));
            }
        });
    }
}
