//! Reading and writing games. A game is in the store, or shelved in the mirror alone.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use engine::{GameId, Head, LoadError, SavedGame};

use super::{Fault, Host, MirrorScan};

/// How the name of a game begins, in the store and the mirror.
pub const GAME: &str = "game:";
/// A tombstone's revision leaps by this, to outrank any moves that only a silent mirror has.
const TOMBSTONE_LEAD: u64 = 1_000_000;

#[derive(Clone)]
pub struct Games(pub(super) Rc<Shared>);

pub(super) struct Shared {
    pub host: Rc<dyn Host>,
    pub slots: RefCell<BTreeMap<String, Slot>>,
    pub mirror_scan: Cell<MirrorScan>,
    pub is_tidying: Cell<bool>,
    /// A launch has waited as long as it will for the scan.
    pub is_out_of_patience: Cell<bool>,
}

/// What this tab knows of one game.
#[derive(Default)]
pub(super) struct Slot {
    /// Of its latest save, wherever that is.
    pub head: Option<Result<Head, LoadError>>,
    /// How much of the store it takes up.
    pub size: usize,
    /// A save that is later than the store's, or that the store lacks.
    pub ahead: Option<String>,
    /// Why the store refused that. With none, the mirror has it.
    pub fault: Option<Fault>,
    /// Whether the mirror took the last save that it was offered.
    pub is_mirrored: bool,
    /// The store has a save that goes to the mirror once it has been drawn.
    pub is_mirror_due: bool,
    /// What this tab last saw there, or sent there.
    pub mirror_label: Option<String>,
    /// How many times this tab has taken the lock.
    pub lock_count: u64,
    /// The `lock_count` at which the mirror's copy was last read and reconciled. Only then may it be replaced.
    pub reconciled_in: Option<u64>,
    /// It differs from the mirror's copy, and the code that could compare them has not come.
    pub reconciles_once_rules_arrive: bool,
    /// The same, in a tab that is not its writer.
    pub follows_once_rules_arrive: bool,
    /// Changes that are waiting for this tab to take the game over.
    pub waiting: Vec<Box<dyn FnOnce()>>,
    /// How many screens are showing it.
    pub watchers: usize,
}

/// A game whose latest save the store has refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AtRisk {
    pub id: String,
    pub fault: Fault,
    pub is_mirrored: bool,
}

impl Games {
    pub(super) fn open(host: Rc<dyn Host>) -> Self {
        let (slots, mirror_scan, is_tidying, is_out_of_patience) = Default::default();
        let games =
            Self(Rc::new(Shared { host, slots, mirror_scan, is_tidying, is_out_of_patience }));
        for id in games.host().names().iter().filter_map(|name| name.strip_prefix(GAME)) {
            games.pick_latest(id, None);
        }
        games
    }

    /// The head of every game that is known so far, shelved or not. Nothing is read or replayed.
    pub fn heads(&self) -> Vec<(String, Result<Head, LoadError>)> {
        let slots = self.0.slots.borrow();
        slots.iter().filter_map(|(id, slot)| Some((id.clone(), slot.head.clone()?))).collect()
    }

    pub fn head(&self, id: &str) -> Option<Result<Head, LoadError>> {
        self.0.slots.borrow().get(id)?.head.clone()
    }

    /// The latest save that is to hand. A shelved game has none: [`Self::fetch`] it.
    pub fn read(&self, id: &str) -> Option<String> {
        self.ahead(id).or_else(|| self.stored(id))
    }

    pub fn game(&self, id: &str) -> Option<Result<SavedGame, LoadError>> {
        Some(self.decode(&self.read(id)?).and_then(|game| filed_as(id, &game.head).map(|()| game)))
    }

    pub fn decode(&self, save: &str) -> Result<SavedGame, LoadError> {
        SavedGame::decode(save, self.host())
    }

    /// The latest save, from the mirror if need be. A shelved game stays shelved.
    pub async fn fetch(&self, id: &str) -> Result<Option<String>, Fault> {
        match self.read(id) {
            Some(save) => Ok(Some(save)),
            None => self.host().mirror_read(&name(id)).await,
        }
    }

    pub fn is_shelved(&self, id: &str) -> bool {
        let slots = self.0.slots.borrow();
        slots.get(id).is_some_and(|it| it.head.is_some() && it.size == 0 && it.ahead.is_none())
    }

    /// Whether it was begun, and nobody has put a word into it. Until its rules have come, it is not
    /// known to be.
    pub fn is_blank(&self, head: &Head) -> bool {
        let is_blank = |game: Result<SavedGame, _>| game.is_ok_and(|game| game.is_blank());
        head.summary.is_empty() && self.game(head.id.as_str()).is_some_and(is_blank)
    }

    /// Keeps a game to hand, until there has been an [`Self::unwatch`] for each of these.
    pub fn watch(&self, id: &str) {
        self.slot(id, |slot| slot.watchers += 1);
    }

    pub fn unwatch(&self, id: &str) {
        self.slot(id, |slot| slot.watchers = slot.watchers.saturating_sub(1));
    }

    /// Only for a new game, or from inside [`Self::change`].
    pub fn write(&self, id: &str, save: &str) {
        let size = self.slot(id, |slot| slot.size);
        if self.store(id, save) {
            self.mirror_once_painted(id);
            if save.len() < size {
                self.retry();
            }
        } else {
            self.mirror_soon(id);
        }
        self.tidy();
    }

    /// Leaves a tombstone. Only from inside [`Self::change`].
    pub fn erase(&self, id: &GameId) {
        let head = self.head(id.as_str()).and_then(Result::ok);
        let mut head = head.unwrap_or_else(|| Head::new(id.clone(), self.host().any_kind(), 0));
        head.revision = head.revision.saturating_add(TOMBSTONE_LEAD);
        self.write(id.as_str(), &head.tombstone());
    }

    pub fn at_risk(&self) -> Vec<AtRisk> {
        let risk = |(id, slot): (&String, &Slot)| {
            Some(AtRisk { fault: slot.fault?, id: id.clone(), is_mirrored: slot.is_mirrored })
        };
        self.0.slots.borrow().iter().filter_map(risk).collect()
    }

    /// Offers the store what it has refused, since there may now be room.
    pub fn retry(&self) {
        for AtRisk { id, .. } in self.at_risk() {
            let this = self.clone();
            self.change(&id.clone(), move || {
                if let Some(save) = this.ahead(&id) {
                    this.store(&id, &save);
                    this.mirror_soon(&id);
                }
            });
        }
    }

    /// Every save that is to hand, and whether there may be others. It is for when the app has
    /// stopped, perhaps in the middle of a change.
    pub fn rescue(&self) -> (Vec<String>, bool) {
        let names = self.host().names();
        let stored = names.iter().filter_map(|name| name.strip_prefix(GAME));
        let mut saves: BTreeMap<_, _> = stored.map(|id| (id.to_owned(), self.stored(id))).collect();
        for (id, slot) in self.0.slots.try_borrow().iter().flat_map(|slots| slots.iter()) {
            if slot.head.is_some() {
                let save = saves.entry(id.clone()).or_default();
                *save = slot.ahead.clone().or(save.take());
            }
        }
        let lacks_some =
            self.mirror_scan() == MirrorScan::Waiting || saves.values().any(Option::is_none);
        (saves.into_values().flatten().collect(), lacks_some)
    }

    /// Says whether the store took it. If not, this tab keeps it.
    pub(super) fn store(&self, id: &str, save: &str) -> bool {
        self.host().ask_to_persist();
        let fault = self.host().write(&name(id), save).err();
        self.slot(id, |slot| {
            slot.head = Some(head_of(id, save));
            slot.fault = fault;
            slot.ahead = fault.map(|_| save.into());
            if fault.is_none() {
                slot.size = save.len();
            }
        });
        self.note_whereabouts(id);
        self.host().changed(&name(id));
        fault.is_none()
    }

    pub(super) fn stored(&self, id: &str) -> Option<String> {
        self.host().read(&name(id))
    }

    pub(super) fn ahead(&self, id: &str) -> Option<String> {
        self.0.slots.borrow().get(id)?.ahead.clone()
    }

    pub(super) fn slot<T>(&self, id: &str, visit: impl FnOnce(&mut Slot) -> T) -> T {
        visit(self.0.slots.borrow_mut().entry(id.into()).or_default())
    }

    pub(super) fn host(&self) -> &dyn Host {
        &*self.0.host
    }

    pub(super) fn in_background(&self, id: &str, task: impl AsyncFnOnce(&Self, &str) + 'static) {
        let this = self.clone();
        let id = id.to_owned();
        self.host().spawn(Box::pin(async move { task(&this, &id).await }));
    }
}

pub(super) fn name(id: &str) -> String {
    format!("{GAME}{id}")
}

pub(super) fn head_of(id: &str, save: &str) -> Result<Head, LoadError> {
    Head::read(save).and_then(|head| filed_as(id, &head).map(|()| head))
}

/// A save under the wrong name would be written back over another game.
fn filed_as(id: &str, head: &Head) -> Result<(), LoadError> {
    let misfiled = || LoadError::Garbled(words::save_misfiled().into());
    (head.id.as_str() == id).then_some(()).ok_or_else(misfiled)
}
