use std::{borrow::Cow, mem::take};

use super::{
    EntryKind, LoadError, cursor::Cursor, encoded::Encoded, entry::Entry, json, rulebook::Parts,
};
use crate::{Game, Key, Keys, Seconds, Text, Written, require};

/// An opening and a list of entries that only grows, with the state that they lead to.
#[derive(Clone)]
pub struct Timeline<G: Game> {
    opening: G::Opening,
    entries: Vec<Entry<G::Move>>,
    pub(super) encoded: Encoded,
    cursor: Cursor<G>,
}

/// Which entries a walk visits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Standing,
    /// Those that were taken back too, each from the state that it was played in.
    Everything,
}

/// One move, with the game on either side of it.
pub struct ReplayStep<'a, G: Game> {
    /// Names the step itself, for good.
    pub key: Key,
    pub mv: &'a G::Move,
    /// All the moves of its entry, and its place among them.
    pub entry: &'a [G::Move],
    pub nth: usize,
    pub before: &'a G,
    pub after: &'a G,
    pub at: Seconds,
    pub stands: bool,
    /// The plays that stood before its own.
    path: &'a [usize],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogLine {
    pub at: Seconds,
    pub text: String,
    pub taken_back: bool,
}

/// Why an entry did not go into the record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error("{0}")]
    Rules(String),
    #[error("{}", words::record_nothing_to_undo())]
    NothingToUndo,
    #[error("{}", words::record_nothing_to_redo())]
    NothingToRedo,
    #[error("{}", words::record_no_moves())]
    NoMoves,
    #[error("{}", words::record_other_game())]
    OtherGame,
    #[error("{}", words::record_too_many_entries())]
    TooManyEntries,
    #[error("{}", words::record_too_large())]
    TooLarge,
}

impl<G: Game> ReplayStep<'_, G> {
    /// Whether that step's entry stood when this one was made, or is this one's.
    pub fn follows(&self, step: Key) -> bool {
        step.shares_entry_with(self.key) || self.path.binary_search(&step.entry_index()).is_ok()
    }
}

impl<G: Game> Timeline<G> {
    pub fn opening(&self) -> &G::Opening {
        &self.opening
    }

    /// The state before any move.
    pub fn start(&self) -> &G {
        &self.cursor.start
    }

    pub fn state(&self) -> &G {
        &self.cursor.state
    }

    /// The moves that stand, in order, for when no state is wanted.
    pub fn moves(&self) -> impl Iterator<Item = &G::Move> {
        self.cursor.standing().iter().flat_map(|index| self.entries[*index].moves())
    }

    /// Each entry's time and moves, whether or not it stands. An undo or a redo has no moves.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = (Seconds, &[G::Move])> {
        self.entries.iter().map(|entry| (entry.at, entry.moves()))
    }

    /// The moves of the latest entry.
    pub fn last_moves(&self) -> &[G::Move] {
        self.entries.last().map_or(&[], Entry::moves)
    }

    /// The one way to look back over a game. It visits each move, in order.
    pub fn walk(&self, reach: Reach, visit: &mut dyn FnMut(&ReplayStep<G>)) {
        let mut cursor = Cursor::new(self.start().clone());
        // It follows a move behind the cursor's, which is cheaper than a copy for each.
        let mut before = self.start().clone();
        for (index, entry) in self.entries.iter().enumerate() {
            match &entry.kind {
                _ if reach == Reach::Standing && !self.stands(index) => {}
                EntryKind::Undo => _ = cursor.undo(),
                EntryKind::Redo => _ = cursor.redo(),
                EntryKind::Play(moves) => {
                    if cursor.catch_up(&self.entries) {
                        before = cursor.state.clone();
                    }
                    self.walk_entry(index, &mut before, &mut cursor, visit);
                    cursor.played(index, moves.len());
                }
            }
        }
    }

    pub(super) fn new(opening: G::Opening) -> Result<Self, G::Refusal> {
        let cursor = Cursor::new(G::open(&opening, &mut Keys::of_entry(0))?);
        Ok(Self { encoded: Encoded::new(json(&opening)), opening, entries: Vec::new(), cursor })
    }

    /// Replays a save. It stops at the first entry that fails, and gives that beside the rest.
    pub(super) fn load(
        parts: &Parts,
        edit: &mut dyn FnMut(&mut Text),
    ) -> Result<(Self, Option<LoadError>), LoadError> {
        let mut opening: G::Opening = LoadError::parse("opening", &parts.opening)?;
        opening.each_text(edit);
        let mut timeline =
            Self::new(opening).map_err(|why| LoadError::Part("opening", why.to_string()))?;
        let replayed = parts.entries.iter().zip(1..).try_for_each(|(line, number)| {
            let mut entry: Entry<G::Move> =
                Entry::decode(line).map_err(|why| LoadError::UnknownEntry(number, why))?;
            entry.moves_mut().iter_mut().for_each(|mv| mv.each_text(edit));
            timeline.append(entry).map_err(|why| LoadError::IllegalEntry(number, why))
        });
        timeline.cursor.catch_up(&timeline.entries);
        Ok((timeline, replayed.err()))
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.cursor.standing().is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        self.cursor.undone().is_some()
    }

    /// Whether a table may make these moves now, which asks more than a replay does.
    pub(super) fn check(&self, moves: &[G::Move], at: Seconds) -> Result<(), G::Refusal> {
        let Some((last, earlier)) = moves.split_last() else { return Ok(()) };
        let mut state = Cow::Borrowed(self.state());
        for mv in earlier {
            state.check(mv, at).and_then(|()| state.check_new(mv))?;
            state.to_mut().apply(mv, at, &mut Keys::unrecorded());
        }
        state.check(last, at).and_then(|()| state.check_new(last))
    }

    /// Records an entry, and tells what it played or took back, or refuses it and changes nothing.
    pub(super) fn record(&mut self, entry: Entry<G::Move>) -> Result<String, RecordError> {
        let is_undo = matches!(entry.kind, EntryKind::Undo);
        let earlier = self.state().clone();
        let appended = self.append(entry);
        self.cursor.catch_up(&self.entries);
        appended?;
        let (play, mut before) = match is_undo {
            true => (self.cursor.undone(), self.state().clone()),
            false => (self.cursor.standing().last().copied(), earlier),
        };
        let mut cursor = Cursor::new(before.clone());
        let mut sentences = Vec::new();
        if let Some(index) = play {
            let mut tell = |step: &ReplayStep<G>| sentences.extend(G::narrate(step));
            self.walk_entry(index, &mut before, &mut cursor, &mut tell);
        }
        Ok(sentences.join(" "))
    }

    /// Everything that was played, with what was later taken back.
    pub(super) fn log(&self) -> Vec<LogLine> {
        let mut lines = Vec::new();
        let mut sentences = Vec::new();
        self.walk(Reach::Everything, &mut |step| {
            sentences.extend(G::narrate(step));
            if step.nth + 1 == step.entry.len() {
                let text = take(&mut sentences).join(" ");
                lines.push(LogLine { at: step.at, text, taken_back: !step.stands });
            }
        });
        lines
    }

    fn stands(&self, entry: usize) -> bool {
        self.cursor.standing().binary_search(&entry).is_ok()
    }

    /// Both `before` and the cursor's state go in as they were before the entry, and come out after it.
    fn walk_entry(
        &self,
        index: usize,
        before: &mut G,
        cursor: &mut Cursor<G>,
        visit: &mut dyn FnMut(&ReplayStep<G>),
    ) {
        let at = self.entries[index].at;
        let entry = self.entries[index].moves();
        let stands = self.stands(index);
        let [mut keys, mut same_keys] = [index + 1; 2].map(Keys::of_entry);
        for (nth, mv) in entry.iter().enumerate() {
            cursor.state.apply(mv, at, &mut keys);
            let key = Key::of_step(index + 1, nth);
            let after = &cursor.state;
            let path = cursor.standing();
            visit(&ReplayStep { key, mv, entry, nth, before, after, at, stands, path });
            before.apply(mv, at, &mut same_keys);
        }
    }

    fn append(&mut self, entry: Entry<G::Move>) -> Result<(), RecordError> {
        let line = entry.encode();
        let room = self.encoded.check_room(&line);
        let is_ending = matches!(entry.moves(), [only] if G::is_ending(only));
        let is_late_ending = room.is_err() && is_ending && self.encoded.takes_late_ending();
        match &entry.kind {
            EntryKind::Undo => self.cursor.undo()?,
            EntryKind::Redo => room.and_then(|()| self.cursor.redo())?,
            EntryKind::Play(moves) if is_late_ending => self.advance(moves, entry.at)?,
            EntryKind::Play(moves) => room.and_then(|()| self.advance(moves, entry.at))?,
        }
        self.encoded.push(&line, is_late_ending);
        self.entries.push(entry);
        Ok(())
    }

    /// Makes the moves of the entry that is about to be pushed.
    fn advance(&mut self, moves: &[G::Move], at: Seconds) -> Result<(), RecordError> {
        require!(!moves.is_empty(), RecordError::NoMoves);
        self.cursor.catch_up(&self.entries);
        let index = self.entries.len();
        let mut keys = Keys::of_entry(index + 1);
        for mv in moves {
            if let Err(refusal) = self.cursor.state.check(mv, at) {
                self.cursor.spoil();
                return Err(RecordError::Rules(refusal.to_string()));
            }
            self.cursor.state.apply(mv, at, &mut keys);
        }
        self.cursor.played(index, moves.len());
        Ok(())
    }
}
