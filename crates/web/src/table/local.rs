//! The session of a game that is on this device, and its saving.

use std::sync::Arc;

use engine::{
    Actor, Audience, GameId, Head, Intent, Receipt, Refusal, Session, SubmitContext, View,
    rehearsal::{Coaching, Rehearsal},
};
use futures::{FutureExt, channel::oneshot};
use leptos::prelude::*;

use crate::{
    browser::{chance, storage, time},
    shell::SavedGames,
    widgets::*,
};

/// A context, which a phone at someone else's table does not have.
#[derive(Clone, Copy)]
pub struct LocalGame(StoredValue<Arc<Link>>);

type Change = Box<dyn FnOnce(&mut Session, SubmitContext) -> Result<Receipt, Refusal>>;

/// It is shared with any intent that is waiting its turn, which may outlive the screen.
struct Link {
    id: GameId,
    session: ArcRwSignal<Session>,
    /// How many changes are waiting for this tab to be the writer.
    waiting: ArcRwSignal<usize>,
    /// The game has been deleted, or can no longer be read.
    gone: ArcRwSignal<bool>,
    /// The count of changes to any save, when this one was last known to be the latest.
    seen: ArcRwSignal<u64>,
    /// If there is one, it takes the place of storage.
    rehearsal: ArcRwSignal<Option<Rehearsal>>,
    games: SavedGames,
    notices: Notices,
}

impl LocalGame {
    pub(super) fn new(mut session: Session) -> Self {
        let games = SavedGames::expect();
        session.keep_time(time::now());
        let link = Link {
            id: session.head.id.clone(),
            session: ArcRwSignal::new(session),
            waiting: ArcRwSignal::new(0),
            gone: ArcRwSignal::new(false),
            seen: ArcRwSignal::new(untrack(|| games.changes())),
            rehearsal: ArcRwSignal::default(),
            games,
            notices: Notices::expect(),
        };
        let game = Self(StoredValue::new(Arc::new(link)));
        Effect::new(move || {
            games.changes();
            untrack(|| game.0.get_value().catch_up());
        });
        game
    }

    pub(super) fn rehearsing(session: Session, rehearsal: Rehearsal) -> Self {
        let game = Self::new(session);
        game.0.read_value().rehearsal.set(Some(rehearsal));
        game
    }

    pub fn is_rehearsal(self) -> bool {
        self.0.read_value().is_rehearsal()
    }

    pub(super) fn coaching(self) -> Option<Coaching> {
        self.0.read_value().rehearsal.read().as_ref().map(Rehearsal::coaching)
    }

    /// Has a rehearsal move the game on, or back.
    pub(super) fn with_rehearsal(self, direction: impl FnOnce(&mut Rehearsal, &mut Session)) {
        let link = self.0.get_value();
        link.notices.clear();
        if let Some(rehearsal) = link.rehearsal.write().as_mut() {
            direction(rehearsal, &mut link.session.write());
        }
    }

    pub fn expect() -> Self {
        expect_context()
    }

    pub fn id(self) -> GameId {
        self.0.read_value().id.clone()
    }

    pub(super) fn submit(self, actor: Actor, intent: Intent) -> Reply {
        match self.0.try_get_value().filter(|link| link.is_rehearsal()) {
            Some(link) => self.change(move |session, context| {
                let mut rehearsal = link.rehearsal.write();
                rehearsal.as_mut().ok_or(Refusal::Gone)?.submit(session, actor, &intent, context)
            }),
            None => self.change(move |session, context| session.submit(actor, &intent, context)),
        }
    }

    /// Runs once this tab is the game's writer, and saves whatever it has changed.
    pub(super) fn change(
        self,
        change: impl FnOnce(&mut Session, SubmitContext) -> Result<Receipt, Refusal> + 'static,
    ) -> Reply {
        let (done, outcome) = oneshot::channel();
        if let Some(link) = self.0.try_get_value() {
            *link.waiting.write() += 1;
            let id = link.id.clone();
            let is_rehearsal = link.is_rehearsal();
            let change = move || drop(done.send(untrack(|| link.change(Box::new(change)))));
            if is_rehearsal { change() } else { storage::games().change(id.as_str(), change) }
        }
        outcome
            .map(|outcome| outcome.unwrap_or_else(|_| Err(Refusal::Gone.to_string())))
            .boxed_local()
    }

    pub(super) fn view(self, audience: Audience) -> Memo<View> {
        let session = self.0.read_value().session.clone();
        Memo::new(move |_| session.read().view(audience, time::now()))
    }

    /// Asks the session for something that is not in the view, and follows the answer.
    pub fn read<T>(self, question: impl FnOnce(&Session) -> T) -> T {
        question(&self.0.get_value().session.read())
    }

    pub fn head(self) -> Head {
        untrack(|| self.read(|session| session.head.clone()))
    }

    /// Whether this device has other episodes of its season.
    pub fn has_siblings(self) -> bool {
        self.0.read_value().games.changes();
        storage::games().episodes(&self.head()).len() > 1
    }

    /// Makes the view again, because its clocks have run on.
    pub(super) fn tick(self) {
        if let Some(link) = self.0.try_get_value() {
            link.session.write().keep_time(time::now());
        }
    }

    pub(super) fn is_saving(self) -> bool {
        self.0.read_value().waiting.get() > 0
    }

    /// Its screen has gone.
    pub(super) fn is_closed(self) -> bool {
        self.0.is_disposed()
    }

    pub(super) fn is_gone(self) -> bool {
        self.0.read_value().gone.get()
    }
}

impl Link {
    fn change(&self, change: Change) -> Result<(), String> {
        *self.waiting.write() -= 1;
        self.catch_up();
        // Effects run later, so nothing is drawn until this is saved.
        let mut session = self.session.write();
        if self.gone.get() {
            return Err(Refusal::Gone.to_string());
        }
        let context = SubmitContext { now: time::now(), random: chance::bits() };
        let receipt = change(&mut session, context).map_err(|refusal| refusal.to_string())?;
        let save = (receipt.changed && !self.is_rehearsal()).then(|| session.encode());
        drop(session);
        if let Some(save) = save {
            storage::games().write(self.id.as_str(), &save);
            self.seen.set(self.games.changes());
        }
        if receipt.changed {
            self.notices.move_on();
        }
        match receipt.notice {
            Some(notice) => self.notices.toast(notice),
            None if receipt.told.is_empty() => {}
            None => self.notices.say(receipt.told),
        }
        Ok(())
    }

    fn is_rehearsal(&self) -> bool {
        self.rehearsal.read_untracked().is_some()
    }

    /// Takes up the stored game, if someone else has changed it.
    fn catch_up(&self) {
        if self.is_rehearsal()
            || std::mem::replace(&mut *self.seen.write(), self.games.changes())
                == self.games.changes()
        {
            return;
        }
        let stored = storage::games()
            .head(self.id.as_str())
            .and_then(Result::ok)
            .map(|head| (head.revision, head.updated));
        if stored
            == self.session.with(|session| Some((session.head.revision, session.head.updated)))
        {
            return;
        }
        match storage::games().session(&self.id) {
            Some(latest) => self.session.set(latest),
            // It is on its way back from the shelf.
            None if storage::games().is_shelved(self.id.as_str())
                && self.games.kept_head(&self.id).is_some() => {}
            None => self.gone.set(true),
        }
    }
}
