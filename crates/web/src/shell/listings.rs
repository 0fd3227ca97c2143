//! How each saved game is listed, in the language that is spoken.
//!
//! A save's own summary is in English, and has no cover. For the rest, the game is replayed in the
//! background when it is first asked about.

use std::collections::BTreeMap;

use engine::{Colour, Head, Look, Millis, SavedGame, Summary};
use leptos::prelude::*;

use crate::{
    browser,
    browser::{storage, time},
    games,
    widgets::AppWide,
};

/// Games that are replayed between one redraw and the next.
const BATCH: usize = 16;

#[derive(Clone, Default, PartialEq)]
pub struct Listed {
    pub title: String,
    pub progress: String,
    pub cast: String,
    /// Anyone else that a search should find it by.
    pub other_names: String,
    pub cover: Option<Look>,
    /// It comes from the whole game, and not just from its first line.
    pub is_whole: bool,
}

#[derive(Clone, Copy)]
pub struct Listings {
    /// By id. There is `None` for a game that is yet to be replayed.
    known: StoredValue<BTreeMap<String, (Edition, Option<Listed>)>>,
    waiting: StoredValue<Vec<Head>>,
    learnt: Trigger,
}

/// A save's revision and time, and a language.
type Edition = (u64, Millis, &'static str);

impl Listed {
    /// All that can be said without the rules.
    pub fn at_a_glance(head: &Head) -> Self {
        match games::find(head.game.as_str()) {
            Some(game) if !words::spoken().is_english() => {
                Self { title: game.name().into(), ..Self::default() }
            }
            _ => head.summary.clone().into(),
        }
    }

    /// The colour and the picture of its cover, or else of its game's poster.
    pub fn art(&self, head: &Head) -> Option<(Colour, String)> {
        let poster = games::find(head.game.as_str()).map(|game| &game.poster);
        let own = self.cover.map(|cover| (cover.colour, cover.emblem.href()));
        own.or(poster.map(|poster| (poster.colour, poster.picture.into())))
    }

    pub fn of(game: &SavedGame) -> Self {
        let billing = game.billing();
        Self {
            other_names: billing.other_names.join(" "),
            cover: billing.cover,
            is_whole: true,
            ..game.summary().into()
        }
    }
}

impl From<Summary> for Listed {
    fn from(Summary { title, progress, cast, .. }: Summary) -> Self {
        Self { title, progress, cast, ..Self::default() }
    }
}

impl Listings {
    pub fn expect() -> Self {
        AppWide::context(Self::new)
    }

    fn new() -> Self {
        let listings = Self {
            known: StoredValue::default(),
            waiting: StoredValue::default(),
            learnt: Trigger::new(),
        };
        for event in ["online", "hashchange"] {
            browser::listen(&window(), event, move |_| listings.forget_failures());
        }
        listings
    }

    /// A game's rules may have arrived since.
    fn forget_failures(self) {
        let stands = |listed: &Option<Listed>| listed.as_ref().is_none_or(|it| it.is_whole);
        self.known.write_value().retain(|_, (_, listed)| stands(listed));
        self.learnt.notify();
    }

    /// Reading this follows the game until it has been replayed.
    pub fn of(self, head: &Head) -> Listed {
        let listed = match self.known.read_value().get(head.id.as_str()) {
            Some((known, listed)) if *known == edition(head) => Some(listed.clone()),
            _ => None,
        };
        if listed.is_none() {
            self.ask_about(head);
        }
        let listed = listed.flatten().unwrap_or_else(|| Listed::at_a_glance(head));
        if !listed.is_whole {
            self.learnt.track();
        }
        listed
    }

    fn ask_about(self, head: &Head) {
        self.known.write_value().insert(head.id.to_string(), (edition(head), None));
        self.waiting.write_value().push(head.clone());
        if self.waiting.read_value().len() == 1 {
            browser::spawn(self.replay_all());
        }
    }

    /// Each stays in the queue until it is done, so that only one of these runs at a time.
    async fn replay_all(self) {
        for done in 1.. {
            time::yield_now().await;
            let head = self.waiting.read_value()[0].clone();
            let game = storage::games().fetch_session(&head.id).await;
            let listed = match game {
                Ok(Some(game)) => Listed::of(&game),
                // There is nothing better to call it.
                Ok(None) | Err(_) => head.summary.clone().into(),
            };
            self.known.write_value().insert(head.id.to_string(), (edition(&head), Some(listed)));
            self.waiting.write_value().remove(0);
            let is_last = self.waiting.read_value().is_empty();
            if is_last || done % BATCH == 0 {
                self.learnt.notify();
            }
            if is_last {
                break;
            }
        }
    }
}

fn edition(head: &Head) -> Edition {
    (head.revision, head.updated, words::spoken().tag)
}
