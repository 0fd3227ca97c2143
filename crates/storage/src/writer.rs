//! One tab writes a game, and replaces the mirror's copy only after it has read it.

use engine::{Head, LoadError, Reconciliation, Status, reconcile};
use futures::{channel::oneshot, future::select};

use super::{
    Games, News,
    games::{head_of, name},
    mirror_scan::label,
};

/// Safari's IndexedDB can hang. Play must not hang with it.
pub(super) const MILLIS_OF_PATIENCE: u32 = 3_000;
/// Ample time for a write to the store to reach the other tabs.
const MILLIS_TO_SPREAD: u32 = 300;

impl Games {
    /// Runs a change once this tab is the game's writer and has its latest save: nearly always, now.
    pub fn change(&self, id: &str, change: impl FnOnce() + 'static) {
        let is_taking_over = self.slot(id, |slot| !slot.waiting.is_empty());
        if self.host().has_lock(id) && !is_taking_over && !self.is_shelved(id) {
            return change();
        }
        self.slot(id, |slot| slot.waiting.push(Box::new(change)));
        if !is_taking_over {
            self.in_background(id, Self::take_over);
        }
    }

    /// The same, to be awaited.
    pub async fn in_turn<T: 'static>(
        &self,
        id: &str,
        change: impl FnOnce() -> T + 'static,
    ) -> Option<T> {
        let (done, outcome) = oneshot::channel();
        self.change(id, move || drop(done.send(change())));
        outcome.await.ok()
    }

    /// Puts the latest save in the mirror, and gives it back once that is committed.
    pub async fn commit_to_mirror(&self, id: &str) -> Option<String> {
        self.slot(id, |slot| slot.is_mirror_due = false);
        while !self.is_reconciled(id) {
            if !self.host().has_lock(id) {
                self.in_turn(id, || {}).await;
            } else if !self.reconcile_with_mirror(id).await {
                self.note_mirrored(id, false);
                return None;
            }
        }
        let save = self.read(id)?;
        let ours = label(id, &save);
        let expected = self.slot(id, |slot| slot.mirror_label.replace(ours.clone()));
        let displaced = self.host().mirror_write(&name(id), &ours, &save).await;
        self.host().tell(News::Changed, id);
        self.note_mirrored(id, displaced.is_ok());
        // Where there are no locks, or ours was taken away unseen, another tab may have written too.
        if let Some(theirs) = displaced.ok()?.filter(|theirs| Some(label(id, theirs)) != expected) {
            let before = self.read(id);
            let diverged = self.pick_latest(id, Some(theirs));
            diverged.into_iter().for_each(|save| drop(self.keep_aside(save)));
            if self.read(id) != before {
                self.mirror_soon(id);
            }
        }
        Some(save)
    }

    pub(super) fn mirror_soon(&self, id: &str) {
        self.in_background(id, async |this, id| drop(this.commit_to_mirror(id).await));
    }

    pub(super) fn mirror_once_painted(&self, id: &str) {
        self.slot(id, |slot| slot.is_mirror_due = true);
        self.in_background(id, async |this, id| {
            this.host().painted().await;
            if this.slot(id, |slot| slot.is_mirror_due) {
                this.commit_to_mirror(id).await;
            }
        });
    }

    /// Catches up with another tab. Each process caches the store, so the mirror may be ahead of it.
    pub(super) fn follow(&self, id: &str) {
        self.in_background(id, async |this, id| {
            this.pick_latest(id, None);
            if let Ok(mirrored) = this.host().mirror_read(&name(id)).await {
                if mirrored.is_none() && this.read(id).is_none() {
                    this.slot(id, |slot| slot.head = None);
                }
                if this.can_compare(id, mirrored.as_deref()).await {
                    // If the mirror's has diverged, its writer will find that out.
                    this.pick_latest(id, mirrored);
                } else {
                    this.slot(id, |slot| slot.follows_once_rules_arrive = true);
                }
            }
        });
    }

    pub(super) fn hand_over(&self, id: &str) {
        // A tab that is asking keeps asking, so it is safe to finish taking over, or mirroring, first.
        let is_free = self.slot(id, |slot| slot.waiting.is_empty() && !slot.is_mirror_due);
        if let Some(release) = is_free.then(|| self.host().resign(id)).flatten() {
            self.in_background(id, async |this, id| {
                // This read queues behind our last write, so the next writer will find that.
                let mirrored = this.host().mirror_read(&name(id)).await;
                if mirrored != Ok(this.read(id)) {
                    this.host().sleep(MILLIS_TO_SPREAD).await;
                }
                release();
            });
        }
    }

    /// Finds the latest of a game's saves. Gives back the mirror's if it has diverged from that.
    pub(super) fn pick_latest(&self, id: &str, mirrored: Option<String>) -> Option<String> {
        let stored = self.stored(id);
        let ours = self.ahead(id);
        let mut best = stored.clone();
        let mut offer = |other: Option<String>| {
            let other = other.filter(|other| best.as_ref() != Some(other))?;
            match best
                .as_ref()
                .map_or(Reconciliation::TakeMirrored, |best| self.compare(best, &other))
            {
                Reconciliation::KeepStored => {}
                Reconciliation::TakeMirrored => best = Some(other),
                Reconciliation::KeepBoth => return Some(other),
            }
            None
        };
        // What every tab can see comes before what only this one holds, so that all agree.
        let diverged = offer(mirrored);
        let unstored = offer(ours.clone());
        self.slot(id, |slot| {
            slot.size = stored.as_ref().map_or(0, String::len);
            slot.head = best.as_ref().map(|save| head_of(id, save)).or(slot.head.take());
            if best != ours || best == stored {
                let is_wanted = stored.is_some() || slot.watchers > 0 || !slot.waiting.is_empty();
                slot.ahead = best.filter(|best| is_wanted && Some(best) != stored.as_ref());
                slot.fault = None;
            }
        });
        self.host().changed(&name(id));
        unstored.into_iter().for_each(|save| drop(self.keep_aside(save)));
        diverged
    }

    async fn take_over(&self, id: &str) {
        self.lock(id).await;
        let (done, reconciled) = oneshot::channel();
        self.in_background(id, async |this, id| {
            _ = done.send(this.reconcile_with_mirror(id).await)
        });
        if self.read(id).is_some() {
            select(reconciled, self.host().sleep(MILLIS_OF_PATIENCE)).await;
        } else {
            _ = reconciled.await;
        }
        self.lock(id).await;
        self.pick_latest(id, None);
        for change in self.slot(id, |slot| std::mem::take(&mut slot.waiting)) {
            change();
        }
    }

    async fn lock(&self, id: &str) {
        if !self.host().has_lock(id) {
            self.slot(id, |slot| slot.lock_count += 1);
            self.host().lock(id).await;
        }
    }

    /// Reconciles with the mirror's copy, and says whether that is now safe to replace.
    async fn reconcile_with_mirror(&self, id: &str) -> bool {
        let lock_count = self.slot(id, |slot| slot.lock_count);
        let Ok(mirrored) = self.host().mirror_read(&name(id)).await else { return false };
        if !self.can_compare(id, mirrored.as_deref()).await {
            self.slot(id, |slot| slot.reconciles_once_rules_arrive = true);
            return false;
        }
        if let Some(diverged) = self.pick_latest(id, mirrored.clone())
            && !self.keep_aside(diverged).await
        {
            return false;
        }
        self.slot(id, |slot| {
            if slot.reconciled_in < Some(lock_count) {
                slot.reconciled_in = Some(lock_count);
                slot.mirror_label = mirrored.as_ref().map(|save| label(id, save));
            }
        });
        if self.is_reconciled(id) {
            if let Some(save) = self.ahead(id) {
                self.store(id, &save);
            }
            match self.read(id) {
                save if save == mirrored => self.note_mirrored(id, true),
                Some(_) => self.mirror_soon(id),
                None => {}
            }
        }
        true
    }

    /// Two saves that differ are compared by replaying them, which waits for their game's code.
    async fn can_compare(&self, id: &str, mirrored: Option<&str>) -> bool {
        match (self.read(id), mirrored) {
            (Some(ours), Some(theirs)) if ours != theirs => {
                self.await_rules(&ours).await && self.await_rules(theirs).await
            }
            _ => true,
        }
    }

    fn is_reconciled(&self, id: &str) -> bool {
        self.host().has_lock(id)
            && self.slot(id, |slot| slot.reconciled_in == Some(slot.lock_count))
    }

    fn note_mirrored(&self, id: &str, is_mirrored: bool) {
        let was = self.slot(id, |slot| std::mem::replace(&mut slot.is_mirrored, is_mirrored));
        if was != is_mirrored {
            self.host().changed(&name(id));
        }
    }

    /// As [`reconcile`], but what is left of a game that was then deleted for good goes too.
    fn compare(&self, ours: &str, theirs: &str) -> Reconciliation {
        let outranks_ours = |tombstone: &Head| match Head::read(ours) {
            Ok(head) => head.revision <= tombstone.revision,
            Err(damage) => !matches!(damage, LoadError::Newer(_)),
        };
        match Head::read(theirs) {
            Ok(head) if head.status == Status::Erased && outranks_ours(&head) => {
                Reconciliation::TakeMirrored
            }
            _ => reconcile(ours, theirs, self.host()),
        }
    }
}
