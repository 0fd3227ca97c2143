//! A story's poster. It is built from a list of what may leave the table.

use engine::{
    Cx, Folded, Game, SeatId, Text,
    keepsake::{Billed, Poster},
};

use crate::{
    history::{players, question_line},
    rules::{Party, Seat, Story},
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
    let kept = |line, text: &Text| fit(text).filter(|_| !corrections.leaves_out(line));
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
    Poster {
        game: Story::ID.into(),
        cover: story.cover(),
        kicker: fit(&billing(story, in_season).into()).unwrap_or_default(),
        title: fit(&cx.saved.name().into()).unwrap_or_else(|| words::untitled_story().into()),
        hook: question_line(cx).and_then(|line| kept(line, &story.question)).unwrap_or_default(),
        cast: players(cx.timeline).into_iter().filter_map(in_cast).collect(),
        star: star.and_then(starring),
        words: star.and_then(|seat| kept(seat.key, &seat.epilogue)).unwrap_or_default(),
    }
}
