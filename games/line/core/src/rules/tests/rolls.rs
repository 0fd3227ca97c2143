//! Line?'s action table, its odds and its die.

use std::collections::HashSet;

use engine::{Game, SeatId, Session};

use crate::{
    rules::{Attempt, Band, Cue, Effect, Hook, Move, StageAction},
    support::*,
    wording::{account, arithmetic, instruction},
};

/// What each result leaves behind, copied from the rules and not from the code.
const RESULTS: &str = "
    acting | exit   | acting         | tech, owes   | tech
    acting | line   | acting         | acting       | acting
    acting | choice | acting         | acting       | acting
    acting | wait   | acting, idles  | acting       | acting, +tech
    tech   | cue    | tech, fixes    | tech         | tech, +acting
    tech   | direct | acting         | tech         | tech, +acting
    tech   | enter  | tech, owes     | acting, owes | acting";

const MODIFIERS: [(&str, i32); 8] = [
    ("", 0),
    ("job", 1),
    ("last", 1),
    ("shame", -1),
    ("job last", 2),
    ("job shame", 0),
    ("last shame", 0),
    ("job last shame", 1),
];

/// Cy is about to roll in `role`, beside Ana on stage and Ben on Tech, with `pool` pending.
fn ready(role: &str, pool: i32) -> Session {
    let (place, boost) = match role {
        "acting" => ("move Cy acting;", "roll Ben cue 6;"),
        _ => ("", "roll Ana wait 6;"),
    };
    show(&format!("player Cy; {place} {}", boost.repeat(pool as usize)))
}

/// The assertions that a cell of [`RESULTS`] stands for.
fn aftermath(cell: &str) -> String {
    let has = |effect| cell.split(", ").any(|it| it == effect);
    let who = |effect, name| if has(effect) { name } else { "-" };
    format!(
        "expect {}; expect owes {}; expect fixing {}; expect waiting {}; expect bonus {} {}",
        if has("acting") { "acting Ana Cy" } else { "tech Ben Cy" },
        who("owes", "Cy"),
        who("fixes", "Cy"),
        who("idles", "Ben"),
        u8::from(has("+acting")),
        u8::from(has("+tech")),
    )
}

#[test]
fn every_action_face_modifier_and_pool_gives_the_result_in_the_table() {
    for [role, action, low, mid, high] in rows(RESULTS) {
        for pool in 0..=3 {
            let game = ready(role, pool);
            for (face, (hooks, net)) in (1..=6).flat_map(|face| MODIFIERS.map(|it| (face, it))) {
                let value = face + net + pool;
                let bands = [("low", low), ("mid", mid), ("high", high)];
                let (band, cell) = bands[usize::from(value > 1) + usize::from(value > 3)];
                game.then(&format!(
                    "roll Cy {action} {face} {hooks}; expect av {value}; expect band {band}; {}",
                    aftermath(cell)
                ));
            }
        }
    }
}

#[test]
fn l6_an_action_is_refused_from_the_other_role() {
    for [role, action, ..] in rows::<5>(RESULTS) {
        let other = if role == "acting" { "Ben" } else { "Ana" };
        show(&format!("refuse roll {other} {action} 4; expect refusal \"from where they are\""));
    }
}

#[test]
fn the_odds_are_those_in_the_rules() {
    let odds = [
        (0, "shame", [2, 2, 2]),
        (0, "", [1, 2, 3]),
        (0, "job", [0, 2, 4]),
        (0, "job last", [0, 1, 5]),
        (1, "job last", [0, 0, 6]),
        (2, "job last", [0, 0, 6]),
    ];
    for (pool, hooks, sixths) in odds {
        let band = |face| {
            let game = ready("acting", pool).then(&format!("roll Cy line {face} {hooks}"));
            game.state().last_roll.as_ref().unwrap().band()
        };
        let faces = |wanted| (1..=6).filter(|face| band(*face) == wanted).count();
        assert_eq!([Band::Low, Band::Mid, Band::High].map(faces), sixths, "{pool} {hooks}");
    }
}

#[test]
fn all_21_results_read_differently_and_name_the_roller() {
    for company in ["", "leave Ana; leave Ben;"] {
        let (mut instructions, mut accounts) = (HashSet::new(), HashSet::new());
        for [role, action, ..] in rows::<5>(RESULTS) {
            for face in [1, 3, 5] {
                let game = ready(role, 0).then(&format!("{company} roll Cy {action} {face}"));
                let (show, roll) = (game.state(), game.state().last_roll.as_ref().unwrap());
                instructions.insert(instruction(show, roll, &game));
                accounts.insert(account(show, roll));
            }
        }
        assert_eq!((instructions.len(), accounts.len()), (21, 21));
        instructions.union(&accounts).for_each(|text| assert_has(text, &["Cy"]));
    }
}

#[test]
fn a_result_shows_its_arithmetic_and_names_who_helps() {
    let game = load(LINE).then("undo; undo; roll Ben direct 4; roll Ana line 1 job shame");
    let (show, roll) = (game.state(), game.state().last_roll.as_ref().unwrap());
    assert_eq!(
        arithmetic(show, roll),
        "Rolled 1, +1 for “Actor”, −1 for “Waltzed into the orchestra pit”, \
         +2 from Ben’s cue and Ben’s direction"
    );
    assert_has(&instruction(show, roll, &game), &["Cy", "Ana"]);
}

#[test]
fn the_cue_board_fires_another_effect_on_a_low_result_only() {
    let attempt = |action, face: u8, cue| {
        let (die, hooks) = (face.try_into().unwrap(), vec![Hook::Shame]);
        Move::Roll(Attempt { seat: SeatId(1), action, die, hooks, cue: Some(cue), wording: None })
    };
    let game = show("");
    for wanted in Effect::ALL {
        let fired = |face, random| {
            let game = game.making(attempt(StageAction::Cue, face, Cue::new(wanted, random)));
            game.state().last_roll.as_ref().unwrap().effect().unwrap()
        };
        let values: Vec<_> = (0..9).map(|random| fired(2, random)).collect();
        assert!(Effect::ALL.iter().all(|it| values.contains(it) != (*it == wanted)), "{values:?}");
        assert_eq!(fired(3, 0), wanted);
    }
    let stuck = Cue { wanted: Effect::Dawn, slip: Effect::Dawn };
    for odd in [
        attempt(StageAction::Cue, 3, stuck),
        attempt(StageAction::Enter, 3, Cue::new(Effect::Dawn, 0)),
    ] {
        assert_eq!(game.state().check(&odd, 0), Err(crate::rules::Refusal::OddCue));
    }
}
