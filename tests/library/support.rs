use std::fmt::Display;

use proptest::test_runner::{Config, RngSeed};
use serde::de::DeserializeOwned;
use serde_json::Value;
use table_read::{
    keepsake::{self, Document},
    record::{GameId, Notes, Play, SavedGame, Step},
    rules::{line::Show, three_acts::Story},
};

use crate::script;

pub const LINE: &str = include_str!("../fixtures/v1/line.json");
pub const THREE_ACTS: &str = include_str!("../fixtures/v1/three-acts.json");
pub const EPISODE_TWO: &str = include_str!("../fixtures/v1/episode-two.json");
pub const MARKS: &str = include_str!("../fixtures/v1/marks.json");
pub const EXTRAS: &str = include_str!("../fixtures/v1/extras.json");
pub const BACKUP_WITH_CARDS: &str = include_str!("../fixtures/v1/backup-with-cards.json");
pub const PLAYSET: &str = include_str!("../fixtures/v1/playset.txt");
pub const PREPARED: &str = include_str!("../fixtures/v1/prepared.json");
pub const PRODUCED: &str = include_str!("../fixtures/v1/produced.json");
pub const BACKUP_WITH_PLAYSET: &str = include_str!("../fixtures/v1/backup-with-playset.json");
pub const PARTS: &str = include_str!("../fixtures/v1/parts.json");
pub const UNMASKED: &str = include_str!("../fixtures/v1/unmasked.json");
pub const LATE_LINE: &str = include_str!("../fixtures/v1/late-line.json");
pub const UNSENT_BID: &str = include_str!("../fixtures/v1/unsent-bid.json");
pub const BACKUP: &str = include_str!("../fixtures/v1/backup.json");
pub const TOMBSTONE: &str = include_str!("../fixtures/v1/tombstone.json");
pub const CARDS: &str = include_str!("../fixtures/v1/cards.txt");

/// The game that a play script leads to. Here a semicolon also ends a step.
#[track_caller]
pub fn play(steps: &str) -> SavedGame {
    script::run(None, &steps.replace(';', "\n")).unwrap()
}

/// Ana is on stage and Ben on Tech, three entries in, and then come the `steps`.
#[track_caller]
pub fn show(steps: &str) -> SavedGame {
    play("game line; player Ana; player Ben; start Ana").then(steps)
}

/// Vex and Oru are building, two entries in, and then come the `steps`.
#[track_caller]
pub fn story(steps: &str) -> SavedGame {
    play("game three-acts; player Vex; player Oru").then(steps)
}

#[track_caller]
pub fn load(save: &str) -> SavedGame {
    SavedGame::decode(save).unwrap()
}

pub fn id(id: &str) -> GameId {
    id.to_owned().try_into().unwrap()
}

/// Shorthand for building and reading games.
pub trait Table: Sized {
    fn then(&self, steps: &str) -> Self;
    /// Takes a step that scripts have no word for.
    fn with(&self, step: impl Into<Step>) -> Self;
    fn noting(&self, change: impl Fn(&mut Notes)) -> Self;
    fn stage(&self) -> &Show;
    fn tale(&self) -> &Story;
    fn state(&self) -> (Option<Show>, Option<Story>);
    fn keepsakes(&self) -> Vec<Document>;

    fn striking(&self, text: &str) -> Self {
        self.noting(|notes| notes.struck.push(text.into()))
    }
}

impl Table for SavedGame {
    #[track_caller]
    fn then(&self, steps: &str) -> Self {
        script::run(Some(self.clone()), &steps.replace(';', "\n")).unwrap()
    }

    #[track_caller]
    fn with(&self, step: impl Into<Step>) -> Self {
        let mut game = self.clone();
        game.take(step.into(), self.head.updated).unwrap();
        game
    }

    #[track_caller]
    fn noting(&self, change: impl Fn(&mut Notes)) -> Self {
        let mut game = self.clone();
        game.annotate(self.head.updated, &change).unwrap();
        game
    }

    fn stage(&self) -> &Show {
        self.show().unwrap().state()
    }

    fn tale(&self) -> &Story {
        self.story().unwrap().state()
    }

    fn state(&self) -> (Option<Show>, Option<Story>) {
        (self.show().map(|it| it.state().clone()), self.story().map(|it| it.state().clone()))
    }

    fn keepsakes(&self) -> Vec<Document> {
        let title = self.title();
        match self.play() {
            Play::Line(show) => {
                vec![keepsake::prompt_book(&title, show), keepsake::program(&title, show.state())]
            }
            Play::ThreeActs(story) => vec![
                keepsake::episode(&title, story),
                keepsake::bible(&title, &[(title.clone(), story)]),
                keepsake::index_cards(&title, story.state()),
            ],
        }
    }
}

/// The log and every keepsake, in both their forms.
pub fn published(game: &SavedGame) -> String {
    let log = game.log().into_iter().map(|line| line.text);
    let keepsakes = game.keepsakes().into_iter().flat_map(|it| [it.html_page(), it.markdown()]);
    log.chain(keepsakes).collect::<Vec<_>>().join("\n")
}

/// "Ana, Ben".
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// The rows of a table that is written with `|` between its cells.
pub fn rows<const N: usize>(table: &str) -> impl Iterator<Item = [&str; N]> {
    table.trim().lines().map(|row| {
        row.split('|').map(str::trim).collect::<Vec<_>>().try_into().expect("a full row")
    })
}

/// The saved name of each variant of an enum, as serde lists them when given none of them.
pub fn variants<T: DeserializeOwned>() -> Vec<String> {
    let complaint = serde_json::from_str::<T>("\"?\"").err().unwrap().to_string();
    let names: Vec<_> = complaint.split('`').skip(3).step_by(2).map(String::from).collect();
    assert!(names.len() > 1, "{complaint}");
    names
}

/// The saved name of each move and mark that a game's entries hold.
pub fn deeds(save: &str) -> Vec<String> {
    let name = |deed: &Value| {
        deed.as_str()
            .or_else(|| deed.as_object()?.keys().next().map(|it| &**it))
            .unwrap()
            .to_owned()
    };
    let save: Value = serde_json::from_str(save).unwrap();
    let mut names = Vec::new();
    for deed in save["entries"].as_array().unwrap().iter().map(|entry| &entry[1]) {
        names.extend(deed["play"].as_array().into_iter().flatten().map(name));
        let changes = deed["changes"].as_array().into_iter().flatten();
        names.extend(changes.map(|change| name(change.get("move").unwrap_or(&change["mark"]))));
    }
    names
}

/// How many of so many seeds to run: a quarter, and all of them under `scripts/test --all`.
pub fn few_of(seeds: u32) -> u32 {
    if std::env::var_os("TEST_ALL").is_some() { seeds } else { seeds.div_ceil(4) }
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    let cases = few_of(cases);
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is missing from:\n{text}");
    }
}

#[track_caller]
pub fn assert_lacks(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(!text.contains(part), "{part:?} shows in:\n{text}");
    }
}

/// One for each name in a list as someone typed it.
pub fn bios_of(list: &str) -> Vec<table_read::session::line::BioLines> {
    crate::reading::pasted_names(list).iter().map(Into::into).collect()
}
