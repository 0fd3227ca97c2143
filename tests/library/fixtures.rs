//! A saved game replays to the same state for ever. Add fixtures, and never edit one.

use engine::{
    Contents, Head, LoadError, Status,
    card_code::{Collected, Collector, QrPayload},
};
use line::BioCard;
use table_read::cards::Card;
use three_acts::cards::StoryCard;

use crate::support::*;

#[test]
fn the_backup_with_cards_holds_two_games_and_a_phones_card() {
    let contents = Contents::find(BACKUP_WITH_CARDS).unwrap();
    assert_eq!(listed(quotes(&decode(contents.save(0).unwrap()).unwrap())), "Places, please");
    let json = |save: &str| serde_json::from_str::<serde_json::Value>(save).unwrap();
    assert_eq!(
        json(&decode(contents.save(1).unwrap()).unwrap().encode()),
        json(contents.saves[1].as_ref().unwrap())
    );
    assert_eq!(Card::of(&QrPayload::read(&contents.cards[0]).unwrap()).unwrap().name(), "美咲");
}

#[test]
fn the_backup_holds_those_three_and_a_paused_game_in_the_bin() {
    let games: Vec<_> = find_games(BACKUP).unwrap().into_iter().map(Result::unwrap).collect();
    let [kept @ .., binned] = &games[..] else { panic!("the backup is empty") };
    assert!(
        kept.iter()
            .zip([LINE, THREE_ACTS, EPISODE_TWO])
            .all(|(game, save)| load(&game.encode()).state() == load(save).state())
            && kept.len() == 3
    );
    assert_eq!((&*binned.name(), binned.head.status), ("A False Start", Status::Deleted));
    assert_eq!(binned.notes().paused_since, Some(binned.head.created + 10_000));
}

#[test]
fn the_tombstone_has_a_head_and_no_game() {
    let head = Head::read(TOMBSTONE).unwrap();
    assert_eq!((head.id, head.status, head.revision), (id("7e92c5a1380fd6b4"), Status::Erased, 1));
    assert_eq!(decode(TOMBSTONE).err(), Some(LoadError::Erased));
}

#[test]
fn the_codes_read_as_a_creative_a_character_and_a_cast() {
    let mut collector = Collector::default();
    let card = |code| match collector.add(code).unwrap() {
        Collected::Whole(payload) => Card::of(&payload),
        Collected::Wants { .. } => None,
    };
    let read = Vec::from_iter(CARDS.lines().map(card));
    let [
        Some(Card::Show(BioCard::Creative(bio))),
        None,
        Some(Card::Story(StoryCard::Character(sheet))),
        Some(Card::Story(StoryCard::Cast(genre, cast))),
    ] = &read[..]
    else {
        panic!("{read:?}")
    };
    assert_eq!(listed([&bio.name, &bio.appearance]), "美咲, Already in costume 🎭");
    assert_eq!(listed([&sheet.names.player, &sheet.names.pc]), "Eli, Juno");
    assert_eq!(sheet.cards[3].describe(), "NPC Admiral Thorne: Never forgets a debt");
    assert_eq!(format!("{genre}: {}", listed(cast)), "Space opera: Vex, Oru, Kit, Sol");
}

#[test]
fn games_are_still_written_as_the_fixtures_were() {
    let shows = [LINE, PRODUCED, PARTS, SHOW_WITH_LOOKS, STAGED_SHOW];
    let stories = [
        THREE_ACTS,
        EPISODE_TWO,
        MARKS,
        EXTRAS,
        PREPARED,
        UNMASKED,
        STORY_WITH_LOOKS,
        STAGED,
        STAGED_SEQUEL,
        FINALE,
    ];
    for save in shows.into_iter().chain(stories) {
        assert_eq!(load(save).backup(), save);
    }
}

#[test]
fn the_fixtures_have_every_status() {
    assert_eq!(listed(unused(variants::<Status>(), &[BACKUP, TOMBSTONE].concat())), "");
}
