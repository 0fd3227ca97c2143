//! Games that come from nothing, or from other games.

use std::cmp::Reverse;

use super::{Refusal, Session, line::BioLines};
use crate::{
    record::{GameId, Kind, Millis, Notes, RecordError, SavedGame},
    words,
};

/// An episode, as its season lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Episode {
    pub id: GameId,
    pub number: usize,
    pub progress: String,
    pub title: String,
}

/// Where Next episode leads.
#[derive(Clone, Debug)]
pub enum Sequel {
    /// There was none, and this is yet to be saved.
    New(Session),
    /// It is here, and carries on from the last as that now stands.
    Current(Session),
    /// It had not got far, so the `new` one is the same with what the last has gained since.
    Reopened { old: Session, new: Session },
    /// It has been played, from the last as that once stood. The table must choose.
    Stale { old: Session, fresh: Session },
}

impl Session {
    pub fn begin(kind: Kind, id: GameId, now: Millis) -> Result<Self, Refusal> {
        Ok(Self::new(match kind {
            Kind::Line => SavedGame::new_show(id, Default::default(), now)?,
            Kind::ThreeActs => SavedGame::new_story(id, Default::default(), now)?,
        }))
    }

    /// Whether nobody has put a word into it, so that it is not worth listing.
    pub fn is_blank(&self) -> bool {
        self.game.is_blank()
    }

    /// A blank game, back at its first screen.
    pub fn begun_again(mut self, now: Millis) -> Result<Self, Refusal> {
        self.game.annotate(now, &|notes| *notes = Notes::default())?;
        Ok(self)
    }

    pub fn episode(&self) -> Option<Episode> {
        let (number, summary) = (self.game.story()?.state().season.episode, self.game.summary());
        Some(Episode {
            id: self.game.head.id.clone(),
            number,
            progress: summary.progress,
            title: summary.title,
        })
    }

    /// TR17.
    pub fn next_episode(&self, id: GameId, now: Millis) -> Result<Self, Refusal> {
        self.game.next_episode(id, now).map(Self::new).ok_or(Refusal::SeasonFull)
    }

    /// The episode after this one, given those of its `season` that are here.
    pub fn sequel(&self, season: &[Self], id: GameId, now: Millis) -> Result<Sequel, Refusal> {
        let fresh = self.next_episode(id, now)?;
        let number = |it: &Self| it.episode().map(|episode| episode.number);
        let rivals = season.iter().filter(|it| number(it) == number(&fresh));
        let by_merit = |it: &&Self| (it.game.begins_as(&fresh.game), it.steps(), it.head().updated);
        let Some(old) = rivals.max_by_key(by_merit).cloned() else { return Ok(Sequel::New(fresh)) };
        if old.game.begins_as(&fresh.game) {
            return Ok(Sequel::Current(old));
        }
        // It is a new game, since two copies with different openings never agree.
        Ok(match old.game.reopened_as(&fresh.game) {
            Some(new) => Sequel::Reopened { old, new: Self::new(new) },
            None => Sequel::Stale { old, fresh },
        })
    }

    /// One episode for each number: of two, the one with more play.
    pub fn canon(season: &[Self]) -> Vec<&Self> {
        let number = |it: &Self| it.episode().map(|episode| episode.number);
        let mut canon = Vec::from_iter(season);
        canon.sort_by_key(|it| (number(it), Reverse((it.game.entry_count(), it.head().updated))));
        canon.dedup_by_key(|it| number(it));
        canon
    }

    /// This world under the same house rules, with its PCs for other players to claim.
    pub fn copy_world(&self, id: GameId, now: Millis) -> Result<Self, Refusal> {
        let (story, mut playset) =
            self.game.story().zip(self.game.to_playset_afresh()).ok_or(RecordError::OtherGame)?;
        playset.title = self.game.title().into();
        let playset = playset.marked(words::copy_mark());
        Ok(Self::new(SavedGame::from_playset(&playset, story.state().house, id, now)?))
    }

    /// The creatives of a show, to appear in another, and its title if it was given one.
    pub fn creatives(&self) -> (Vec<BioLines>, Option<String>) {
        let cast = self.game.show().into_iter().flat_map(|show| &show.state().cast);
        let bios = cast.map(|creative| creative.bio.legible()).filter(|bio| !bio.name.is_empty());
        (
            bios.map(|bio| BioLines::from(&bio)).collect(),
            Some(self.title()).filter(|title| !title.is_empty()),
        )
    }
}
