//! A browser that has not promised to keep the mirror, and one that erases it.

use super::{browser::Browser, library, play_large_game};
use crate::support::*;

fn shelved(browser: &Browser) -> usize {
    let games = &browser.tabs[0].storage.games;
    games.heads().iter().filter(|(id, _)| games.is_shelved(id)).count()
}

#[test]
fn persistence_is_asked_for_at_the_first_save_and_not_for_a_draft() {
    let mut browser = Browser::new();
    drop(browser.tabs[0].storage.values.set("draft::name", &"Ana"));
    browser.rest();
    assert!(!browser.device().was_asked_to_persist);
    play_large_game(&mut browser, 0);
    assert!(browser.device().was_asked_to_persist);
}

#[test]
fn without_persistence_nothing_is_shelved_until_a_write_fails_and_then_little() {
    let mut browser = Browser::new();
    browser.device().refuses_to_persist = true;
    browser.device().room = Some(3_100_000);
    (0..30).for_each(|number| play_large_game(&mut browser, number));
    assert_eq!(shelved(&browser), 0);

    play_large_game(&mut browser, 30);
    assert!((1..=2).contains(&shelved(&browser)));
    assert_eq!(browser.tabs[0].storage.games.at_risk(), []);
    assert!(browser.device().store.contains_key("game:g30"));
}

#[test]
fn games_that_went_with_the_mirror_are_named_until_they_are_back() {
    let mut browser = library(25);
    let gone = shelved(&browser);
    let first = load(&browser.device().mirror["game:g0"]);
    browser.device().clear_mirror();
    let lost_to_backup = |browser: &mut Browser| {
        let backup = browser.finish(async |storage| storage.back_up(|_, _| {}).await).unwrap();
        assert_has(&backup.files()[0], &["had already erased these", "Game 1;"]);
        backup.lost.len()
    };
    assert!(gone > 2);
    assert_eq!(lost_to_backup(&mut browser), gone);

    browser.kill(0);
    assert_eq!(lost_to_backup(&mut browser), gone);
    let games = browser.tabs[0].storage.games.clone();
    assert_eq!((games.lost().len(), &*games.lost()[0]), (gone, "Game 0"));

    browser.finish(async move |storage| storage.games.admit(first.saved()).await).unwrap().unwrap();
    assert_eq!(games.lost().len(), gone - 1);
    games.forget_lost();
    assert_eq!(games.lost(), [""; 0]);
}

#[test]
fn games_that_an_earlier_release_shelved_are_named_from_the_next_launch() {
    let mut browser = library(25);
    let names = Vec::from_iter(browser.device().store.keys().cloned());
    for name in names.iter().filter(|name| name.starts_with("shelved:")) {
        browser.device().tamper(name, None);
    }
    browser.kill(0);
    browser.rest();
    let gone = shelved(&browser);
    browser.device().clear_mirror();
    browser.kill(0);
    browser.rest();
    assert_eq!(browser.tabs[0].storage.games.lost().len(), gone);
}
