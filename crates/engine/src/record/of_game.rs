//! The part of a save that is its game's own, and the one place where the game's type is forgotten.
//! Everything above this is compiled once, whatever is played.

use std::any::Any;

use serde::{Deserialize, Serialize};

use super::{
    Derived, EntryKind, LoadError, LogLine, Millis, Notes, Reach, RecordError, SavedGame, Timeline,
    encoded::Encoded,
    entry::Entry,
    json,
    rulebook::{Parts, Replayed},
    wordings::Wordings,
};
use crate::{
    AnyGameView, AnyIntent, Audience, Billing, Cx, Game, Intent, Key, Newcomer, Refusal, Scope,
    Seconds, Session, Stored, Text, Viewer, Written,
};

/// What a game starts with beside its opening. It is outside undo, and never changes in play.
pub trait Extras<G: Game>: Stored + Default {
    /// The error is its cause, in words.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }

    /// Takes in whatever another copy of the same game has, and this one was sent without.
    fn merge(&mut self, _other: &Self) {}

    /// What may go in a copy to send.
    fn to_send(_cx: Cx<G>) -> Self {
        Self::default()
    }

    /// Its words that the table has been shown, and so may want to strike.
    fn shown(_cx: Cx<G>) -> Vec<Text> {
        Vec::new()
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoExtras {}

impl<G: Game> Extras<G> for NoExtras {}

#[derive(Clone)]
pub(super) struct Record<G: Game> {
    timeline: Timeline<G>,
    extras: G::Extras,
    encoded_extras: String,
}

/// What an intent comes to.
pub(crate) enum Plan {
    /// Things are already as it asks.
    Nothing,
    Entry(EntryKind<Box<dyn AnyMoves>>),
    Notes(Box<Notes>),
}

/// A `Vec<G::Move>`.
pub(crate) trait AnyMoves: Any + Written {}

impl<M: Written + 'static> AnyMoves for Vec<M> {}

/// A [`Record`] of any game. Each `saved` is the game that holds it.
pub(crate) trait AnyRecord: Any + Send + Sync {
    fn boxed(&self) -> Box<dyn AnyRecord>;
    fn encoded(&self) -> (&Encoded, &str);
    fn last_time(&self) -> Seconds;
    fn can_undo(&self) -> bool;
    fn can_redo(&self) -> bool;
    fn record(
        &mut self,
        at: Seconds,
        kind: EntryKind<Box<dyn AnyMoves>>,
    ) -> Result<String, RecordError>;
    fn log(&self) -> Vec<LogLine>;
    fn billing(&self) -> Billing;
    fn has(&self, key: Key) -> bool;
    fn players(&self) -> Vec<(Key, &Text)>;

    fn scope(&self, intent: &AnyIntent) -> Scope;
    fn plan(
        &self,
        saved: &SavedGame,
        intent: &AnyIntent,
        at: Seconds,
        random: u64,
    ) -> Result<Plan, Refusal>;
    fn price(&self, moves: &dyn AnyMoves) -> u32;
    fn view(&self, session: &Session, audience: Audience, now: Millis) -> AnyGameView;
    fn join_intent(&self, newcomer: Newcomer) -> Option<Intent>;
    fn check_whisper(&self, from: Key, to: Key) -> Result<(), Refusal>;
    fn latest_turn(&self, seat: Key) -> Option<usize>;
    fn retold_line(&self, intent: &AnyIntent) -> Option<(Key, Text)>;

    /// Every text in the opening, and then in the entries, even those that were taken back.
    fn texts(&self) -> (Vec<Text>, Vec<Text>);
    fn wordings(&self) -> Wordings;
    fn derived(&self, saved: &SavedGame) -> Vec<Derived>;
    fn secrets(&self, saved: &SavedGame) -> Vec<Text>;
    fn shown_extras(&self, saved: &SavedGame) -> Vec<Text>;
    fn extras_to_send(&self, saved: &SavedGame) -> String;
    fn extras_merged_with(&self, other: &SavedGame) -> String;
    fn secret_steps(&self) -> Vec<Key>;
    /// The line with a stand-in for each move that has one, if any has.
    fn with_stand_ins(&self, line: &str) -> Option<String>;
}

impl Clone for Box<dyn AnyRecord> {
    fn clone(&self) -> Self {
        self.boxed()
    }
}

impl SavedGame {
    /// `None` if it is another game.
    pub fn cx<G: Game>(&self) -> Option<Cx<'_, G>> {
        let record: &dyn Any = &*self.record;
        record.downcast_ref::<Record<G>>().map(|record| record.cx(self))
    }
}

impl<G: Game> Record<G> {
    pub fn open(opening: G::Opening, extras: G::Extras) -> Result<Box<dyn AnyRecord>, Refusal> {
        Ok(Self::of(Timeline::new(opening)?, extras))
    }

    pub fn load(parts: &Parts, edit: &mut dyn FnMut(&mut Text)) -> Result<Replayed, LoadError> {
        let extras: G::Extras = LoadError::parse("extras", &parts.extras)?;
        extras.check().map_err(|why| LoadError::Part("extras", why))?;
        let (timeline, fault) = Timeline::load(parts, edit)?;
        Ok((Self::of(timeline, extras), fault))
    }

    fn of(timeline: Timeline<G>, extras: G::Extras) -> Box<dyn AnyRecord> {
        Box::new(Self { timeline, encoded_extras: json(&extras), extras })
    }

    fn cx<'a>(&'a self, saved: &'a SavedGame) -> Cx<'a, G> {
        Cx { state: self.state(), timeline: &self.timeline, extras: &self.extras, saved }
    }

    fn state(&self) -> &G {
        self.timeline.state()
    }
}

impl Plan {
    /// For moves that the rules accept now.
    pub(crate) fn of_moves<G: Game>(
        cx: Cx<G>,
        moves: Vec<G::Move>,
        at: Seconds,
    ) -> Result<Self, Refusal> {
        cx.timeline.check(&moves, at)?;
        Ok(Self::Entry(EntryKind::Play(Box::new(moves))))
    }
}

impl<G: Game> AnyRecord for Record<G> {
    fn boxed(&self) -> Box<dyn AnyRecord> {
        Box::new(self.clone())
    }

    fn encoded(&self) -> (&Encoded, &str) {
        (&self.timeline.encoded, &self.encoded_extras)
    }

    fn last_time(&self) -> Seconds {
        self.timeline.entries().next_back().map_or(0, |(at, _)| at)
    }

    fn can_undo(&self) -> bool {
        self.timeline.can_undo()
    }

    fn can_redo(&self) -> bool {
        self.timeline.can_redo()
    }

    fn record(
        &mut self,
        at: Seconds,
        kind: EntryKind<Box<dyn AnyMoves>>,
    ) -> Result<String, RecordError> {
        let kind = match kind {
            EntryKind::Play(moves) => {
                let moves: Box<dyn Any> = moves;
                EntryKind::Play(*moves.downcast().map_err(|_| RecordError::OtherGame)?)
            }
            EntryKind::Undo => EntryKind::Undo,
            EntryKind::Redo => EntryKind::Redo,
        };
        self.timeline.record(Entry { at, kind })
    }

    fn log(&self) -> Vec<LogLine> {
        self.timeline.log()
    }

    fn billing(&self) -> Billing {
        self.state().billing()
    }

    fn has(&self, key: Key) -> bool {
        self.state().has(key)
    }

    fn players(&self) -> Vec<(Key, &Text)> {
        self.state().players()
    }

    /// What is no intent of this game's is anyone's, so that the refusal can say so.
    fn scope(&self, intent: &AnyIntent) -> Scope {
        intent.of::<G>().map_or(Scope::Anyone, |intent| self.state().scope(&intent))
    }

    fn plan(
        &self,
        saved: &SavedGame,
        intent: &AnyIntent,
        at: Seconds,
        random: u64,
    ) -> Result<Plan, Refusal> {
        let mut intent = intent.of::<G>().ok_or(RecordError::OtherGame)?;
        if let Some(line) = self.state().retold_line(&mut intent)
            && let Some(notes) = saved.edit_past_correction(line)?
        {
            return Ok(Plan::Notes(Box::new(notes)));
        }
        let moves = G::plan(self.cx(saved), &intent, random)?;
        if moves.is_empty() { Ok(Plan::Nothing) } else { Plan::of_moves(self.cx(saved), moves, at) }
    }

    fn price(&self, moves: &dyn AnyMoves) -> u32 {
        let moves: &dyn Any = moves;
        moves.downcast_ref::<Vec<G::Move>>().map_or(0, |moves| self.state().price(moves))
    }

    fn view(&self, session: &Session, audience: Audience, now: Millis) -> AnyGameView {
        AnyGameView::new(G::view(Viewer { cx: self.cx(session), session, audience, now }))
    }

    fn join_intent(&self, newcomer: Newcomer) -> Option<Intent> {
        G::join_intent(newcomer).map(|intent| Intent::play::<G>(&intent))
    }

    fn check_whisper(&self, from: Key, to: Key) -> Result<(), Refusal> {
        self.state().check_whisper(from, to)
    }

    fn latest_turn(&self, seat: Key) -> Option<usize> {
        self.state().latest_turn(seat)
    }

    fn retold_line(&self, intent: &AnyIntent) -> Option<(Key, Text)> {
        self.state().retold_line(&mut intent.of::<G>()?).map(|line| (line.key, line.written))
    }

    fn texts(&self) -> (Vec<Text>, Vec<Text>) {
        let moves = self.timeline.entries().flat_map(|(_, moves)| moves);
        (self.timeline.opening().texts(), moves.flat_map(Written::texts).collect())
    }

    fn wordings(&self) -> Wordings {
        let mut wordings = Wordings::opening_with(&self.timeline.opening().texts());
        self.timeline.walk(Reach::Everything, &mut |step| {
            wordings.follow(&step.mv.texts(), step.before.rewordings(step.mv), step.stands);
        });
        wordings
    }

    fn derived(&self, saved: &SavedGame) -> Vec<Derived> {
        G::derived(self.cx(saved))
    }

    fn secrets(&self, saved: &SavedGame) -> Vec<Text> {
        G::secrets(self.cx(saved))
    }

    fn shown_extras(&self, saved: &SavedGame) -> Vec<Text> {
        G::Extras::shown(self.cx(saved))
    }

    fn extras_to_send(&self, saved: &SavedGame) -> String {
        json(&G::Extras::to_send(self.cx(saved)))
    }

    fn extras_merged_with(&self, other: &SavedGame) -> String {
        let mut extras = self.extras.clone();
        if let Some(other) = other.cx::<G>() {
            extras.merge(other.extras);
        }
        json(&extras)
    }

    fn secret_steps(&self) -> Vec<Key> {
        G::secret_steps(&self.timeline)
    }

    fn with_stand_ins(&self, line: &str) -> Option<String> {
        let mut entry = Entry::<G::Move>::decode(line).ok()?;
        for mv in entry.moves_mut() {
            if let Some(stand_in) = G::stand_in(mv) {
                *mv = stand_in;
            }
        }
        Some(entry.encode()).filter(|sent| sent != line)
    }
}
