//! The stage, the booth, and the latest result between them.

use table_read::{
    content::{
        line::{action_name, arithmetic, boost_sources, debt, effect_caption, instruction},
        minutes_and_seconds,
    },
    rules::{
        Seconds,
        line::{Creative, Hold, Move, Phase, Role, Roll, Show},
    },
};

use super::{face, prompts, roller::Roller};
use crate::ui::{
    settings,
    table::{self, move_button},
    widgets::*,
};

/// A larger cast gets smaller tokens, so that the screen still does not scroll.
const ROOMY_CAST: usize = 5;

pub fn theatre(show: &Show, roller: Option<Roller>) -> Piece {
    let crowded = show.cast.iter().filter(|creative| creative.role.is_some()).count() > ROOMY_CAST;
    let result = match &show.last_roll {
        Some(roll) => result(show, roll),
        None => lights_up(show, roller.is_some()),
    };
    let result = pane(
        if settings::get().turned { "result turned" } else { "result" },
        "Latest result",
        result,
    );
    let (stage, booth) = (zone(show, Role::Acting, roller), zone(show, Role::Tech, roller));
    div(if crowded { "theatre crowded" } else { "theatre" }, (stage, result, booth))
}

fn zone(show: &Show, role: Role, roller: Option<Roller>) -> Piece {
    let (class, name, empty) = match role {
        Role::Acting => ("stage", "On stage", "An empty stage. Someone on Tech: Enter!"),
        Role::Tech => ("booth", "Tech", "Nobody in the booth. An Exit would fix that."),
    };
    let pool = show.pool(role);
    let bonus = (!pool.is_empty()).then(|| {
        span("pill", format!("+{} next action · {}", pool.len(), boost_sources(show, pool)))
    });
    let empty = show.in_role(role).next().is_none().then(|| p("dim", empty));
    let cast =
        div("cast", (each(show.in_role(role), |creative| token(show, creative, roller)), empty));
    pane(class, name, (div("row spread", (span("label", name), bonus)), cast))
}

fn token(show: &Show, creative: &Creative, roller: Option<Roller>) -> Piece {
    let (seat, name) = (creative.seat, &creative.bio.name);
    let badge = |text: String, deed: &str, mv| {
        move_button(text.as_str(), mv).class("badge").named(format!("{name}: {text}. {deed}"))
    };
    let badge = match (creative.hold, creative.owes) {
        (Some(Hold::Waiting), _) => Some(badge("Waiting".into(), "Resume", Move::Resume(seat))),
        (Some(Hold::Fixing { until }), _) => {
            let text = countdown(until).map_or("Fixed?".into(), |left| format!("Fixing · {left}"));
            Some(badge(text, "Resume", Move::Resume(seat)))
        }
        (None, Some(owed)) => Some(badge(debt(owed).into(), "Done", Move::Settle(seat))),
        (None, None) => None,
    };
    let crossed = show.last_roll.as_ref().is_some_and(|roll| {
        roll.attempt.seat == seat && creative.role != Some(roll.attempt.action.role())
    });
    let label = (
        face(creative),
        span("name own", name.as_str()),
        small("own", creative.bio.pronouns.as_str()),
    );
    let pick = button(label, move || roller.iter().for_each(|roller| roller.pick(seat)))
        .class("who")
        .named(name.to_string());
    let picked = roller.is_some_and(|roller| roller.has_picked(seat));
    div(if crossed { "token crossed" } else { "token" }, (pick.pressed(picked), badge))
}

/// L5.
fn lights_up(show: &Show, can_write: bool) -> Piece {
    if show.phase == Phase::Casting {
        return h2("", "The company is assembling.");
    }
    let words = (
        div("label", "Tech, the first words are yours"),
        h2("lead", ("“Lights up on: ", span("own", show.setting.or("…")), "”")),
        p("dim", "Say what the audience sees. Then act!"),
        can_write.then(|| div("row", prompts::opening_buttons())),
    );
    div("stack", words)
}

fn result(show: &Show, roll: &Roll) -> Piece {
    let (name, action) = (show.name(roll.attempt.seat), roll.attempt.action);
    // A change of class restarts the tumble, even for the same face twice running.
    let toss = show.rolls % 2;
    let die = ornament(format!("die face-{} toss-{toss}", roll.attempt.die.face()), ());
    let huddle = roll.conference_ends().map(|ends| {
        countdown(ends)
            .map_or("Time: let’s hear it.".into(), |left| format!("Conferring · {left}"))
    });
    let caption = roll.effect().map(effect_caption);
    let words = (
        div(
            "label",
            (
                span("own", name.as_str()),
                format!(" · {} · Action Value {}", action_name(action), roll.value()),
            ),
        ),
        caption.map(|caption| p("caption", caption)),
        h2("lead", instruction(show, roll)),
        p("dim", arithmetic(show, roll)),
        huddle.map(|huddle| p("caption", huddle)),
    );
    (die, div("words", words)).view()
}

/// The time left, which keeps the screen ticking for as long as there is any.
fn countdown(until: Seconds) -> Option<String> {
    let left = until.checked_sub(table::now()).filter(|left| *left > 0)?;
    table::tick(1);
    Some(minutes_and_seconds(left))
}
