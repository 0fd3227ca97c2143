use std::{any::Any, ops::Deref, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Audience, Intent, Refusal, Session};
use crate::{Cx, Game, GameKind, GameView, Millis, Seconds, Text};

/// All that an audience may know of a game, as plain data. Secrets are left out here, and
/// struck words are already masked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View<Play = AnyGameView> {
    pub game: GameKind,
    /// What to call the game, whether or not it has a title.
    pub name: String,
    pub title: String,
    pub progress: String,
    pub agreed: bool,
    pub paused: bool,
    /// It changes with every step that is taken, taken back or taken again.
    pub steps: usize,
    pub undo: Action,
    pub redo: Action,
    /// Empty on the display.
    pub lines: Vec<String>,
    pub veils: Vec<String>,
    /// Empty for everyone but the GM.
    pub private_notes: Vec<String>,
    pub any_struck: bool,
    /// How soon a clock in this view will be out of date.
    pub stale_in: Option<Seconds>,
    pub play: Play,
}

/// A [`Game::View`], whichever game's. It has no `Debug` or `Serialize`, which would put every
/// game's in the download: a [`ViewCodec`] encodes it.
#[derive(Clone)]
pub struct AnyGameView {
    view: Arc<dyn GameView>,
    is_same: fn(&Self, &Self) -> bool,
}

/// Turns one game's views into bytes, and back.
#[derive(Clone, Copy)]
pub struct ViewCodec {
    encode: fn(&AnyGameView) -> Option<Vec<u8>>,
    decode: fn(&[u8]) -> Option<AnyGameView>,
}

/// Something that could be done next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action {
    pub intent: Intent,
    /// The points that it costs, from all who pay.
    pub price: u32,
    /// Why it cannot be done now.
    pub refusal: Option<String>,
    /// It is not this audience's to do at any time.
    pub is_anothers: bool,
}

/// A game as one audience sees it, at one moment.
pub struct Viewer<'a, G: Game> {
    pub cx: Cx<'a, G>,
    pub session: &'a Session,
    pub audience: Audience,
    pub now: Millis,
}

impl Session {
    pub fn view(&self, audience: Audience, now: Millis) -> View {
        let notes = self.notes();
        let list = |list: &[Text], shown: bool| {
            list.iter().filter(|_| shown).map(|note| self.mask(note).to_string()).collect()
        };
        let play = self.record.view(self, audience, now);
        let paused = notes.paused_since.is_some();
        View {
            game: self.head.game.clone(),
            name: self.name(),
            title: self.title(),
            progress: self.billing().progress,
            agreed: notes.agreed,
            paused,
            steps: self.steps(),
            undo: self.action(audience, Intent::Undo, now),
            redo: self.action(audience, Intent::Redo, now),
            lines: list(&notes.lines, audience != Audience::Display),
            veils: list(&notes.veils, audience != Audience::Display),
            private_notes: list(&notes.private, audience == Audience::Gm),
            any_struck: !notes.struck.is_empty(),
            stale_in: play.stale_in().filter(|_| !paused),
            play,
        }
    }

    /// For an intent that no view could have listed, such as one with typed words in it.
    pub fn action(&self, audience: Audience, intent: Intent, now: Millis) -> Action {
        let answer = match audience.actor() {
            Some(actor) => self.check(actor, &intent, now),
            None => Err(Refusal::NotYours),
        };
        Action {
            intent,
            price: answer.as_ref().map_or_else(Refusal::price, |price| *price),
            is_anothers: matches!(answer, Err(Refusal::NotYours)),
            refusal: answer.err().map(|why| why.to_string()),
        }
    }
}

impl View {
    /// `None` if it is another game's.
    pub fn of<G: Game>(&self) -> Option<&G::View> {
        self.play.downcast()
    }

    /// The same, to be kept without a copy.
    pub fn shared<G: Game>(&self) -> Option<Arc<G::View>> {
        let view: Arc<dyn Any + Send + Sync> = self.play.view.clone();
        view.downcast().ok()
    }
}

impl<Play> View<Play> {
    /// The same, with the game's part in another form.
    pub fn with_play<Other>(self, play: Other) -> View<Other> {
        View {
            game: self.game,
            name: self.name,
            title: self.title,
            progress: self.progress,
            agreed: self.agreed,
            paused: self.paused,
            steps: self.steps,
            undo: self.undo,
            redo: self.redo,
            lines: self.lines,
            veils: self.veils,
            private_notes: self.private_notes,
            any_struck: self.any_struck,
            stale_in: self.stale_in,
            play,
        }
    }
}

impl AnyGameView {
    pub(crate) fn new<V: GameView + PartialEq>(view: V) -> Self {
        let is_same = |one: &Self, other: &Self| one.downcast::<V>() == other.downcast();
        Self { view: Arc::new(view), is_same }
    }

    fn downcast<V: Any>(&self) -> Option<&V> {
        let view: &dyn Any = &*self.view;
        view.downcast_ref()
    }
}

impl Deref for AnyGameView {
    type Target = dyn GameView;

    fn deref(&self) -> &dyn GameView {
        &*self.view
    }
}

impl PartialEq for AnyGameView {
    fn eq(&self, other: &Self) -> bool {
        (self.is_same)(self, other)
    }
}

impl ViewCodec {
    pub const fn of<G: Game>() -> Self {
        Self {
            encode: |view| postcard::to_allocvec(view.downcast::<G::View>()?).ok(),
            decode: |bytes| postcard::from_bytes::<G::View>(bytes).ok().map(AnyGameView::new),
        }
    }

    pub fn encode(self, view: View) -> Option<View<Vec<u8>>> {
        (self.encode)(&view.play).map(|play| view.with_play(play))
    }

    pub fn decode(self, view: View<Vec<u8>>) -> Option<View> {
        (self.decode)(&view.play).map(|play| view.with_play(play))
    }
}

impl Action {
    /// For a phone, which has no session to ask first.
    pub fn unchecked(intent: Intent) -> Self {
        Self { intent, price: 0, refusal: None, is_anothers: false }
    }
}

impl<G: Game> Viewer<'_, G> {
    pub fn action(self, intent: G::Intent) -> Action {
        self.session.action(self.audience, Intent::play::<G>(&intent), self.now)
    }

    /// An action that is not worth showing unless it can be taken.
    pub fn open_action(self, intent: G::Intent) -> Option<Action> {
        Some(self.action(intent)).filter(|action| action.refusal.is_none())
    }

    /// The time on the game's own clock.
    pub fn clock(self) -> Seconds {
        self.cx.saved.clock(self.session.steady(self.now))
    }
}

impl<G: Game> Clone for Viewer<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Viewer<'_, G> {}
