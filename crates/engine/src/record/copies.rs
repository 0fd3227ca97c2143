//! What to do with two copies of a game. Entries and revisions decide; clocks never do.

use std::cmp::Ordering;

use serde_json::Value;

use super::{
    GameId, Head, LoadError, Margins, SavedGame, Status, extras::List, json,
    margins::SHARED_BY_COPIES, sealed::stands_for,
};
use crate::{
    rules::{MAX_NAME, STRUCK, Text, three_acts::Playset},
    words,
};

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
        incoming.margins.notes.paused_since = None;
    }
    let own_id = incoming.head.id.clone();
    // The first id that it could have, and the revision of any tombstone there.
    let mut vacancy = None;
    for id in own_id.family() {
        let save = held(&id);
        let is_last = save.is_none() && own_id.family_ends_at(&id);
        match save.as_deref().map(SavedGame::decode) {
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
pub fn reconcile(stored: &str, mirrored: &str) -> Reconciliation {
    let revision = |save| Head::read(save).map_or(0, |head| head.revision);
    let by_revision = revision(mirrored).cmp(&revision(stored));
    match (SavedGame::decode(stored), SavedGame::decode(mirrored)) {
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
        (Ok(_), Err(LoadError::UnknownEntry(..) | LoadError::Part(..))) if by_revision.is_gt() => {
            Reconciliation::TakeMirrored
        }
        _ => Reconciliation::KeepStored,
    }
}

impl SavedGame {
    /// Whether this copy is behind, level with or ahead of the other; `None` if they diverge.
    fn lead_over(&self, other: &Self) -> Option<Ordering> {
        let (ours, theirs) = (self.parts(), other.parts());
        let same_start = self.head.created == other.head.created && ours.0 == theirs.0;
        let agree = same_start
            && ours.1.iter().zip(&theirs.1).all(|(ours, theirs)| {
                ours == theirs || stands_for(ours, theirs) || stands_for(theirs, ours)
            });
        agree.then(|| ours.1.len().cmp(&theirs.1.len()))
    }

    /// Takes in a copy of this same game; `None` if it is not one.
    fn receive(&self, incoming: &Self) -> Option<(Arrival, Option<Self>)> {
        // A sent copy lacks the struck words, so the two are compared without them.
        let (ours, theirs) = (self.masked(&incoming.withheld()), incoming.masked(&self.withheld()));
        let lead = theirs.ok()?.lead_over(&ours.ok()?)?;
        let is_later = lead.then(incoming.head.revision.cmp(&self.head.revision)).is_gt();
        let wanted_back =
            self.head.status == Status::Deleted && incoming.head.status == Status::Kept;

        let (opening, entries) = self.joined_parts(incoming);
        let margins = self.merged_margins(incoming, is_later);
        let (own_opening, own_entries) = self.parts();
        let has_more = opening != own_opening || entries != own_entries || margins != self.margins;
        let (arrival, mut game) = match lead {
            _ if has_more => {
                margins.notes.check().ok()?;
                let updated = if is_later { incoming.head.updated } else { self.head.updated };
                let head = Head { updated, ..self.head.clone() };
                let entries = Vec::from_iter(entries.iter().map(String::as_str));
                (Arrival::Continuation, Self::assemble(head, margins, &opening, &entries).ok()?)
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

    /// This game's opening and entries, with any further entries that the other has, and with
    /// whatever it has that was left out of this one when this was sent.
    fn joined_parts(&self, other: &Self) -> (String, Vec<String>) {
        let (our_opening, ours) = self.parts();
        let (their_opening, theirs) = other.parts();
        let entry = |(at, ours): (usize, &&str)| match theirs.get(at) {
            Some(theirs) if stands_for(ours, theirs) => theirs.to_string(),
            Some(theirs) => restored(ours, theirs),
            None => ours.to_string(),
        };
        let further = theirs.iter().skip(ours.len()).map(ToString::to_string);
        let entries = ours.iter().enumerate().map(entry).chain(further);
        (restored(&our_opening, &their_opening), entries.collect())
    }

    /// The later copy's margins, with what only the earlier one has.
    fn merged_margins(&self, other: &Self, is_later: bool) -> Margins {
        let (ours, theirs) = (&self.margins, &other.margins);
        let (mut merged, earlier) =
            if is_later { (theirs.clone(), ours) } else { (ours.clone(), theirs) };
        merged.merge(earlier, SHARED_BY_COPIES);
        merged.extras.removed.merge(&earlier.extras.removed, &[List::Title]);
        // Under two ids, one of the titles has been marked, in some language, to tell them apart.
        merged.notes.title = match self.head.id == other.head.id {
            true => ours.title_against(theirs, is_later),
            false => ours.notes.title.clone(),
        };
        // They go with the opening, which is ours.
        merged.extras.recap.clone_from(&ours.extras.recap);
        for (line, theirs) in merged.extras.recap.iter_mut().zip(&theirs.extras.recap) {
            if line.quote().is_some_and(Text::is_blank) {
                line.clone_from(theirs);
            }
        }
        // They go with the phones, whose keys are on this device alone.
        merged.extras.tallies.clone_from(&ours.extras.tallies);
        // A sent copy has only the premise of a playset.
        let size = |it: &&Playset| it.people.len() + it.cards.len();
        merged.extras.prep =
            theirs.extras.prep.iter().chain(&ours.extras.prep).max_by_key(size).cloned();
        merged.extras.corrections.clone_from(&ours.extras.corrections);
        // Only one past the limit is refused.
        theirs.extras.corrections.iter().for_each(|it| _ = merged.take_correction(it));
        merged
    }

    /// Marks the title, once, so that two copies can be told apart in a list.
    pub(super) fn retitle(&mut self, mark: &str) {
        let (title, mark) = (self.title(), format!(" ({mark})"));
        let room = MAX_NAME - mark.chars().count();
        let title: String = title.trim_end_matches(&mark).chars().take(room).collect();
        self.margins.notes.title = (title + &mark).into();
    }
}

/// Our JSON, with their words wherever ours were erased and theirs were not.
fn restored(ours: &str, theirs: &str) -> String {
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
    let parse = |json| serde_json::from_str::<Value>(json).ok();
    let fuller = || {
        let erased = parse(ours)?;
        let mut filled = erased.clone();
        fill(&mut filled, &parse(theirs)?);
        (filled != erased).then(|| json(&filled))
    };
    (ours != theirs).then(fuller).flatten().unwrap_or_else(|| ours.into())
}
