//! A saved game replays to the same state for ever. Add fixtures, and never edit one.

use table_read::{
    cards::{About, Collector, Parcel, Progress},
    record::{Damage, Game, Head, Status, find_games},
    rules::{
        SeatId,
        line::{self, Effect},
        three_acts::{self, Bids, Kind, Party, Pay, Refill, Stance},
    },
};

use crate::support::*;

#[test]
fn the_show_replays_to_its_curtain() {
    let game = load(LINE)
        .then("expect acting Ana; expect tech Ben Cy 美咲; expect owes Cy; expect bonus 1 0");
    let show = game.stage();
    assert_eq!(show.phase, line::Phase::Over { length: 2_540 });
    assert_eq!(show.house, line::House { stacking: true, countdown: 90 });
    assert_eq!(show.cast[2].bio.production.as_str(), "Waiting for Godot II");
    assert_eq!(listed(&show.quotes[1..]), "That will be the sea. Tell it we are out., [struck]");
    assert_eq!(show.last_roll.as_ref().unwrap().effect(), Some(Effect::Dawn));
    assert_eq!(game.title(), "The Lamp Is Not for Turning");
    assert_eq!(
        listed(game.notes().lines.iter().chain(&game.notes().veils)),
        "Harm to animals, Drowning"
    );
    assert_eq!(game.log().iter().filter(|line| line.taken_back).count(), 1);
}

#[test]
fn the_episode_replays_to_its_end() {
    let game = load(THREE_ACTS).then(
        r#"expect act over; expect points Vex 4 Oru 0 Kit 5 Sol 5 GM 3
           expect aspects Vex 2; expect aspects Kit 2; expect aspects world 2
           expect aspects "The Regent" 1
           expect pinned "The jump gates are failing" "Owes Vex his life""#,
    );
    let story = game.tale();
    assert_eq!(listed(story.seats.iter().map(|seat| &seat.names.player)), "Ana, Ben, Cy, Dee");
    assert_eq!(listed(story.seats.iter().map(|seat| seat.scenes)), "3, 2, 3, 2");
    assert_eq!((story.gm_name.as_str(), story.season.spotlight()), ("Gus", Some(SeatId(0))));
    assert_eq!(story.aspects[6].card.kind, Kind::Absolute("Duels".into()));
    assert_eq!(story.aspects[8].card.text.as_str(), "Stowaway with a borrowed name");
    assert!(story.aspects[9].card.text.is_struck() && story.aspects[10].retired);
    assert_eq!(story.complication.as_str(), "The Regent offers Vex a pardon.");
    assert_eq!(story.seats[1].epilogue.as_str(), "Still hears them, some nights.");
    assert_eq!(listed(&game.notes().private), "The Regent is Oru’s mother.");
}

#[test]
fn the_second_episode_replays_to_a_bid_that_is_still_sealed() {
    let game =
        load(EPISODE_TWO).then("expect scene Vex Oru Kit; expect points Vex 3 Oru 3 Kit 3 GM 3");
    let story = game.tale();
    assert_eq!((game.head.season(), story.season.episode), (&load(THREE_ACTS).head.id, 2));
    assert_eq!((story.season.spotlight(), story.season.previously.len()), (Some(SeatId(1)), 6));
    assert_eq!(story.conflict().unwrap().yet_to_seal(), [Party::Pc(SeatId(1))]);
    game.then("seal Oru 1; reveal; expect decides Vex; expect points Vex 1 Oru 3");
}

#[test]
fn the_backup_holds_those_three_and_a_paused_game_in_the_bin() {
    let games: Vec<_> = find_games(BACKUP).unwrap().into_iter().map(Result::unwrap).collect();
    let [kept @ .., binned] = &games[..] else { panic!("the backup is empty") };
    assert!(
        kept.iter().map(Game::state).eq([LINE, THREE_ACTS, EPISODE_TWO].map(|it| load(it).state()))
    );
    assert_eq!((&*binned.title(), binned.head.status), ("A False Start", Status::Deleted));
    assert_eq!(binned.clock(u64::MAX), 10);
}

#[test]
fn the_tombstone_has_a_head_and_no_game() {
    let head = Head::read(TOMBSTONE).unwrap();
    assert_eq!((head.id, head.status, head.revision), (id("7e92c5a1380fd6b4"), Status::Erased, 1));
    assert_eq!(Game::decode(TOMBSTONE).err(), Some(Damage::Erased));
}

#[test]
fn the_codes_read_as_a_creative_a_character_and_a_cast() {
    use {Parcel::*, Progress::*};
    let mut collector = Collector::default();
    let read: Vec<_> = CARDS.lines().map(|code| collector.add(code).unwrap()).collect();
    let [
        Whole(Creative(bio)),
        Wants { next: 2, of: 2 },
        Whole(Character(sheet)),
        Whole(Cast(genre, cast)),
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
    for save in [LINE, THREE_ACTS, EPISODE_TWO] {
        assert_eq!(load(save).backup(), save);
    }
}

/// A new kind of move fails here until a fixture pins its saved name.
#[test]
fn the_fixtures_use_every_name_that_a_save_can_hold() {
    let stories = [THREE_ACTS, EPISODE_TWO, BACKUP].concat();
    let used = [
        (LINE, variants::<line::Move>()),
        (LINE, variants::<line::Action>()),
        (LINE, variants::<line::Hook>()),
        (LINE, variants::<line::Role>()),
        (LINE, variants::<Effect>()),
        (&[THREE_ACTS, EPISODE_TWO].concat(), variants::<three_acts::Move>()),
        (&stories, variants::<three_acts::Target>()),
        (&stories, variants::<Kind>()),
        (&stories, variants::<Stance>()),
        (&stories, [variants::<Refill>(), variants::<Pay>(), variants::<Bids>()].concat()),
        (
            &stories,
            ["series", "paused_since", "slot_ends", "season", "world"].map(String::from).into(),
        ),
        (&[BACKUP, TOMBSTONE].concat(), variants::<Status>()),
        (&CARDS.replace('\n', ""), [variants::<Parcel>(), variants::<About>()].concat()),
    ];
    for (fixtures, names) in used {
        let unused = names.iter().filter(|name| !fixtures.contains(&format!("\"{name}\"")));
        assert_eq!(listed(unused), "");
    }
}
