//! LR14.

use engine::{Audience, Intent, Session};

use super::after;
use crate::{Deal, Die, Effect, Role, RollPlan, ShowIntent, StageAction, support::*};

fn rolling(game: &Session, who: &str, action: StageAction, face: u8) -> ShowIntent {
    ShowIntent::Roll(RollPlan {
        face: Die::try_from(face).ok(),
        ..RollPlan::new(game.key(who), action)
    })
}

fn parts(game: &Session) -> Vec<String> {
    game.show().cast.iter().map(|it| it.part_name()).collect()
}

#[test]
fn a_production_deals_a_part_of_its_own_to_each_who_comes_on() {
    let game = load(PRODUCED).then("player Cy; player Dee");
    let keys = Vec::from_iter(game.show().cast.iter().map(|it| it.key));
    let [.., first, second, third] = keys[..] else { panic!("too few") };
    let mut game = game.with(ShowIntent::StartWith(first, second));
    assert_lacks(&game.log().pop().unwrap().text, &["by the table"]);
    game.send(rolling(&game, "Dee", StageAction::Enter, 6));
    let mut dealt = parts(&game);
    dealt.retain(|part| part.starts_with("The "));
    dealt.sort();
    dealt.dedup();
    assert_eq!(dealt.len(), 3);
    game.send(Intent::Undo);
    assert_eq!(game.show().creative(third).unwrap().role, Some(Role::Tech));
}

#[test]
fn an_actor_who_comes_back_has_their_old_part_unless_it_is_taken_or_struck() {
    let game = after("part Ana Butler tea; roll Ana exit 6");
    let back =
        |game: &Session| parts(&game.with(rolling(game, "Ana", StageAction::Enter, 6)))[0].clone();
    assert_eq!(back(&game), "Butler");
    assert_eq!(parts(&game.with(ShowIntent::Place(game.key("Ana"), Role::Acting)))[0], "Butler");
    assert_eq!(back(&game.then("move Ben acting; part Ben Butler rum")), "");
    assert_eq!(back(&game.striking("Butler")), "");
    // A save's or a script's roll means what it did.
    assert_eq!(parts(&game.then("roll Ana enter 6"))[0], "");
}

#[test]
fn a_want_follows_on_from_its_part_however_it_was_typed() {
    let wish = |want| after(&format!(r#"part Ana Butler "{want}""#)).show().cast.remove(0).wish;
    assert_eq!(["to sit", "To sit", "wants to sit"].map(wish), ["wants to sit"; 3]);
    assert_eq!(wish("Tom back"), "wants Tom back");
}

#[test]
fn a_struck_part_is_logged_as_struck() {
    let game = after("part Ana Butler tea").striking("Butler");
    assert_eq!(game.log().pop().unwrap().text, "Ana plays: [removed], who wants tea");
}

#[test]
fn stuck_deals_the_one_thing_that_is_wanted() {
    let first = |steps| after(steps).show().help.first;
    let card = |deck: &str| Some(Deal::Card(deck.into()));
    let ana = after("").key("Ana");
    assert_eq!(first(""), Some(Deal::Prompt));
    assert_eq!(first("setting moat"), Some(Deal::Parts(vec![ana])));
    assert_eq!(first("setting moat; part Ana Butler tea"), None);
    assert_eq!(first("roll Ben enter 2"), card("cover"));
    assert_eq!(first("roll Ben direct 6"), card("motivation"));
    assert_eq!(first("roll Ben cue 3; roll Ana wait 1"), Some(Deal::Parts(vec![ana])));

    let game = after("");
    let cue =
        RollPlan { effect: Some(Effect::Dawn), ..RollPlan::new(game.key("Ben"), StageAction::Cue) };
    assert_eq!(game.with(ShowIntent::Roll(cue)).show().help.first, card("line"));
}

#[test]
fn a_phone_is_helped_with_what_was_asked_of_its_own_player() {
    let game = after("part Ana Butler tea; roll Ben enter 2");
    let is_helped = |name| game.later(Audience::Seat(game.key(name)), 0).help.first.is_some();
    assert_eq!(["Ana", "Ben", "Cy"].map(is_helped), [true, true, false]);
}
