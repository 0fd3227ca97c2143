//! From a playset to a story, which keeps its own copy of that, and back.

use engine::{Cx, GameId, Millis, Notes, Refusal, SavedGame, Session, Text, Written};

use super::{Place, Playset, Prep, Prepared};
use crate::{House, Kind, Move, Story, extras::StoryExtras};

impl Playset {
    /// TR23: a fresh story. The playset itself is left as it is.
    pub fn run(&self, id: GameId, now: Millis) -> Result<Session, Refusal> {
        // What told two playsets apart is no part of the story's title.
        let mut playset = self.clone();
        for mark in [words::copy_mark(), words::other_copy_mark(), words::played_mark()] {
            playset.title = playset.title.as_str().trim_end_matches(&format!(" ({mark})")).into();
        }
        playset.run_under(House::default(), id, now)
    }

    /// A story's world, for another table. It does not pass for the playset that it was run from.
    pub fn of_game(game: &SavedGame) -> Option<Self> {
        let cx = game.cx::<Story>()?;
        let playset = Self::afresh(cx);
        Some(if cx.extras.prep.is_some() { playset.marked(words::played_mark()) } else { playset })
    }

    /// The world for a table that has yet to find out what this one has turned up.
    fn afresh(cx: Cx<Story>) -> Self {
        let mut playset = world_of(cx);
        if let Some(prep) = Prep::of(cx) {
            prep.turn_back_in(&mut playset);
        }
        playset
    }

    /// Its notes become the GM's.
    pub(crate) fn run_under(
        mut self,
        house: House,
        id: GameId,
        now: Millis,
    ) -> Result<Session, Refusal> {
        self.check()?;
        let opening = self.opening(house);
        let mut notes = Notes::default();
        notes.title = self.title.clone();
        notes.private = self.at(&Place::Notes).map(|note| note.text.clone()).collect();
        self.cards.retain(|card| match card.place {
            Place::World | Place::Rules => card.face_down,
            Place::Person(_) | Place::Questions | Place::Act(_) => true,
            Place::Notes => false,
        });
        let extras = StoryExtras { prep: Some(self), ..StoryExtras::default() };
        SavedGame::open::<Story>(opening, extras, notes, id, now).map(Session::new)
    }
}

/// A story's world as it stands, with whatever it was prepared with and has not used.
pub fn world_of(cx: Cx<Story>) -> Playset {
    let legible = |text: &Text| Text::from(cx.saved.mask(text).legible().unwrap_or_default());
    let mut playset = Playset::of_story(cx.state);
    playset.title = legible(&cx.saved.notes().title);
    if let Some(prep) = Prep::of(cx) {
        playset.premise = legible(&prep.playset.premise);
        playset.minutes = prep.playset.minutes;
        playset.content_notes = legible(&prep.playset.content_notes);
        prep.add_unused_to(&mut playset);
    }
    for note in &cx.saved.notes().private {
        // Only a struck note is refused, or one past the limit.
        _ = playset.add_card(Prepared::new(Place::Notes, Kind::Plain, legible(note)));
    }
    playset.each_text(&mut Text::erase_if_struck);
    playset
}

/// For the next episode, which needs no premise, and has played through its questions and ideas.
pub fn unused_prep(cx: Cx<Story>) -> Option<Playset> {
    let mut unused = Playset::default();
    Prep::of(cx)?.add_unused_to(&mut unused);
    unused.cards.retain(|card| !matches!(card.place, Place::Questions | Place::Act(_)));
    unused.each_text(&mut Text::erase_if_struck);
    Some(unused).filter(|unused| *unused != Playset::default() && unused.check().is_ok())
}

/// Whether the table has done no more than choose this story, so that to drop it loses nothing.
pub fn is_only_chosen(game: &SavedGame) -> bool {
    let Some(cx) = game.cx::<Story>() else { return false };
    let Notes { title, agreed, lines, veils, private, .. } = game.notes();
    // A playset brings a title and notes, so only a later write tells that there are others.
    let has_own_notes = match cx.extras.prep {
        Some(_) => game.head.revision > 0,
        None => !title.is_empty() || [lines, veils, private].iter().any(|it| !it.is_empty()),
    };
    let is_choice = |mv: &Move| matches!(mv, Move::Genre(_) | Move::Cover(_));
    cx.state.season.episode == 1 && !agreed && !has_own_notes && cx.timeline.moves().all(is_choice)
}
