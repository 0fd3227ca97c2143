//! Codes, and how cards from elsewhere come in through the rules.

use table_read::{
    cards::*,
    record::{SavedGame, Step},
    rules::{
        SeatId,
        line::Bio,
        three_acts::{Kind, Move, Names, Party, Refusal},
    },
};

use crate::{reading::pasted_cards, support::*};

/// A card of about `bytes`, with what a frame could be cut at or confused by.
fn payload(bytes: usize) -> QrPayload {
    let appearance = "🎭語 TABLEREAD:1;\n\"".repeat(bytes / 24).into();
    QrPayload::Creative(Bio { appearance, ..Bio::named("美咲") })
}

fn read(code: &str) -> Result<Progress, Unreadable> {
    Collector::default().add(code)
}

#[test]
fn codes_are_read_in_any_order_and_any_number_of_times() {
    let (card, codes) = (payload(700), payload(700).codes().unwrap());
    assert_eq!(codes.len(), 3);
    assert!(codes.iter().all(|code| code.len() <= 320), "each must fit an easy QR code");
    for (order, missing) in [([0, 1, 2], 3), ([2, 1, 0], 1), ([2, 0, 1], 2)] {
        let [first, second, last] = order.map(|at| &codes[at]);
        let mut collector = Collector::default();
        let progress = [first, second, first, last].map(|code| collector.add(code).unwrap());
        assert_eq!(progress[2], Progress::Wants { next: missing, of: 3 });
        assert_eq!(progress[3], Progress::Whole(card.clone()));
    }
}

#[test]
fn a_code_of_another_card_starts_afresh_and_a_foreign_one_does_not() {
    let [ours, theirs] = [400, 430].map(|bytes| payload(bytes).codes().unwrap());
    let mut collector = Collector::default();
    let progress =
        [&theirs[0], &ours[1], "https://example.org", &ours[0]].map(|it| collector.add(it));
    assert_eq!(progress[1], Ok(Progress::Wants { next: 1, of: 2 }));
    assert_eq!(progress[3], Ok(Progress::Whole(payload(400))));
}

#[test]
fn a_card_pasted_as_text_may_have_a_message_round_it() {
    let message = format!("Here is mine:\r\n> {} \r\nSee you; bring dice", payload(9_000).text());
    assert_eq!(read(&message), Ok(Progress::Whole(payload(9_000))));
}

#[test]
fn an_unreadable_code_gives_its_cause() {
    let code = CARDS.lines().next().unwrap();
    let unknown = r#"{"prop":"Skull"}"#;
    for (code, why) in [
        ("WIFI:S:Convention;;".into(), Unreadable::Foreign),
        (code.replace("READ:1:", "READ:2:"), Unreadable::Newer(2)),
        (code.replace("READ:1:", "READ:0:"), Unreadable::Damaged),
        (code.replace("Manager", "Manger"), Unreadable::Damaged),
        (code.replace("1/1", "2/1"), Unreadable::Damaged),
        (code.replace("1/1", "0/0"), Unreadable::Damaged),
        (code[..code.len() - 1].into(), Unreadable::Damaged),
        (
            format!("TABLEREAD:1:1/1:{:08x}:{unknown};", crc32fast::hash(unknown.as_bytes())),
            Unreadable::Unknown,
        ),
        (code.replace("1/1", "1/25"), Unreadable::Oversized),
        (payload(70_000).text(), Unreadable::Oversized),
    ] {
        assert_eq!(read(&code), Err(why), "{code:.200}");
    }
    assert_eq!(payload(9_000).codes(), Err(Unreadable::Oversized));
}

#[test]
fn a_creative_joins_once_and_a_namesake_only_fills_in_their_bio() {
    let card = |name| Bio { job: "Prompter".into(), ..Bio::named(name) };
    let game = load(LINE).then("undo; undo");
    let (Casting::Joins(join), Casting::Updates(update)) =
        (Casting::of(&card("Dee"), game.stage()), Casting::of(&card("Ana"), game.stage()))
    else {
        panic!("Dee is new, and Ana is not")
    };
    let game = game.with(join).with(update);
    let ana = &game.stage().cast[0].bio;
    assert_eq!(listed([&ana.job, &ana.production]), "Prompter, Hamlet on Ice");
    for name in ["Dee", "Ana"] {
        assert_eq!(Casting::of(&card(name), game.stage()), Casting::AlreadyHere);
    }
}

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
fn scan(game: &SavedGame, sheet: &Sheet) -> (SavedGame, Vec<ImportOutcome>) {
    let CardImport { moves, preview, story, .. } =
        CardImport::of_sheet(game.story().unwrap(), sheet);
    let game = if moves.is_empty() { game.clone() } else { game.with(Step::ThreeActs(moves)) };
    assert_eq!(*game.tale(), story, "the preview must be true");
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
    let game = story("").with(Move::Join(Names { player: "Eli".into(), pc: "".into() }));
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
        let intake = CardImport::of_list(story(steps).story().unwrap(), Party::Gm, &cards);
        intake.preview.into_iter().map(|(_, fate)| fate).collect::<Vec<_>>()
    };
    assert_eq!(fates(""), vec![ImportOutcome::Refused(Refusal::GmSitsOut); 2]);
    assert_eq!(fates("round"), [ImportOutcome::Added, ImportOutcome::AlreadyHere]);
}

#[test]
fn a_pc_taken_home_can_be_brought_to_another_table() {
    let home = Sheet::of(load(THREE_ACTS).striking("Disgraced duellist").tale(), SeatId(0));
    let (game, _) = scan(&play("game three-acts"), &home);
    assert_eq!(Sheet::of(game.tale(), SeatId(0)), home);
    assert_eq!(listed(home.cards.iter().map(LooseCard::describe)), "Absolute: Never loses a duel");
}

#[test]
fn every_card_in_a_message_is_found_whatever_follows_it() {
    let [first, second] = [24, 48].map(payload);
    let message = format!("Mine: {} ;) and Ben’s; {} ;-)", first.text(), second.text());
    assert_eq!(
        Vec::from_iter(codes_in(&message).into_iter().map(QrPayload::read)),
        [Some(first), Some(second)]
    );
}

#[test]
fn a_pc_that_comes_home_keeps_the_phones_other_cards() {
    let character = |name: &str, cards: &[(About, &str)]| {
        let card = |(about, text): &(About, &str)| LooseCard {
            about: about.clone(),
            kind: Kind::Plain,
            text: (*text).into(),
        };
        let names = Names { player: "Eli".into(), pc: name.into() };
        QrPayload::Character(Sheet { names, cards: cards.iter().map(card).collect() })
    };
    let later = (About::Pc("Oru".into()), "Owes Juno");
    let held = [
        character("Juno", &[(About::Me, "Stowawy"), later.clone()]),
        character("Pip", &[(About::World, "Fog")]),
    ];
    let home = character("Juno", &[(About::Me, "Stowaway")]).with_rest_of(held.iter());
    assert_eq!(home, character("Juno", &[(About::Me, "Stowaway"), later]));
}
