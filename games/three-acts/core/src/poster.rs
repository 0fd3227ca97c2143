//! A story's poster. It is built from a list of what may leave the table.

use engine::{
    Cx, Folded, Game, Key, Reach, ReplayStep, SeatId, Text, Timeline,
    keepsake::{Billed, Poster},
};

use crate::{
    rules::{Aspect, Kind, Move, Party, Seat, Story, Target},
    wording::billing,
};

/// A player's own, or else the whole table's. It has nothing that is struck, that touches on what is
/// off limits, or that the table has left out of its story.
pub fn poster(cx: Cx<Story>, star: Option<SeatId>, in_season: bool) -> Poster {
    let story = cx.state;
    let corrections = cx.saved.corrections();
    let limits =
        Vec::from_iter(cx.saved.notes().lines.iter().map(|line| Folded::new(line.unmasked())));
    let fit = |text: &Text| {
        text.legible().filter(|it| !Folded::new(it).touches_on_any(&limits)).map(String::from)
    };
    let kept = |line, text: &Text| fit(text).filter(|_| !corrections.leaves_out(line, text));
    let played_by = |seat: &Seat| {
        fit(&seat.names.player).filter(|_| !seat.names.pc.is_empty()).map(words::played_by)
    };
    let billed = |seat: &Seat, name: Text, aside: String| {
        Some(Billed { look: story.looks.of(seat.id, cx.saved), name: fit(&name)?, aside })
    };
    let in_cast = |seat: &Seat| {
        let aside = played_by(seat).filter(|_| star.is_none()).unwrap_or_default();
        billed(seat, story.short_name(Party::Pc(seat.id)), aside)
    };
    let starring = |seat: &Seat| {
        let concept = story.concept_of(seat.id).and_then(|it| kept(it.key, &it.card.text));
        let aside = Vec::from_iter(concept.into_iter().chain(played_by(seat))).join(" · ");
        billed(seat, story.name(Party::Pc(seat.id)), aside)
    };
    let star = star.and_then(|seat| story.seat(seat).ok());
    let question = first_step(cx, |mv| matches!(mv, Move::Question(_)));
    Poster {
        game: Story::ID.into(),
        cover: story.cover(),
        kicker: fit(&billing(story, in_season).into()).unwrap_or_default(),
        title: fit(&cx.saved.name().into()).unwrap_or_else(|| words::untitled_story().into()),
        hook: question.and_then(|line| kept(line, &story.question)).unwrap_or_default(),
        cast: players(cx.timeline).into_iter().filter_map(in_cast).collect(),
        star: star.and_then(starring),
        words: star.and_then(|seat| kept(seat.key, &seat.epilogue)).unwrap_or_default(),
    }
}

/// The first such move that stands. A keepsake's line for the question or the complication is known by it.
pub fn first_step(cx: Cx<Story>, is_it: fn(&Move) -> bool) -> Option<Key> {
    let mut first = None;
    cx.timeline
        .walk(Reach::Standing, &mut |step| first = first.or(is_it(step.mv).then_some(step.key)));
    first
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
