//! TR17: from one episode to the next.

use super::{
    GameId, Millis, Play, SavedGame,
    margins::{Margins, SHARED_BY_COPIES},
    recap::{sources, spliced},
};
use crate::rules::{
    Change, Mark, SeatId, Written,
    three_acts::{Move, Story},
};

impl SavedGame {
    /// The episode after this one. It keeps the table's limits and the GM's notes. Whoever had left
    /// is still away (TR15), and so is an NPC that was put away (TR19).
    pub fn next_episode(&self, id: GameId, now: Millis) -> Option<Self> {
        let left = self.story()?.state().seats.iter().filter(|seat| !seat.present);
        self.next_episode_without(&Vec::from_iter(left.map(|seat| seat.id)), id, now)
    }

    /// The same, with only these players away.
    pub fn next_episode_without(&self, away: &[SeatId], id: GameId, now: Millis) -> Option<Self> {
        let story = self.story()?;
        let recap = sources(story, &self.corrections());
        let mut opening = story.state().next_episode(spliced(&recap, story.state()))?;
        if let Some(world) = &mut opening.world {
            let order = story.position().top.board.seats();
            world.cast.sort_by_key(|(seat, _)| order.iter().position(|other| other == seat));
        }
        let mut next = Self::new_story(id, opening, now).ok()?;
        next.head.series = Some(self.head.season().clone());
        let mut margins = Margins::default();
        margins.merge(&self.margins, SHARED_BY_COPIES);
        (margins.notes.title, margins.notes.agreed) = (self.notes().title.clone(), true);
        (margins.extras.recap, margins.extras.prep) = (recap, self.unused_prep());
        next.set_margins(margins).ok()?;
        let put_away = story.position().top.board.put_away.iter();
        let mut absences = Vec::from_iter(put_away.map(|npc| Mark::PutAway(*npc).into()));
        absences.extend(away.iter().map(|seat| Change::Move(Move::Leave(*seat))));
        if !absences.is_empty() {
            next.take_changes(absences, now).ok()?;
        }
        Some(next)
    }

    /// Whether this episode begins as a `fresh` one would. Words that have been struck since are no
    /// difference.
    pub(crate) fn begins_as(&self, fresh: &Self) -> bool {
        let beginning = |game: &Self, other: &Self| {
            let mut opening = game.story()?.opening().clone();
            let hidden = [game.hidden(), other.hidden()].concat();
            opening.each_text(&mut |text| text.strike_if_in(&hidden));
            opening.forget_struck();
            Some(opening)
        };
        // A struck line makes room in a fresh recap for one more.
        let room = self.story().map_or(0, |story| story.opening().season.previously.len());
        let (recap, fresh_recap) = (self.recap(), fresh.recap());
        beginning(self, fresh) == beginning(fresh, self)
            && self.absences_lacking(fresh).is_empty()
            && fresh_recap.len() <= room
            && recap.iter().all(|line| fresh_recap.contains(line))
    }

    /// Those that a `fresh` episode begins with, and that this one has never had.
    fn absences_lacking(&self, fresh: &Self) -> Vec<Change<Move>> {
        let has_had = |absence: &&Change<Move>| {
            let mut entries = (0..).map_while(|index| self.story()?.entry(index));
            entries.any(|(_, changes)| changes.contains(absence))
        };
        fresh.absences().iter().filter(|absence| !has_had(absence)).cloned().collect()
    }

    /// The first entry, if it is such as [`Self::next_episode`] makes.
    fn absences(&self) -> &[Change<Move>] {
        let is_absence = |change: &Change<Move>| {
            matches!(change, Change::Move(Move::Leave(_)) | Change::Mark(Mark::PutAway(_)))
        };
        match self.story().and_then(|story| story.entry(0)) {
            Some((0, changes)) if changes.iter().all(is_absence) => changes,
            _ => &[],
        }
    }

    /// An episode that has not reached Act I, on the beginning of a `fresh` one.
    /// Whatever has been done in it is done again, so it must mean the same there.
    pub(crate) fn reopened_as(&self, fresh: &Self) -> Option<Self> {
        let (ours, theirs) = (self.story()?, fresh.story()?);
        let sizes = |story: &Story| [story.seats.len(), story.npcs.len(), story.aspects.len()];
        let means_the_same = sizes(ours.start()) == sizes(theirs.start());
        let is_untouched = self.entry_count() == usize::from(!self.absences().is_empty());
        if !ours.state().is_building() || !(means_the_same || is_untouched) {
            return None;
        }
        let (opening, _) = fresh.parts();
        let entries = if means_the_same { self.parts().1 } else { Vec::new() };
        let mut margins = self.margins.clone();
        margins.merge(&fresh.margins, SHARED_BY_COPIES);
        margins.extras.recap.clone_from(&fresh.margins.extras.recap);
        if is_untouched {
            margins.extras.prep.clone_from(&fresh.margins.extras.prep);
        }
        let play = Play::load_whole(self.head.game, &opening, &entries, &mut |_| {}).ok()?;
        let mut game = Self::new(fresh.head.clone(), play);
        game.set_margins(margins).ok()?;
        let absences = game.absences_lacking(fresh);
        if !absences.is_empty() {
            game.take_changes(absences, fresh.head.updated).ok()?;
        }
        Some(game)
    }
}
