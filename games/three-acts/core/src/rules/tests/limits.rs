use engine::{RecordError, SavedGame};

use crate::{
    Move, Story,
    rules::{MAX_ASPECTS, MAX_EPISODES, Opening, Season},
    season::next_episode,
    support::*,
};

#[test]
fn no_step_is_taken_that_would_be_too_large_to_open() {
    let turns = |count| vec![Move::NextTurn; count];
    assert_eq!(story("").play::<Story>(turns(20_001), 0), Err(RecordError::TooLarge.into()));
    assert_eq!(load(&story("").with_moves::<Story>(turns(20_000)).encode()).steps(), 3);
}

#[test]
fn a_story_at_its_fullest_still_has_a_next_episode() {
    let card = story("aspect Vex Vex plain Tall").state().aspects[0].card.clone();
    let npc = |number| Move::Npc(card.by, format!("Guard {number}").into());
    let pairs = |number| [npc(number), Move::Add(card.clone())];
    let mut game = (0..MAX_ASPECTS).flat_map(pairs).fold(story(""), |mut game, mv| {
        game.play::<Story>(vec![mv], 0).unwrap();
        game
    });
    for mv in pairs(MAX_ASPECTS) {
        assert_has(&game.play::<Story>(vec![mv], 0).unwrap_err().to_string(), &["is full"]);
    }
    let next = load(&game.then("episode").encode());
    assert_eq!((next.state().aspects.len(), next.state().npcs.len()), (MAX_ASPECTS, MAX_ASPECTS));
}

#[test]
fn a_season_has_99_episodes_and_a_short_recap() {
    let open = |episode, lines| {
        let season = Season { episode, plan: Vec::new(), previously: vec!["Once".into(); lines] };
        let opening = Opening { season, ..Opening::default() };
        SavedGame::open::<Story>(opening, Default::default(), Default::default(), id("a"), 0)
    };
    assert!(next_episode(&open(MAX_EPISODES, 20).unwrap(), id("b"), 0).is_err());
    assert_eq!(open(MAX_EPISODES + 1, 0).err(), Some(crate::rules::Refusal::OddSeason.into()));
    assert_eq!(open(2, 21).err(), Some(crate::rules::Refusal::LongRecap.into()));
}
