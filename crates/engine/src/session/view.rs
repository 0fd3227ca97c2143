use serde::{Deserialize, Serialize};

use super::{Actor, Audience, Intent, Refusal, Session, line::ShowView, three_acts::StoryView};
use crate::{
    record::{Millis, Play},
    rules::{Key, Seconds, Text, three_acts::Refusal::CannotAfford},
    words,
};

/// All that an audience may know of a game, as plain data. Secrets are left out here, and
/// struck words are already masked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct View {
    /// What to call the game, whether or not it has a title.
    pub name: String,
    pub title: String,
    pub progress: String,
    pub agreed: bool,
    pub paused: bool,
    /// Something has been asked for, and is not saved yet.
    pub pending: bool,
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
    pub play: PlayView,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlayView {
    Line(Box<ShowView>),
    ThreeActs(Box<StoryView>),
}

/// Something that could be done next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Action {
    pub intent: Intent,
    /// The points that it costs, from all who pay.
    pub price: u32,
    /// Why it cannot be done now.
    pub refusal: Option<String>,
    /// It is not this audience's to do at any time.
    pub is_anothers: bool,
}

/// A session as one audience sees it, at one moment.
#[derive(Clone, Copy)]
pub(super) struct Viewer<'a> {
    pub session: &'a Session,
    pub audience: Audience,
    pub now: Millis,
}

impl Session {
    pub fn view(&self, audience: Audience, now: Millis) -> View {
        let (viewer, game, notes) =
            (Viewer { session: self, audience, now }, &self.game, self.game.notes());
        let list = |list: &[Text], shown: bool| {
            list.iter().filter(|_| shown).map(|note| game.mask(note).to_string()).collect()
        };
        let (stale_in, play) = match game.play() {
            Play::Line(show) => {
                let view = ShowView::new(viewer, show);
                (view.stale_in(), PlayView::Line(Box::new(view)))
            }
            Play::ThreeActs(story) => {
                let view = StoryView::new(viewer, story);
                (view.stale_in(), PlayView::ThreeActs(Box::new(view)))
            }
        };
        let (summary, paused) = (game.summary(), notes.paused_since.is_some());
        View {
            name: summary.title,
            title: self.title(),
            progress: summary.progress,
            agreed: notes.agreed,
            paused,
            pending: self.pending > 0,
            steps: summary.entries,
            undo: viewer.offer(Intent::Undo),
            redo: viewer.offer(Intent::Redo),
            lines: list(&notes.lines, audience != Audience::Display),
            veils: list(&notes.veils, audience != Audience::Display),
            private_notes: list(&notes.private, audience == Audience::Gm),
            any_struck: !notes.struck.is_empty(),
            stale_in: stale_in.filter(|_| !paused),
            play,
        }
    }

    /// An intent that no view could have listed, such as one with typed words in it, as an offer.
    pub fn offer(&self, audience: Audience, intent: Intent, now: Millis) -> Action {
        let answer = match audience.actor() {
            Some(actor) => self.check(actor, &intent, now),
            None => Err(Refusal::NotYours),
        };
        let price = match &answer {
            Ok(price) => *price,
            Err(Refusal::ThreeActs(CannotAfford { needs, .. })) => needs.0,
            Err(_) => 0,
        };
        let is_anothers = answer == Err(Refusal::NotYours);
        Action { intent, price, refusal: answer.err().map(|it| it.to_string()), is_anothers }
    }
}

impl View {
    pub fn show(&self) -> Option<&ShowView> {
        if let PlayView::Line(show) = &self.play { Some(show) } else { None }
    }

    pub fn story(&self) -> Option<&StoryView> {
        if let PlayView::ThreeActs(story) = &self.play { Some(story) } else { None }
    }

    /// Every seat that a phone could hold, by name.
    pub fn seats(&self) -> Vec<(Actor, String)> {
        match &self.play {
            PlayView::Line(show) => {
                show.cast.iter().map(|it| (Actor::Seat(it.key), it.name.clone())).collect()
            }
            PlayView::ThreeActs(story) => {
                let pcs = story.pcs.iter().map(|pc| (Actor::Seat(pc.key), pc.both_names()));
                pcs.chain([(Actor::Gm, words::gm().into())]).collect()
            }
        }
    }

    /// Whether the key names something that can have words typed for it.
    pub fn has(&self, key: Key) -> bool {
        match &self.play {
            PlayView::Line(show) => {
                show.creative(key).is_some() || show.quotes.iter().any(|it| it.key == key)
            }
            PlayView::ThreeActs(story) => {
                story.pc(key).is_some()
                    || story.npc(key).is_some()
                    || story.card(key).is_some()
                    || story.scene.as_ref().is_some_and(|it| it.key == key)
                    || story.recount.as_ref().is_some_and(|it| it.key == key)
            }
        }
    }

    pub fn seat_name(&self, seat: Actor) -> Option<String> {
        self.seats().into_iter().find(|(other, _)| *other == seat).map(|(_, name)| name)
    }
}

impl Action {
    /// For a phone, which has no session to ask first.
    pub fn unchecked(intent: Intent) -> Self {
        Self { intent, price: 0, refusal: None, is_anothers: false }
    }
}

impl Viewer<'_> {
    pub fn offer(self, intent: impl Into<Intent>) -> Action {
        self.session.offer(self.audience, intent.into(), self.now)
    }

    /// An offer that is not worth showing unless it can be taken up.
    pub fn open_offer(self, intent: impl Into<Intent>) -> Option<Action> {
        Some(self.offer(intent)).filter(|offer| offer.refusal.is_none())
    }

    /// The time on the game's own clock.
    pub fn clock(self) -> Seconds {
        self.session.game.clock(self.session.steady(self.now))
    }
}
