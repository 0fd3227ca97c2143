//! Something to applaud in whatever anyone did. Nothing is counted.

use engine::{ReplayStep, SeatId, Text};

use super::opens_the_show;
use crate::{
    Hook, Move, Show,
    rules::{Band, Band::*, Roll, StageAction, StageAction::*},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Opened,
    FacedShame,
    Rolled(StageAction, Band),
}

impl Deed {
    /// Each with whose it is.
    pub fn all_in(step: &ReplayStep<Show>) -> Vec<(SeatId, Self)> {
        match (step.mv, &step.after.last_roll) {
            (Move::Start(seat) | Move::Place(seat, _), _) if opens_the_show(step) => {
                vec![(*seat, Self::Opened)]
            }
            (Move::Roll(attempt), Some(roll)) => {
                let shame = attempt.hooks.contains(&Hook::Shame).then_some(Self::FacedShame);
                [Self::of(roll)].into_iter().chain(shame).map(|it| (attempt.seat, it)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Two results that have the same praise are one deed.
    pub fn of(roll: &Roll) -> Self {
        match (roll.attempt.action, roll.band()) {
            _ if roll.is_from_the_booth => Self::Rolled(Direct, Mid),
            (Wait, High) => Self::Rolled(Wait, Mid),
            (action, band) => Self::Rolled(action, band),
        }
    }

    pub fn praise(self, name: Text) -> String {
        match self {
            Self::Opened => words::praise_opener(name),
            Self::FacedShame => words::praise_shame(name),
            Self::Rolled(Exit, Low) => words::praise_exit_low(name),
            Self::Rolled(Exit, Mid) => words::praise_exit_mid(name),
            Self::Rolled(Exit, High) => words::praise_exit_high(name),
            Self::Rolled(Line, Low) => words::praise_line_low(name),
            Self::Rolled(Line, Mid) => words::praise_line_mid(name),
            Self::Rolled(Line, High) => words::praise_line_high(name),
            Self::Rolled(Choice, Low) => words::praise_choice_low(name),
            Self::Rolled(Choice, Mid) => words::praise_choice_mid(name),
            Self::Rolled(Choice, High) => words::praise_choice_high(name),
            Self::Rolled(Wait, Low) => words::praise_wait_low(name),
            Self::Rolled(Wait, Mid | High) => words::praise_wait_mid(name),
            Self::Rolled(Cue, Low) => words::praise_cue_low(name),
            Self::Rolled(Cue, Mid) => words::praise_cue_mid(name),
            Self::Rolled(Cue, High) => words::praise_cue_high(name),
            Self::Rolled(Direct, Low) => words::praise_direct_low(name),
            Self::Rolled(Direct, Mid) => words::praise_direct_mid(name),
            Self::Rolled(Direct, High) => words::praise_direct_high(name),
            Self::Rolled(Enter, Low) => words::praise_enter_low(name),
            Self::Rolled(Enter, Mid) => words::praise_enter_mid(name),
            Self::Rolled(Enter, High) => words::praise_enter_high(name),
        }
    }
}
