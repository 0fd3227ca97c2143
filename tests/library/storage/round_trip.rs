//! Backing up, restoring and importing back again changes nothing, and doubles nothing.

use std::cell::Cell;

use decks::OwnDecks;
use engine::{Backup, Contents, Session};
use storage::Storage;
use table_read::import::{ImportPlan, MainPart};
use three_acts::playset::Playset;
use words::{LANGUAGES, Language};

use super::browser::Browser;
use crate::{languages::language, support::*};

const DECKS: &str = include_str!("../../fixtures/v1/decks.txt");

fn languages() -> Vec<&'static Language> {
    let others = LANGUAGES[1..].iter().map(|(tag, _)| language(tag));
    [Language::english()].into_iter().chain(others).collect()
}

/// Games, one of them blank; cards; decks; and three playsets of one title, two of them alike.
fn well_used() -> Browser {
    let mut browser = Browser::new();
    let storage = browser.tabs[0].storage.clone();
    let blank = Session::begin(RULES[0], id("blank"), 0).unwrap().encode();
    for game in [LINE, THREE_ACTS, EPISODE_TWO, &blank].map(load) {
        storage.games.write(game.head.id.as_str(), &game.encode());
    }
    let playset = Playset::read(PLAYSET).unwrap();
    let mut namesake = playset.clone();
    namesake.premise = "Another premise".into();
    for (name, playset) in [("a", &playset), ("b", &playset), ("c", &namesake)] {
        drop(storage.values.playsets().keep(name, &playset.text()));
    }
    drop(storage.values.cards().keep(CARDS.lines().next().unwrap()));
    drop(storage.values.decks().set(&OwnDecks::read(DECKS).unwrap()));
    browser.rest();
    browser
}

fn back_up(browser: &mut Browser) -> String {
    browser.finish(async |storage| storage.back_up(|_, _| {}).await).unwrap().files().concat()
}

/// Gives what was new in it.
fn import(browser: &mut Browser, file: &str) -> Option<MainPart> {
    let contents = Contents::find(file).unwrap();
    let ids = Cell::new(browser.device().store_writes * 100);
    let new_id = move || id(&format!("p{}", ids.replace(ids.get() + 1)));
    let import = async move |storage: Storage| {
        let plan = ImportPlan::of(&storage, &contents, |_| {}).await.unwrap();
        assert_eq!(plan.left_out, []);
        plan.carry_out(&storage, &contents, new_id, |_| true).await;
        plan.main_part()
    };
    browser.finish(import).unwrap()
}

/// All that a device holds, apart from the language that its files happen to be in.
fn holdings(browser: &mut Browser) -> String {
    let contents = Contents::find(&back_up(browser)).unwrap();
    let games =
        (0..contents.saves.len()).map(|at| decode(contents.save(at).unwrap()).unwrap().encode());
    let playsets = contents.playsets.iter().map(|file| Playset::read(file).unwrap());
    let mut decks = browser.tabs[0].storage.values.decks().get().pieces();
    decks.sort();
    format!("{:#?}", (Vec::from_iter(games), Vec::from_iter(playsets), contents.cards, decks))
}

#[test]
fn a_backup_goes_there_and_back_unchanged_in_any_pair_of_languages() {
    let languages = languages();
    for here in languages.iter().take(few_of(5) as usize) {
        let mut home = words::speaking(here, well_used);
        let backup = words::speaking(here, || back_up(&mut home));
        let held = holdings(&mut home);
        for there in &languages {
            let mut away = Browser::new();
            let returned = words::speaking(there, || {
                assert_eq!(import(&mut away, &backup), Some(MainPart::Games(3)));
                assert_eq!(import(&mut away, &backup), None);
                back_up(&mut away)
            });
            assert_eq!(words::speaking(here, || import(&mut home, &returned)), None);
            assert!(holdings(&mut away) == held, "{} to {}", here.tag, there.tag);
        }
        assert!(holdings(&mut home) == held);
    }
}

#[test]
fn a_game_that_has_diverged_is_kept_once_whoever_imports_it_and_in_whatever_language() {
    let languages = languages();
    for (here, there) in languages.iter().zip(languages.iter().cycle().skip(1)) {
        let [mut home, mut away] = ["quote Here", "quote There"].map(|step| {
            let browser = Browser::new();
            let game = show(step);
            browser.tabs[0].storage.games.write(game.head.id.as_str(), &game.encode());
            browser
        });
        for round in 0..2 {
            let sent = back_up(&mut home);
            let taken_there = words::speaking(there, || import(&mut away, &sent));
            let returned = back_up(&mut away);
            let taken_here = words::speaking(here, || import(&mut home, &returned));
            let expected = (round == 0).then_some(MainPart::Games(1));
            assert_eq!([taken_there, taken_here], [expected; 2]);
        }
        assert_eq!([home, away].map(|it| it.tabs[0].storage.games.heads().len()), [2, 2]);
    }
}

#[test]
fn a_blank_game_in_an_earlier_releases_backup_is_not_counted() {
    let blank = Session::begin(RULES[0], id("blank"), 0).unwrap().encode();
    let file = Backup::rescue(&[blank, LINE.into()], false);
    assert_eq!(import(&mut Browser::new(), &file), Some(MainPart::Games(1)));
}

#[test]
fn the_backup_mark_follows_every_letter_and_counts_what_is_not_a_game() {
    let browser = Browser::new();
    let storage = &browser.tabs[0].storage;
    storage.games.write("blank", &Session::begin(RULES[0], id("blank"), 0).unwrap().encode());
    assert_eq!(storage.backup_mark(), None);

    let marks = ["Low Tide", "Lwo Tide"].map(|title| {
        let playset = Playset { title: title.into(), ..Playset::default() };
        drop(storage.values.playsets().keep("a", &playset.text()));
        storage.backup_mark().unwrap()
    });
    assert_ne!(marks[0], marks[1]);
}
