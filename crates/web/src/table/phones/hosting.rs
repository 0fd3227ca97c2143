//! Runs the `live` crate's `Host` beside the open game. All of this is in the `phones` piece.

use engine::Receipt;
use leptos::prelude::*;
use live::{Asking, Host, Outgoing, PendingRequest, Reach, Relay, RelayList, Room, TurnedAway};

use super::context::{Invitations, Phones, Running, State};
use crate::{
    browser,
    browser::{chance, store, time},
    shell::{Heard, Wire},
    widgets::*,
};

impl Phones {
    pub(super) fn renew(self) {
        self.arrange(|host| self.game.read(|session| host.renew(session)));
    }

    /// Opens a room, unless there is one already. It is on `public` relays only for want of another.
    pub(super) fn invite(self, public: Option<RelayList>) {
        match (self.state.get(), self.relays.own().or(public.map(Ok))) {
            (State::Dormant | State::Elsewhere, _) => self.resume(),
            (State::Off, Some(Ok(relays))) => self.move_to(relays),
            _ => {}
        }
    }

    /// The one in Settings, if the room is on another. To move there, every phone must scan again.
    pub(super) fn other_relay(self) -> Option<RelayList> {
        let current = self.invitations.get()?.to_play;
        self.relays.own()?.ok().filter(|own| *own != current.relays)
    }

    pub(super) fn move_to(self, relays: RelayList) {
        let Some(mut random) = chance::secure() else { return };
        let mut room =
            self.stored().unwrap_or_else(|| Room::new(relays.clone(), &mut random, time::now()));
        room.relays = relays;
        self.take_leave(TurnedAway::Stale);
        self.start(room);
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

    /// It gives the room, to [`start`](Self::start) again if that was a slip.
    pub(super) fn stop(self) -> Option<Room> {
        let room = self.stored();
        self.take_leave(TurnedAway::Stopped);
        self.halt(State::Off);
        store::forget(&self.name());
        room
    }

    fn take_leave(self, why: TurnedAway) {
        self.with(|running| running.host.stop(why));
        while self.post_one() {}
    }

    /// For when this tab is returned to.
    pub(super) fn wake(self) {
        match self.state.get() {
            State::Dormant | State::Elsewhere if self.is_in_use() => self.resume(),
            _ => {
                self.with(|running| running.wires.iter().for_each(Wire::wake));
                self.arrange(|host| host.call_the_roll(time::now()));
            }
        }
    }

    pub(super) fn game_changed(self) {
        self.resume_if_dormant();
        self.with(|running| running.host.game_changed(time::now()));
        self.post(true);
    }

    pub(super) fn resume_if_dormant(self) {
        if self.state.get() == State::Dormant && self.is_in_use() {
            self.resume();
        }
    }

    /// Any other tab waits, since it would take the phones from the one that is.
    fn is_in_use(self) -> bool {
        !document().hidden() && (!self.is_second_window || document().has_focus() == Ok(true))
    }

    fn resume(self) {
        if let Some(room) = self.stored() {
            self.start(room);
        }
    }

    pub(super) fn start(self, room: Room) {
        let Some(mut random) = chance::secure() else { return };
        let seating = self.table.game.features.phones.as_ref();
        let Some(codec) = seating.and_then(|it| it.codec.get()) else { return };
        let host = Host::new(room, codec, random.fork(), time::now());
        let open = |(at, relay): (usize, &Relay)| {
            let hear = move |heard| untrack(|| self.hear(at, heard));
            Wire::open(relay.clone().into(), host.topics(), random.fork(), hear)
        };
        self.running.set_value(Some(Running {
            wires: host.room().relays.iter().enumerate().map(open).collect(),
            host,
            stored: None,
            is_posting: false,
            is_learning: false,
        }));
        self.state.set(State::On(Reach::Trying));
        self.show();
    }

    fn hear(self, relay: usize, heard: Heard) {
        match heard {
            Heard::Reach(reach) => {
                let best = self.with(|running| running.wires.iter().map(Wire::reach).min());
                self.note_reach(best.flatten().unwrap_or(reach));
                self.arrange(|host| host.set_reach(relay, reach, time::now()));
            }
            Heard::Tick => self.arrange(|host| host.tick(time::now())),
            Heard::Message(payload) => {
                let hear = |it: &mut Running| {
                    self.game.read(|session| it.host.hear(relay, &payload, session, time::now()))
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

    fn note_reach(self, best: Reach) {
        let is_down = |state| matches!(state, State::On(Reach::Down(_)));
        if is_down(State::On(best)) && !is_down(self.state.get()) && self.are_seated() {
            self.notices.toast(words::phones_are_cut_off());
        }
        self.state.set(State::On(best));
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
            if after_paint {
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
            let is_clear = |relay: usize| it.wires.get(relay).is_some_and(Wire::is_clear);
            let Outgoing { relay, post } =
                self.game.read(|session| it.host.next_post(session, is_clear, time::now()))?;
            it.wires.get(relay)?.publish(post);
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
                self.invitations.set(Some(Invitations {
                    to_play: running.host.invitation(),
                    to_watch: running.host.invitation_to_watch(),
                }));
            }
        });
    }
}
