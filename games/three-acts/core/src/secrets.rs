//! TR8: a sealed bid that was never revealed is in no copy to send. A mark stands in its place, so
//! that every other entry keeps its own.

use std::collections::BTreeSet;

use super::{
    LoadError, Play, SavedGame, Timeline,
    entry::{Entry, EntryKind},
    json,
};
use crate::rules::{
    Change, Mark,
    three_acts::{Move, Story},
};

impl SavedGame {
    pub(super) fn without_unrevealed_bids(self) -> Result<Play, LoadError> {
        let secrets = self.story().map(unrevealed).unwrap_or_default();
        if secrets.is_empty() {
            return Ok(self.play);
        }
        let (opening, entries) = self.parts();
        let sent = |(at, entry): (usize, &str)| {
            secrets.contains(&at).then(|| unsent(entry)).flatten().unwrap_or(entry.into())
        };
        let entries = Vec::from_iter(entries.into_iter().enumerate().map(sent));
        let entries = Vec::from_iter(entries.iter().map(String::as_str));
        Play::load_whole(self.head.game, &opening, &entries, &mut |_| {})
    }
}

/// Whether the one entry is what a sent copy has for the other.
pub(super) fn stands_for(sent: &str, whole: &str) -> bool {
    sent != whole && unsent(whole).is_some_and(|it| it == sent)
}

/// The entries with a bid that the table has not seen: it is waiting, was undone, or its conflict
/// was dropped.
fn unrevealed(story: &Timeline<Story>) -> BTreeSet<usize> {
    let mut secrets = BTreeSet::new();
    story.each_play(|path| {
        let Some((index, changes)) = path.last() else { return };
        if moves(changes).any(|mv| matches!(mv, Move::Seal(..))) {
            secrets.insert(*index);
        }
        if moves(changes).any(|mv| *mv == Move::Reveal) {
            for (index, changes) in path.iter().rev() {
                secrets.remove(index);
                if moves(changes).any(|mv| matches!(mv, Move::Conflict(_))) {
                    break;
                }
            }
        }
    });
    secrets
}

fn moves(changes: &[Change<Move>]) -> impl Iterator<Item = &Move> {
    changes.iter().filter_map(Change::as_move)
}

fn unsent(entry: &str) -> Option<String> {
    let entry: Entry<Move> = serde_json::from_str(entry).ok()?;
    let without_bid = |change: &Change<Move>| match change {
        Change::Move(Move::Seal(..)) => Mark::Unsent.into(),
        other => other.clone(),
    };
    let changes = Vec::from_iter(entry.changes().iter().map(without_bid));
    (changes != entry.changes()).then(|| json(&Entry(entry.0, EntryKind::Play(changes))))
}
