//! When the store nears full, the least recently played games are left to the mirror alone. If the
//! browser may erase that, they wait until the store has refused a save.

use engine::{Head, Status};

use super::{
    Fault, Games, News,
    games::{Slot, name},
};

/// Four fifths of WebKit's store, which is the smallest.
const CROWDED: usize = 2_000_000;
/// Tidying stops here, so that it does not begin again at the next move.
pub(super) const ROOMY: usize = 1_500_000;
/// Where shelving is a risk, it frees only this much more than it must: a few evenings' play.
const HEADROOM: usize = 100_000;
/// If the store is full with no more games than this, they are not what has filled it.
const A_FEW: usize = 8;

impl Games {
    pub(super) fn tidy(&self) {
        let is_persistent = self.host().is_persistent();
        let is_crowded = is_persistent && self.stored_size() > CROWDED;
        if !(is_crowded || self.is_overfull()) || self.0.is_tidying.replace(true) {
            return;
        }
        let goal = if is_persistent { ROOMY } else { self.stored_size().saturating_sub(HEADROOM) };
        self.in_background("", async move |this, _| {
            while (this.stored_size() > goal || this.is_overfull())
                && let Some(id) = this.least_recent()
                && this.shelve(&id).await
            {
                this.retry();
            }
            this.0.is_tidying.set(false);
        });
    }

    /// A game leaves the store only once the mirror has just committed that very save.
    pub(super) async fn shelve(&self, id: &str) -> bool {
        let Some(secured) = self.commit_to_mirror(id).await else { return false };
        let is_idle = self.slot(id, |slot| slot.watchers == 0 && slot.waiting.is_empty());
        if !is_idle || !self.host().has_lock(id) || self.read(id) != Some(secured) {
            return false;
        }
        self.host().remove(&name(id));
        self.slot(id, |slot| (slot.size, slot.ahead, slot.fault) = (0, None, None));
        self.note_whereabouts(id);
        self.host().changed(&name(id));
        self.host().tell(News::Changed, id);
        self.let_go(id);
        true
    }

    /// Gives up the lock of a game that no screen is using.
    pub(super) fn let_go(&self, id: &str) {
        if self.slot(id, |slot| slot.watchers == 0 && slot.waiting.is_empty()) {
            self.host().resign(id).into_iter().for_each(|release| release());
        }
    }

    pub(super) fn stored_size(&self) -> usize {
        self.0.slots.borrow().values().map(|slot| slot.size).sum()
    }

    fn is_overfull(&self) -> bool {
        let slots = self.0.slots.borrow();
        let was_refused = slots.values().any(|slot| slot.fault == Some(Fault::Full));
        was_refused && slots.values().filter(|slot| slot.is_to_hand()).count() > A_FEW
    }

    /// Never one that is on a screen, nor the one to continue.
    fn least_recent(&self) -> Option<String> {
        let slots = self.0.slots.borrow();
        let to_hand = slots.iter().filter(|(_, slot)| slot.is_to_hand());
        let mut heads: Vec<_> = to_hand
            .filter_map(|(id, it)| Some((it.head.as_ref()?.as_ref().ok()?, it, id)))
            .collect();
        heads.sort_by_cached_key(|(head, ..)| (head.status == Status::Kept, head.updated));
        heads.pop();
        let unused =
            heads.into_iter().find(|(head, it, _)| it.watchers == 0 && !may_be_blank(head));
        unused.map(|(.., id)| id.clone())
    }
}

impl Slot {
    fn is_to_hand(&self) -> bool {
        self.size > 0 || self.fault.is_some()
    }
}

/// Only its save can say whether it is worth listing, so that stays to hand.
fn may_be_blank(head: &Head) -> bool {
    head.status == Status::Kept && head.summary.entries == 0 && head.summary.cast.is_empty()
}
