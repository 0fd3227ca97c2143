//! LR16 and LR17.

use engine::{Actor, Audience, Intent, Refusal, Session, SubmitContext};

use super::after;
use crate::{Beat, ShowIntent, ShowView, rules, support::*};

/// What the table sees each quarter of a minute, if nobody taps: each change, with its minute.
fn changes(game: &Session, minutes: u64, read: impl Fn(ShowView) -> Option<String>) -> String {
    let mut seen = Vec::from_iter(
        (0..minutes * 4).map(|quarter| (quarter, read(game.later(Audience::Table, quarter * 15)))),
    );
    seen.dedup_by(|(_, later), (_, earlier)| later == earlier);
    listed(
        seen.into_iter()
            .filter_map(|(quarter, what)| Some(format!("{} {}", quarter as f32 / 4.0, what?))),
    )
}

fn card(game: &Session, seconds: u64) -> Option<Beat> {
    game.later(Audience::Table, seconds).card.map(|card| card.beat)
}

fn guests(game: &Session, minutes: u64) -> String {
    changes(game, minutes, |show| show.invitation.map(|it| it.name))
}

/// Each card of a show, if each is waved away as it comes.
fn run(minutes: u32) -> String {
    let mut game = after(&format!("length {minutes}"));
    let mut cards = Vec::new();
    for half_minute in 1..=minutes * 2 + 20 {
        game = game.then("after 30; roll Ben cue 3");
        if let Some(beat) = card(&game, 0) {
            cards.push(format!("{} {beat:?}", half_minute as f32 / 2.0));
            game.send(ShowIntent::WaveAway(beat));
        }
    }
    listed(cards)
}

#[test]
fn a_show_has_a_shape_that_suits_its_length() {
    assert_eq!(run(60), "10 Scene, 20 Scene, 30 Interval, 41 Twist, 48 Scene, 55 Ending");
    assert_eq!(run(30), "7 Scene, 13 Scene, 18 Twist, 25 Ending");
    assert_eq!(run(10), "3 Scene, 5.5 Twist, 7.5 Ending");
}

#[test]
fn a_show_with_no_length_has_no_run() {
    assert_eq!(changes(&after(""), 90, |show| show.card.map(|it| it.call)), "");
    assert_eq!(after("").later(Audience::Table, 3_900).clock, "65 min in");
}

#[test]
fn a_card_waits_through_rolls_a_reload_and_an_undo_until_the_next_is_due() {
    let game =
        after("length 60; after 1810; roll Ben cue 3; take scene Roof; after 300; roll Cy cue 6");
    assert_eq!(card(&load(&game.encode()), 0), Some(Beat::Interval));
    assert_eq!(card(&game.then("wave interval"), 0), None);
    assert_eq!(card(&game.then("wave interval; undo"), 0), Some(Beat::Interval));
    assert_eq!(card(&game, 400), Some(Beat::Twist));
}

#[test]
fn a_scene_of_the_tables_own_hangs_over_the_stage_and_puts_off_the_next() {
    let game = after(r#"length 60; setting moat; after 500; take scene "the roof""#);
    assert_eq!(game.show().backdrop, "The roof");
    assert_eq!((card(&game, 200), card(&game, 700)), (None, Some(Beat::Scene)));
    assert_eq!(game.then("take twist Twins").show().backdrop, "The roof");
    assert_eq!(game.then("undo").show().backdrop, "Moat");
}

#[test]
fn a_new_length_has_its_own_ending_and_no_second_interval() {
    let game = after("length 60; after 1800; take interval; roll Ben cue 3");
    assert_eq!(card(&game.then("length 30"), 0), Some(Beat::Ending));
    assert_eq!(card(&game.then("length 30; wave ending; length 45"), 660), Some(Beat::Ending));
    assert_eq!(card(&game.then("length 90"), 960), None);
}

#[test]
fn two_phones_cannot_both_take_one_card() {
    let mut game = after("length 60");
    let taking = game.show().taking(Beat::Twist, "Twins".into());
    game.send(taking.clone());
    assert_eq!(game.refusal(taking), Refusal::Changed);
}

#[test]
fn the_bar_says_where_the_show_stands() {
    let clock = |steps, seconds| {
        after(&format!("length 60; {steps}")).later(Audience::Table, seconds).clock
    };
    assert_eq!(clock("", 1_440), "First half · interval in 6 min");
    assert_eq!(clock("", 1_900), "First half · time for the interval");
    assert_eq!(clock("after 1800; take interval", 60), "The interval");
    assert_eq!(
        clock("after 1800; take interval; after 300; roll Ben cue 3", 0),
        "Second half · 25 min left"
    );
    assert_eq!(clock("", 3_660), "61 min in · time to find an ending");
}

#[test]
fn a_pause_holds_the_run_and_the_invitations() {
    let mut game = after("length 60");
    for (intent, minutes) in [(Intent::Pause, 1), (Intent::CarryOn, 31)] {
        game.submit(Actor::Table, &intent, SubmitContext { now: minutes * 60_000, random: 0 })
            .unwrap();
    }
    assert_eq!(guests(&game, 2), "1 Ben");
    assert_eq!((card(&game, 530), card(&game, 540)), (None, Some(Beat::Scene)));
}

#[test]
fn the_length_is_settled_once_the_curtain_is_down() {
    assert_eq!(after("end").refusal(ShowIntent::Length(Some(20))), rules::Refusal::Over.into());
}

#[test]
fn everyone_who_is_quiet_is_asked_within_ten_minutes_though_nobody_taps() {
    assert_eq!(
        guests(&after("player Dee; player Eli; player Fay"), 9),
        "2 Ben, 3.5 Cy, 5 Dee, 6.5 Eli, 8 Fay"
    );
}

#[test]
fn whoever_has_joined_in_is_left_alone_for_longer() {
    assert_eq!(guests(&after("roll Ben cue 3"), 6), "2 Cy, 5 Ben");
    assert_eq!(guests(&after("leave Cy; job Ben Knock; job Ben Hoot"), 10), "9 Ben");
    assert_eq!(guests(&after("leave Cy; after 600; roll Ana exit 6; move Ben acting"), 6), "5 Ana");
    assert_eq!(guests(&after("leave Cy; move Ben acting; after 600; player Dee"), 3), "2 Dee");
}

#[test]
fn an_offer_that_is_never_taken_comes_less_often() {
    assert_eq!(guests(&after("leave Cy"), 50), "2 Ben, 7 Ben, 17 Ben, 32 Ben, 47 Ben");
}

#[test]
fn an_offer_outlasts_other_peoples_rolls_and_goes_with_an_answer() {
    let game = after("leave Cy; after 130; roll Ana choice 3; after 30; roll Ana wait 1");
    let offer = game.show().invitation;
    assert!(offer.is_some());
    assert_eq!(load(&game.encode()).show().invitation, offer);
    for answer in [
        "job Ben Knock",
        "pass Ben",
        "stay Ben",
        "resume Ben; roll Ben cue 3",
        "move Ben acting",
        "leave Ben",
    ] {
        assert_eq!(game.then(answer).show().invitation, None, "{answer}");
    }
    assert_eq!(game.then("pass Ben; undo").show().invitation, offer);
    assert_eq!(game.then("take interval").show().invitation, None);
}

#[test]
fn a_walk_on_follows_a_job_from_a_chair_unless_they_would_rather_stay_on_tech() {
    let next = |steps| {
        let game = after(&format!("leave Cy; {steps}"));
        let offers = (0..20).map(|minute| game.later(Audience::Table, minute * 60).invitation);
        offers.skip_while(Option::is_some).flatten().next().unwrap().deck
    };
    assert_eq!(next(""), "offstage");
    assert_eq!(next("job Ben Knock"), "walk-on");
    assert_eq!(next("job Ben Knock; after 430; pass Ben"), "offstage");
    assert_eq!(next("job Ben Knock; after 430; job Ben Hello"), "offstage");
    assert_eq!(next("job Ben Knock; after 430; roll Ana choice 3"), "offstage");
    assert_eq!(next("stay Ben; job Ben Knock"), "offstage");
}

#[test]
fn no_die_marches_on_someone_who_would_rather_stay_on_tech() {
    let game = after("stay Ben; roll Ben direct 1; expect tech Ben Cy");
    assert_has(&game.show().moment.headline, &["Ben", "from where you sit"]);
    assert_has(&game.log().pop().unwrap().text, &["Ben demonstrated, from the booth."]);
    game.then("roll Cy direct 1; roll Ben enter 6; expect acting Ana Ben Cy");
}

#[test]
fn only_the_tablet_and_their_own_phone_know_who_is_asked_and_no_log_names_a_no() {
    let game = after("after 130; roll Ana choice 3");
    let [ben, cy] = ["Ben", "Cy"].map(|name| Audience::Seat(game.key(name)));
    let knows = |audience| game.later(audience, 0).invitation.is_some();
    assert_eq!(
        [Audience::Table, ben, cy, Audience::Display].map(knows),
        [true, true, false, false]
    );
    for answer in ["pass Ben", "stay Ben"] {
        assert_lacks(&game.then(answer).log().pop().unwrap().text, &["Ben"]);
    }
}
