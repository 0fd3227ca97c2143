//! The curtain call.

use engine::{Reach, SeatId, Timeline};

use crate::{
    Hook, Move, Show,
    rules::{Band::*, Phase, Roll, StageAction::*},
};

/// Everyone who was there for some of the show, or is there now if it has not begun.
pub(crate) fn company(timeline: &Timeline<Show>) -> Vec<SeatId> {
    let here = |show: &Show| {
        Vec::from_iter(show.cast.iter().filter(|it| it.role.is_some()).map(|it| it.seat))
    };
    let mut seen = here(timeline.state());
    timeline.walk(Reach::Standing, &mut |step| {
        if let (Move::Leave(seat), Phase::Running { .. }) = (step.mv, step.before.phase) {
            seen.push(*seat);
        }
    });
    timeline.state().cast.iter().map(|it| it.seat).filter(|seat| seen.contains(seat)).collect()
}

/// Something to applaud each player for, from what they really did. Nothing is counted.
pub(crate) fn bows(timeline: &Timeline<Show>) -> Vec<(SeatId, String)> {
    let mut deeds: Vec<(SeatId, &str)> = Vec::new();
    timeline.walk(Reach::Standing, &mut |step| {
        let mut note = |seat, deed| {
            if !deeds.contains(&(seat, deed)) {
                deeds.push((seat, deed));
            }
        };
        match (step.mv, &step.after.last_roll) {
            (Move::Start(seat), _) => note(*seat, words::bow_opener()),
            (Move::Roll(attempt), Some(roll)) => {
                note(attempt.seat, praise(roll));
                if attempt.hooks.contains(&Hook::Shame) {
                    note(attempt.seat, words::bow_shame());
                }
            }
            _ => {}
        }
    });
    let bow = |own: SeatId| {
        // The rarest deeds are the ones that were most theirs.
        let shared_by = |deed: &str| deeds.iter().filter(|(_, other)| *other == deed).count();
        let theirs = || deeds.iter().filter(|(seat, _)| *seat == own).map(|(_, deed)| *deed);
        let by_rarity = (1..=deeds.len())
            .flat_map(|sharers| theirs().filter(move |deed| shared_by(deed) == sharers));
        let best: Vec<_> = by_rarity.take(3).collect();
        let quiet = words::bow_quiet();
        (own, if best.is_empty() { quiet.into() } else { best.join(" ") })
    };
    company(timeline).into_iter().map(bow).collect()
}

fn praise(roll: &Roll) -> &'static str {
    match (roll.attempt.action, roll.band()) {
        (Exit, Low) => words::bow_exit_low(),
        (Exit, Mid) => words::bow_exit_mid(),
        (Exit, High) => words::bow_exit_high(),
        (Line, Low) => words::bow_line_low(),
        (Line, Mid) => words::bow_line_mid(),
        (Line, High) => words::bow_line_high(),
        (Choice, Low) => words::bow_choice_low(),
        (Choice, Mid) => words::bow_choice_mid(),
        (Choice, High) => words::bow_choice_high(),
        (Wait, Low) => words::bow_wait_low(),
        (Wait, Mid | High) => words::bow_wait_mid(),
        (Cue, Low) => words::bow_cue_low(),
        (Cue, Mid) => words::bow_cue_mid(),
        (Cue, High) => words::bow_cue_high(),
        (Direct, Low) => words::bow_direct_low(),
        (Direct, Mid) => words::bow_direct_mid(),
        (Direct, High) => words::bow_direct_high(),
        (Enter, Low) => words::bow_enter_low(),
        (Enter, Mid) => words::bow_enter_mid(),
        (Enter, High) => words::bow_enter_high(),
    }
}
