mod building;
mod dealing;
mod finale;

use engine::{Audience, Draft, Fingerprint, Intent, Key, Refusal, Session};

use super::Standing;
use crate::{
    Move, Owner, Stance, StoryIntent, Who, Wording, Writing, cards::read_paste,
    season::next_episode, support::*, wording::stance_name,
};

const CARDS: &str = r#"aspect Vex Vex power Quick; aspect Oru Oru trouble Proud
    aspect Vex world plain Fog; npc Vex Regent; aspect Vex Regent plain Vain"#;

fn in_conflict(rules: &str) -> (Session, Key) {
    let game = play(&format!("game three-acts; {rules}; player Vex; player Oru")).then(CARDS);
    let mut table = game.then("begin; scene Vex Oru");
    table.send(table.story().scene.unwrap().conflict.intent);
    let conflict = table.story().conflict.unwrap().key;
    (table, conflict)
}

trait InConflict {
    fn who(&self, name: &str) -> Who;
    fn tap(&mut self, text: &str, name: Option<&str>);
    fn sides(&self) -> String;
}

impl InConflict for Session {
    fn who(&self, name: &str) -> Who {
        self.story().everyone().into_iter().find(|(_, known)| known == name).unwrap().0
    }

    /// Taps a card, for its owner unless someone is named.
    fn tap(&mut self, text: &str, name: Option<&str>) {
        let story = self.story();
        let card = story.cards().find(|card| card.text == text).unwrap();
        let side = name.map(|name| self.who(name)).or(card.tapper).unwrap();
        self.send(StoryIntent::TapCard {
            conflict: story.conflict.as_ref().unwrap().key,
            side,
            card: card.key,
        });
    }

    fn sides(&self) -> String {
        listed(self.story().conflict.unwrap().sides.iter().map(|side| {
            format!(
                "{} {}{}",
                side.name,
                stance_name(side.stance),
                if side.is_bidding { " · bids" } else { "" }
            )
        }))
    }
}

#[test]
fn a_card_enlists_its_owner_and_more_taps_flip_it_and_put_it_down() {
    let (mut table, conflict) = in_conflict("");
    for (card, sides) in [
        ("Proud", "Oru − Hurts"),
        ("Vain", "Oru − Hurts, Regent + Helps"),
        ("Proud", "Oru + Helps · bids, Regent + Helps · bids"),
        ("Proud", "Oru No card, Regent + Helps"),
    ] {
        table.tap(card, None);
        assert_eq!(table.sides(), sides);
    }
    table.send(StoryIntent::Withdraw(conflict, table.who("Oru")));
    assert_eq!(table.sides(), "Regent + Helps");
    table.send(Intent::Undo);
    table.send(StoryIntent::Resolve(conflict));
    assert_eq!(table.story().verdict.unwrap().heading, "Regent, tell us how it goes.");
}

#[test]
fn a_note_has_no_owner_and_can_be_handed_over() {
    let (mut table, _) = in_conflict("");
    assert_eq!(table.story().wall[0].tapper, None);
    table.tap("Fog", Some("Vex"));
    table.tap("Fog", None);
    table.tap("Fog", Some("Oru"));
    assert_eq!(table.sides(), "Vex No card, Oru − Hurts");
}

#[test]
fn sharing_charges_the_bids_that_are_showing() {
    let (mut table, conflict) = in_conflict("");
    table.tap("Quick", None);
    table.tap("Vain", None);
    table.send(StoryIntent::Bid(conflict, table.who("Vex"), 1));
    table.send(StoryIntent::Bid(conflict, Who::Gm, 3));
    assert_eq!(table.story().conflict.unwrap().share, None);
    table.refusal(StoryIntent::Share(conflict));
    table.refusal(StoryIntent::TakeStance(conflict, table.who("Vex"), Stance::Negative));
    table.send(StoryIntent::Bid(conflict, Who::Gm, 1));
    assert_eq!(table.refusal(StoryIntent::Resolve(conflict)), crate::rules::Refusal::Level.into());
    let share = table.story().conflict.unwrap().share.unwrap();
    assert_eq!(share.price, 2);
    table.send(share.intent);
    load(&table.encode()).then("expect points Vex 1 GM 3");
    assert_eq!(table.refusal(StoryIntent::Bid(conflict, Who::Gm, 2)), Refusal::Gone);
}

#[test]
fn a_reveal_shows_every_bid_even_one_that_costs_nothing() {
    let (mut table, conflict) = in_conflict("rule bids sealed; rule pay winner");
    for (name, bid) in [
        ("Vex", None),
        ("Oru", None),
        ("GM", None),
        ("Vex", Some(2)),
        ("Oru", Some(1)),
        ("GM", Some(0)),
    ] {
        let who = table.who(name);
        table.send(bid.map_or(StoryIntent::TakeStance(conflict, who, Stance::None), |bid| {
            StoryIntent::Seal(conflict, who, bid)
        }));
    }
    assert_eq!(table.story().conflict.unwrap().standing, "All bids are in");
    table.send(StoryIntent::Reveal(conflict));
    assert_eq!(table.story().verdict.unwrap().score, "Vex bid 2, Oru bid 1 and GM bid 0.");
}

#[test]
fn passing_is_not_calling() {
    let story = story("begin; pass Vex; scene Oru; close").story();
    let standings =
        [&story.pcs[0].purse, &story.pcs[1].purse, &story.gm.purse].map(|it| it.standing);
    assert_eq!(standings, [Standing::Passed, Standing::Called, Standing::YetToCall]);
}

#[test]
fn two_npcs_cannot_be_given_one_name_but_a_save_that_has_them_opens() {
    let game = story(CARDS);
    let mut table = game.clone();
    let wording = Wording { npc: "REGENT".into(), ..Wording::default() };
    let second = StoryIntent::Write(Writing { by: table.who("Vex"), on: Owner::NewNpc, wording });
    assert_eq!(table.refusal(second), crate::rules::Refusal::NameTaken("Regent".into()).into());
    let twice = Move::Npc(game.state().parties().next().unwrap(), "Regent".into());
    assert_eq!(stored_with(&game, &[twice]).state().npcs.len(), 2);
}

#[test]
fn a_suggestion_names_neither_a_player_nor_a_third_pc() {
    let mut table = story("player Kit");
    table.send(StoryIntent::AddPlayers(vec!["Dee".into()]));
    let story = table.story();
    let [vex, oru] = [0, 1].map(|at| story.pcs[at].key);
    assert_eq!(story.relations(Some(Who::Pc(vex)), Owner::Pc(vex)), ["Oru", "Kit"]);
    assert_eq!(story.relations(Some(Who::Pc(vex)), Owner::Pc(oru)), ["Vex"]);
}

#[test]
fn an_npc_that_was_put_away_stays_away_next_episode() {
    let table = story(CARDS).then("away Regent; begin; end");
    assert!(next_episode(&table, id("next"), 0).unwrap().story().npcs[0].put_away);
}

#[test]
fn the_gms_npc_outlasts_a_withdrawal_and_a_lone_side_outlasts_a_bystander() {
    let game =
        story("player Kit; npc Vex Regent; npc Vex Butler; begin; scene Vex Oru; sides Vex GM");
    let mut table = game.then("stand Regent");
    table.send(StoryIntent::Withdraw(table.story().conflict.unwrap().key, table.who("Vex")));
    table.send(StoryIntent::Leave(table.story().pcs[2].key));
    assert_eq!(table.sides(), "Regent No card");
    story("begin; scene Vex Oru; gather Vex+; leave Vex; expect sides -; close");
}

#[test]
fn a_paste_brings_out_its_npc_and_its_preview_gives_what_is_charged() {
    let mut table = story(CARDS).then("away Regent; begin");
    let (by, oru) = (table.who("Vex"), Owner::Pc(table.story().pcs[1].key));
    let text = "Owes Vex\nNPC: Regent: Old\nSecret: He is broke";
    let plan = read_paste(&table, text, by, oru, &Default::default()).outcome.unwrap();
    assert_eq!(plan.costs, ["This costs Vex 1 point."]);
    assert_eq!(plan.label.unwrap(), "Add 2 cards (1 point)");
    for (actor, intent) in plan.intents {
        table.submit(actor, &intent, AT).unwrap();
    }
    assert_eq!(table.view(Audience::Gm, 0).private_notes, ["Regent: He is broke"]);
    load(&table.encode()).then("expect away -; expect aspects Regent 2; expect points Vex 1");
}

#[test]
fn an_edit_of_a_niche_or_a_genre_is_stale_like_any_other() {
    let mut table = story("aspect Vex Vex absolute Wins niche Duels");
    let card = table.story().cards().next().unwrap().key;
    table.send(StoryIntent::Genre(edit("", "Noir")));
    assert_eq!(table.refusal(StoryIntent::Genre(edit("", "Western"))), Refusal::Changed);
    assert_eq!(table.refusal(StoryIntent::Niche(card, edit("Locks", "Darts"))), Refusal::Changed);
}

#[test]
fn a_strike_is_found_in_a_draft_only_as_whole_words() {
    let holds =
        |text: &str| Draft { from: None, text: text.into() }.holds_any_of(&[Fingerprint::of("Al")]);
    assert!(holds("Owes al, badly"));
    assert!(!holds("Always late"));
}

#[test]
fn only_the_highest_bidders_are_said_to_be_tied() {
    let game = story("begin; scene Vex Oru; sides Vex Oru GM; call Vex 2; call GM 2; call Oru 1");
    assert_eq!(game.story().conflict.unwrap().standing, "Vex and GM are tied.");
}

const CAST: &str = "aspect Vex Vex power Quick; aspect Oru Oru power Wise
    npc Vex Warden; aspect Vex Warden plain Stern; npc Vex Countess; aspect Vex Countess plain Vain
    begin; scene Vex Oru";

fn gathering() -> Session {
    let mut table = story(CAST);
    table.send(table.story().scene.unwrap().conflict.intent);
    table
}

#[test]
fn a_players_use_of_an_npcs_card_leaves_the_gms_tap_alone() {
    let mut table = gathering();
    table.tap("Stern", None);
    let vain = table.story().cards().find(|card| card.text == "Vain").unwrap().tapper;
    assert_eq!(vain, None, "the table is asked whose it is");
    table.tap("Vain", Some("Vex"));
    assert_eq!(table.sides(), "Warden + Helps · bids, Vex + Helps · bids");
}

#[test]
fn a_players_use_of_an_npcs_card_does_not_bring_the_gm_in() {
    let mut table = gathering();
    table.tap("Quick", None);
    table.tap("Wise", None);
    assert_eq!(table.story().cards().find(|card| card.text == "Vain").unwrap().tapper, None);
    table.tap("Vain", Some("Vex"));
    assert_eq!(table.sides(), "Vex + Helps · bids, Oru + Helps · bids");
}

#[test]
fn a_verdict_stays_as_it_was_given_until_the_next_thing_is_done() {
    let given =
        story(CAST).then("sides Vex GM; stand Warden; tap GM+ Stern; tap Vex- Quick; resolve");
    let verdict = given.story().verdict.unwrap();
    assert_eq!(verdict.heading, "Warden, tell us how it goes.");
    assert_eq!(verdict.score, "Vex earns a point.");
    assert_eq!(verdict.line, "Keep true: “Quick” (Vex) and “Stern” (Warden).");
    assert_eq!(given.story().pcs[0].cards[0].tapped, Some(Stance::Negative));
    assert_eq!(given.then("recount Caught").story().verdict, Some(verdict.clone()));
    for next in ["on", "enter Countess", "gather; disband", "reword Stern Kind"] {
        let later = given.then(next);
        assert_eq!(later.story().verdict, None, "{next}");
        assert_has(&later.keepsakes()[1].markdown(), &["Warden had the last word."]);
    }
    assert_eq!(given.then("on; undo").story().verdict, Some(verdict));
}

#[test]
fn a_conflict_with_no_bids_says_why() {
    let why = |steps| {
        let conflict = story("begin; scene Vex Oru; sides Vex Oru").then(steps).story().conflict;
        conflict.map(|it| [it.standing, it.advice.unwrap_or_default()].join(" ")).unwrap()
    };
    assert_eq!(why("tap Vex+"), "Vex wins, with no bids. A card that helps beats no card.");
    assert_eq!(
        why("tap Vex-"),
        "Oru wins, with no bids. A card that hurts loses. Vex earns a point."
    );
}
