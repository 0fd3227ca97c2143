use super::{
    LoadError, ReplayStep,
    entry::{Entry, EntryKind},
    format::json,
    shape::Shape,
};
use crate::words;
use crate::{
    content::Narrate,
    rules::{Change, Key, Keys, Mark, Position, Rules, STRUCK, Seconds, Text, Written, require},
};

pub const MAX_ENTRIES: usize = 20_000;
pub const MAX_CHARACTERS: usize = 2_000_000;

/// How often a game at its limit can be ended, and the ending undone. Without a bound, a file
/// could be any length.
const MAX_LATE_ENDINGS: usize = 100;
/// An undo replays fewer moves than this, however long the game.
const MOVES_PER_CHECKPOINT: usize = 64;

/// The changes of an entry, after its place in the list.
type IndexedPlay<'a, M> = (usize, &'a [Change<M>]);

/// An opening and a list of entries that only grows, with the state that they lead to.
#[derive(Clone, Debug)]
pub struct Timeline<R: Rules> {
    opening: R::Opening,
    entries: Vec<Entry<R::Move>>,
    /// The entries as they are saved, so that a move appends and nothing is encoded twice.
    encoded: String,
    characters: usize,
    late_endings: usize,
    /// The plays that stand, then those that can be redone, as indices into `entries`.
    path: Vec<usize>,
    /// How much of `path` stands.
    cursor: usize,
    position: Position<R>,
    /// How much of `path` is in `position`. It lags `cursor` only while a game is being loaded.
    depth: usize,
    start: Position<R>,
    checkpoints: Vec<(usize, Position<R>)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogLine {
    pub at: Seconds,
    pub text: String,
    pub taken_back: bool,
}

/// Why a step did not go into the record.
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

impl<R: Narrate> Timeline<R> {
    pub fn new(opening: R::Opening) -> Result<Self, R::Refusal> {
        let start = Position::open(&opening)?;
        Ok(Self {
            characters: length(&json(&opening)),
            opening,
            entries: Vec::new(),
            encoded: String::new(),
            late_endings: 0,
            path: Vec::new(),
            cursor: 0,
            position: start.clone(),
            depth: 0,
            start,
            checkpoints: Vec::new(),
        })
    }

    pub fn state(&self) -> &R {
        &self.position.state
    }

    /// The state, and how it lies on the table.
    #[doc(hidden)]
    pub fn position(&self) -> &Position<R> {
        &self.position
    }

    pub fn entry_count(&self) -> usize {
        self.entries.len()
    }

    pub fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    pub fn can_redo(&self) -> bool {
        self.cursor < self.path.len()
    }

    /// The moves that stand, in order.
    pub fn moves(&self) -> impl Iterator<Item = (Seconds, &R::Move)> {
        self.path[..self.cursor].iter().flat_map(|index| self.entries[*index].moves())
    }

    /// Visits each move that stands, with the state that it was made in.
    pub fn walk(&self, visit: &mut dyn FnMut(&R, &R::Move, Seconds)) {
        let mut state = self.start.state.clone();
        for (at, mv) in self.moves() {
            visit(&state, mv, at);
            let accepted = state.play(mv, at);
            debug_assert!(accepted.is_ok(), "the rules are deterministic");
        }
    }

    /// Visits each change that stands, with the positions on either side of it.
    pub(crate) fn retell(&self, visit: &mut dyn FnMut(ReplayStep<R>)) {
        let mut after = self.start.clone();
        for index in &self.path[..self.cursor] {
            let (at, entry) = (self.entries[*index].0, self.entries[*index].changes());
            let mut keys = Keys::of_entry(index + 1);
            for (nth, change) in entry.iter().enumerate() {
                let (before, key) = (&after.clone(), Key::of_change(index + 1, nth));
                let accepted = after.apply(change, at, &mut keys);
                debug_assert!(accepted.is_ok(), "the rules are deterministic");
                visit(ReplayStep { key, change, entry, before, after: &after, at });
            }
        }
    }

    /// Everything that was played, with what was later taken back.
    pub fn log(&self) -> Vec<LogLine> {
        let mut lines = Vec::new();
        self.retrace(&mut |before, index| {
            let entry = &self.entries[index];
            let taken_back = !self.stands(index);
            lines.push(LogLine { at: entry.0, text: entry.told_from(before), taken_back });
        });
        lines
    }

    /// Visits every change, with the position that it was made in and whether it still stands.
    pub(super) fn walk_all(&self, mut visit: impl FnMut(&Position<R>, &Change<R::Move>, bool)) {
        self.retrace(&mut |before, index| {
            let stands = self.stands(index);
            self.entries[index].walk(before, &mut |at, change| visit(at, change, stands));
        });
    }

    /// Visits the changes of every play, after those of the plays that stood when it was made.
    pub(super) fn each_play(&self, mut visit: impl FnMut(&[IndexedPlay<R::Move>])) {
        let (mut path, mut cursor) = (Vec::new(), 0);
        for (index, entry) in self.entries.iter().enumerate() {
            match &entry.1 {
                EntryKind::Undo => cursor -= 1,
                EntryKind::Redo => cursor += 1,
                EntryKind::Play(changes) => {
                    path.truncate(cursor);
                    path.push((index, changes.as_slice()));
                    cursor += 1;
                    visit(&path);
                }
            }
        }
    }

    /// Whether any entry has such a mark, even one that was taken back.
    pub(super) fn has_mark(&self, is_such: fn(&Mark) -> bool) -> bool {
        let mut changes = self.entries.iter().flat_map(Entry::changes);
        changes.any(|change| matches!(change, Change::Mark(mark) if is_such(mark)))
    }

    /// Visits every text in the opening and the entries, even those that were taken back.
    pub(super) fn each_written(&self, visit: &mut dyn FnMut(&mut Text)) {
        self.opening.clone().each_text(visit);
        self.entries.iter().for_each(|entry| entry.1.clone().each_text(visit));
    }

    /// The changes of the entry at this index.
    pub(super) fn entry(&self, index: usize) -> Option<(Seconds, &[Change<R::Move>])> {
        self.entries.get(index).map(|entry| (entry.0, entry.changes()))
    }

    pub(super) fn opening(&self) -> &R::Opening {
        &self.opening
    }

    /// The state before any move.
    pub(super) fn start(&self) -> &R {
        &self.start.state
    }

    fn stands(&self, entry: usize) -> bool {
        self.path[..self.cursor].binary_search(&entry).is_ok()
    }

    /// Visits the index of every play, with the position that it was made in.
    fn retrace(&self, visit: &mut dyn FnMut(&Position<R>, usize)) {
        let Ok(mut rerun) = Self::new(self.opening.clone()) else { return };
        for (index, entry) in self.entries.iter().enumerate() {
            if let EntryKind::Play(_) = entry.1 {
                rerun.catch_up();
                visit(&rerun.position, index);
            }
            let accepted = rerun.append(entry.clone());
            debug_assert_eq!(accepted, Ok(()));
        }
    }

    /// As [`Self::record`], if the tabletop allows it too.
    pub(super) fn take(
        &mut self,
        changes: Vec<Change<R::Move>>,
        at: Seconds,
        struck: &[Text],
    ) -> Result<String, RecordError> {
        self.position.check(&changes, at).map_err(|why| RecordError::Rules(why.to_string()))?;
        self.record(EntryKind::Play(changes), at, struck)
    }

    /// Records a deed and tells what happened, or declines it and changes nothing.
    pub(super) fn record(
        &mut self,
        mut deed: EntryKind<R::Move>,
        at: Seconds,
        struck: &[Text],
    ) -> Result<String, RecordError> {
        deed.each_text(&mut |text| text.strike_if_in(struck));
        let (before, cursor) = (self.position.clone(), self.cursor);
        let appended = self.append(Entry(at, deed));
        self.catch_up();
        appended?;
        let play = &self.entries[self.path[cursor.min(self.cursor)]];
        Ok(play.told_from(if self.cursor < cursor { &self.position } else { &before }))
    }

    /// Replays a save. It stops at the first entry that fails, and gives that beside the rest.
    pub(super) fn load(
        opening: &str,
        entries: &[&str],
        edit: &mut dyn FnMut(&mut Text),
    ) -> Result<(Self, Option<LoadError>), LoadError> {
        let mut opening: R::Opening = LoadError::parse("opening", opening)?;
        opening.each_text(edit);
        let mut timeline =
            Self::new(opening).map_err(|why| LoadError::Part("opening", why.to_string()))?;
        let damage = entries.iter().zip(1..).find_map(|(entry, number)| {
            let mut entry: Entry<R::Move> = match serde_json::from_str(entry) {
                Ok(entry) => entry,
                Err(why) => return Some(LoadError::UnknownEntry(number, LoadError::cause(&why))),
            };
            entry.1.each_text(edit);
            timeline.append(entry).err().map(|why| LoadError::IllegalEntry(number, why))
        });
        timeline.catch_up();
        Ok((timeline, damage))
    }

    pub(super) fn encoded(&self) -> (String, &str) {
        (json(&self.opening), &self.encoded)
    }

    pub(super) fn last_time(&self) -> Seconds {
        self.entries.last().map_or(0, |entry| entry.0)
    }

    fn append(&mut self, entry: Entry<R::Move>) -> Result<(), RecordError> {
        let line = json(&entry);
        let characters = self.characters + length(&line) + 2;
        let too_large = characters > MAX_CHARACTERS || !Shape::of_part(&line).has_small_parts();
        let too_many = self.entries.len() >= MAX_ENTRIES;
        let ends = matches!(entry.changes(), [Change::Move(only)] if R::is_ending(only));
        let exempt =
            matches!(entry.1, EntryKind::Undo) || ends && self.late_endings < MAX_LATE_ENDINGS;
        require!(exempt || !too_many, RecordError::TooManyEntries);
        require!(exempt || !too_large, RecordError::TooLarge);

        match &entry.1 {
            EntryKind::Play(changes) => self.advance(changes, entry.0)?,
            EntryKind::Undo => {
                self.cursor = self.cursor.checked_sub(1).ok_or(RecordError::NothingToUndo)?
            }
            EntryKind::Redo => {
                require!(self.can_redo(), RecordError::NothingToRedo);
                self.cursor += 1;
            }
        }
        if !self.entries.is_empty() {
            self.encoded.push_str(",\n");
        }
        self.encoded.push_str(&line);
        self.characters = characters;
        self.late_endings += usize::from(ends && (too_many || too_large));
        self.entries.push(entry);
        self.checkpoint_if_due();
        Ok(())
    }

    /// Makes the changes of the entry that is about to be pushed.
    fn advance(&mut self, changes: &[Change<R::Move>], at: Seconds) -> Result<(), RecordError> {
        require!(!changes.is_empty(), RecordError::NoMoves);
        self.catch_up();
        let mut keys = Keys::of_entry(self.entries.len() + 1);
        if let Err(refusal) =
            changes.iter().try_for_each(|change| self.position.apply(change, at, &mut keys))
        {
            // Some of them may be in `position`, so the next `catch_up` must rebuild it.
            self.depth += 1;
            return Err(RecordError::Rules(refusal.to_string()));
        }
        let cursor = self.cursor;
        self.checkpoints.retain(|(depth, _)| *depth <= cursor);
        self.path.truncate(cursor);
        self.path.push(self.entries.len());
        (self.cursor, self.depth) = (cursor + 1, cursor + 1);
        Ok(())
    }

    fn checkpoint_if_due(&mut self) {
        let last = self.checkpoints.last().map_or(0, |(depth, _)| *depth);
        let since = self.path.get(last..self.depth).unwrap_or_default();
        let moves: usize = since.iter().map(|index| self.entries[*index].changes().len()).sum();
        if moves >= MOVES_PER_CHECKPOINT {
            self.checkpoints.push((self.depth, self.position.clone()));
        }
    }

    /// Brings `position` to `cursor`, from the nearest checkpoint if that is the shorter way.
    fn catch_up(&mut self) {
        let checkpoint = self.checkpoints.iter().rfind(|(depth, _)| *depth <= self.cursor);
        let (depth, from) = checkpoint.map_or((0, &self.start), |(depth, from)| (*depth, from));
        if !(depth..=self.cursor).contains(&self.depth) {
            (self.depth, self.position) = (depth, from.clone());
        }
        for index in &self.path[self.depth..self.cursor] {
            self.entries[*index].replay(*index, &mut self.position);
        }
        self.depth = self.cursor;
    }
}

/// What some JSON counts for against the limit. An erased text counts as one character, so that a
/// sent copy is never larger than its game.
fn length(json: &str) -> usize {
    json.chars().count() - json.matches(STRUCK).count() * (STRUCK.len() - 1)
}
