//! What to hand someone who is stuck, and the action table in brief.

use engine::SeatId;

use crate::rules::{Band::*, Roll, StageAction, StageAction::*};

/// The deck in `public/decks/line.txt` that answers what a result demands, if it demands words.
pub fn help_deck(roll: &Roll) -> Option<&'static str> {
    Some(match (roll.attempt.action, roll.band()) {
        // The cue board has said what went off, and now the cast needs something to say about it.
        (Cue, _) if roll.attempt.cue.is_some() => "line",
        (Exit, High) | (Wait, Low) | (Enter, High) | (Direct, Low) => return None,
        (Exit, Low) | (Line, Low | High) | (Choice, Low) => "line",
        (Exit, Mid) => "parting",
        (Line, Mid) => "whisper",
        (Choice, Mid) | (Enter, Mid) => "cover",
        (Choice, High) => "choice",
        (Wait, Mid | High) | (Cue, Mid | High) => "cue",
        (Cue, Low) => "misfire",
        (Direct, Mid) => "note",
        (Direct, High) => "motivation",
        (Enter, Low) => "chore",
    })
}

/// Who plays a card from that deck, if the result says.
pub fn helped_by(roll: &Roll) -> Option<SeatId> {
    match (roll.attempt.action, roll.band()) {
        (Cue, _) if roll.attempt.cue.is_some() => None,
        (Wait, _) => None,
        (Choice | Enter, Mid) => roll.helper(),
        _ => Some(roll.attempt.seat),
    }
}

/// What can be asked for at any time, each with its deck.
pub fn idea_kinds() -> [(&'static str, &'static str); 8] {
    [
        (words::something_to_say(), "line"),
        (words::a_big_choice(), "choice"),
        (words::a_prop(), "prop"),
        (words::a_cue(), "cue"),
        (words::a_misfire(), "misfire"),
        (words::a_small_job(), "offstage"),
        (words::a_twist(), "plot-twist"),
        (words::a_way_to_end(), "ending"),
    ]
}

/// Why one would take an action, for a page that has to stand alone.
pub fn purpose(action: StageAction) -> &'static str {
    match action {
        Line => words::purpose_line(),
        Choice => words::purpose_choice(),
        Wait => words::purpose_wait(),
        Exit => words::purpose_exit(),
        Cue => words::purpose_cue(),
        Direct => words::purpose_direct(),
        Enter => words::purpose_enter(),
    }
}

/// An action's Low, Mid and High results.
pub fn briefs(action: StageAction) -> [&'static str; 3] {
    match action {
        Line => [words::brief_line_low(), words::brief_line_mid(), words::brief_line_high()],
        Choice => {
            [words::brief_choice_low(), words::brief_choice_mid(), words::brief_choice_high()]
        }
        Wait => [words::brief_wait_low(), words::brief_wait_mid(), words::brief_wait_high()],
        Exit => [words::brief_exit_low(), words::brief_exit_mid(), words::brief_exit_high()],
        Cue => [words::brief_cue_low(), words::brief_cue_mid(), words::brief_cue_high()],
        Direct => {
            [words::brief_direct_low(), words::brief_direct_mid(), words::brief_direct_high()]
        }
        Enter => [words::brief_enter_low(), words::brief_enter_mid(), words::brief_enter_high()],
    }
}

pub fn band_names() -> [&'static str; 3] {
    [words::band_low(), words::band_mid(), words::band_high()]
}
