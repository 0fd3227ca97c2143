//! What to do with two copies of a game. Entries and revisions decide; clocks never do.

use std::cmp::Ordering;

use super::{Damage, Game, GameId, Head, Status};
use crate::rules::MAX_NAME;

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
pub enum Mend {
    KeepStored,
    TakeMirrored,
    /// The stored one stays as it is, and the mirrored one becomes a game of its own.
    KeepBoth,
}

/// Decides an import, given the saves that are `held` here. It returns the game to write, if any.
pub fn arrive(
    mut incoming: Game,
    held: &dyn Fn(&GameId) -> Option<String>,
) -> (Arrival, Option<Game>) {
    let mut beside = incoming.clone();
    beside.retitle("other copy");
    for id in incoming.head.id.family() {
        let is_own = id == incoming.head.id;
        let game = if is_own { &mut incoming } else { &mut beside };
        let save = held(&id);
        match save.as_deref().map(Game::decode) {
            Some(Ok(ours)) => match ours.receive(game) {
                Some(outcome) => return outcome,
                None => continue,
            },
            Some(Err(Damage::Erased)) | None => {}
            Some(Err(_)) => continue,
        }
        if let Some(Ok(tombstone)) = save.as_deref().map(Head::read) {
            game.head.supersede(tombstone.revision);
        }
        if is_own {
            break;
        }
        beside.head.id = id;
        return (Arrival::Diverged, Some(beside));
    }
    (Arrival::New, Some(incoming))
}

/// Settles a difference between the store and the mirror. An unreadable save is never replaced.
pub fn reconcile(stored: &str, mirrored: &str) -> Mend {
    let revision = |save| Head::read(save).map_or(0, |head| head.revision);
    let by_revision = revision(mirrored).cmp(&revision(stored));
    match (Game::decode(stored), Game::decode(mirrored)) {
        (Ok(ours), Ok(theirs)) => match (theirs.lead_over(&ours), by_revision) {
            (Some(Ordering::Greater | Ordering::Equal), Ordering::Greater) => Mend::TakeMirrored,
            (Some(Ordering::Less | Ordering::Equal), Ordering::Less | Ordering::Equal) => {
                Mend::KeepStored
            }
            _ => Mend::KeepBoth,
        },
        (Ok(_) | Err(Damage::Erased), Ok(_) | Err(Damage::Erased)) if by_revision.is_gt() => {
            Mend::TakeMirrored
        }
        (Err(damage), Ok(_)) if damage != Damage::Erased => Mend::KeepBoth,
        // What this version cannot read may be a newer one's, and later than the store's.
        (Ok(_), Err(Damage::Newer(_))) => Mend::TakeMirrored,
        (Ok(_), Err(Damage::UnknownEntry(..) | Damage::Part(..))) if by_revision.is_gt() => {
            Mend::TakeMirrored
        }
        _ => Mend::KeepStored,
    }
}

impl Game {
    /// Whether this copy is behind, level with or ahead of the other; `None` if they diverge.
    fn lead_over(&self, other: &Self) -> Option<Ordering> {
        let (ours, theirs) = (self.parts(), other.parts());
        let same_start = self.head.created == other.head.created && ours.0 == theirs.0;
        let agree = same_start && ours.1.iter().zip(&theirs.1).all(|(ours, theirs)| ours == theirs);
        agree.then(|| ours.1.len().cmp(&theirs.1.len()))
    }

    /// Takes in a copy of this same game; `None` if it is not one.
    fn receive(&self, incoming: &Self) -> Option<(Arrival, Option<Self>)> {
        // A sent copy lacks the struck words, so the two are compared without them.
        let (ours, theirs) =
            (self.masked(&incoming.notes.struck), incoming.masked(&self.notes.struck));
        let lead = theirs.ok()?.lead_over(&ours.ok()?)?;
        let later_notes =
            incoming.head.revision > self.head.revision && incoming.notes != self.notes;
        let wanted_back =
            self.head.status == Status::Deleted && incoming.head.status == Status::Kept;

        let (arrival, mut game) = match lead {
            Ordering::Greater => (Arrival::Continuation, self.continued_by(incoming)?),
            Ordering::Equal if later_notes => (Arrival::Continuation, self.continued_by(incoming)?),
            _ if wanted_back => (Arrival::Restored, self.clone()),
            Ordering::Equal => return Some((Arrival::Identical, None)),
            Ordering::Less => return Some((Arrival::Older, None)),
        };
        if wanted_back {
            game.head.status = Status::Kept;
        }
        game.head.supersede(incoming.head.revision);
        Some((arrival, Some(game)))
    }

    fn continued_by(&self, later: &Self) -> Option<Self> {
        let (opening, mut entries) = self.parts();
        entries.extend(later.parts().1.into_iter().skip(entries.len()));
        let mut notes = later.notes.clone();
        notes.absorb(&self.notes);
        notes.check().ok()?;
        let head = Head { updated: later.head.updated, ..self.head.clone() };
        Self::assemble(head, notes, &opening, &entries).ok()
    }

    /// Marks the title, so that two copies can be told apart in a list.
    pub(super) fn retitle(&mut self, mark: &str) {
        let title: String = self.title().chars().take(MAX_NAME - mark.len() - 3).collect();
        self.notes.title = format!("{title} ({mark})").into();
    }
}
