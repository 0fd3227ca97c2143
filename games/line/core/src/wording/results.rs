//! The 21 results: once as an instruction to read aloud, once as history.

use engine::{SeatId, Text, phrases::signed};

use super::{boost_sources, effect_caption, field_label};
use crate::rules::{Band::*, Roll, Show, StageAction::*};

/// More names than this are too many to read aloud.
const FEW: usize = 3;

/// What the table does now.
pub fn instruction(show: &Show, roll: &Roll) -> String {
    let who = show.name(roll.attempt.seat);
    let names = |seats: &[SeatId]| seats.iter().map(|seat| show.name(*seat)).collect::<Vec<_>>();
    let stage = names(&roll.stage);
    let booth = names(&roll.booth);
    let free = names(&roll.on_call);
    // LR7: anyone may help, but a name gets it done. The die spreads the work round.
    let pick = |pools: [&[Text]; 3]| {
        let pool = pools.into_iter().find(|pool| !pool.is_empty());
        let turn = usize::from(roll.attempt.die.face());
        pool.map_or_else(|| words::someone().into(), |pool| pool[turn % pool.len()].clone())
    };
    let prompter = pick([&free, &stage, &booth]);
    let cover = pick([&stage, &free, &booth]);

    match (roll.attempt.action, roll.band()) {
        (Exit, Low) => words::exit_low(who),
        (Exit, Mid) => words::exit_mid(who),
        (Exit, High) => words::exit_high(who),
        (Line, Low) => words::line_low(who),
        (Line, Mid) => words::line_mid(prompter, who),
        (Line, High) => words::line_high(who),
        (Choice, Low) => words::choice_low(who),
        (Choice, Mid) => words::choice_mid(who, cover),
        (Choice, High) => words::choice_high(who),
        (Wait, Low) => match free.len() {
            0 if booth.is_empty() => words::wait_low_nobody(who),
            0 => words::wait_low_fixing(who),
            1..=FEW => words::wait_low(who, &free),
            _ => words::wait_low_many(who),
        },
        (Wait, Mid) => match free.len() {
            0 => words::wait_mid_nobody(who),
            1..=FEW => words::wait_mid(who, &free),
            _ => words::wait_mid_many(who),
        },
        (Wait, High) => match free.len() {
            0 => words::wait_high_nobody(who),
            1..=FEW => words::wait_high(&free, who),
            _ => words::wait_high_many(who),
        },
        (Cue, Low) if roll.attempt.cue.is_some() => words::cue_low_board(who),
        (Cue, Low) => words::cue_low(who),
        (Cue, Mid) => words::cue_mid(who),
        (Cue, High) => words::cue_high(who),
        (Direct, Low) => words::direct_low(who),
        (Direct, Mid) => match stage.len() {
            0 => words::direct_mid_nobody(who),
            1..=FEW => words::direct_mid(who, &stage),
            _ => words::direct_mid_many(who),
        },
        (Direct, High) => match stage.len() {
            0 => words::direct_high_nobody(who),
            1..=FEW => words::direct_high(who, &stage),
            _ => words::direct_high_many(who),
        },
        (Enter, Low) => words::enter_low(who),
        (Enter, Mid) => words::enter_mid(who, cover),
        (Enter, High) => words::enter_high(who),
    }
}

/// What happened, for the log and the prompt book.
pub fn account(show: &Show, roll: &Roll) -> String {
    let who = show.name(roll.attempt.seat);
    let deed = match (roll.attempt.action, roll.band()) {
        (Exit, Low) => words::did_exit_low(who),
        (Exit, Mid) => words::did_exit_mid(who),
        (Exit, High) => words::did_exit_high(who),
        (Line, Low) => words::did_line_low(who),
        (Line, Mid) => words::did_line_mid(who),
        (Line, High) => words::did_line_high(who),
        (Choice, Low) => words::did_choice_low(who),
        (Choice, Mid) => words::did_choice_mid(who),
        (Choice, High) => words::did_choice_high(who),
        (Wait, Low) => words::did_wait_low(who),
        (Wait, Mid) => words::did_wait_mid(who),
        (Wait, High) => words::did_wait_high(who),
        (Cue, Low) => words::did_cue_low(who),
        (Cue, Mid) => words::did_cue_mid(who),
        (Cue, High) => words::did_cue_high(who),
        (Direct, Low) => words::did_direct_low(who),
        (Direct, Mid) => words::did_direct_mid(who),
        (Direct, High) => words::did_direct_high(who),
        (Enter, Low) => words::did_enter_low(who),
        (Enter, Mid) => words::did_enter_mid(who),
        (Enter, High) => words::did_enter_high(who),
    };
    match roll.effect() {
        Some(effect) => format!("{deed} {}", effect_caption(effect)),
        None => deed,
    }
}

/// "Rolled 2, −1 for “Waltzed into the pit”, +1 from Cy’s direction".
pub fn arithmetic(show: &Show, roll: &Roll) -> String {
    let bio = show.creative(roll.attempt.seat).ok().map(|creative| &creative.bio);
    let hooks = roll.attempt.hooks.iter().map(|hook| {
        let modifier = signed(hook.modifier());
        let field = hook.field();
        match bio.and_then(|bio| bio[field].legible()) {
            Some(line) => words::modifier_for_line(modifier, line),
            None => words::modifier_for_field(modifier, field_label(field)),
        }
    });
    let boosts = (!roll.boosts.is_empty())
        .then(|| words::bonus_from(roll.boosts.len(), boost_sources(show, &roll.boosts)));
    hooks.chain(boosts).fold(words::rolled(roll.attempt.die.face()), words::list_comma)
}
