//! The strip of seats: everyone's points and standing at a glance.

use table_read::{
    content::count,
    rules::three_acts::{Moment, Party, Phase, Story},
};

use super::{colour, people};
use crate::ui::widgets::*;

/// Beyond this many, the number alone is easier to read.
const MAX_CHIPS: u32 = 7;
const ROOMY_TABLE: usize = 6;

pub fn strip(story: &Story) -> Piece {
    let class = if story.parties().count() > ROOMY_TABLE { "seats crowded" } else { "seats" };
    group(class, "Seats", each(story.parties(), |party| seat(story, party)))
}

fn seat(story: &Story, party: Party) -> Piece {
    let name = story.name(party);
    let player = match party.seat().and_then(|id| story.seat(id).ok()) {
        Some(seat) if seat.names.pc.is_empty() => "",
        Some(seat) => seat.names.player.as_str(),
        None => story.gm_name.as_str(),
    };
    let (standing, is_on) = standing(story, party);
    let points = (!story.is_building()).then(|| story.hand(party).points.0);
    let held =
        points.map(|points| format!(", {}", count(points as usize, "point"))).unwrap_or_default();
    let label = format!("{name} {player}").trim_end().to_owned() + &format!("{held}. {standing}");
    let top = span(
        "top",
        (
            span("name", (span("own", name.as_str()), " ", small("own", player))),
            points.map(|points| b("", points.to_string())),
        ),
    );
    let content =
        (top, points.map(|points| chips(story, party, points)), small("standing", standing));
    let class = format!("seat {} {}", colour(party), if is_on { "" } else { "off" });
    button(content, move || people::open_seat(party)).class(class).named(label).view()
}

/// Those just spent are drawn too, so that they can be seen leaving.
fn chips(story: &Story, party: Party, points: u32) -> Piece {
    let spent = match &story.latest {
        Some(Moment::Conflict(verdict)) => {
            verdict.outcomes.iter().find(|it| it.side.party == party).map_or(0, |it| it.pays.0)
        }
        _ => 0,
    };
    ornament(
        "chips",
        each(0..points.saturating_add(spent).min(MAX_CHIPS), |at| {
            span(if at < points { "chip" } else { "chip spent" }, ())
        }),
    )
}

/// What they are doing, and whether they are in the thick of it.
fn standing(story: &Story, party: Party) -> (String, bool) {
    let turn = if story.hand(party).has_called { "has called" } else { "yet to call" };
    match (&story.phase, story.scene()) {
        (Phase::Building { turn, .. }, _) if *turn == Some(party) => ("Their turn".into(), true),
        (Phase::Building { round: 1, .. }, _) if party == Party::Gm => {
            ("Sits out round one".into(), false)
        }
        (Phase::Building { .. }, _) => ("Listening".into(), false),
        (Phase::Over, _) => (String::new(), true),
        (_, Some(scene)) if scene.caller == party => ("Called this scene".into(), true),
        (_, Some(scene)) if scene.has(party) => (format!("In scene · {turn}"), true),
        (_, Some(_)) => (format!("Off · {turn}"), false),
        (_, None) if story.hand(party).has_called => ("Has called".into(), false),
        (_, None) => ("Yet to call".into(), true),
    }
}
