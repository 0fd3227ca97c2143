//! Half-typed text. It is never a move, but it outlives its field, and a reload.

use std::collections::{BTreeMap, BTreeSet};

use engine::{Draft, DraftName, Key};
use leptos::prelude::*;
use reading::without_emails;

use crate::browser::storage;

#[derive(Clone, Copy)]
pub struct Drafts {
    /// Every draft that this tab has used, by its key in the store. This is read before the store,
    /// so that another tab's typing never replaces this one's.
    used: RwSignal<BTreeMap<String, Option<Draft>>>,
    /// The keys of those that have been sent, and have had no answer.
    awaited: StoredValue<BTreeSet<String>>,
}

impl Drafts {
    /// A draft with this in its name lives in this tab alone.
    pub const UNSTORED: &str = "~";

    pub fn provide() {
        provide_context(Self { used: RwSignal::default(), awaited: StoredValue::default() });
    }

    pub fn expect() -> Self {
        expect_context()
    }

    /// `scope` is a game's id, or nothing for what belongs to the device.
    pub fn key(scope: &str, name: &str) -> String {
        format!("draft:{scope}:{name}")
    }

    pub fn get(self, key: &str) -> Option<Draft> {
        if !self.used.read_untracked().contains_key(key) {
            self.used.write_untracked().insert(key.into(), stored(key));
        }
        self.used.read().get(key).cloned().flatten()
    }

    /// As any tab last left it.
    pub fn latest(self, key: &str) -> Option<Draft> {
        let own = self.get(key);
        if key.contains(Self::UNSTORED) { own } else { stored(key) }
    }

    pub fn set(self, key: &str, draft: Option<Draft>) {
        let values = storage::values();
        match &draft {
            _ if key.contains(Self::UNSTORED) => {}
            Some(draft) if key.rsplit([':', '-']).next() == Some(DraftName::NAMES) => {
                drop(values.set(key, &Draft { from: None, text: without_emails(&draft.text) }));
            }
            Some(draft) => drop(values.set(key, draft)),
            None if stored(key).is_some() => drop(values.remove(key)),
            None => {}
        }
        self.used.write().insert(key.into(), draft);
    }

    /// The mirror may have given back a draft that this tab had found none of.
    pub(crate) fn look_again(self, key: &str) {
        let had_none = |drafts: &mut BTreeMap<_, _>| {
            drafts.get(key) == Some(&None) && drafts.remove(key).is_some()
        };
        self.used.maybe_update(had_none);
    }

    /// Takes up whatever another tab has stored since.
    pub fn reload(self, key: &str) {
        self.used.write().remove(key);
    }

    /// Whether this tab has written it, or read it. What another has stored since does not count.
    pub(super) fn is_own(self, key: &str) -> bool {
        self.used.read_untracked().get(key).is_some_and(Option::is_some)
    }

    /// Whether no tab has a draft under this key.
    pub(super) fn is_vacant(self, key: &str) -> bool {
        !self.is_own(key) && stored(key).is_none()
    }

    pub(super) fn set_awaited(self, key: &str, is_awaited: bool) {
        let mut awaited = self.awaited.write_value();
        if is_awaited {
            awaited.insert(key.into())
        } else {
            awaited.remove(key)
        };
    }

    pub(super) fn is_awaited(self, key: &str) -> bool {
        self.awaited.read_value().contains(key)
    }

    pub(super) fn forget(self, key: &str) {
        self.used.write_untracked().remove(key);
    }

    /// Drops those of a scope's drafts that `keeps` does not want, whether stored or not, and gives
    /// them back.
    pub fn retain(self, scope: &str, keeps: impl Fn(&str, &Draft) -> bool) -> Vec<Draft> {
        let start = Self::key(scope, "");
        let if_unwanted = |(key, draft): (&String, &Option<Draft>)| {
            let name = key.strip_prefix(&start)?;
            let draft = draft.as_ref()?;
            (!keeps(name, draft)).then(|| (key.clone(), draft.clone()))
        };
        let unwanted: Vec<_> = self.used.read_untracked().iter().filter_map(if_unwanted).collect();
        unwanted.iter().for_each(|(key, _)| self.set(key, None));
        unwanted.into_iter().map(|(_, draft)| draft).collect()
    }

    /// Whether stored or not.
    pub(crate) fn move_all(self, from: &str, to: &str) {
        self.load(from);
        let start = Self::key(from, "");
        for (key, draft) in self.used.get_untracked() {
            if let Some(name) = key.strip_prefix(&start).filter(|_| draft.is_some()) {
                self.set(&Self::key(to, name), draft);
                self.set(&key, None);
            }
        }
    }

    /// Drops the drafts of things that have gone, and gives their words.
    pub(crate) fn drop_orphans(self, scope: &str, is_there: impl Fn(Key) -> bool) -> Vec<String> {
        let dropped = self.retain(scope, |name, _| {
            DraftName::parse(name).of.is_none_or(&is_there)
                || self.is_awaited(&Self::key(scope, name))
        });
        dropped.into_iter().map(|draft| draft.text).collect()
    }

    /// Reads all of a scope's stored drafts, for the methods that go through those in memory.
    pub fn load(self, scope: &str) -> Vec<(String, Draft)> {
        let start = Self::key(scope, "");
        let draft =
            |key: String| Some((key.strip_prefix(&start)?.into(), untrack(|| self.get(&key))?));
        storage::values().names(&start).into_iter().filter_map(draft).collect()
    }
}

/// The first release stored a draft as its bare text.
fn stored(key: &str) -> Option<Draft> {
    let values = storage::values();
    values.get(key).or_else(|| Some(Draft { from: None, text: values.get(key)? }))
}
