//! TR17: from one episode to the next.

use engine::{Cx, GameId, Millis, RecordError, Refusal, SavedGame, SeatId, Session, Written};

use super::{
    recap,
    recap::{sources, spliced},
};
use crate::{Move, Story, extras::StoryExtras, playset::unused_prep, rules};

/// Whoever had left is still away (TR15), and so is an NPC that was put away (TR19).
pub fn next_episode(last: &SavedGame, id: GameId, now: Millis) -> Result<Session, Refusal> {
    let cx = last.cx::<Story>().ok_or(RecordError::OtherGame)?;
    let left = cx.state.seats.iter().filter(|seat| !seat.present).map(|seat| seat.id);
    next_episode_without(cx, &Vec::from_iter(left), id, now)
}

/// The same, with only these players away.
pub fn next_episode_without(
    last: Cx<Story>,
    away: &[SeatId],
    id: GameId,
    now: Millis,
) -> Result<Session, Refusal> {
    let recap = sources(last);
    let opening =
        last.state.next_episode(spliced(&recap, last.state)).ok_or(rules::Refusal::SeasonFull)?;
    let extras = StoryExtras { recap, prep: unused_prep(last) };
    let next = Session::new(last.saved.sequel::<Story>(opening, extras, id, now)?);
    let put_away = last.state.put_away.iter().copied().map(Move::PutAway);
    with_absences(next, put_away.chain(away.iter().copied().map(Move::Leave)).collect(), now)
}

/// Whether an episode begins as a `fresh` one would. Words that have been struck since are no
/// difference.
pub fn begins_as(old: &SavedGame, fresh: &SavedGame) -> bool {
    let Some((old, fresh)) = old.cx::<Story>().zip(fresh.cx()) else { return false };
    let hidden = [old.saved.hidden(), fresh.saved.hidden()].concat();
    let beginning = |cx: Cx<Story>| {
        let mut opening = cx.timeline.opening().clone();
        opening.each_text(&mut |text| text.strike_if_in(&hidden));
        opening.forget_struck();
        opening
    };
    // A struck line makes room in a fresh recap for one more.
    let room = old.timeline.opening().season.previously.len();
    let fresh_recap = recap(fresh);
    beginning(old) == beginning(fresh)
        && absences_lacking(old, fresh).is_empty()
        && fresh_recap.len() <= room
        && recap(old).iter().all(|line| fresh_recap.contains(line))
}

/// An episode that has not reached Act I, on the beginning of a `fresh` one.
/// Whatever has been done in it is done again, so it must mean the same there.
pub fn reopened_as(old: &SavedGame, fresh: &SavedGame) -> Option<Session> {
    let (old, fresh) = old.cx::<Story>().zip(fresh.cx::<Story>())?;
    let sizes = |story: &Story| [story.seats.len(), story.npcs.len(), story.aspects.len()];
    let means_the_same = sizes(old.timeline.start()) == sizes(fresh.timeline.start());
    let is_untouched = old.saved.steps() == usize::from(!absences(old).is_empty());
    if !old.state.is_building() || !(means_the_same || is_untouched) {
        return None;
    }
    let prep = if is_untouched { &fresh.extras.prep } else { &old.extras.prep };
    let extras = StoryExtras { recap: fresh.extras.recap.clone(), prep: prep.clone() };
    let new = old.saved.rebased::<Story>(fresh.saved, &extras, means_the_same)?;
    let lacking = absences_lacking(new.cx()?, fresh);
    with_absences(Session::new(new), lacking, fresh.saved.head.updated).ok()
}

fn with_absences(
    mut episode: Session,
    absences: Vec<Move>,
    now: Millis,
) -> Result<Session, Refusal> {
    if !absences.is_empty() {
        episode.play::<Story>(absences, now)?;
    }
    Ok(episode)
}

/// Those that a `fresh` episode begins with, and that the `old` one has never had.
fn absences_lacking(old: Cx<Story>, fresh: Cx<Story>) -> Vec<Move> {
    let has_had = |absence: &Move| old.timeline.entries().any(|(_, moves)| moves.contains(absence));
    absences(fresh).iter().filter(|absence| !has_had(absence)).cloned().collect()
}

/// The first entry, if it is such as [`next_episode`] makes.
fn absences(cx: Cx<'_, Story>) -> &[Move] {
    let is_absence = |mv: &Move| matches!(mv, Move::Leave(_) | Move::PutAway(_));
    match cx.timeline.entries().next() {
        Some((0, moves)) if moves.iter().all(is_absence) => moves,
        _ => &[],
    }
}
