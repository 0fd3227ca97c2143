//! A browser with two tabs, in which nothing happens until a test lets it.

use std::{
    cell::{RefCell, RefMut},
    collections::{BTreeMap, BTreeSet, VecDeque},
    rc::Rc,
};

use engine::{GameKind, LoadError, Rulebook, Rulebooks};
use futures::{
    FutureExt,
    channel::{oneshot, oneshot::Sender},
    executor::{LocalPool, LocalSpawner},
    task::LocalSpawnExt,
};
use storage::{Fault, Host, Later, Lock, News, Storage, StoredValues};

use crate::support::*;

pub type Texts = BTreeMap<String, String>;
type Request = Box<dyn FnOnce(&mut Device)>;

const MILLIS_IN_A_TICK: u64 = 100;
const MILLIS_TO_STEAL: u64 = 2_000;

/// What the tabs share.
#[derive(Default)]
pub struct Device {
    pub store: Texts,
    /// How many bytes the store holds, if it can fill.
    pub room: Option<usize>,
    /// The store as it was before each write that has not reached the disk.
    unflushed: Vec<(String, Option<String>)>,
    pub mirror: Texts,
    labels: Texts,
    pub refuses_to_persist: bool,
    pub was_asked_to_persist: bool,
    pub mirror_is_full: bool,
    pub mirror_is_stalled: bool,
    /// A tab that is opened now has no game's code, and cannot fetch it.
    pub rules_are_held: bool,
    requests: VecDeque<Request>,
    /// How many texts have been read from the mirror, and written to the store.
    pub mirror_reads: usize,
    pub store_writes: usize,
    now: u64,
    timers: Vec<(u64, Sender<()>)>,
    /// The tab that has each lock, and those that have asked for one, with when.
    locks: BTreeMap<String, usize>,
    askers: Vec<(usize, String, u64, Sender<()>)>,
    processes: [Process; 2],
}

#[derive(Default)]
struct Process {
    /// Its own copy of the store, which hears of another's writes late.
    cache: Texts,
    stale: BTreeSet<String>,
    news: VecDeque<(News, String)>,
    writes: BTreeSet<String>,
    has_rules: bool,
}

pub struct Browser {
    device: Rc<RefCell<Device>>,
    pub tabs: Vec<Tab>,
}

pub struct Tab {
    pub storage: Storage,
    pub is_frozen: bool,
    tasks: LocalPool,
}

impl Browser {
    pub fn new() -> Self {
        let mut browser = Self { device: Rc::default(), tabs: Vec::new() };
        browser.tabs = Vec::from([0, 1].map(|tab| browser.launch(tab)));
        browser
    }

    pub fn device(&self) -> RefMut<'_, Device> {
        self.device.borrow_mut()
    }

    /// Closes a tab, and opens it again. What it had asked of the mirror is still done.
    pub fn reload(&mut self, tab: usize) {
        self.tabs[tab] = self.launch(tab);
    }

    /// Once they are let go, they reach every tab.
    pub fn hold_rules(&mut self, are_held: bool) {
        self.device().rules_are_held = are_held;
        for tab in (0..2).filter(|_| !are_held) {
            let had_them = std::mem::replace(&mut self.device().processes[tab].has_rules, true);
            if !had_them {
                self.tabs[tab].storage.games.rules_arrived();
            }
        }
    }

    pub fn has_rules(&self, tab: usize) -> bool {
        self.device().processes[tab].has_rules
    }

    /// The store loses its last few writes, and the mirror whatever it had not committed.
    pub fn kill(&mut self, writes_lost: usize) {
        let mut device = self.device();
        for (name, text) in
            std::mem::take(&mut device.unflushed).into_iter().rev().take(writes_lost)
        {
            put(&mut device.store, &name, text);
        }
        device.requests.clear();
        drop(device);
        (0..2).for_each(|tab| self.reload(tab));
    }

    pub fn spawn(&self, tab: usize, task: impl Future<Output = ()> + 'static) {
        self.tabs[tab].tasks.spawner().spawn_local(task).unwrap();
    }

    /// What a task comes to, once all is quiet. `None` if it is still waiting.
    pub fn finish<T: 'static>(
        &mut self,
        task: impl AsyncFnOnce(Storage) -> T + 'static,
    ) -> Option<T> {
        let ((done, mut outcome), storage) = (oneshot::channel(), self.tabs[0].storage.clone());
        self.spawn(0, async move { drop(done.send(task(storage).await)) });
        self.rest();
        outcome.try_recv().unwrap()
    }

    /// A tab hears what it has been told, and runs until it has to wait.
    pub fn run(&mut self, tab: usize) {
        let storage = self.tabs[tab].storage.clone();
        self.tabs[tab].is_frozen = false;
        while let Some((news, id)) = { self.device().processes[tab].news.pop_front() } {
            storage.hear(news, &id);
        }
        self.tabs[tab].tasks.run_until_stalled();
    }

    /// The mirror meets its oldest request.
    pub fn commit(&mut self) -> bool {
        let mut device = self.device();
        let request = if device.mirror_is_stalled { None } else { device.requests.pop_front() };
        request.map(|request| request(&mut device)).is_some()
    }

    /// Time passes: the tabs hear of each other's writes, locks change hands, and timers fire.
    pub fn tick(&mut self) {
        for tab in 0..2 {
            let stale = self.device().refresh(tab);
            stale.iter().for_each(|name| self.tabs[tab].storage.notice(name));
        }
        self.device().pass_time();
        for tab in 0..2 {
            if !self.tabs[tab].is_frozen {
                self.run(tab);
            }
        }
    }

    /// Runs until nothing more will happen, unless the mirror is stalled.
    pub fn rest(&mut self) {
        self.tabs.iter_mut().for_each(|tab| tab.is_frozen = false);
        for _ in 0..1_000 {
            while self.commit() {}
            self.tick();
            if self.device().is_quiet() {
                return self.device().unflushed.clear();
            }
        }
        assert!(self.device().mirror_is_stalled, "the tabs never fall quiet");
    }

    fn launch(&self, tab: usize) -> Tab {
        let mut device = self.device();
        device.processes[tab] = Process {
            cache: device.store.clone(),
            has_rules: !device.rules_are_held,
            ..Process::default()
        };
        device.locks.retain(|_, holder| *holder != tab);
        device.askers.retain(|(asker, ..)| *asker != tab);
        drop(device);
        let tasks = LocalPool::new();
        let host = TabHost { tab, device: self.device.clone(), tasks: tasks.spawner() };
        let storage = Storage::open(StoredValues::open(Rc::new(host)));
        let surveyor = storage.clone();
        tasks.spawner().spawn_local(async move { surveyor.mirror_scan().await }).unwrap();
        Tab { storage, is_frozen: false, tasks }
    }
}

impl Device {
    /// Changes the store from outside, as a failing disk or a browser's settings would.
    pub fn tamper(&mut self, name: &str, text: Option<String>) {
        put(&mut self.store, name, text);
        self.unflushed.clear();
        self.processes.iter_mut().for_each(|process| _ = process.stale.insert(name.into()));
    }

    pub fn clear_mirror(&mut self) {
        self.mirror.clear();
        self.labels.clear();
    }

    pub fn stored_size(&self) -> usize {
        self.store.values().map(String::len).sum()
    }

    fn is_quiet(&self) -> bool {
        let has_heard_all = |process: &Process| process.news.is_empty() && process.stale.is_empty();
        (self.requests.is_empty() || self.mirror_is_stalled)
            && self.timers.is_empty()
            && self.askers.is_empty()
            && self.processes.iter().all(has_heard_all)
    }

    fn write(&mut self, tab: usize, name: &str, text: Option<String>) {
        self.unflushed.push((name.into(), put(&mut self.store, name, text.clone())));
        put(&mut self.processes[tab].cache, name, text);
        self.processes[1 - tab].stale.insert(name.into());
    }

    fn refresh(&mut self, tab: usize) -> BTreeSet<String> {
        let stale = std::mem::take(&mut self.processes[tab].stale);
        for name in &stale {
            put(&mut self.processes[tab].cache, name, self.store.get(name).cloned());
        }
        stale
    }

    fn pass_time(&mut self) {
        self.now += MILLIS_IN_A_TICK;
        let now = self.now;
        self.timers.extract_if(.., |(at, _)| *at <= now).for_each(|(_, timer)| _ = timer.send(()));
        for (tab, id, since, granted) in std::mem::take(&mut self.askers) {
            if self.locks.contains_key(&id) && now - since < MILLIS_TO_STEAL {
                self.processes[1 - tab].news.push_back((News::Wanted, id.clone()));
                self.askers.push((tab, id, since, granted));
            } else {
                self.processes[1 - tab].writes.remove(&id);
                self.processes[tab].writes.insert(id.clone());
                self.locks.insert(id, tab);
                _ = granted.send(());
            }
        }
    }
}

fn put(texts: &mut Texts, name: &str, text: Option<String>) -> Option<String> {
    match text {
        Some(text) => texts.insert(name.into(), text),
        None => texts.remove(name),
    }
}

struct TabHost {
    tab: usize,
    device: Rc<RefCell<Device>>,
    tasks: LocalSpawner,
}

impl TabHost {
    fn request<T: 'static>(
        &self,
        meet: impl FnOnce(&mut Device) -> Result<T, Fault> + 'static,
    ) -> Later<Result<T, Fault>> {
        let (done, outcome) = oneshot::channel();
        self.device
            .borrow_mut()
            .requests
            .push_back(Box::new(|device| drop(done.send(meet(device)))));
        outcome.map(|outcome| outcome.unwrap_or(Err(Fault::Blocked))).boxed_local()
    }
}

impl Rulebooks for TabHost {
    fn rulebook(&self, kind: &GameKind) -> Result<Rulebook, LoadError> {
        let rulebook = RULES.rulebook(kind)?;
        let has_rules = self.device.borrow().processes[self.tab].has_rules;
        if has_rules { Ok(rulebook) } else { Err(LoadError::NotArrived(kind.clone())) }
    }
}

impl Host for TabHost {
    fn fetch_rules(&self, _: &GameKind) -> Later<()> {
        self.sleep(100)
    }

    fn any_kind(&self) -> GameKind {
        RULES[0].kind()
    }

    fn names(&self) -> Vec<String> {
        self.device.borrow().processes[self.tab].cache.keys().cloned().collect()
    }

    fn read(&self, name: &str) -> Option<String> {
        self.device.borrow().processes[self.tab].cache.get(name).cloned()
    }

    fn write(&self, name: &str, text: &str) -> Result<(), Fault> {
        let mut device = self.device.borrow_mut();
        device.store_writes += 1;
        let growth = text.len().saturating_sub(device.store.get(name).map_or(0, String::len));
        if growth > 0 && device.room.is_some_and(|room| device.stored_size() + growth > room) {
            return Err(Fault::Full);
        }
        device.write(self.tab, name, Some(text.into()));
        Ok(())
    }

    fn remove(&self, name: &str) {
        self.device.borrow_mut().write(self.tab, name, None);
    }

    fn is_persistent(&self) -> bool {
        !self.device.borrow().refuses_to_persist
    }

    fn ask_to_persist(&self) {
        self.device.borrow_mut().was_asked_to_persist = true;
    }

    fn mirror_labels(&self) -> Later<Result<Vec<(String, String)>, Fault>> {
        self.request(|device| {
            let label = |name: &String| {
                (name.clone(), device.labels.get(name).cloned().unwrap_or_default())
            };
            Ok(device.mirror.keys().map(label).collect())
        })
    }

    fn mirror_read(&self, name: &str) -> Later<Result<Option<String>, Fault>> {
        let name = name.to_owned();
        self.request(move |device| {
            device.mirror_reads += 1;
            Ok(device.mirror.get(&name).cloned())
        })
    }

    fn mirror_write(
        &self,
        name: &str,
        label: &str,
        text: &str,
    ) -> Later<Result<Option<String>, Fault>> {
        let [name, label, text] = [name, label, text].map(str::to_owned);
        self.request(move |device| {
            if device.mirror_is_full {
                return Err(Fault::Full);
            }
            device.labels.insert(name.clone(), label);
            Ok(device.mirror.insert(name, text))
        })
    }

    fn mirror_remove(&self, name: &str) {
        let name = name.to_owned();
        drop(
            self.request(move |device| {
                Ok([device.mirror.remove(&name), device.labels.remove(&name)])
            }),
        );
    }

    fn lock(&self, id: &str) -> Later<()> {
        let ((granted, grant), mut device) = (oneshot::channel(), self.device.borrow_mut());
        let now = device.now;
        device.askers.push((self.tab, id.into(), now, granted));
        grant.map(drop).boxed_local()
    }

    fn has_lock(&self, id: &str) -> bool {
        self.device.borrow().processes[self.tab].writes.contains(id)
    }

    fn resign(&self, id: &str) -> Option<Lock> {
        let id = self.device.borrow_mut().processes[self.tab].writes.take(id)?;
        let (device, tab) = (self.device.clone(), self.tab);
        Some(Box::new(move || {
            let mut device = device.borrow_mut();
            if device.locks.get(&id) == Some(&tab) && !device.processes[tab].writes.contains(&id) {
                device.locks.remove(&id);
            }
        }))
    }

    fn tell(&self, news: News, id: &str) {
        self.device.borrow_mut().processes[1 - self.tab].news.push_back((news, id.into()));
    }

    fn changed(&self, _: &str) {}

    fn spawn(&self, task: Later<()>) {
        self.tasks.spawn_local(task).unwrap();
    }

    fn painted(&self) -> Later<()> {
        self.sleep(16)
    }

    fn sleep(&self, millis: u32) -> Later<()> {
        let ((timer, fired), mut device) = (oneshot::channel(), self.device.borrow_mut());
        let at = device.now + u64::from(millis);
        device.timers.push((at, timer));
        fired.map(drop).boxed_local()
    }

    fn now(&self) -> u64 {
        let mut device = self.device.borrow_mut();
        device.now += 1;
        device.now
    }
}
