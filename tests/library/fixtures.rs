//! A saved game replays to the same state for ever. Add fixtures, and never edit one.

use table_read::{
    cards::{About, Collector, Progress, QrPayload},
    record::{Contents, Head, LoadError, SavedGame, Status, find_games},
    route::GamePage,
    rules::{
        Mark, SeatId,
        line::{self, Effect},
        three_acts::{self, Bids, Kind, Party, Pay, Refill, Stance},
    },
    session::{Audience, PlayView, Session},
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
fn the_marks_replay_to_a_framed_scene_and_two_called_bids() {
    load(MARKS).then(
        r#"expect seats Oru Vex Kit; expect away Butler; expect npcs Countess
           expect where "The ballroom"; expect wants "The ledger"
           expect sides Vex GM; expect called Vex 2; expect called GM 1"#,
    );
}

#[test]
fn the_extras_keep_a_recaps_sources_and_what_a_strike_hides() {
    let session = Session::new(load(EXTRAS));
    let PlayView::ThreeActs(story) = session.view(Audience::Table, 0).play else { panic!() };
    let recap = "The question was: Who let them in?, Vex sought out Oru., Oru: Moves to the coast.";
    assert_eq!(listed(&story.season.previously), recap);
    assert_eq!(session.hidden(), ["Afraid of spiders", "Afraid of webs"]);
}

#[test]
fn the_prepared_story_keeps_its_playset_its_marks_and_a_correction() {
    let game = load(PREPARED).then("expect unclaimed -; expect secrets 2; expect aspects Hale 3");
    let story = Session::new(game).keepsake(GamePage::Story, &[], Default::default()).unwrap();
    assert_has(
        &story.document.markdown(),
        &["> The river has turned black.", "> Vex found the body.", "- **Concept:** A burglar"],
    );
}

#[test]
fn the_produced_show_keeps_its_parts_and_props() {
    let PlayView::Line(show) = Session::new(load(PRODUCED)).view(Audience::Table, 0).play else {
        panic!()
    };
    let production = show.production.unwrap();
    assert_eq!(
        (&*production.title, &*production.parts[2].1, &*production.props[1]),
        ("Mutiny at Teatime", "to protect the biscuit", "The biscuit")
    );
}

#[test]
fn the_show_with_parts_keeps_them_its_length_and_what_is_on_the_display() {
    let game = load(PARTS).then(r#"expect part Ana "Butler, who wants to sit""#);
    let PlayView::Line(show) = Session::new(game).view(Audience::Display, 0).play else { panic!() };
    assert_eq!(
        (&*show.clock, &*show.posted.unwrap().heading),
        ("0 of 20 min", "Everyone must whisper")
    );
}

#[test]
fn the_unmasked_story_has_a_secret_on_the_tables_own_npc() {
    load(UNMASKED).then(r#"expect aspects "The Florist" 1; expect secrets 2"#);
}

#[test]
fn the_late_line_was_written_after_the_curtain() {
    let game = load(LATE_LINE);
    assert_eq!(listed(&game.stage().quotes), "Mind the moat");
    assert!(matches!(game.stage().phase, line::Phase::Over { .. }));
}

#[test]
fn the_sent_copy_has_a_mark_for_a_bid_that_is_to_be_sealed_again() {
    let game = load(UNSENT_BID);
    assert_eq!(game.tale().conflict().unwrap().yet_to_seal().len(), 2);
    game.then("seal Vex 1; seal Oru 0; reveal; expect decides Vex");
}

#[test]
fn the_backup_with_cards_holds_two_games_and_a_phones_card() {
    let contents = Contents::find(BACKUP_WITH_CARDS).unwrap();
    assert_eq!(listed(&contents.game(0).unwrap().stage().quotes), "Places, please");
    let json = |save: &str| serde_json::from_str::<serde_json::Value>(save).unwrap();
    assert_eq!(
        json(&contents.game(1).unwrap().encode()),
        json(contents.saves[1].as_ref().unwrap())
    );
    assert_eq!(QrPayload::read(&contents.cards[0]).unwrap().name(), "美咲");
}

#[test]
fn the_backup_holds_those_three_and_a_paused_game_in_the_bin() {
    let games: Vec<_> = find_games(BACKUP).unwrap().into_iter().map(Result::unwrap).collect();
    let [kept @ .., binned] = &games[..] else { panic!("the backup is empty") };
    assert!(
        kept.iter()
            .map(SavedGame::state)
            .eq([LINE, THREE_ACTS, EPISODE_TWO].map(|it| load(it).state()))
    );
    assert_eq!((&*binned.title(), binned.head.status), ("A False Start", Status::Deleted));
    assert_eq!(binned.clock(u64::MAX), 10);
}

#[test]
fn the_tombstone_has_a_head_and_no_game() {
    let head = Head::read(TOMBSTONE).unwrap();
    assert_eq!((head.id, head.status, head.revision), (id("7e92c5a1380fd6b4"), Status::Erased, 1));
    assert_eq!(SavedGame::decode(TOMBSTONE).err(), Some(LoadError::Erased));
}

#[test]
fn the_codes_read_as_a_creative_a_character_and_a_cast() {
    use {Progress::*, QrPayload::*};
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
    for save in [LINE, THREE_ACTS, EPISODE_TWO, MARKS, EXTRAS, PREPARED, PRODUCED, PARTS, UNMASKED]
    {
        assert_eq!(load(save).backup(), save);
    }
}

/// A new kind of move fails here until a fixture pins its saved name.
#[test]
fn the_fixtures_make_every_move_and_mark() {
    for (fixtures, names) in [
        (&[LINE, LATE_LINE][..], variants::<line::Move>()),
        (&[THREE_ACTS, EPISODE_TWO], variants::<three_acts::Move>()),
        (&[MARKS, PREPARED, PRODUCED, PARTS, UNMASKED, UNSENT_BID], variants::<Mark>()),
    ] {
        let made: Vec<_> = fixtures.iter().flat_map(|save| deeds(save)).collect();
        assert_eq!(listed(names.iter().filter(|name| !made.contains(name))), "");
    }
}

#[test]
fn a_field_does_not_pass_for_the_move_that_it_is_named_like() {
    assert_has(&story("").encode(), &["\"house\""]);
    assert_eq!(deeds(&story("").encode()), ["join", "join"]);
}

#[test]
fn the_fixtures_use_every_other_name_that_a_save_can_hold() {
    let stories = [THREE_ACTS, EPISODE_TWO, BACKUP].concat();
    let used = [
        (LINE, variants::<line::StageAction>()),
        (LINE, variants::<line::Hook>()),
        (LINE, variants::<line::Role>()),
        (LINE, variants::<Effect>()),
        (&stories, variants::<three_acts::Target>()),
        (&stories, variants::<Kind>()),
        (&stories, variants::<Stance>()),
        (&stories, [variants::<Refill>(), variants::<Pay>(), variants::<Bids>()].concat()),
        (
            &stories,
            ["series", "paused_since", "slot_ends", "season", "world"].map(String::from).into(),
        ),
        (&[BACKUP, TOMBSTONE].concat(), variants::<Status>()),
        (&CARDS.replace('\n', ""), [variants::<QrPayload>(), variants::<About>()].concat()),
    ];
    for (fixtures, names) in used {
        let unused = names.iter().filter(|name| !fixtures.contains(&format!("\"{name}\"")));
        assert_eq!(listed(unused), "");
    }
}
