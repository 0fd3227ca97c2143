//! Storage, in a browser that can be made full, slow, torn, cleared or killed.

mod browser;
mod eviction;
mod ledger;
mod round_trip;
mod simulation;

use browser::Browser;
use engine::{Arrival, Contents, Head, LoadError, Session, Status};
use line::ShowIntent;
use storage::{MirrorScan, NotStored};
use table_read::import::ImportPlan;

use crate::support::*;

/// A show with one line written down.
fn named_show(name: &str, line: &str) -> Session {
    thread_local!(static SHOW: Session = show(""));
    SHOW.with(|show| show.with(ShowIntent::Quote(line.into())))
        .altered(|game| game.head.id = id(name))
}

/// A device on which this many games of 100,000 characters have been played, in order.
fn library(games: u64) -> Browser {
    let mut browser = Browser::new();
    (0..games).for_each(|number| play_large_game(&mut browser, number));
    browser
}

fn play_large_game(browser: &mut Browser, number: u64) {
    let mut game = named_show(&format!("g{number}"), "One")
        .titled(&format!("Game {number}"))
        .padded(50)
        .saved();
    game.head.updated = number;
    browser.tabs[0].storage.games.write(game.head.id.as_str(), &game.encode());
    browser.rest();
}

fn backed_up(browser: &mut Browser) -> Option<Contents> {
    let backup = browser.finish(async |storage| storage.back_up(|_, _| {}).await)?;
    Some(Contents::find(&backup.files().concat()).unwrap())
}

#[test]
fn a_crowded_store_shelves_the_least_recently_played_and_still_lists_them() {
    let mut browser = library(30);
    assert!(browser.device().stored_size() <= 2_000_000);
    browser.kill(0);
    let reads = browser.device().mirror_reads;
    browser.rest();
    assert_eq!(browser.device().mirror_reads, reads, "a launch reads labels alone");

    let games = browser.tabs[0].storage.games.clone();
    let shelved: Vec<_> = (0..30).map(|number| games.is_shelved(&format!("g{number}"))).collect();
    assert!(shelved[0] && !shelved[29] && shelved.is_sorted_by(|older, newer| older >= newer));
    assert_eq!((games.heads().len(), games.at_risk()), (30, Vec::new()));
    assert_eq!(backed_up(&mut browser).unwrap().saves.len(), 30);

    let opened = browser.finish(async |storage| {
        let games = storage.games.clone();
        storage.games.in_turn("g0", move || games.game("g0")).await
    });
    assert_eq!(quotes(&opened.flatten().flatten().unwrap().unwrap()), ["One"]);
}

#[test]
fn no_game_leaves_the_store_for_a_mirror_that_cannot_take_it() {
    let mut browser = library(19);
    browser.device().clear_mirror();
    browser.device().mirror_is_full = true;
    let large = named_show("large", "One").padded(150);
    browser.tabs[0].storage.games.write("large", &large.encode());
    browser.rest();
    assert_eq!(browser.device().store.len(), 20);
}

#[test]
fn a_move_writes_its_own_game_and_retries_no_other() {
    let mut browser = Browser::new();
    (browser.device().room, browser.device().mirror_is_full) = (Some(0), true);
    let games = browser.tabs[0].storage.games.clone();
    for name in (0..40).map(|number| format!("g{number}")) {
        games.write(&name, &named_show(&name, "One").encode());
    }
    browser.rest();
    let writes = browser.device().store_writes;
    games.write("g0", &named_show("g0", "One").then("quote Two").encode());
    browser.rest();
    assert_eq!((browser.device().store_writes - writes, games.at_risk().len()), (1, 40));
}

#[test]
fn a_backup_waits_for_a_busy_mirror_or_says_what_it_lacks() {
    let mut browser = library(22);
    browser.device().mirror_is_stalled = true;
    browser.kill(0);
    let hurried =
        browser.finish(async |storage| storage.back_up_what_is_to_hand(|_, _| {}).await).unwrap();
    assert_has(&hurried.files()[0], &["A backup that lacks"]);
    assert_eq!(browser.tabs[0].storage.games.mirror_scan(), MirrorScan::Waiting);
    assert_eq!(backed_up(&mut browser), None);
    browser.device().mirror_is_stalled = false;
    assert_eq!(backed_up(&mut browser).unwrap().saves.len(), 22);
}

#[test]
fn an_import_answers_only_once_a_kill_cannot_take_it() {
    let mut browser = Browser::new();
    browser.rest();
    browser.device().mirror_is_stalled = true;
    assert_eq!(
        browser.finish(async |storage| storage.games.admit(named_show("a", "One").saved()).await),
        None
    );
    browser.device().mirror_is_stalled = false;
    let arrival =
        browser.finish(async |storage| storage.games.admit(named_show("b", "One").saved()).await);
    assert_eq!(
        (arrival, browser.device().mirror.contains_key("game:b")),
        (Some(Ok(Arrival::New)), true)
    );

    (browser.device().room, browser.device().mirror_is_full) = (Some(0), true);
    let arrival =
        browser.finish(async |storage| storage.games.admit(named_show("c", "One").saved()).await);
    assert_eq!(arrival, Some(Err(NotStored::Full)));
}

#[test]
fn a_game_erased_while_the_mirror_was_silent_stays_erased_whatever_moves_that_had() {
    let (mut browser, game) = (Browser::new(), named_show("a", "One"));
    let mut later = game.then("quote Two; quote Three").saved();
    later.head.revision = game.head.revision + 2;
    browser.device().tamper("game:a", Some(game.encode()));
    browser.device().mirror.insert("game:a".into(), later.encode());
    browser.device().mirror_is_stalled = true;
    browser.kill(0);
    browser.finish(async |storage| {
        let games = storage.games.clone();
        storage.games.in_turn("a", move || games.erase(&id("a"))).await
    });
    browser.device().mirror_is_stalled = false;
    browser.rest();
    assert_lacks(&(browser.device().mirror["game:a"].clone()), &["One"]);
}

#[test]
fn a_mirror_that_never_answers_does_not_stop_an_import() {
    let mut browser = Browser::new();
    browser.device().mirror_is_stalled = true;
    let arrival =
        browser.finish(async |storage| storage.games.admit(named_show("a", "One").saved()).await);
    assert_eq!(arrival, Some(Ok(Arrival::New)));
    assert_has(&browser.device().store["game:a"], &["One"]);
}

#[test]
fn what_the_first_release_stored_is_all_there() {
    let mut browser = Browser::new();
    let codes: Vec<_> = CARDS.lines().map(str::to_owned).collect();
    for (name, text) in [
        ("game:5f1c0a7e9b3d2c41", LINE.to_owned()),
        ("cards", serde_json::to_string(&codes.join("\n")).unwrap()),
        ("draft:phone:name:0", "\"Juno\"".into()),
    ] {
        browser.device().tamper(name, Some(text));
    }
    // It kept no labels in its mirror, which alone had a game that the store had refused.
    let refused = load(THREE_ACTS);
    browser.device().mirror.insert(format!("game:{}", refused.head.id), refused.encode());
    browser.device().mirror.insert("game:7e92c5a1380fd6b4".into(), TOMBSTONE.into());
    for _ in 0..2 {
        browser.kill(0);
        let backup = backed_up(&mut browser).unwrap();
        let storage = &browser.tabs[0].storage;
        assert_eq!((backup.saves.len(), &backup.cards), (2, &codes));
        assert_eq!(storage.values.get("draft:phone:name:0"), Some("Juno".to_owned()));
        let erased = storage.games.head("7e92c5a1380fd6b4").unwrap();
        assert!(matches!(erased, Ok(Head { status: Status::Erased, .. })));

        let names = Vec::from_iter(browser.device().store.keys().cloned());
        names.iter().for_each(|name| browser.device().tamper(name, None));
    }
}

#[test]
fn a_game_whose_code_has_not_arrived_is_neither_damaged_nor_replaced() {
    let mut browser = Browser::new();
    let game = named_show("a", "One");
    let later = game.then("quote Two").encode();
    browser.device().tamper("game:a", Some(game.encode()));
    browser.device().mirror.insert("game:a".into(), later.clone());
    browser.hold_rules(true);
    browser.kill(0);
    browser.finish(async |storage| storage.games.commit_to_mirror("a").await);

    let games = browser.tabs[0].storage.games.clone();
    assert!(matches!(&games.listed()[..], [(_, Ok(_))]), "{:?}", games.listed());
    assert_eq!(browser.device().mirror["game:a"], later);
    assert!(backed_up(&mut browser).unwrap().saves.contains(&Ok(later)));

    browser.hold_rules(false);
    browser.rest();
    assert_eq!(
        (games.heads().len(), quotes(&games.game("a").unwrap().unwrap())),
        (1, vec!["One".into(), "Two".into()])
    );
}

#[test]
fn a_newer_save_in_the_mirror_is_not_replaced_for_want_of_the_older_ones_code() {
    let mut browser = Browser::new();
    let save = named_show("a", "One").encode();
    let newer = save.replace("\"version\":1", "\"version\":2");
    browser.device().tamper("game:a", Some(save));
    browser.device().mirror.insert("game:a".into(), newer.clone());
    browser.hold_rules(true);
    browser.kill(0);
    browser.finish(async |storage| storage.games.commit_to_mirror("a").await);
    assert_eq!(Vec::from_iter(browser.device().mirror.values()), [&newer]);
}

#[test]
fn without_its_code_a_game_with_only_a_title_is_owed_a_backup_and_is_not_left_out_of_an_import() {
    let mut browser = Browser::new();
    let titled = play("game line").titled("Saturday");
    browser.device().tamper(&format!("game:{}", titled.head.id), Some(titled.encode()));
    browser.hold_rules(true);
    browser.kill(0);
    assert!(browser.tabs[0].storage.backup_mark().is_some());

    let backup = Contents::find(BACKUP).unwrap();
    let plan = browser.finish(async move |storage| ImportPlan::of(&storage, &backup, |_| {}).await);
    assert_eq!(plan.unwrap().err(), Some(LoadError::NotArrived(RULES[0].kind())));
}
