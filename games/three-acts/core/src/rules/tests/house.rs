//! The house rules that have names.

use engine::Actor;

use crate::{Bids, House, Preset, StoryIntent, support::*};

#[test]
fn each_preset_sets_every_house_rule_and_as_written_deals_the_players_once() {
    let with = |preset| {
        let mut game = story("rule pay winner");
        game.submit(Actor::Table, &StoryIntent::Preset(preset).into(), AT).unwrap();
        game.then("begin; adjust Vex -1; pass Vex; pass Oru; pass GM; act")
    };
    with(Preset::AsWritten).then("expect points Vex 1");
    assert_eq!(with(Preset::OurWay).then("expect points Vex 2").state().house, House::default());
    assert_eq!(with(Preset::SealedBids).state().house.bids, Bids::Sealed);
}
