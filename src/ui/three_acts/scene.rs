//! An open scene: who is in it, who could be, and starting a conflict.

use leptos::prelude::*;
use table_read::{
    content::three_acts::{names, verdict_words},
    rules::three_acts::{Moment, Move, Party, Scene, Seat, Story},
};

use super::{cards, conflict};
use crate::ui::{
    draft::Draft,
    table::{self, move_button},
    widgets::*,
};

/// The sides picked so far for a new conflict. It opens as soon as there are two.
#[derive(Clone, Copy)]
pub struct Siding(RwSignal<Option<Vec<Party>>>);

impl Siding {
    pub fn new() -> Self {
        Self(RwSignal::new(None))
    }

    pub fn panel(self, story: &Story, scene: &Scene) -> Piece {
        let here: Vec<Party> = story.parties().filter(|party| scene.has(*party)).collect();
        if let Some(picked) = self.0.get() {
            return self.sides(story, &here, &picked);
        }
        let fight = match here.len() {
            ..=2 => move_button("Conflict", Move::Conflict(here)),
            _ => button("Conflict", move || self.0.set(Some(Vec::new()))),
        };
        let top = div(
            "row",
            (
                div("gap", heading(story, scene)),
                fight.primary(),
                move_button("End the scene", Move::Close),
            ),
        );
        let outside = div(
            "wings",
            each(story.players().filter(|seat| !scene.cast.contains(&seat.id)), entrance),
        );
        (top, last_verdict(story), recount(story), outside, company(story, scene)).view()
    }

    fn sides(self, story: &Story, here: &[Party], picked: &[Party]) -> Piece {
        let side = |&party: &Party| {
            let mut sides = picked.to_vec();
            toggle(&mut sides, party);
            let pick = move || match sides.len() {
                2 => table::take_then(Move::Conflict(sides.clone()), move || self.0.set(None)),
                _ => self.0.set(Some(sides.clone())),
            };
            button(span("own", story.name(party).as_str()), pick).pressed(picked.contains(&party))
        };
        let about = p(
            "dim",
            "Pick two; more can join next. The GM stands for any NPC or obstacle, and allies name one lead.",
        );
        (
            h2("lead", "Who is at odds?"),
            about,
            group("row large", "Sides", each(here, side)),
            div("row", button("Cancel", move || self.0.set(None))),
        )
            .view()
    }
}

pub fn heading(story: &Story, scene: &Scene) -> Piece {
    let guests: Vec<_> =
        scene.cast.iter().copied().map(Party::Pc).filter(|party| *party != scene.caller).collect();
    let with = (!guests.is_empty()).then(|| p("dim", format!("With {}", names(story, &guests))));
    (
        h2(
            "lead",
            (
                story.is_finale().then_some("Finale: "),
                span("own", story.name(scene.caller).as_str()),
                "’s scene",
            ),
        ),
        with,
    )
        .view()
}

pub fn company(story: &Story, scene: &Scene) -> Piece {
    cards::hands(story, story.players().filter(|seat| scene.cast.contains(&seat.id)))
}

pub fn last_verdict(story: &Story) -> Option<Piece> {
    let Some(Moment::Conflict(verdict)) = &story.latest else { return None };
    let words =
        (h3("", verdict_words(story, verdict)), conflict::still_true(story, &verdict.must_hold));
    Some(group("verdict", "Outcome", div("gap", words)))
}

/// One optional line on the scene or conflict that has just ended.
pub fn recount(story: &Story) -> Option<Field> {
    let label = match story.latest.as_ref()? {
        Moment::Scene { .. } => "What happened in that scene?",
        Moment::Conflict(_) => "How did it come out?",
    };
    Some(
        table::move_field(
            label,
            Draft("recount", story.moments),
            &story.recounted,
            |text| Move::Recount(text).into(),
            || {},
        )
        .hint("One line for the keepsake, if you like"),
    )
}

fn entrance(seat: &Seat) -> Piece {
    let name = seat.names.shown();
    let invite = move_button("Invite", Move::Invite(seat.id)).named(format!("Invite {name}"));
    let crash = move_button("Crash (1 point)", Move::Crash(seat.id))
        .named(format!("{name}: Crash (1 point)"));
    div("row tight", (b("own gap", name.as_str()), invite, crash))
}
