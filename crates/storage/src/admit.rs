//! Games that come from a file, or from a copy that has diverged.

use std::collections::BTreeMap;

use engine::{Arrival, GameId, SavedGame, Status, arrive, checksum};
use futures::channel::oneshot;

use super::{
    Fault, Games,
    games::{head_of, name},
    shelf::ROOMY,
};

/// A diverged save waits under this in the mirror, until it is safe under an id of its own.
pub(super) const STRAY: &str = "stray:";

/// Why a game could not be reached, or kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotStored {
    #[error("{}", words::shelf_unreachable())]
    Unreachable,
    #[error("{}", words::piece_did_not_arrive())]
    NoRules,
    #[error("{}", words::storage_full())]
    Full,
    #[error("{}", words::storage_blocked())]
    Blocked,
}

impl From<Fault> for NotStored {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Full => Self::Full,
            Fault::Blocked => Self::Blocked,
        }
    }
}

/// The saves under a game's id, and under those of its copies.
type Family = BTreeMap<String, String>;

impl Games {
    /// What importing a game would come to.
    pub async fn arrival(&self, game: SavedGame) -> Result<Arrival, NotStored> {
        let family = match self.await_mirror_scan().await {
            true => self.family(&game.head.id).await?,
            false => self.family_to_hand(&game.head.id),
        };
        Ok(arrive(game, &|id| family.get(id.as_str()).cloned()).0)
    }

    /// Imports a game. It answers once that is stored: in the mirror, if there is one that works.
    pub async fn admit(&self, game: SavedGame) -> Result<Arrival, NotStored> {
        if self.await_mirror_scan().await {
            return self.admit_to_both(game).await;
        }
        let family = self.family_to_hand(&game.head.id);
        let (arrival, placed) = arrive(game, &|id| family.get(id.as_str()).cloned());
        let Some(placed) = placed else { return Ok(arrival) };
        let this = self.clone();
        let id = placed.head.id.to_string();
        let expected = family.get(&id).cloned();
        let write = move || {
            let id = placed.head.id.as_str();
            (this.read(id) == expected).then(|| this.write(id, &placed.encode()))
        };
        let written = if family.contains_key(&id) {
            self.in_turn(&id, write).await.flatten()
        } else {
            write()
        };
        written.ok_or(NotStored::Unreachable)?;
        self.slot(&id, |slot| slot.fault).map_or(Ok(arrival), |fault| Err(fault.into()))
    }

    async fn admit_to_both(&self, game: SavedGame) -> Result<Arrival, NotStored> {
        let (arrival, written) = self.place(&game).await?;
        let Some((id, save)) = written else { return Ok(arrival) };
        let is_cold = self.slot(&id, |slot| slot.size == 0 && slot.fault.is_none());
        if is_cold && self.shelve(&id).await {
            return Ok(arrival);
        }
        if is_cold && self.ahead(&id).is_some_and(|ahead| ahead == save) {
            self.store(&id, &save);
        }
        let is_mirrored = self.commit_to_mirror(&id).await.is_some();
        self.let_go(&id);
        self.tidy();
        let fault = self.slot(&id, |slot| slot.fault).filter(|_| !is_mirrored);
        fault.map_or(Ok(arrival), |fault| Err(fault.into()))
    }

    /// Keeps a save that has diverged as a game of its own. The result says whether it is in the
    /// mirror meanwhile, and need not be awaited.
    pub(super) fn keep_aside(&self, save: String) -> impl Future<Output = bool> + use<> {
        let stray = format!("{STRAY}{:08x}-{}", checksum(&save), save.len());
        let parking = self.host().mirror_write(&stray, "", &save);
        let (parked, is_parked) = oneshot::channel();
        self.in_background(&stray, async move |this, stray| {
            _ = parked.send(parking.await.is_ok());
            // If its rules do not come, it waits in the mirror for the next launch.
            this.await_rules(&save).await;
            let Ok(game) = this.decode(&save) else { return };
            if this.family(&game.head.id).await.is_ok_and(|family| !has_erased(&family, &game)) {
                _ = this.admit_to_both(game.clone()).await;
            }
            if this.is_safe_in_mirror(game).await {
                this.host().mirror_remove(stray);
            }
        });
        async { is_parked.await.unwrap_or_default() }
    }

    /// It only reads. Two tabs that each put the other's copy aside must not do so for ever.
    async fn is_safe_in_mirror(&self, game: SavedGame) -> bool {
        let mut family = Family::new();
        for id in game.head.id.family() {
            match self.host().mirror_read(&name(id.as_str())).await {
                Ok(Some(save)) => drop(family.insert(id.to_string(), save)),
                Ok(None) if !game.head.id.family_ends_at(&id) => {}
                Ok(None) | Err(_) => break,
            }
        }
        has_erased(&family, &game)
            || arrive(game, &|id| family.get(id.as_str()).cloned()).1.is_none()
    }

    /// Writes the game wherever it belongs, unless it is here already.
    async fn place(
        &self,
        game: &SavedGame,
    ) -> Result<(Arrival, Option<(String, String)>), NotStored> {
        loop {
            let family = self.family(&game.head.id).await?;
            let (arrival, placed) = arrive(game.clone(), &|id| family.get(id.as_str()).cloned());
            let Some(placed) = placed else { return Ok((arrival, None)) };
            let id = placed.head.id.to_string();
            let save = placed.encode();
            let this = self.clone();
            let expected = family.get(&id).cloned();
            let written = (id.clone(), save);
            let write = move || {
                let (id, save) = &written;
                // Another tab may have changed it while this one waited for its turn.
                (this.read(id) == expected).then(|| this.write_cold(id, save))?;
                Some(written)
            };
            if let Some(Some(written)) = self.in_turn(&id, write).await {
                return Ok((arrival, Some(written)));
            }
        }
    }

    /// A game that is new to a crowded store is only held, on its way to a shelf that can be trusted.
    fn write_cold(&self, id: &str, save: &str) {
        let has_room = self.stored_size() + save.len() <= ROOMY;
        if self.read(id).is_some() || has_room || !self.host().is_persistent() {
            self.store(id, save);
        } else {
            self.slot(id, |slot| slot.ahead = Some(save.into()));
            self.pick_latest(id, None);
        }
    }

    fn family_to_hand(&self, id: &GameId) -> Family {
        let saves = id.family().map(|other| (self.read(other.as_str()), other));
        let saves = saves.take_while(|(save, other)| save.is_some() || !id.family_ends_at(other));
        saves.filter_map(|(save, other)| Some((other.to_string(), save?))).collect()
    }

    async fn family(&self, id: &GameId) -> Result<Family, NotStored> {
        let mut family = Family::new();
        for other in id.family() {
            match self.fetch(other.as_str()).await {
                Ok(Some(save)) => drop(family.insert(other.to_string(), save)),
                Err(_) if self.is_shelved(other.as_str()) => return Err(NotStored::Unreachable),
                Ok(None) | Err(_) if id.family_ends_at(&other) => break,
                Ok(None) | Err(_) => {}
            }
        }
        Ok(family)
    }
}

/// Whether the game, or the copy that it had become, has been deleted for good.
fn has_erased(family: &Family, game: &SavedGame) -> bool {
    family.iter().filter_map(|(id, save)| head_of(id, save).ok()).any(|head| {
        head.status == Status::Erased
            && (head.id == game.head.id || head.updated == game.head.updated)
    })
}
