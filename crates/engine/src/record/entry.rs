use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::{
    content::Narrate,
    rules::{Change, Keys, Mark, Position, Rules, Seconds, Text, Written},
};

/// One thing that the user did, and when.
#[derive(Clone, Debug)]
pub(super) struct Entry<M>(pub Seconds, pub EntryKind<M>);

#[derive(Clone, Debug)]
pub(super) enum EntryKind<M> {
    Play(Vec<Change<M>>),
    Undo,
    Redo,
}

/// A deed as it is saved. Moves alone are a `play`; any mark makes them `changes`.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Saved<Moves, Changes> {
    Play(Moves),
    Changes(Changes),
    Undo,
    Redo,
}

impl<M> EntryKind<M> {
    pub fn moves(moves: Vec<M>) -> Self {
        Self::Play(moves.into_iter().map(Change::Move).collect())
    }
}

impl<M> Entry<M> {
    pub fn changes(&self) -> &[Change<M>] {
        match &self.1 {
            EntryKind::Play(changes) => changes,
            EntryKind::Undo | EntryKind::Redo => &[],
        }
    }

    pub fn moves(&self) -> impl Iterator<Item = (Seconds, &M)> {
        self.changes().iter().filter_map(|change| Some((self.0, change.as_move()?)))
    }

    /// Makes changes that were accepted from this same position before. `index` is this entry's.
    pub fn replay<R: Rules<Move = M>>(&self, index: usize, position: &mut Position<R>) {
        let mut keys = Keys::of_entry(index + 1);
        for change in self.changes() {
            let accepted = position.apply(change, self.0, &mut keys);
            debug_assert!(accepted.is_ok(), "the rules are deterministic");
        }
    }

    pub fn told_from<R: Narrate<Move = M>>(&self, before: &Position<R>) -> String {
        let mut sentences = Vec::new();
        self.walk(before, &mut |position, change| match change {
            Change::Move(mv) => sentences.push(position.state.narrate(mv, self.0)),
            Change::Mark(mark) => {
                // The moves that come before a turn only count the round.
                if let Mark::Turn(_) = mark {
                    sentences.clear();
                }
                sentences.push(position.state.narrate_mark(mark));
            }
        });
        // The cards that come with a claim are free, whatever moves it took to make them so.
        if let [Change::Mark(Mark::Claim(_)), ..] = self.changes() {
            sentences.truncate(2);
        }
        sentences.join(" ")
    }

    /// Visits each change with the position that it was made in.
    pub fn walk<R: Rules<Move = M>>(
        &self,
        before: &Position<R>,
        visit: &mut dyn FnMut(&Position<R>, &Change<M>),
    ) {
        let (mut position, mut keys) = (Cow::Borrowed(before), Keys::of_entry(0));
        let mut changes = self.changes().iter().peekable();
        while let Some(change) = changes.next() {
            visit(&position, change);
            if changes.peek().is_some() {
                let accepted = position.to_mut().apply(change, self.0, &mut keys);
                debug_assert!(accepted.is_ok(), "the rules are deterministic");
            }
        }
    }
}

impl<M: Serialize> Serialize for Entry<M> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = match &self.1 {
            EntryKind::Play(changes) => {
                let moves: Option<Vec<&M>> = changes.iter().map(Change::as_move).collect();
                moves.map_or(Saved::Changes(changes), Saved::Play)
            }
            EntryKind::Undo => Saved::Undo,
            EntryKind::Redo => Saved::Redo,
        };
        (self.0, saved).serialize(serializer)
    }
}

impl<'de, M: Deserialize<'de>> Deserialize<'de> for Entry<M> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (at, saved) = Deserialize::deserialize(deserializer)?;
        let deed = match saved {
            Saved::Play(moves) => EntryKind::moves(moves),
            Saved::Changes(changes) => EntryKind::Play(changes),
            Saved::Undo => EntryKind::Undo,
            Saved::Redo => EntryKind::Redo,
        };
        Ok(Self(at, deed))
    }
}

impl<M: Written> Written for EntryKind<M> {
    fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text)) {
        if let Self::Play(changes) = self {
            changes.iter_mut().for_each(|change| change.each_text(visit));
        }
    }
}
