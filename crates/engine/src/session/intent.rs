use serde::{Deserialize, Serialize};

use super::{Refusal, actor::Scope};
use crate::{
    Game, Seconds, Text, checksum,
    record::{Millis, SavedGame},
    require,
};

/// One thing that someone wants done. It names its target by key, and is stale only if that
/// target has changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Intent {
    Undo,
    Redo,
    Pause,
    CarryOn,
    /// L1: the table has agreed, on the set-up screen.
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
    /// Puts something on the display. It is in no log.
    Post(Posting),
    Play(AnyIntent),
}

/// A [`Game::Intent`], encoded, so that whatever carries one need not know the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnyIntent {
    /// A checksum of the game's id, to keep its bytes from being read as another's.
    game: u32,
    bytes: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Posting {
    Nothing,
    /// One that the game knows by this name, or else its rules in brief.
    Rule(Option<String>),
    Idea(String),
    Countdown(Seconds),
}

/// New words for something, and the words that they replace.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    pub from: String,
    pub to: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NoteList {
    Lines,
    Veils,
    /// The GM's own.
    Private,
}

/// The time and the luck of a submission. The engine has neither of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SubmitContext {
    pub now: Millis,
    /// Uniformly random bits.
    pub random: u64,
}

impl Intent {
    pub fn play<G: Game>(intent: &G::Intent) -> Self {
        // Our types have nothing that postcard cannot hold.
        Self::Play(AnyIntent::encoded(G::ID, postcard::to_allocvec(intent).unwrap_or_default()))
    }

    /// The game's own intent, if it is one.
    pub fn of<G: Game>(&self) -> Option<G::Intent> {
        if let Self::Play(intent) = self { intent.of::<G>() } else { None }
    }

    pub(super) fn scope(&self, game: &SavedGame) -> Scope {
        use Intent::*;
        use NoteList::Private;
        match self {
            AddNote(Private, _) | EditNote(Private, _) | RemoveNote(Private, _) => Scope::Private,
            // Whose step an undo would take back is for the session to say.
            Pause | AddNote(..) | Undo => Scope::Anyone,
            Redo | CarryOn | EditNote(..) | RemoveNote(..) => Scope::Table,
            Strike(_) | Unstrike(_) | RestoreStruck | Post(_) => Scope::Table,
            Agree | Retitle(_) | EndSlotAt(_) => Scope::Gm,
            Play(intent) => game.record.scope(intent),
        }
    }
}

impl AnyIntent {
    /// From the postcard of an intent of the game that has this id.
    pub fn encoded(game: &str, bytes: Vec<u8>) -> Self {
        Self { game: checksum(game), bytes }
    }

    pub(crate) fn of<G: Game>(&self) -> Option<G::Intent> {
        postcard::from_bytes(&self.bytes).ok().filter(|_| self.game == checksum(G::ID))
    }
}

impl Edit {
    /// Says whether there was anything to change.
    pub fn apply_to(&self, text: &mut Text) -> Result<bool, Refusal> {
        Ok(self.over(text)?.map(|new| *text = new).is_some())
    }

    /// The new words, unless they are the `current` ones.
    pub fn over(&self, current: &Text) -> Result<Option<Text>, Refusal> {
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
pub fn typed(words: &str) -> Text {
    Some(Text::from(words.replace(words::forces_direction, "")))
        .filter(Text::is_visible)
        .unwrap_or_default()
}
