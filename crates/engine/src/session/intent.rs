use serde::{Deserialize, Serialize};

use super::{
    Refusal,
    actor::Scope,
    line::{Posting, ShowIntent},
    three_acts::StoryIntent,
};
use crate::{
    record::{Margins, Millis, SavedGame, Step},
    rules::{Change, Key, Text, line, require, three_acts},
    words::forces_direction,
};

/// One thing that someone wants done. It names its target by key, and is stale only if that
/// target has changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Intent {
    Undo,
    Redo,
    Pause,
    CarryOn,
    /// L1: the table has been through the consent step.
    Agree,
    Retitle(Edit),
    AddNote(NoteList, String),
    EditNote(NoteList, Edit),
    RemoveNote(NoteList, String),
    /// Hides each of these texts, and the wordings that it had before.
    Strike(Vec<String>),
    Unstrike(String),
    RestoreStruck,
    EndSlotAt(Option<Millis>),
    /// New words for a line of a keepsake. It is outside undo, and has its own way back.
    Correct(Key, Edit),
    Uncorrect(Key),
    /// Puts something on the display. It is in no log.
    Post(Posting),
    Line(ShowIntent),
    ThreeActs(StoryIntent),
}

/// New words for something, and the words that they replace.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    pub from: String,
    pub to: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum NoteList {
    Lines,
    Veils,
    /// The GM's own.
    Private,
}

/// The time and the luck of a submission. The library has neither of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SubmitContext {
    pub now: Millis,
    /// Uniformly random bits.
    pub random: u64,
}

/// What an intent comes to in the record.
pub(super) enum Plan {
    /// Things are already as it asks.
    Nothing,
    Step(Step),
    InShow(Vec<Change<line::Move>>),
    InStory(Vec<Change<three_acts::Move>>),
    Margins(Box<Margins>),
}

impl Intent {
    pub fn is_roll(&self) -> bool {
        matches!(self, Self::Line(ShowIntent::Roll(_)))
    }

    pub(super) fn scope(&self, game: &SavedGame) -> Scope {
        use {Intent::*, NoteList::Private};
        match self {
            AddNote(Private, _) | EditNote(Private, _) | RemoveNote(Private, _) => Scope::Private,
            // Whose step an undo would take back is for the session to say.
            Pause | AddNote(..) | Undo => Scope::Anyone,
            Redo | CarryOn | EditNote(..) | RemoveNote(..) => Scope::Table,
            Strike(_) | Unstrike(_) | RestoreStruck | Correct(..) | Uncorrect(_) => Scope::Table,
            Post(_) => Scope::Table,
            Agree | Retitle(_) | EndSlotAt(_) => Scope::Gm,
            Line(intent) => intent.scope(),
            ThreeActs(intent) => {
                game.story().map_or(Scope::Anyone, |it| intent.scope(it.position()))
            }
        }
    }
}

impl Edit {
    /// The new words, unless they are the `current` ones.
    pub(super) fn over(&self, current: &Text) -> Result<Option<Text>, Refusal> {
        let to = typed(&self.to);
        if to.as_str() == current.as_str() {
            return Ok(None);
        }
        // A phone shows that words are struck in its own language, though always in brackets.
        let from = self.from.trim();
        let was_struck = from.starts_with(['[', '［']) && from != current.unmasked();
        require!(from == current.as_str() || was_struck && current.is_struck(), Refusal::Changed);
        Ok(Some(to))
    }
}

/// Words as the rules should get them: what cannot be seen counts as nothing, and turns nothing round.
pub(super) fn typed(words: &str) -> Text {
    Some(Text::from(words.replace(forces_direction, "")))
        .filter(Text::is_visible)
        .unwrap_or_default()
}

impl From<ShowIntent> for Intent {
    fn from(intent: ShowIntent) -> Self {
        Self::Line(intent)
    }
}

impl From<StoryIntent> for Intent {
    fn from(intent: StoryIntent) -> Self {
        Self::ThreeActs(intent)
    }
}
