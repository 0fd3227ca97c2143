//! A tap goes one way: component → intent → session → storage → view. On a phone, the session is
//! the tablet's.

use engine::{Action, Actor, Audience, Intent, Key, View};
use leptos::prelude::*;
use live::SeatRequest;

use super::{
    local::LocalGame,
    remote::Remote,
    tablet::{TABLET, Tablet},
};
use crate::{games::GameEntry, widgets::*};

/// A context: the open game. Screens read its `view`, and `send` it intents.
#[derive(Clone, Copy)]
pub struct Table {
    pub view: Memo<View>,
    pub game: &'static GameEntry,
    pub audience: Audience,
    backend: Backend,
    notices: Notices,
}

#[derive(Clone, Copy)]
enum Backend {
    Local(LocalGame, &'static Tablet),
    Remote(Remote),
}

impl Table {
    pub(super) fn of_local(game: &'static GameEntry, local: LocalGame, audience: Audience) -> Self {
        let view = local.view(audience);
        Self {
            view,
            game,
            audience,
            backend: Backend::Local(local, &TABLET),
            notices: Notices::expect(),
        }
    }

    pub(super) fn of_remote(
        game: &'static GameEntry,
        remote: Remote,
        view: Signal<View>,
        audience: Audience,
    ) -> Self {
        let view = Memo::new(move |_| view.get());
        Self { view, game, audience, backend: Backend::Remote(remote), notices: Notices::expect() }
    }

    pub fn expect() -> Self {
        expect_context()
    }

    /// If the game is on this device.
    pub fn local(self) -> Option<LocalGame> {
        if let Backend::Local(game, _) = self.backend { Some(game) } else { None }
    }

    pub(super) fn tablet(self) -> Option<&'static Tablet> {
        if let Backend::Local(_, tablet) = self.backend { Some(tablet) } else { None }
    }

    /// Whether this is one player's phone, or the GM's.
    pub fn is_seat(self) -> bool {
        matches!(self.audience, Audience::Seat(_) | Audience::Gm)
    }

    /// The player whose phone this is.
    pub fn seat(self) -> Option<Key> {
        self.audience.actor()?.seat()
    }

    /// Whether to show the controls that are this actor's. The session has the last word.
    pub fn acts_for(self, actor: Actor) -> bool {
        self.audience == Audience::Table || self.audience.actor() == Some(actor)
    }

    pub fn is_rehearsal(self) -> bool {
        self.local().is_some_and(LocalGame::is_rehearsal)
    }

    /// Submits an intent. If it is refused, the table is told why.
    pub fn send(self, intent: impl Into<Intent>) {
        self.send_then(intent, || {});
    }

    /// The same, and then runs `then` if it was accepted and the game is still on the screen.
    pub fn send_then(self, intent: impl Into<Intent>, then: impl FnOnce() + 'static) {
        if self.is_closed() {
            return;
        }
        when_ready(self.submit(intent), move |outcome| match outcome {
            Ok(()) if !self.is_closed() => then(),
            Ok(()) => {}
            Err(reason) => self.notices.toast(reason),
        });
    }

    /// Sends these one after another, and stops at any that is refused.
    pub fn send_all(self, mut intents: Vec<Intent>, then: impl FnOnce() + 'static) {
        if intents.is_empty() {
            return then();
        }
        let first = intents.remove(0);
        let rest: Box<dyn FnOnce()> = Box::new(move || self.send_all(intents, then));
        self.send_then(first, rest);
    }

    /// Submits an intent for a field, which shows any refusal itself.
    pub fn submit(self, intent: impl Into<Intent>) -> Reply {
        self.submit_as(Actor::Table, intent.into())
    }

    /// A phone is always its own seat, whoever it names.
    pub fn submit_as(self, actor: Actor, intent: Intent) -> Reply {
        match self.backend {
            Backend::Local(game, tablet) => (tablet.submit)(game, actor, intent),
            Backend::Remote(remote) => remote.send(SeatRequest::Intent(intent)),
        }
    }

    /// The price of an intent that the view could not have listed, or why it would be refused. A
    /// phone finds out by sending it.
    pub fn action(self, intent: impl Into<Intent>) -> Action {
        match self.backend {
            Backend::Local(game, tablet) => (tablet.action)(game, self.audience, intent.into()),
            Backend::Remote(_) => Action::unchecked(intent.into()),
        }
    }

    /// For the one dialog that is the GM's alone. The GM's phone has that view already.
    pub fn gm_view(self) -> View {
        match self.backend {
            Backend::Local(game, tablet) => (tablet.gm_view)(game),
            Backend::Remote(_) => self.view.get(),
        }
    }

    fn is_closed(self) -> bool {
        match self.backend {
            Backend::Local(game, _) => game.is_closed(),
            Backend::Remote(_) => self.view.try_read_untracked().is_none(),
        }
    }
}
