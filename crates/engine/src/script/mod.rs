//! The play-script language. Each step of a script is one [`Step`] of a real [`SavedGame`].

mod line;
mod marks;
mod prep;
mod three_acts;
mod words;

use table_read::{
    record::{GameId, Millis, Play, SavedGame, Step},
    rules::Change,
};
use words::{Parsed, Words};

/// Plays a script, from the start or on from `game`. A failure reads `LINE: STEP: PROBLEM`.
pub fn run(game: Option<SavedGame>, script: &str) -> Result<SavedGame, String> {
    let mut table = game.map(Table::around);
    for (text, number) in script.trim_start_matches('\u{FEFF}').lines().zip(1..) {
        let outcome = Words::split(text).and_then(|mut words| match &mut table {
            _ if words.is_empty() => Ok(()),
            Some(table) => table.follow(&mut words),
            None => open(&mut words).map(|game| table = Some(Table::around(game))),
        });
        outcome.map_err(|problem| format!("{number}: {}: {problem}", text.trim()))?;
    }
    table.map(|table| table.game).ok_or_else(|| "1: the script has no `game` step".into())
}

fn open(words: &mut Words) -> Parsed<SavedGame> {
    words.one_of(&[("game", ())])?;
    let id = GameId::from_random(1);
    let games = [
        ("line", SavedGame::new_show(id.clone(), Default::default(), 0).unwrap()),
        ("three-acts", SavedGame::new_story(id, Default::default(), 0).unwrap()),
    ];
    let game = words.one_of(&games)?;
    words.finish().map(|()| game)
}

struct Table {
    game: SavedGame,
    now: Millis,
    /// The latest step that was accepted.
    last: Option<Step>,
    /// Why the latest `refuse` step was refused.
    refusal: String,
    past_rules: bool,
}

/// The two sides of an `expect` step.
struct Claim {
    expected: String,
    actual: String,
}

impl Table {
    fn around(game: SavedGame) -> Self {
        let now = game.head.updated;
        Self { game, now, last: None, refusal: String::new(), past_rules: false }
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
        } else if words.eat("run") {
            *self = Self::around(prep::run(&self.game, words)?);
            Ok(())
        } else if words.eat("episode") {
            let next = self.game.next_episode_without(&[], GameId::from_random(2), self.now);
            *self = Self::around(next.ok_or("this game has no next episode")?);
            words.finish()
        } else {
            let is_rule = words.peek() == Some("rule");
            if is_rule && self.past_rules {
                return Err("`rule` steps come straight after `game`".into());
            }
            self.past_rules = !is_rule;
            self.attempt(words)?
                .or_else(|why| ensure(false, "accepted", &format!("refused: {why}")))
        }
    }

    /// The outer error is the script's, and the inner one is the rules' refusal.
    fn attempt(&mut self, words: &mut Words) -> Parsed<Result<(), String>> {
        if let Some(taken) = prep::step(&self.game, self.now, words)? {
            return Ok(taken.map(|game| (self.game, self.last) = (game, None)));
        }
        let position = self.game.story().map(|story| story.position());
        let marks = position.map(|at| marks::step(at, words)).transpose()?.flatten();
        let step = match self.game.play() {
            _ if marks.is_some() => Step::ThreeActs(Vec::new()),
            _ if words.eat("undo") => Step::Undo,
            _ if words.eat("redo") => Step::Redo,
            Play::Line(show) => line::step(show.state(), words)?.into(),
            Play::ThreeActs(story) => Step::ThreeActs(three_acts::step(story.state(), words)?),
        };
        words.finish()?;
        if let Some(value) = words.misfit() {
            return Ok(Err(format!("no move can hold `{value}` there")));
        }
        let taken = match step.clone() {
            Step::ThreeActs(moves) => {
                let changes =
                    marks.unwrap_or_else(|| moves.into_iter().map(Change::Move).collect());
                self.game.take_changes(changes, self.now)
            }
            step => self.game.take(step, self.now),
        };
        Ok(taken.map(|_| self.last = Some(step)).map_err(|why| why.to_string()))
    }

    fn claim(&self, words: &mut Words) -> Parsed<Claim> {
        if words.eat("refusal") {
            let expected = words.next()?;
            let actual = if self.refusal.contains(expected) { expected } else { &self.refusal };
            return Ok(Claim::new(expected, actual));
        }
        if let Some(claim) = prep::claim(&self.game, words)? {
            return Ok(claim);
        }
        match self.game.play() {
            Play::Line(show) => line::claim(show.state(), self.last.as_ref(), words),
            Play::ThreeActs(story) => match marks::claim(story.position(), words)? {
                Some(claim) => Ok(claim),
                None => three_acts::claim(story.state(), self.last.as_ref(), words),
            },
        }
    }

    fn snapshot(&self) -> String {
        let (show, story) = (self.game.show(), self.game.story());
        let state = (show.map(|show| show.state()), story.map(|story| story.state()));
        format!("{state:?} {}", self.game.encode())
    }
}

impl Claim {
    fn new(expected: impl ToString, actual: impl ToString) -> Self {
        Self { expected: expected.to_string(), actual: actual.to_string() }
    }

    /// The rest of the line against a list, in any order.
    fn list(words: &mut Words, actual: impl IntoIterator<Item = impl ToString>) -> Self {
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

fn ensure(holds: bool, expected: &str, actual: &str) -> Parsed<()> {
    if holds { Ok(()) } else { Err(format!("expected {expected}, actual {actual}")) }
}
