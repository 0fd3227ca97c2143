//! The conflict table, and the secrecy of sealed bids.

use engine::{Intent, Session};

use crate::support::*;

/// The stances, what each side does, and what it earns. Copied from the rules.
const TABLE: &str = "
    +0  | decides out     | 00
    +00 | decides out out | 000
    +-  | decides out     | 01
    +0- | decides out out | 001
    +-- | decides out out | 011
    0-  | decides out     | 01
    0-- | decides out out | 011
    ++  | bids bids       | 00
    00  | bids bids       | 00
    +++ | bids bids bids  | 000
    000 | bids bids bids  | 000
    ++0 | bids bids out   | 000
    ++- | bids bids out   | 001
    00- | bids bids out   | 001
    --  | bids bids       | 11
    --- | bids bids bids  | 111";

const NAMES: [&str; 3] = ["Vex", "Oru", "GM"];
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

struct Side {
    name: &'static str,
    stance: char,
    part: &'static str,
    earns: usize,
}

/// A scene in which everyone holds 5 points.
fn scene(rules: &str) -> Session {
    play(&format!(
        "game three-acts; rule points 5; rule budget 5; {rules}
         player Vex; player Oru; begin; scene Vex Oru"
    ))
}

/// The steps that play a conflict out. Bidders bid 1, 2 and 3, so the last of them decides.
fn script(sides: &[Side], losers_pay: bool) -> String {
    let mut steps = String::from("conflict");
    sides.iter().for_each(|side| steps += &format!(" {}{}", side.name, side.stance));
    let doing = |part| sides.iter().filter(move |side| side.part == part).map(|side| side.name);
    let bids: Vec<_> = doing("bids").zip(1..).collect();
    if !bids.is_empty() {
        steps += &format!("; expect bidding {}; bid", doing("bids").collect::<Vec<_>>().join(" "));
        bids.iter().for_each(|(name, bid)| steps += &format!(" {name} {bid}"));
    }
    let decider = doing("decides").chain(doing("bids")).next_back().unwrap();
    steps += &format!("; expect decides {decider}");
    for Side { name, earns, .. } in sides {
        let bid = bids.iter().find(|(bidder, _)| bidder == name).map_or(0, |(_, bid)| *bid);
        let pays = if losers_pay || *name == decider { bid } else { 0 };
        steps += &format!("; expect points {name} {}", 5 - pays + earns);
    }
    steps
}

#[test]
fn every_row_of_the_table_holds_in_every_order_under_every_house_rule() {
    for (rules, losers_pay) in [("", true), ("rule bids sealed", true), ("rule pay winner", false)]
    {
        let scene = scene(rules);
        for [stances, parts, earnings] in rows(TABLE) {
            for (seating, order) in ORDERS.into_iter().flat_map(|it| ORDERS.map(|by| (it, by))) {
                let side = |at: usize| {
                    Some(Side {
                        name: NAMES[seating[at]],
                        stance: stances.chars().nth(at)?,
                        part: parts.split(' ').nth(at)?,
                        earns: earnings[at..=at].parse().unwrap(),
                    })
                };
                let sides: Vec<_> = order.into_iter().filter_map(side).collect();
                scene.then(&script(&sides, losers_pay));
            }
        }
    }
}

#[test]
fn tr8_nothing_that_can_be_seen_depends_on_a_sealed_bid() {
    let conflict = scene("rule bids sealed").then("conflict Vex0 Oru0");
    let visible = |steps: String| {
        let mut game = conflict.then(&steps);
        let seen = format!("{:?} {:?} {}", game.state(), game.story(), published(&game));
        let labels = [Intent::Undo, Intent::Redo].map(|intent| game.send(intent).told);
        format!("{seen} {labels:?} {:?}", game.summary())
    };
    for steps in [
        "seal Vex N",
        "seal Oru 3; seal Vex N",
        "seal Vex N; undo; seal Oru 3",
        "seal Vex N; drop",
        "seal Vex N; seal Oru 3; end",
        "bid Vex 1 Oru 1; seal Vex N; share",
    ] {
        let [low, high] = ["1", "4"].map(|bid| visible(steps.replace('N', bid)));
        assert_eq!(low, high, "{steps}");
    }
}

#[test]
fn tr8_the_reveal_tells_every_bid_at_once() {
    let game = scene("rule bids sealed").then("sides Vex Oru; seal Oru 3; seal Vex 1; reveal");
    let told: Vec<_> = game.log().into_iter().skip(8).map(|line| line.text).collect();
    assert_eq!(
        told,
        [
            "Oru sealed a bid.",
            "Vex sealed a bid.",
            "Vex bid 1 and Oru bid 3. Oru decides. Vex pays 1 and Oru pays 3."
        ]
    );
}
