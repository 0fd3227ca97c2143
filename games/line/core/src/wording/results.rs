//! The 21 results: as an instruction to read aloud, as what they do to the game, and as history.

use engine::{SavedGame, SeatId, phrases::signed};

use super::{boost_sources, effect_caption, effect_name, field_label, in_turn, on_one_line};
use crate::rules::{Band::*, Role, Roll, Show, StageAction::*};

/// LR19: what the table does now.
pub fn instruction(show: &Show, roll: &Roll, game: &SavedGame) -> String {
    let who = on_one_line(show.short_name(roll.attempt.seat).as_str());
    let helper = roll
        .helper()
        .map_or(words::someone().into(), |it| on_one_line(show.short_name(it).as_str()));
    if roll.is_from_the_booth {
        return words::direct_from_the_booth(who);
    }
    if let Some(own) = roll.attempt.wording.as_ref().and_then(|own| own.legible()) {
        return own.replace(decks::ROLLER, &words::isolated(who));
    }
    let wordings = match (roll.attempt.action, roll.band()) {
        (Exit, Low) => words::exit_low(who),
        (Exit, Mid) => words::exit_mid(who),
        (Exit, High) => words::exit_high(who),
        (Line, Low) => words::line_low(who),
        (Line, Mid) => words::line_mid(who, helper),
        (Line, High) => words::line_high(who),
        (Choice, Low) => words::choice_low(who),
        (Choice, Mid) => words::choice_mid(who, helper),
        (Choice, High) => words::choice_high(who),
        (Wait, Low) => words::wait_low(who),
        (Wait, Mid) => words::wait_mid(who),
        (Wait, High) => words::wait_high(who),
        (Cue, Low) => words::cue_low(who),
        (Cue, Mid) => words::cue_mid(who),
        (Cue, High) => words::cue_high(who),
        (Direct, Low) => words::direct_low(who),
        (Direct, Mid) => words::direct_mid(who),
        (Direct, High) => words::direct_high(who),
        (Enter, Low) => words::enter_low(who),
        (Enter, Mid) => words::enter_mid(who, helper),
        (Enter, High) => words::enter_high(who),
    };
    in_turn(&wordings, roll.wording_index, game)
}

/// What the result does to the game, and whatever else no wording can know.
pub fn mechanics(show: &Show, roll: &Roll) -> Vec<String> {
    let who = show.short_name(roll.attempt.seat);
    let names = |seats: &[SeatId]| Vec::from_iter(seats.iter().map(|seat| show.short_name(*seat)));
    let (action, band) = (roll.attempt.action, roll.band());
    let advice = match (action, band) {
        (Wait, _) if roll.on_call.is_empty() => Some(words::nobody_is_free().into()),
        (Wait, Low) => Some(words::must_wait(&names(&roll.on_call))),
        (Wait, Mid | High) => Some(words::may_roll(&names(&roll.on_call))),
        (Cue, Low) if let Some(cue) = roll.attempt.cue => {
            Some(words::meant_to_be(effect_name(cue.wanted)))
        }
        (Cue, _) if roll.attempt.cue.is_some() => None,
        (Cue, Low) => Some(words::say_the_misfire().into()),
        (Cue, Mid | High) => Some(words::say_the_cue().into()),
        (Direct, Mid | High) if roll.stage.is_empty() => Some(words::nobody_to_direct().into()),
        (Line | Choice, Mid) => Some(words::anyone_may_help().into()),
        _ => None,
    };
    let effect = match (action, band, roll.role_after()) {
        (Exit, _, Role::Acting) => Some(words::stays_on_stage(who)),
        (Exit, _, Role::Tech) => Some(words::goes_to_tech(who)),
        (Enter, _, Role::Tech) => Some(words::stays_on_tech(who)),
        (Enter | Direct, _, Role::Acting) => Some(words::goes_on_stage(who)),
        (Cue, Low, _) => Some(words::must_fix(who)),
        (Cue | Direct, High, _) => Some(words::stage_gets_bonus().into()),
        (Wait, High, _) => Some(words::tech_gets_bonus().into()),
        _ => None,
    };
    advice.into_iter().chain(effect).collect()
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
        (Direct, Low) if roll.is_from_the_booth => words::did_direct_from_the_booth(who),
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
