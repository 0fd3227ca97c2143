//! Small things that are replaced whole, such as a draft, a phone's card or a playset. The last write wins.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use engine::json;
use futures::channel::oneshot;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{Cards, Decks, Host, Playsets};

/// How the name of each kind of value begins.
const KINDS: [&str; 4] = [DRAFT, "card", "playset:", "deck:"];
const DRAFT: &str = "draft:";
/// By now, no copy of a removed value is still on its way anywhere.
const MILLIS_TO_FORGET: u64 = 24 * 60 * 60 * 1_000;

#[derive(Clone)]
pub struct StoredValues {
    pub(super) host: Rc<dyn Host>,
    /// Those that the store has refused.
    unstored: Rc<RefCell<BTreeMap<String, StoredValue>>>,
    last_revision: Rc<Cell<u64>>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredValue {
    /// The time of the write, or else one more than the revision before.
    revision: u64,
    /// Null once it is removed, so that an older copy cannot bring it back.
    value: Value,
}

impl StoredValues {
    pub fn open(host: Rc<dyn Host>) -> Self {
        Self { host, unstored: Rc::default(), last_revision: Rc::default() }
    }

    pub fn cards(&self) -> Cards {
        Cards(self.clone())
    }

    pub fn playsets(&self) -> Playsets {
        Playsets(self.clone())
    }

    pub fn decks(&self) -> Decks {
        Decks(self.clone())
    }

    pub(super) fn owns(name: &str) -> bool {
        KINDS.iter().any(|kind| name.starts_with(kind))
    }

    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        T::deserialize(self.latest(name)?.value).ok()
    }

    /// The name of every value that begins with `start`, the latest first.
    pub fn names(&self, start: &str) -> Vec<String> {
        let names = self.all_names().into_iter().filter(|name| name.starts_with(start));
        let mut values: Vec<_> =
            names.filter_map(|name| Some((self.latest(&name)?, name))).collect();
        values.retain(|(stored, _)| !stored.value.is_null());
        values.sort_by_cached_key(|(stored, _)| std::cmp::Reverse(stored.revision));
        values.into_iter().map(|(_, name)| name).collect()
    }

    /// The result need not be awaited. It says whether the store or the mirror took it.
    pub fn set<T: Serialize>(&self, name: &str, value: &T) -> impl Future<Output = bool> + use<T> {
        // Some browsers put the question to the user, which a keystroke is not worth.
        if !name.starts_with(DRAFT) {
            self.host.ask_to_persist();
        }
        let before = self.latest(name).unwrap_or_default().revision.max(self.last_revision.get());
        self.last_revision.set(self.host.now().max(before.saturating_add(1)));
        let value = serde_json::to_value(value).unwrap_or_default();
        let stored = StoredValue { revision: self.last_revision.get(), value };
        let is_stored = self.store(name, &stored);
        let mirroring = self.mirror(name, &stored);
        async move { is_stored || mirroring.await.unwrap_or_default() }
    }

    pub fn remove(&self, name: &str) -> impl Future<Output = bool> + use<> {
        self.set(name, &())
    }

    /// Brings the store and the mirror each up to the other.
    pub(super) async fn reconcile(&self, labels: &BTreeMap<String, String>) {
        let mut names = self.all_names();
        names.extend(labels.keys().filter(|name| Self::owns(name)).cloned());
        for name in &names {
            let mirrored: Option<u64> = labels.get(name).and_then(|label| label.parse().ok());
            if mirrored > self.revision(name)
                && let Ok(Some(text)) = self.host.mirror_read(name).await
                && let Some(stored) = StoredValue::parse(&text)
                && Some(stored.revision) > self.revision(name)
            {
                self.store(name, &stored);
                self.host.changed(name);
            }
            let Some(stored) = self.latest(name) else { continue };
            if Some(stored.revision) > mirrored {
                drop(self.mirror(name, &stored));
            } else if stored.value.is_null()
                && self.host.now().saturating_sub(stored.revision) > MILLIS_TO_FORGET
            {
                self.host.mirror_remove(name);
                self.host.remove(name);
            }
        }
    }

    fn revision(&self, name: &str) -> Option<u64> {
        Some(self.latest(name)?.revision)
    }

    fn latest(&self, name: &str) -> Option<StoredValue> {
        let stored = self.host.read(name).and_then(|text| StoredValue::parse(&text));
        let unstored = self.unstored.borrow().get(name).cloned();
        stored.into_iter().chain(unstored).max_by_key(|stored| stored.revision)
    }

    fn all_names(&self) -> BTreeSet<String> {
        // `from_iter` would bring a sort into the first piece that has a draft.
        let mut names = BTreeSet::new();
        names.extend(self.host.names().into_iter().filter(|name| Self::owns(name)));
        names.extend(self.unstored.borrow().keys().cloned());
        names
    }

    fn store(&self, name: &str, stored: &StoredValue) -> bool {
        let is_stored = self.host.write(name, &json(stored)).is_ok();
        if is_stored {
            self.unstored.borrow_mut().remove(name);
        } else {
            self.unstored.borrow_mut().insert(name.into(), stored.clone());
            // The words are not to outstay their removal, even where there is no room to say so.
            if stored.value.is_null() {
                self.host.remove(name);
            }
        }
        is_stored
    }

    fn mirror(&self, name: &str, stored: &StoredValue) -> oneshot::Receiver<bool> {
        let writing = self.host.mirror_write(name, &stored.revision.to_string(), &json(stored));
        let (done, outcome) = oneshot::channel();
        let this = self.clone();
        let name = name.to_owned();
        let revision = stored.revision;
        self.host.spawn(Box::pin(async move {
            let displaced = writing.await;
            _ = done.send(displaced.is_ok());
            // Another tab's write was later, though it got there first.
            let theirs = displaced.ok().flatten().and_then(|text| StoredValue::parse(&text));
            if let Some(theirs) = theirs.filter(|theirs| theirs.revision > revision) {
                drop(this.mirror(&name, &theirs));
            }
        }));
        outcome
    }
}

impl StoredValue {
    /// The first release stored the bare value.
    fn parse(text: &str) -> Option<Self> {
        let bare = || Some(Self { revision: 0, value: serde_json::from_str(text).ok()? });
        serde_json::from_str(text).ok().or_else(bare)
    }
}
