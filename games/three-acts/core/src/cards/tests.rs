use engine::Session;

use super::{About, CardImport, LooseCard, Sheet, StoryCard, import::ImportOutcome};
use crate::{
    Kind, Move, Names, Story, StoryIntent, Who, notes::tests::pasted_cards, rules::Refusal,
    support::*,
};

fn sheet(player: &str, pc: &str, list: &str) -> Sheet {
    Sheet {
        names: Names { player: player.into(), pc: pc.into() },
        cards: pasted_cards(list, &About::Me),
    }
}

fn for_pc(name: &str, text: &str) -> LooseCard {
    LooseCard { about: About::Pc(name.into()), kind: Kind::Relationship, text: text.into() }
}

/// The game once the sheet is in, and the fate of its PC and of each card.
fn scan(game: &Session, sheet: &Sheet) -> (Session, Vec<ImportOutcome>) {
    let intent = StoryIntent::Scan(sheet.clone());
    let CardImport { moves, preview, story, .. } =
        CardImport::of(game.cx().unwrap(), &intent).unwrap();
    let game = if moves.is_empty() { game.clone() } else { game.with(intent) };
    let cards = |story: &Story| Vec::from_iter(story.aspects.iter().map(|it| it.card.clone()));
    assert_eq!(cards(game.state()), cards(&story), "the preview must be true");
    (game, preview.into_iter().map(|(_, fate)| fate).collect())
}

#[test]
fn a_sheet_comes_in_as_one_step_and_never_twice() {
    let before = story("aspect Vex Vex concept Duellist");
    let mut juno =
        sheet("Eli", "Juno", "Concept: Engineer\nTrouble:\nNPC: Thorne - Cold\nNPC: thorne");
    juno.cards.push(for_pc("VEX", "Jilted Juno"));
    let (game, fates) = scan(&before, &juno);
    assert_eq!(
        fates,
        [
            ImportOutcome::Added,
            ImportOutcome::Added,
            ImportOutcome::Added,
            ImportOutcome::Added,
            ImportOutcome::AlreadyHere,
            ImportOutcome::Offered
        ]
    );
    game.then("expect aspects Juno 2; expect aspects Thorne 1; expect aspects Vex 1");
    assert_eq!(game.then("undo").state(), before.state());

    for since in ["", "accept", "decline; reword Engineer Mechanic; reword \"\" Rash; retire Cold"]
    {
        assert_eq!(
            scan(&game.then(since), &juno).1,
            vec![ImportOutcome::AlreadyHere; 6],
            "{since}"
        );
    }
}

#[test]
fn a_sheet_finds_the_seat_that_is_waiting_for_it() {
    let game = story("").making(Move::Join(Names { player: "Eli".into(), pc: "".into() }));
    let cast = |sheet| scan(&game, &sheet).0.summary().cast;
    assert_eq!(cast(sheet("eli", "Juno", "")), "Vex, Oru and Juno");
    assert_eq!(cast(sheet("Ana", "vex", "")), "Vex, Oru and Eli");
    assert_eq!(cast(sheet("Fay", "Juno", "")), "Vex, Oru, Eli and Juno");
}

#[test]
fn t4_a_sheet_cannot_get_round_consent() {
    let mut juno = sheet("Eli", "Juno", "");
    juno.cards = vec![for_pc("Oru", "Owes Juno"), for_pc("Nobody", "Hates Juno")];
    assert_eq!(
        scan(&story(""), &juno).1[1..],
        [
            ImportOutcome::Refused(Refusal::Closed("Oru".into())),
            ImportOutcome::NoSuchPc("Nobody".into())
        ]
    );
}

#[test]
fn t18_in_play_cards_are_paid_for_until_the_points_run_out() {
    let juno = sheet("Eli", "Juno", "Concept: Free\nPower: One\nWorld: Two\nTrouble: Three");
    let (game, fates) = scan(&story("begin"), &juno);
    assert!(matches!(
        fates[3..],
        [ImportOutcome::Added, ImportOutcome::Refused(Refusal::CannotAfford { .. })]
    ));
    game.then("expect points Juno 0; expect aspects Juno 2; expect aspects world 1");
}

#[test]
fn t5_a_list_from_the_gm_waits_for_round_two() {
    let cards = pasted_cards("It rains\nit RAINS", &About::Me);
    let fates = |steps| {
        let intake = CardImport::of(
            story(steps).cx().unwrap(),
            &StoryIntent::Paste { by: Who::Gm, cards: cards.clone() },
        )
        .unwrap();
        intake.preview.into_iter().map(|(_, fate)| fate).collect::<Vec<_>>()
    };
    assert_eq!(fates(""), vec![ImportOutcome::Refused(Refusal::GmSitsOut); 2]);
    assert_eq!(fates("round"), [ImportOutcome::Added, ImportOutcome::AlreadyHere]);
}

#[test]
fn a_pc_taken_home_can_be_brought_to_another_table() {
    let home = first_sheet(&load(THREE_ACTS).striking("Disgraced duellist"));
    let (game, _) = scan(&play("game three-acts"), &home);
    assert_eq!(first_sheet(&game), home);
    assert_eq!(listed(home.cards.iter().map(LooseCard::describe)), "Absolute: Never loses a duel");
}

fn first_sheet(game: &Session) -> Sheet {
    match StoryCard::of_pc(game, game.state().seats[0].key) {
        Some(StoryCard::Character(sheet)) => sheet,
        other => panic!("{other:?}"),
    }
}

#[test]
fn in_a_conflict_a_scan_seats_its_pc_and_a_paste_is_told_why_it_waits() {
    let mut gathering = story("begin; scene Vex Oru");
    gathering.send(gathering.story().scene.unwrap().conflict.intent);
    for mut game in [gathering, story("begin; scene Vex Oru; sides Vex Oru")] {
        let frozen = || crate::rules::Refusal::Frozen;
        let paste = StoryIntent::Paste { by: Who::Gm, cards: pasted_cards("Rain", &About::World) };
        assert_eq!(game.refusal(paste), frozen().into());
        let (_, outcomes) = scan(&game, &sheet("Eli", "Juno", "Concept: Engineer"));
        assert_eq!(outcomes, [ImportOutcome::Added, ImportOutcome::Refused(frozen())]);
    }
}
