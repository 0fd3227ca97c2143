//! T20, TR17: stories that come from other stories.

mod episodes;
mod recap;

use std::cmp::Reverse;

use engine::{GameId, Millis, Refusal, SavedGame, Session};
pub use episodes::next_episode;
pub(crate) use episodes::next_episode_without;
pub(crate) use recap::{Happening, RecapLine, derived_lines, in_full, recap};

use self::episodes::{begins_as, reopened_as};

/// Where Next episode leads.
#[derive(Clone)]
pub enum Sequel {
    /// There was none, and this is yet to be saved.
    New(Session),
    /// It is here, and carries on from the last as that now stands.
    Current(Session),
    /// It had not got far, so the `new` one is the same with what the last has gained since.
    Reopened { old: Session, new: Session },
    /// It has been played, from the last as that once stood. The table must choose.
    Stale { old: Session, fresh: Session },
}

/// The episode after the `last`, given those of its `season` that are here.
pub fn sequel(
    last: &SavedGame,
    season: &[Session],
    id: GameId,
    now: Millis,
) -> Result<Sequel, Refusal> {
    let fresh = next_episode(last, id, now)?;
    let rivals = season.iter().filter(|rival| rival.episode() == fresh.episode());
    let by_merit = |rival: &&Session| (begins_as(rival, &fresh), rival.steps(), rival.head.updated);
    let Some(old) = rivals.max_by_key(by_merit).cloned() else { return Ok(Sequel::New(fresh)) };
    if begins_as(&old, &fresh) {
        return Ok(Sequel::Current(old));
    }
    // It is a new game, since two copies with different openings never agree.
    Ok(match reopened_as(&old, &fresh) {
        Some(new) => Sequel::Reopened { old, new },
        None => Sequel::Stale { old, fresh },
    })
}

/// One episode for each number: of two, the one with more play.
pub(crate) fn canon(season: &[Session]) -> Vec<&Session> {
    let mut canon = Vec::from_iter(season);
    canon.sort_by_cached_key(|it| (it.episode(), Reverse((it.steps(), it.head.updated))));
    canon.dedup_by_key(|it| it.episode());
    canon
}
