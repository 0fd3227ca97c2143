//! Play scripts: a game as lines of words, each played through a [`Session`].
//!
//! `docs/play-scripts.md` describes the language. Each game has its own words, and rehearsals
//! borrow them.

mod runner;
mod words;

pub use runner::{Dialect, run};

pub use self::words::{Parsed, Words, unknown};
use crate::{Actor, Cx, Game, Intent, Millis, Receipt, Refusal, Session, SubmitContext};

/// A game that has words for its steps and its assertions.
pub trait Scripted: Game {
    fn step(cx: Cx<Self>, words: &mut Words) -> Parsed<Step<Self>>;

    fn claim(cx: Cx<Self>, words: &mut Words) -> Parsed<Claim>;

    /// Another game to go on with, if that is what the line asks for.
    fn successor(_cx: Cx<Self>, _words: &mut Words, _now: Millis) -> Parsed<Option<Session>> {
        Ok(None)
    }
}

/// What one line does.
pub enum Step<G: Game> {
    Tap(Actor, G::Intent),
    /// For a word that means more or less than any one tap. It is one entry.
    Moves(Vec<G::Move>),
    /// It names something that is not there to take.
    Missing,
}

/// The two sides of an `expect` step.
pub struct Claim {
    expected: String,
    actual: String,
}

impl<G: Game> Step<G> {
    pub fn tap(intent: G::Intent) -> Self {
        Self::Tap(Actor::Table, intent)
    }

    pub fn only(mv: G::Move) -> Self {
        Self::Moves(vec![mv])
    }

    pub(crate) fn take(self, session: &mut Session, now: Millis) -> Result<Receipt, Refusal> {
        match self {
            Self::Tap(actor, intent) => {
                session.submit(actor, &Intent::play::<G>(&intent), SubmitContext { now, random: 0 })
            }
            Self::Moves(moves) => session.play::<G>(moves, now),
            Self::Missing => Err(Refusal::Gone),
        }
    }
}

impl Claim {
    pub fn new(expected: impl ToString, actual: impl ToString) -> Self {
        Self { expected: expected.to_string(), actual: actual.to_string() }
    }

    /// The rest of the line against a list, in any order.
    pub fn list(words: &mut Words, actual: impl IntoIterator<Item = impl ToString>) -> Self {
        let sorted = |mut items: Vec<String>| {
            items.sort();
            if items.is_empty() { "-".into() } else { items.join(" ") }
        };
        Self {
            expected: sorted(words.rest().map(String::from).collect()),
            actual: sorted(actual.into_iter().map(|item| item.to_string()).collect()),
        }
    }
}
