//! What keepsakes and posters ask of a whole episode.

use engine::{Cx, Key, Reach, ReplayStep, SeatId, Timeline};

use crate::rules::{Aspect, AspectId, Card, Kind, Move, Phase, Seat, Story, Target};

/// A keepsake's line for the big question is known by the step that first asked it.
pub fn question_line(cx: Cx<Story>) -> Option<Key> {
    first_step(cx, |step| matches!(step.mv, Move::Question(_)))
}

/// Its answer's is known by the step that ended the story, so that one can be given later.
pub fn answer_line(cx: Cx<Story>) -> Option<Key> {
    first_step(cx, |step| step.after.phase == Phase::Over)
}

pub fn complication_line(cx: Cx<Story>) -> Option<Key> {
    first_step(cx, |step| matches!(step.mv, Move::Complication(_)))
}

fn first_step(cx: Cx<Story>, is_it: fn(&ReplayStep<Story>) -> bool) -> Option<Key> {
    let mut first = None;
    cx.timeline
        .walk(Reach::Standing, &mut |step| first = first.or(is_it(step).then_some(step.key)));
    first
}

/// Not those that a character arrives with.
pub fn card_added_in_play(step: &ReplayStep<Story>) -> Option<AspectId> {
    let is_added = matches!(step.mv, Move::Add(_) | Move::Accept) && !step.before.is_building();
    let is_arrival = matches!(step.entry, [Move::Claim(_), ..]);
    (is_added && !is_arrival).then_some(AspectId(step.before.aspects.len()))
}

/// One of those, unless it only says who a character is: their first card, Concept or tie.
pub fn revelation(step: &ReplayStep<Story>) -> Option<AspectId> {
    let id = card_added_in_play(step)?;
    let Card { on, kind, .. } = &step.after.aspects[id.0].card;
    let is_billed = matches!((on, kind), (Target::Pc(_), Kind::Concept | Kind::Relationship));
    let mut earlier = step.before.aspects_on(*on).filter(|it| !is_billed || it.card.kind == *kind);
    (!on.is_character() || earlier.next().is_some()).then_some(id)
}

pub fn revelations(cx: Cx<Story>) -> Vec<AspectId> {
    let mut all = Vec::new();
    cx.timeline.walk(Reach::Standing, &mut |step| all.extend(revelation(step)));
    all
}

/// Everyone who was at the table for some of the play, or is there now if there has been none.
pub fn players(timeline: &Timeline<Story>) -> Vec<&Seat> {
    let last = timeline.state();
    let mut seen = Vec::from_iter(last.present_seats().map(|seat| seat.id));
    timeline.walk(Reach::Standing, &mut |ReplayStep { before: story, .. }| {
        let is_new = |seat: &&Seat| !story.is_building() && !seen.contains(&seat.id);
        seen.extend(Vec::from_iter(story.present_seats().filter(is_new).map(|seat| seat.id)));
    });
    last.seats.iter().filter(|seat| seen.contains(&seat.id)).collect()
}

impl Story {
    pub(crate) fn concept_of(&self, seat: SeatId) -> Option<&Aspect> {
        self.aspects_on(Target::Pc(seat))
            .find(|it| it.card.kind == Kind::Concept && it.card.text.legible().is_some())
    }
}
