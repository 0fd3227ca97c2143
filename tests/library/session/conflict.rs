//! Whose side a tap is for, and what is said of a conflict once it is over.

use table_read::session::three_acts::StoryIntent;

use super::Sitting;
use crate::support::*;

const CAST: &str = "aspect Vex Vex power Quick; aspect Oru Oru power Wise
    npc Vex Warden; aspect Vex Warden plain Stern; npc Vex Countess; aspect Vex Countess plain Vain
    begin; scene Vex Oru";

fn in_conflict() -> Sitting {
    let mut table = Sitting::new(story(CAST));
    table.send(table.story().scene.unwrap().conflict.intent);
    table
}

#[test]
fn a_players_use_of_an_npcs_card_leaves_the_gms_tap_alone() {
    let mut table = in_conflict();
    table.tap("Stern", None);
    let vain = table.story().cards().find(|card| card.text == "Vain").unwrap().tapper;
    assert_eq!(vain, None, "the table is asked whose it is");
    table.tap("Vain", Some("Vex"));
    assert_eq!(table.sides(), "Warden + Helps · bids, Vex + Helps · bids");
}

#[test]
fn a_players_use_of_an_npcs_card_does_not_bring_the_gm_in() {
    let mut table = in_conflict();
    table.tap("Quick", None);
    table.tap("Wise", None);
    assert_eq!(table.story().cards().find(|card| card.text == "Vain").unwrap().tapper, None);
    table.tap("Vain", Some("Vex"));
    assert_eq!(table.sides(), "Vex + Helps · bids, Oru + Helps · bids");
}

#[test]
fn a_finished_conflict_keeps_its_winner() {
    let mut table =
        Sitting::new(story(CAST).then("sides Vex GM; stand Warden; tap GM+ Stern; resolve"));
    let verdict = |table: &Sitting| table.story().outcome.unwrap().verdict;
    assert_has(&verdict(&table), &["Warden decides"]);

    let countess = table.story().npcs[1].key;
    table.send(table.story().scene.unwrap().conflict.intent);
    let conflict = table.story().conflict.unwrap().key;
    table.send(StoryIntent::Drop(conflict));
    assert_has(&verdict(&table), &["Warden decides"]);
    table.send(StoryIntent::NpcIn(countess));
    assert_has(&verdict(&table), &["Warden decides"]);
}
