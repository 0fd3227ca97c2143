//! What to do with two copies of a game. Entries and revisions decide; clocks never do.

use std::{borrow::Cow, cmp::Ordering};

use serde_json::Value;

use super::{
    GameId, Head, LoadError, Notes, Rulebooks, SavedGame, Status, json, merging::SHARED_BY_COPIES,
    removals::List, rulebook::Parts,
};
use crate::{MAX_NAME, text::STRUCK};

/// What importing a game comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    New,
    Identical,
    Older,
    Continuation,
    /// It is here, in the bin.
    Restored,
    /// A different game has its id, so it is kept beside that one.
    Diverged,
}

/// What to do about a game's text in the store and its text in the mirror.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reconciliation {
    KeepStored,
    TakeMirrored,
    /// The stored one stays as it is, and the mirrored one becomes a game of its own.
    KeepBoth,
}

/// Decides an import, given the saves that are `held` here. It returns the game to write, if any.
pub fn arrive(
    mut incoming: SavedGame,
    held: &dyn Fn(&GameId) -> Option<String>,
) -> (Arrival, Option<SavedGame>) {
    // A copy that the first release sent during a Pause still has it.
    if incoming.head.revision == 0 {
        incoming.notes.paused_since = None;
    }
    let own_id = incoming.head.id.clone();
    // The first id that it could have, and the revision of any tombstone there.
    let mut vacancy = None;
    for id in own_id.family() {
        let save = held(&id);
        let is_last = save.is_none() && own_id.family_ends_at(&id);
        // A save of another game is no copy of this one, so no other rules are needed.
        match save.as_deref().map(|save| SavedGame::decode(save, &[incoming.rulebook])) {
            Some(Ok(ours)) => {
                if let Some(outcome) = ours.receive(&incoming) {
                    return outcome;
                }
            }
            // A copy never takes the place of its original.
            Some(Err(LoadError::Erased)) | None if id == own_id || own_id.family_ends_at(&id) => {
                let tombstone = save.and_then(|save| Head::read(&save).ok());
                vacancy.get_or_insert((id, tombstone.map(|head| head.revision)));
            }
            Some(Err(_)) | None => {}
        }
        if is_last {
            break;
        }
    }
    let (id, tombstone) = vacancy.unwrap_or((own_id.clone(), None));
    if let Some(revision) = tombstone {
        incoming.head.supersede(revision);
    }
    if id == own_id {
        return (Arrival::New, Some(incoming));
    }
    incoming.retitle(words::other_copy_mark());
    incoming.head.id = id;
    (Arrival::Diverged, Some(incoming))
}

/// Settles a difference between the store and the mirror. An unreadable save in the store is never replaced.
pub fn reconcile(stored: &str, mirrored: &str, rulebooks: &dyn Rulebooks) -> Reconciliation {
    let revision = |save| Head::read(save).map_or(0, |head| head.revision);
    let by_revision = revision(mirrored).cmp(&revision(stored));
    match (SavedGame::decode(stored, rulebooks), SavedGame::decode(mirrored, rulebooks)) {
        // Until their rules have come, neither is known to be the one to lose.
        (Err(LoadError::NotArrived(_)), _) | (_, Err(LoadError::NotArrived(_))) => {
            Reconciliation::KeepBoth
        }
        (Ok(ours), Ok(theirs)) => match (theirs.lead_over(&ours), by_revision) {
            (Some(Ordering::Greater | Ordering::Equal), Ordering::Greater) => {
                Reconciliation::TakeMirrored
            }
            (Some(Ordering::Less | Ordering::Equal), Ordering::Less | Ordering::Equal) => {
                Reconciliation::KeepStored
            }
            _ => Reconciliation::KeepBoth,
        },
        (Ok(_) | Err(LoadError::Erased), Ok(_) | Err(LoadError::Erased)) if by_revision.is_gt() => {
            Reconciliation::TakeMirrored
        }
        (Err(damage), Ok(_)) if damage != LoadError::Erased => Reconciliation::KeepBoth,
        // What this version cannot read may be a newer one's, and later than the store's.
        (Ok(_), Err(LoadError::Newer(_))) => Reconciliation::TakeMirrored,
        (
            Ok(_),
            Err(LoadError::UnknownEntry(..) | LoadError::UnknownGame(_) | LoadError::Part(..)),
        ) if by_revision.is_gt() => Reconciliation::TakeMirrored,
        _ => Reconciliation::KeepStored,
    }
}

impl SavedGame {
    /// Whether this copy is behind, level with or ahead of the other; `None` if they diverge.
    fn lead_over(&self, other: &Self) -> Option<Ordering> {
        let ours = self.parts();
        let theirs = other.parts();
        let same_start = self.head.created == other.head.created && ours.opening == theirs.opening;
        let agree = |(ours, theirs): (&Cow<str>, &Cow<str>)| {
            ours == theirs || self.stands_for(ours, theirs) || self.stands_for(theirs, ours)
        };
        let agree = same_start && ours.entries.iter().zip(&theirs.entries).all(agree);
        agree.then(|| ours.entries.len().cmp(&theirs.entries.len()))
    }

    /// Takes in a copy of this same game; `None` if it is not one.
    fn receive(&self, incoming: &Self) -> Option<(Arrival, Option<Self>)> {
        // A sent copy lacks the struck words, so the two are compared without them.
        let ours = self.masked(&incoming.withheld()).ok()?;
        let theirs = incoming.masked(&self.withheld()).ok()?;
        let lead = theirs.lead_over(&ours)?;
        let is_later = lead.then(incoming.head.revision.cmp(&self.head.revision)).is_gt();
        let wanted_back =
            self.head.status == Status::Deleted && incoming.head.status == Status::Kept;

        let parts = self.joined_parts(incoming);
        let notes = self.merged_notes(incoming, is_later);
        let has_more = parts != self.parts() || notes != self.notes;
        let (arrival, mut game) = match lead {
            _ if has_more => {
                notes.check().ok()?;
                let updated = if is_later { incoming.head.updated } else { self.head.updated };
                let head = Head { updated, ..self.head.clone() };
                (Arrival::Continuation, Self::assemble(head, notes, &parts, self.rulebook).ok()?)
            }
            _ if wanted_back => (Arrival::Restored, self.clone()),
            Ordering::Equal | Ordering::Greater => return Some((Arrival::Identical, None)),
            Ordering::Less => return Some((Arrival::Older, None)),
        };
        if wanted_back {
            game.head.status = Status::Kept;
        }
        game.head.supersede(incoming.head.revision);
        Some((arrival, Some(game)))
    }

    /// This game's parts, with any further entries that the other has, and with whatever it has
    /// that was left out of this one when this was sent.
    fn joined_parts<'a>(&'a self, other: &'a Self) -> Parts<'a> {
        let mut ours = self.parts();
        let theirs = other.parts();
        restore(&mut ours.opening, &theirs.opening);
        ours.extras = self.record.extras_merged_with(other).into();
        for (at, theirs) in theirs.entries.into_iter().enumerate() {
            match ours.entries.get_mut(at) {
                Some(ours) if self.stands_for(ours, &theirs) => *ours = theirs,
                Some(ours) => restore(ours, &theirs),
                None => ours.entries.push(theirs),
            }
        }
        ours
    }

    /// The later copy's notes, with what only the earlier one has.
    fn merged_notes(&self, other: &Self, is_later: bool) -> Notes {
        let ours = &self.notes;
        let theirs = &other.notes;
        let (later, earlier) = if is_later { (theirs, ours) } else { (ours, theirs) };
        let mut merged = later.clone();
        merged.merge(earlier, SHARED_BY_COPIES);
        merged.removed.merge(&earlier.removed, &[List::Title]);
        // Under two ids, one of the titles has been marked, in some language, to tell them apart.
        merged.title = match self.head.id == other.head.id {
            true => ours.title_against(theirs, is_later),
            false => ours.title.clone(),
        };
        // They go with the phones, whose keys are on this device alone.
        merged.last_requests.clone_from(&ours.last_requests);
        merged.corrections.clone_from(&ours.corrections);
        for correction in &theirs.corrections {
            // Only one past the limit is refused.
            _ = merged.take_correction(correction);
        }
        merged
    }

    /// Marks the title, once, so that two copies can be told apart in a list.
    pub(super) fn retitle(&mut self, mark: &str) {
        let title = self.name();
        let mark = format!(" ({mark})");
        let room = MAX_NAME - mark.chars().count();
        let title: String = title.trim_end_matches(&mark).chars().take(room).collect();
        self.notes.title = (title + &mark).into();
    }
}

/// Gives our JSON their words, wherever ours were erased and theirs were not.
fn restore(ours: &mut Cow<str>, theirs: &str) {
    fn fill(ours: &mut Value, theirs: &Value) {
        match ours {
            Value::String(words) if words == STRUCK && theirs.is_string() => *ours = theirs.clone(),
            Value::Array(items) => {
                items.iter_mut().enumerate().for_each(|(at, it)| fill(it, &theirs[at]))
            }
            Value::Object(fields) => {
                fields.iter_mut().for_each(|(name, it)| fill(it, &theirs[name]))
            }
            _ => {}
        }
    }
    if ours != theirs
        && let Ok(erased) = serde_json::from_str::<Value>(ours)
        && let Ok(theirs) = serde_json::from_str(theirs)
    {
        let mut filled = erased.clone();
        fill(&mut filled, &theirs);
        if filled != erased {
            *ours = json(&filled).into();
        }
    }
}
