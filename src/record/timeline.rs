use serde::{Deserialize, Serialize};

use super::{Damage, format::json, shape::Shape};
use crate::{
    content::Narrate,
    rules::{Rules, Seconds, Text, Written, require},
};

pub const MAX_ENTRIES: usize = 20_000;
pub const MAX_CHARACTERS: usize = 2_000_000;

/// How often a game at its limit can be ended, and the ending undone. Without a bound, a file
/// could be any length.
const MAX_LATE_ENDINGS: usize = 100;
/// An undo replays fewer moves than this, however long the game.
const MOVES_PER_CHECKPOINT: usize = 64;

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
    state: R,
    /// How much of `path` is in `state`. It lags `cursor` only while a game is being loaded.
    depth: usize,
    start: R,
    checkpoints: Vec<(usize, R)>,
}

/// One thing that the user did, and when.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Entry<M>(Seconds, Deed<M>);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Deed<M> {
    Play(Vec<M>),
    Undo,
    Redo,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogLine {
    pub at: Seconds,
    pub text: String,
    pub taken_back: bool,
}

/// Why a step did not go into the record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Declined {
    #[error("{0}")]
    Rules(String),
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("There is nothing to redo.")]
    NothingToRedo,
    #[error("There is nothing to add.")]
    NoMoves,
    #[error("That move belongs to the other game.")]
    OtherGame,
    #[error("This game is at its limit of 20,000 entries. It can still be undone or ended.")]
    TooManyEntries,
    #[error("This game is at its limit of 2 million characters. It can still be undone or ended.")]
    TooLarge,
}

impl<R: Narrate> Timeline<R> {
    pub fn new(opening: R::Opening) -> Result<Self, R::Refusal> {
        let start = R::open(&opening)?;
        Ok(Self {
            characters: json(&opening).chars().count(),
            opening,
            entries: Vec::new(),
            encoded: String::new(),
            late_endings: 0,
            path: Vec::new(),
            cursor: 0,
            state: start.clone(),
            depth: 0,
            start,
            checkpoints: Vec::new(),
        })
    }

    pub fn state(&self) -> &R {
        &self.state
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
        let mut state = self.start.clone();
        for (at, mv) in self.moves() {
            visit(&state, mv, at);
            replay(&mut state, mv, at);
        }
    }

    /// Everything that was played, with what was later taken back.
    pub fn log(&self) -> Vec<LogLine> {
        let mut lines = Vec::new();
        self.retrace(&mut |before, index| {
            let entry = &self.entries[index];
            let taken_back = self.path[..self.cursor].binary_search(&index).is_err();
            lines.push(LogLine { at: entry.0, text: entry.told_from(before), taken_back });
        });
        lines
    }

    /// Like [`Self::walk`], but with the moves that were taken back, which the log still shows.
    pub(super) fn walk_all(&self, visit: &mut dyn FnMut(&R, &R::Move, Seconds)) {
        self.retrace(&mut |before, index| self.entries[index].walk(before, visit));
    }

    /// Visits the index of every play, with the state that it was made in.
    fn retrace(&self, visit: &mut dyn FnMut(&R, usize)) {
        let Ok(mut rerun) = Self::new(self.opening.clone()) else { return };
        for (index, entry) in self.entries.iter().enumerate() {
            if let Deed::Play(_) = entry.1 {
                rerun.catch_up();
                visit(&rerun.state, index);
            }
            let accepted = rerun.append(entry.clone());
            debug_assert_eq!(accepted, Ok(()));
        }
    }

    /// Records a deed and tells what happened, or declines it and changes nothing.
    pub(super) fn record(
        &mut self,
        mut deed: Deed<R::Move>,
        at: Seconds,
        struck: &[Text],
    ) -> Result<String, Declined> {
        deed.each_text(&mut |text| text.strike_if_in(struck));
        if let Deed::Play(moves) = &deed {
            self.state.after(moves, at).map_err(|refusal| Declined::Rules(refusal.to_string()))?;
        }
        let (before, cursor) = (self.state.clone(), self.cursor);
        self.append(Entry(at, deed))?;
        self.catch_up();
        let play = &self.entries[self.path[cursor.min(self.cursor)]];
        Ok(play.told_from(if self.cursor < cursor { &self.state } else { &before }))
    }

    /// Replays a save. It stops at the first entry that fails, and gives that beside the rest.
    pub(super) fn load(
        opening: &str,
        entries: &[&str],
        edit: &mut dyn FnMut(&mut Text),
    ) -> Result<(Self, Option<Damage>), Damage> {
        let mut opening: R::Opening = Damage::parse("opening", opening)?;
        opening.each_text(edit);
        let mut timeline =
            Self::new(opening).map_err(|why| Damage::Part("opening", why.to_string()))?;
        let damage = entries.iter().zip(1..).find_map(|(entry, number)| {
            let mut entry: Entry<R::Move> = match serde_json::from_str(entry) {
                Ok(entry) => entry,
                Err(why) => return Some(Damage::UnknownEntry(number, Damage::cause(&why))),
            };
            entry.1.each_text(edit);
            timeline.append(entry).err().map(|why| Damage::IllegalEntry(number, why))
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

    fn append(&mut self, entry: Entry<R::Move>) -> Result<(), Declined> {
        let line = json(&entry);
        let characters = self.characters + line.chars().count() + 2;
        let too_large = characters > MAX_CHARACTERS || !Shape::of_part(&line).has_small_parts();
        let too_many = self.entries.len() >= MAX_ENTRIES;
        let ends = entry.moves().len() == 1 && entry.moves().all(|(_, mv)| R::is_ending(mv));
        let exempt = matches!(entry.1, Deed::Undo) || ends && self.late_endings < MAX_LATE_ENDINGS;
        require!(exempt || !too_many, Declined::TooManyEntries);
        require!(exempt || !too_large, Declined::TooLarge);

        match &entry.1 {
            Deed::Play(moves) => self.advance(moves, entry.0)?,
            Deed::Undo => {
                self.cursor = self.cursor.checked_sub(1).ok_or(Declined::NothingToUndo)?
            }
            Deed::Redo => {
                require!(self.can_redo(), Declined::NothingToRedo);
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

    /// Plays the moves of the entry that is about to be pushed.
    fn advance(&mut self, moves: &[R::Move], at: Seconds) -> Result<(), Declined> {
        require!(!moves.is_empty(), Declined::NoMoves);
        self.catch_up();
        if let Err(refusal) = moves.iter().try_for_each(|mv| self.state.play(mv, at)) {
            // Some of the moves may be in `state`, so the next `catch_up` must rebuild it.
            self.depth += 1;
            return Err(Declined::Rules(refusal.to_string()));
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
        let moves: usize = since.iter().map(|index| self.entries[*index].moves().len()).sum();
        if moves >= MOVES_PER_CHECKPOINT {
            self.checkpoints.push((self.depth, self.state.clone()));
        }
    }

    /// Brings `state` to `cursor`, from the nearest checkpoint if that is the shorter way.
    fn catch_up(&mut self) {
        let checkpoint = self.checkpoints.iter().rfind(|(depth, _)| *depth <= self.cursor);
        let (depth, state) = checkpoint.map_or((0, &self.start), |(depth, state)| (*depth, state));
        if !(depth..=self.cursor).contains(&self.depth) {
            (self.depth, self.state) = (depth, state.clone());
        }
        for index in &self.path[self.depth..self.cursor] {
            self.entries[*index].moves().for_each(|(at, mv)| replay(&mut self.state, mv, at));
        }
        self.depth = self.cursor;
    }
}

impl<M> Entry<M> {
    fn moves(&self) -> impl ExactSizeIterator<Item = (Seconds, &M)> {
        let moves: &[M] = if let Deed::Play(moves) = &self.1 { moves } else { &[] };
        moves.iter().map(|mv| (self.0, mv))
    }

    fn told_from<R: Narrate<Move = M>>(&self, before: &R) -> String {
        let mut sentences = Vec::new();
        self.walk(before, &mut |state, mv, at| sentences.push(state.narrate(mv, at)));
        sentences.join(" ")
    }

    fn walk<R: Rules<Move = M>>(&self, before: &R, visit: &mut dyn FnMut(&R, &M, Seconds)) {
        let mut state = std::borrow::Cow::Borrowed(before);
        let mut moves = self.moves().peekable();
        while let Some((at, mv)) = moves.next() {
            visit(&state, mv, at);
            if moves.peek().is_some() {
                replay(state.to_mut(), mv, at);
            }
        }
    }
}

impl<M: Written> Written for Deed<M> {
    fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text)) {
        if let Self::Play(moves) = self {
            moves.iter_mut().for_each(|mv| mv.each_text(visit));
        }
    }
}

/// Makes a move that was accepted from this same state before.
fn replay<R: Rules>(state: &mut R, mv: &R::Move, at: Seconds) {
    let accepted = state.play(mv, at);
    debug_assert!(accepted.is_ok(), "the rules are deterministic");
}
