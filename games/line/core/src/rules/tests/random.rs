//! Random moves, such as no screen would make and a file might hold.

use proptest::{collection::vec, prelude::*};
use testing::properties::Random;

use crate::{
    Beat, Bio, Die, Effect, Hook, Move, Role, Show, StageAction,
    rules::{Attempt, Cue, Phase},
    support::*,
};

const BEATS: [Beat; 4] = [Beat::Scene, Beat::Interval, Beat::Twist, Beat::Ending];

impl Random for Show {
    fn random_move(&self, dice: &mut Dice) -> Move {
        in_show(dice, self)
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over { .. })
    }
}

fn in_show(dice: &mut Dice, show: &Show) -> Move {
    use crate::Move::*;
    let seat = dice.seat(show.cast.len());
    let bio = Bio { name: dice.text(), shame: dice.text(), ..Bio::default() };
    match dice.below(if show.phase == Phase::Casting { 12 } else { 76 }) {
        0..=2 if show.cast.len() < 5 || dice.one_in(6) => Join(bio),
        3 => House(crate::rules::House {
            stacking: dice.one_in(2),
            countdown: dice.below(40) as u32,
        }),
        4 => Uncast(seat),
        5 => Rewrite(seat, bio),
        6 => Leave(seat),
        7 | 8 => Return(seat),
        9 | 10 => Start(seat),
        11 => Setting(dice.text()),
        12..=14 => Resume(seat),
        15 | 16 => Settle(seat),
        17 | 18 => Place(seat, dice.pick(&[Role::Acting, Role::Tech])),
        19 | 20 => Quote(dice.text()),
        23..=26 if matches!(show.phase, Phase::Over { .. }) => LateQuote(dice.text()),
        21 => Requote(dice.below(4), dice.text()),
        22 => End,
        27 => Look(seat, engine::Looks::default()),
        28 | 29 => Beat(dice.pick(&BEATS), dice.text()),
        30 => WaveAway(dice.pick(&BEATS)),
        31 => RewordBeat(dice.below(3), dice.text()),
        32 | 33 => Job(seat, dice.text()),
        34 => Pass(seat),
        35 => StayOnTech(seat, dice.one_in(2)),
        36..=38 => Star(crate::rules::Star {
            card: if dice.one_in(2) { dice.text() } else { "".into() },
            by: dice.one_in(2).then_some(seat),
        }),
        39..=41 => Credit(dice.below(4), (!dice.one_in(5)).then_some(seat)),
        43 => ShortName(seat, dice.text()),
        42 => Bows(dice.below(8)),
        _ => {
            let role = show.creative(seat).ok().and_then(|creative| creative.role);
            let fitting: Vec<_> = role.unwrap_or(Role::Tech).actions().collect();
            let action =
                if dice.one_in(10) { dice.pick(&StageAction::ALL) } else { dice.pick(&fitting) };
            let cue = Cue::new(dice.pick(&Effect::ALL), dice.below(9));
            Move::Roll(Attempt {
                seat,
                action,
                die: dice.pick(&Die::faces().collect::<Vec<_>>()),
                hooks: dice.some_of(Hook::ALL),
                cue: (action == StageAction::Cue && dice.one_in(2)).then_some(cue),
                wording: dice.one_in(10).then(|| dice.text()),
            })
        }
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_refusal_changes_nothing(seeds in seeds(400)) {
        properties::a_refusal_changes_nothing::<Show>(&seeds);
    }

    #[test]
    fn a_saved_game_loads_as_the_same_game(seeds in seeds(600)) {
        properties::a_saved_game_loads_as_the_same_game::<Show>(&seeds);
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn undo_and_redo_restore_each_state_exactly(seeds in vec(any::<u64>(), 1_200)) {
        properties::undo_and_redo_restore_each_state_exactly::<Show>(&seeds);
    }
}

#[test]
fn random_games_reach_every_move_and_every_stage() {
    properties::random_games_reach::<Show>(&["Mid-show", "Curtain down"], |_| None);
}
