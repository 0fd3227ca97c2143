//! Follows a script, and says where it first fails.

use super::{Claim, Parsed, Scripted, Words, unknown};
use crate::{
    Actor, Audience, Cx, Game, GameId, Intent, Millis, Receipt, RecordError, Refusal, Rulebook,
    Session, SubmitContext, View, require,
};

/// One game's words.
#[derive(Clone, Copy)]
pub struct Dialect {
    rulebook: Rulebook,
    attempt: fn(&mut Session, &mut Words, Millis) -> Parsed<Outcome>,
    claim: fn(&Session, &mut Words) -> Parsed<Claim>,
    successor: fn(&Session, &mut Words, Millis) -> Parsed<Option<Session>>,
}

/// The error is the reason for a refusal, which is no mistake in the script.
type Outcome = Result<(), String>;

struct Table {
    session: Session,
    dialect: Dialect,
    now: Millis,
    /// Why the latest `refuse` step was refused.
    refusal: String,
    past_rules: bool,
}

/// Plays a script, from the start or on from a `session`. A failure reads `LINE: STEP: PROBLEM`.
pub fn run(
    dialects: &[Dialect],
    session: Option<Session>,
    script: &str,
) -> Result<Session, String> {
    let mut table = match session {
        Some(session) => {
            Some(Table::around(Dialect::named(dialects, session.head.game.as_str())?, session))
        }
        None => None,
    };
    for (text, number) in script.trim_start_matches('\u{FEFF}').lines().zip(1..) {
        let outcome = Words::split(text).and_then(|mut words| match &mut table {
            _ if words.is_empty() => Ok(()),
            Some(table) => table.follow(&mut words),
            None => Table::open(dialects, &mut words).map(|opened| table = Some(opened)),
        });
        outcome.map_err(|problem| format!("{number}: {}: {problem}", text.trim()))?;
    }
    table.map(|table| table.session).ok_or_else(|| "1: the script has no `game` step".into())
}

impl Dialect {
    pub const fn of<G: Scripted>() -> Self {
        Self {
            rulebook: Rulebook::of::<G>(),
            attempt: |session, words, now| {
                let step = G::step(cx(session)?, words)?;
                words.finish()?;
                Ok(match words.misfit() {
                    Some(value) => Err(format!("no move can hold `{value}` there")),
                    None => outcome(step.take(session, now)),
                })
            },
            claim: |session, words| G::claim(cx(session)?, words),
            successor: |session, words, now| G::successor(cx(session)?, words, now),
        }
    }

    fn named(dialects: &[Self], game: &str) -> Parsed<Self> {
        let dialect = dialects.iter().find(|dialect| dialect.rulebook.kind().as_str() == game);
        dialect.copied().ok_or_else(|| unknown(game))
    }
}

impl Table {
    fn open(dialects: &[Dialect], words: &mut Words) -> Parsed<Self> {
        words.one_of(&[("game", ())])?;
        let dialect = Dialect::named(dialects, words.word()?)?;
        words.finish()?;
        let session = Session::begin(dialect.rulebook, GameId::from_random(1), 0);
        Ok(Self::around(dialect, session.map_err(|why| why.to_string())?))
    }

    fn around(dialect: Dialect, session: Session) -> Self {
        let now = session.head.updated;
        Self { session, dialect, now, refusal: String::new(), past_rules: false }
    }

    fn follow(&mut self, words: &mut Words) -> Parsed<()> {
        if words.eat("expect") {
            let Claim { expected, actual } = self.claim(words)?;
            words.finish()?;
            ensure(expected == actual, &expected, &actual)
        } else if words.eat("refuse") {
            let before = self.snapshot();
            let refusal = self.attempt(words)?.err();
            ensure(refusal.is_some(), "refused", "accepted")?;
            self.refusal = refusal.unwrap_or_default();
            ensure(self.snapshot() == before, "no change", "a changed game")
        } else if words.eat("after") {
            self.now += Millis::from(words.number::<u32>()?) * 1_000;
            words.finish()
        } else if let Some(next) = (self.dialect.successor)(&self.session, words, self.now)? {
            *self = Self::around(self.dialect, next);
            words.finish()
        } else {
            let is_rule = words.peek() == Some("rule");
            require!(
                !(is_rule && self.past_rules),
                "`rule` steps come straight after `game`".into()
            );
            self.past_rules = !is_rule;
            self.attempt(words)?
                .or_else(|why| ensure(false, "accepted", &format!("refused: {why}")))
        }
    }

    fn attempt(&mut self, words: &mut Words) -> Parsed<Outcome> {
        let intent = if words.eat("undo") {
            Intent::Undo
        } else if words.eat("redo") {
            Intent::Redo
        } else {
            return (self.dialect.attempt)(&mut self.session, words, self.now);
        };
        words.finish()?;
        let context = SubmitContext { now: self.now, random: 0 };
        Ok(outcome(self.session.submit(Actor::Table, &intent, context)))
    }

    fn claim(&self, words: &mut Words) -> Parsed<Claim> {
        if words.eat("refusal") {
            let expected = words.word()?;
            let actual = if self.refusal.contains(expected) { expected } else { &self.refusal };
            Ok(Claim::new(expected, actual))
        } else if words.eat("title") {
            Ok(Claim::new(words.word()?, self.session.name()))
        } else {
            (self.dialect.claim)(&self.session, words)
        }
    }

    fn snapshot(&self) -> (String, View) {
        (self.session.encode(), self.session.view(Audience::Gm, self.now))
    }
}

fn cx<G: Game>(session: &Session) -> Parsed<Cx<'_, G>> {
    session.cx().ok_or_else(|| RecordError::OtherGame.to_string())
}

fn outcome(answer: Result<Receipt, Refusal>) -> Outcome {
    answer.map(drop).map_err(|why| why.to_string())
}

fn ensure(holds: bool, expected: &str, actual: &str) -> Parsed<()> {
    if holds { Ok(()) } else { Err(format!("expected {expected}, actual {actual}")) }
}
