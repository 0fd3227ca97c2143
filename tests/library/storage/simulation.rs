//! Two tabs play, import and erase, while the store and the mirror go wrong in every way.

use std::{cell::RefCell, collections::BTreeSet, rc::Rc};

use decks::OwnDecks;
use engine::{SavedGame, Session, Status};
use futures::FutureExt;
use line::ShowIntent;
use proptest::{
    collection::vec,
    prelude::*,
    sample::Index,
    strategy::ValueTree,
    test_runner::{Config, TestRunner},
};
use storage::Games;

use super::{
    browser::Browser,
    ledger::{Fact, Ledger, Mishap, Standing},
    named_show,
};
use crate::support::*;

#[derive(Clone, Copy, Debug)]
enum Event {
    Tap(usize, Tap),
    Run(usize),
    Freeze(usize),
    Commit,
    Tick(usize),
    Rest,
    Reload(usize),
    /// With how many of the store's last writes are lost.
    Kill(usize),
    Tear(Index),
    ClearStore,
    ClearMirror,
    /// With how many bytes are left.
    FillStore(Option<usize>),
    FillMirror(bool),
    StallMirror(bool),
    HoldRules(bool),
}

#[derive(Clone, Copy, Debug)]
enum Tap {
    Begin,
    Import,
    Play(Index),
    Erase(Index),
    Type(usize),
    Discard(usize),
    KeepCard,
    RemoveCard(Index),
    RewriteDeck,
}

fn events() -> impl Strategy<Value = Vec<Event>> {
    let tap = prop_oneof![
        4 => Just(Tap::Begin),
        3 => Just(Tap::Import),
        16 => any::<Index>().prop_map(Tap::Play),
        1 => any::<Index>().prop_map(Tap::Erase),
        3 => (0..2_usize).prop_map(Tap::Type),
        1 => (0..2_usize).prop_map(Tap::Discard),
        1 => Just(Tap::KeepCard),
        1 => any::<Index>().prop_map(Tap::RemoveCard),
        1 => Just(Tap::RewriteDeck),
    ];
    let work = prop_oneof![
        30 => (0..2_usize, tap).prop_map(|(tab, tap)| Event::Tap(tab, tap)),
        20 => (0..2_usize).prop_map(Event::Run),
        20 => Just(Event::Commit),
        12 => Just(Event::Tick(1)),
        4 => Just(Event::Tick(35)),
        4 => Just(Event::Rest),
    ];
    let fault = prop_oneof![
        2 => (0..2_usize).prop_map(Event::Freeze),
        4 => (0..2_usize).prop_map(Event::Reload),
        4 => (0..12_usize).prop_map(Event::Kill),
        2 => any::<Index>().prop_map(Event::Tear),
        1 => Just(Event::ClearStore),
        1 => Just(Event::ClearMirror),
        4 => prop::option::of(0..600_usize).prop_map(Event::FillStore),
        2 => prop::bool::weighted(0.3).prop_map(Event::FillMirror),
        4 => prop::bool::weighted(0.4).prop_map(Event::StallMirror),
    ];
    vec(prop_oneof![7 => work, 1 => fault], 0..260)
}

struct Run {
    browser: Browser,
    ledger: Rc<RefCell<Ledger>>,
    count: usize,
    /// Since the tabs opened, so that the mirror is not to be counted on until they do again.
    mirror_has_failed: bool,
}

impl Run {
    fn through(events: &[Event]) -> Self {
        let mut run = Self {
            browser: Browser::new(),
            ledger: Rc::default(),
            count: 0,
            mirror_has_failed: false,
        };
        events.iter().for_each(|event| run.take(*event));
        run
    }

    fn take(&mut self, event: Event) {
        let browser = &mut self.browser;
        match event {
            Event::Tap(tab, tap) => self.tap(tab, tap),
            Event::Run(tab) => browser.run(tab),
            Event::Freeze(tab) => browser.tabs[tab].is_frozen = true,
            Event::HoldRules(are_held) => browser.hold_rules(are_held),
            Event::Commit => drop(browser.commit()),
            Event::Tick(ticks) => (0..ticks).for_each(|_| browser.tick()),
            Event::Rest => {
                browser.rest();
                if !self.mirror_has_failed
                    && !browser.device().mirror_is_stalled
                    && (0..2).all(|tab| browser.has_rules(tab))
                {
                    self.ledger.borrow_mut().all_are_safe();
                }
            }
            Event::Reload(tab) => {
                browser.reload(tab);
                self.suffer(Mishap::TabClosed(tab));
            }
            Event::Kill(writes_lost) => {
                browser.kill(writes_lost);
                self.mirror_has_failed = browser.device().mirror_is_full;
                self.suffer(Mishap::StoreLost);
            }
            Event::Tear(pick) => {
                let texts = Vec::from_iter(browser.device().store.clone());
                if !texts.is_empty() {
                    let (name, text) = pick.get(&texts);
                    browser.device().tamper(name, Some(text[..text.len() * 3 / 4].into()));
                    self.take(Event::Kill(0));
                }
            }
            Event::ClearStore => {
                let names = Vec::from_iter(browser.device().store.keys().cloned());
                names.iter().for_each(|name| browser.device().tamper(name, None));
                self.suffer(Mishap::StoreLost);
            }
            Event::ClearMirror => {
                browser.device().clear_mirror();
                self.take(Event::Kill(0));
                self.suffer(Mishap::MirrorLost);
            }
            Event::FillStore(left) => {
                let used = browser.device().stored_size();
                browser.device().room = left.map(|left| used + left);
            }
            Event::FillMirror(is_full) => {
                browser.device().mirror_is_full = is_full;
                self.mirror_has_failed |= is_full;
            }
            Event::StallMirror(is_stalled) => browser.device().mirror_is_stalled = is_stalled,
        }
    }

    fn suffer(&self, mishap: Mishap) {
        self.ledger.borrow_mut().suffer(mishap, &self.browser.device());
    }

    /// Each does as the app's screens do.
    fn tap(&mut self, tab: usize, tap: Tap) {
        self.count += 1;
        self.browser.tabs[tab].is_frozen = false;
        let (storage, ledger) = (self.browser.tabs[tab].storage.clone(), self.ledger.clone());
        let (games, words, new_id) =
            (storage.games.clone(), format!("W{}w", self.count), format!("g{}", self.count));
        let standing = move |games: &Games, id: &str| {
            if games.at_risk().iter().any(|game| game.id == id) {
                Standing::InTab(tab)
            } else {
                Standing::Stored
            }
        };
        let kept = games
            .heads()
            .into_iter()
            .filter(|(_, head)| head.as_ref().is_ok_and(|it| it.status == Status::Kept));
        let kept: Vec<String> = kept.map(|(id, _)| id).collect();
        match tap {
            Tap::Begin | Tap::Import if !self.browser.has_rules(tab) => {}
            Tap::Begin => {
                games.write(&new_id, &named_show(&new_id, &words).encode());
                ledger
                    .borrow_mut()
                    .enter(Fact::Line { game: new_id.clone(), words }, standing(&games, &new_id));
            }
            Tap::Import => self.browser.spawn(tab, async move {
                if games.admit(named_show(&new_id, &words).saved()).await.is_ok() {
                    ledger.borrow_mut().enter(Fact::Line { game: new_id, words }, Standing::Stored);
                }
            }),
            Tap::Play(_) | Tap::Erase(_) if kept.is_empty() => {}
            Tap::Play(pick) | Tap::Erase(pick) => {
                // Half of the moves go to one game, so that the tabs contend for it.
                let spread = if matches!(tap, Tap::Play(_)) { 2 } else { 1 };
                let now = self.count as u64;
                let id = kept.get(pick.index(spread * kept.len())).unwrap_or(&kept[0]).clone();
                storage.games.change(&id.clone(), move || {
                    let Some(Ok(game)) = games.game(&id) else { return };
                    let fact = if matches!(tap, Tap::Erase(_)) {
                        games.erase(&game.head.id);
                        Fact::Erased { game: id.clone(), lines: quotes(&game) }
                    } else {
                        let mut game = Session::new(game)
                            .with(ShowIntent::Quote(words.as_str().into()))
                            .saved();
                        game.head.updated = now;
                        games.write(&id, &game.encode());
                        Fact::Line { game: id.clone(), words }
                    };
                    ledger.borrow_mut().enter(fact, standing(&games, &id));
                });
            }
            Tap::Type(field) | Tap::Discard(field) => {
                let (name, value) =
                    (format!("draft:g:{field}"), matches!(tap, Tap::Type(_)).then_some(words));
                drop(storage.values.set(&name, &value));
                self.enter_slip(tab, name, value);
            }
            Tap::KeepCard => {
                storage.values.cards().keep(&words).now_or_never();
                self.enter_slip(tab, words.clone(), Some(words));
            }
            Tap::RewriteDeck => {
                let decks = OwnDecks::read(&format!("[prop]\n{words}")).unwrap();
                drop(storage.values.decks().set(&decks));
                self.enter_slip(tab, "deck:ANY/prop".into(), Some(decks.text()));
            }
            Tap::RemoveCard(pick) => {
                let codes = storage.values.cards().codes();
                if !codes.is_empty() {
                    storage.values.cards().remove(pick.get(&codes));
                    self.enter_slip(tab, pick.get(&codes).clone(), None);
                }
            }
        }
    }

    fn enter_slip(&self, tab: usize, name: String, value: Option<String>) {
        let standing = if self.browser.device().room.is_some() {
            Standing::InTab(tab)
        } else {
            Standing::Stored
        };
        self.ledger.borrow_mut().enter(Fact::Slip { name, value }, standing);
    }

    /// Everything is mended, and the app is opened afresh. Gives every game that it then lists.
    fn next_morning(&mut self) -> Vec<SavedGame> {
        use Event::*;
        for event in [
            HoldRules(false),
            StallMirror(false),
            FillMirror(false),
            FillStore(None),
            Rest,
            Reload(0),
            Reload(1),
            Rest,
        ] {
            self.take(event);
        }
        let fetch_all = self.browser.finish(async |storage| {
            let mut games = Vec::new();
            for (id, _) in storage.games.heads() {
                games.extend(decode(&storage.games.fetch(&id).await.unwrap().unwrap()));
            }
            games
        });
        fetch_all.unwrap()
    }
}

proptest! {
    #![proptest_config(Config { max_shrink_iters: 3_000, ..seeded(1_000) })]

    #[test]
    fn nothing_saved_is_lost_or_doubled_and_nothing_erased_is_back(events in events()) {
        audit(&events)?;
    }
}

proptest! {
    #![proptest_config(Config { max_shrink_iters: 3_000, ..seeded(400) })]

    #[test]
    fn nor_is_anything_when_tabs_open_without_a_games_code(
        mut events in events(),
        spells in vec((any::<Index>(), 0..40_usize, 0..6_usize), 1..4),
    ) {
        for (start, length, writes_lost) in spells {
            let start = start.index(events.len() + 1);
            events.insert(events.len().min(start + length), Event::HoldRules(false));
            events.splice(start..start, [Event::HoldRules(true), Event::Kill(writes_lost)]);
        }
        audit(&events)?;
    }
}

fn audit(events: &[Event]) -> Result<(), TestCaseError> {
    let mut run = Run::through(events);
    let games = run.next_morning();
    let backup = run.browser.finish(async |storage| storage.back_up(|_, _| {}).await).unwrap();
    let (ledger, storage) = (run.ledger.borrow(), &run.browser.tabs[0].storage);

    let lines: Vec<_> = games.iter().map(quotes).collect();
    for owed in ledger.lines() {
        prop_assert!(lines.iter().flatten().any(|line| line == owed), "{} is lost", owed);
    }
    for own in &lines {
        prop_assert_eq!(BTreeSet::from_iter(own).len(), own.len(), "a move is doubled");
        prop_assert_eq!(lines.iter().filter(|other| *other == own).count(), 1, "a game is doubled");
    }
    for id in ledger.erased() {
        prop_assert!(games.iter().all(|game| game.head.id.as_str() != id), "{} is back", id);
    }
    for (name, allowed) in ledger.values() {
        let card = storage.values.cards().codes().into_iter().find(|code| code == name);
        let value = card.or_else(|| storage.values.get(name));
        prop_assert!(allowed.contains(&value), "{} is {:?}, not one of {:?}", name, value, allowed);
    }

    let backed_up =
        backup.files().into_iter().flat_map(|file| find_games(&file).unwrap_or_default());
    prop_assert!(!backup.is_partial);
    prop_assert_eq!(Vec::from_iter(backed_up.flatten().map(|game| quotes(&game))), lines);
    Ok(())
}

/// The property is worth only as much as the trouble that it sees.
#[test]
fn the_runs_shelve_diverge_and_erase_and_still_owe_most_of_what_they_wrote() {
    let mut runner = TestRunner::new(seeded(1));
    let [mut shelved, mut copies, mut erased, mut owed, mut written] = [0; 5];
    for _ in 0..100 {
        let mut run = Run::through(&events().new_tree(&mut runner).unwrap().current());
        for game in run.next_morning() {
            shelved +=
                usize::from(run.browser.tabs[0].storage.games.is_shelved(game.head.id.as_str()));
            copies += usize::from(game.head.id.as_str().contains('-'));
        }
        let ledger = run.ledger.borrow();
        erased += ledger.erased().count();
        owed += ledger.lines().len();
        written += ledger.0.iter().filter(|(fact, _)| matches!(fact, Fact::Line { .. })).count();
    }
    assert!(
        [shelved, copies, erased].iter().all(|count| *count >= 10),
        "{shelved} {copies} {erased}"
    );
    assert!(owed * 2 > written, "{owed} of {written}");
}
