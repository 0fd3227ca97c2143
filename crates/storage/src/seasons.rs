//! The episodes of a season are separate saves, which share their lines, veils and strikes.

use engine::{GameId, Head, Rulebook, SeasonLimits, Session};

use crate::Games;

impl Games {
    /// The ids of the episodes of a game's season, its own among them.
    pub fn episodes(&self, head: &Head) -> Vec<GameId> {
        let same_season = self.kept().into_iter().filter(|other| other.season() == head.season());
        same_season.rev().map(|head| head.id).collect()
    }

    /// Those episodes, in order, each with the limits and strikes of them all.
    pub async fn season(&self, head: &Head) -> Result<Vec<Session>, String> {
        Ok(self.season_and_limits(head).await?.0)
    }

    /// Stores in each episode the limits and strikes that any other has.
    pub async fn share_limits(&self, head: &Head) -> Result<(), String> {
        if self.episodes(head).len() < 2 {
            return Ok(());
        }
        let (episodes, limits) = self.season_and_limits(head).await?;
        for Head { id, revision, .. } in episodes.iter().map(|episode| &episode.head) {
            let stored = self.head(id.as_str()).and_then(Result::ok);
            if stored.is_some_and(|stored| stored.revision != *revision) {
                let limits = limits.clone();
                self.change_session(id.clone(), move |it| it.adopt_limits(&limits)).await?;
            }
        }
        Ok(())
    }

    /// Puts a `new` game in the place of an `old` one that has been reopened as it, and gives the
    /// one to go on with. If another tab has played the old one since, that is the one.
    pub async fn supersede(&self, old: Head, new: Session) -> GameId {
        let this = self.clone();
        let kept = old.id.clone();
        let replace = move || {
            let stored = this.head(old.id.as_str()).and_then(Result::ok);
            if stored.is_some_and(|stored| stored.updated != old.updated) {
                return old.id;
            }
            this.save(&new);
            if this.at_risk().is_empty() {
                this.erase(&old.id);
            }
            new.head.id.clone()
        };
        self.in_turn(kept.as_str(), replace).await.unwrap_or(kept)
    }

    async fn season_and_limits(&self, head: &Head) -> Result<(Vec<Session>, SeasonLimits), String> {
        // Other episodes may be shelved.
        if self.host().rulebook(&head.game).map_or(true, Rulebook::has_seasons) {
            self.await_mirror_scan().await;
        }
        let mut episodes = Vec::new();
        for id in self.episodes(head) {
            episodes.extend(self.fetch_session(&id).await.map_err(|why| why.to_string())?);
        }
        episodes.sort_by_cached_key(|episode| episode.episode());
        let limits = SeasonLimits::share(&mut episodes).map_err(|why| why.to_string())?;
        Ok((episodes, limits))
    }
}
