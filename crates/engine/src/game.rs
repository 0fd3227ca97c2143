//! All that the engine asks of a game.

use std::{any::Any, fmt::Display};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    Actor, Derived, DraftText, Edit, Extras, Intent, Key, Keys, Leftover, Look, Refusal,
    ReplayStep, SavedGame, Scope, Seconds, Text, Timeline, Viewer, Written,
};

/// A game as it stands, and its rules. A tap is `Intent → Vec<Move>`, recorded as one entry.
///
/// The methods as far as [`Game::billing`] make a game. Each of the rest has a default, which does
/// without a feature, apart from the two for looking ahead, which no game replaces.
pub trait Game: Clone + Send + Sync + 'static {
    /// Its name in saves, addresses and file names.
    const ID: &'static str;
    const HAS_GM: bool = false;
    const HAS_SEASONS: bool = false;
    /// Whether a line of its keepsake can be given new words once those of play have been struck.
    const RETELLS_STRUCK_LINES: bool = false;

    /// What it starts from. It is stored.
    type Opening: Stored + Default + Written;
    /// It is stored, and names things by their places. A saved move keeps its meaning for ever.
    type Move: Stored + Written;
    /// What it starts with beside that, and that the rules never see. It is stored.
    type Extras: Extras<Self>;
    /// What a screen or a phone asks for. It names things by [`Key`].
    type Intent: Serialize + DeserializeOwned;
    type View: GameView + PartialEq + Serialize + DeserializeOwned;
    type Refusal: GameRefusal;

    fn open(opening: &Self::Opening, keys: &mut Keys) -> Result<Self, Self::Refusal>;

    fn check(&self, mv: &Self::Move, now: Seconds) -> Result<(), Self::Refusal>;

    /// Makes a move that has passed [`Game::check`]. Keys are stored, so the order in which they are
    /// taken must never change.
    fn apply(&mut self, mv: &Self::Move, now: Seconds, keys: &mut Keys);

    /// The moves that an intent comes to: none, if things are already as it asks.
    fn plan(cx: Cx<Self>, intent: &Self::Intent, random: u64) -> Result<Vec<Self::Move>, Refusal>;

    /// A secret is left out here, and nowhere else.
    fn view(viewer: Viewer<Self>) -> Self::View;

    /// A sentence for the log, unless the rest of the step's entry says it all.
    fn narrate(step: &ReplayStep<Self>) -> Option<String>;

    fn billing(&self) -> Billing;

    /// Refusals that are newer than some saves. A tap must pass them, and a replay need not.
    fn check_new(&self, _mv: &Self::Move) -> Result<(), Self::Refusal> {
        Ok(())
    }

    /// Whether the move ends the game, which no storage limit may prevent.
    fn is_ending(_mv: &Self::Move) -> bool {
        false
    }

    /// The points that these moves would take from all who pay.
    fn price(&self, _moves: &[Self::Move]) -> u32 {
        0
    }

    /// Whether the key names something that is in the game now. A draft goes when its thing does.
    fn has(&self, key: Key) -> bool {
        self.players().iter().any(|(seat, _)| *seat == key)
    }

    // Seats.

    /// Each seat and its name as it was typed, in the order in which people joined.
    fn players(&self) -> Vec<(Key, &Text)> {
        Vec::new()
    }

    fn scope(&self, _intent: &Self::Intent) -> Scope {
        Scope::Table
    }

    /// What seats someone who has asked from a phone.
    fn join_intent(_newcomer: Newcomer) -> Option<Self::Intent> {
        None
    }

    fn check_whisper(&self, _from: Key, _to: Key) -> Result<(), Refusal> {
        Err(Refusal::NotYours)
    }

    /// The number of a seat's latest turn. What was whispered to it goes when this changes.
    fn latest_turn(&self, _seat: Key) -> Option<usize> {
        None
    }

    // Strikes, corrections and secrets.

    /// The old words and the new, wherever the move rewords something. A strike follows these back.
    fn rewordings(&self, _mv: &Self::Move) -> Vec<(Text, Text)> {
        Vec::new()
    }

    /// Each text that was made from others.
    fn derived(_cx: Cx<Self>) -> Vec<Derived> {
        Vec::new()
    }

    /// The line that an intent edits, if it is one that a keepsake can correct.
    fn retold_line<'a>(&self, _intent: &'a mut Self::Intent) -> Option<RetoldLine<'a>> {
        None
    }

    /// Words in the record that the players are not to see, in the log or in a copy to send.
    fn secrets(_cx: Cx<Self>) -> Vec<Text> {
        Vec::new()
    }

    /// What a copy to send has in the place of a move, for as long as that is a secret.
    fn stand_in(_mv: &Self::Move) -> Option<Self::Move> {
        None
    }

    /// Each step whose move has a stand-in, and is still a secret.
    fn secret_steps(_timeline: &Timeline<Self>) -> Vec<Key> {
        Vec::new()
    }

    // Looking ahead.

    /// Checks and makes a move, in a copy that is only for looking ahead: its new keys name nothing.
    fn try_out(&mut self, mv: &Self::Move, now: Seconds) -> Result<(), Self::Refusal> {
        self.check(mv, now)?;
        self.apply(mv, now, &mut Keys::unrecorded());
        Ok(())
    }

    /// Such a copy, after all of these moves.
    fn after(&self, moves: &[Self::Move], now: Seconds) -> Result<Self, Self::Refusal> {
        let mut next = self.clone();
        moves.iter().try_for_each(|mv| next.try_out(mv, now))?;
        Ok(next)
    }
}

/// Data that a save holds.
pub trait Stored: Clone + Serialize + DeserializeOwned + Send + Sync {}

impl<T: Clone + Serialize + DeserializeOwned + Send + Sync> Stored for T {}

/// Why a game's rules refuse something. It is put into words only once it is known whose to use.
pub trait GameRefusal: Display + Send + Sync + 'static {
    /// What it would have cost, if that is the reason.
    fn price(&self) -> u32 {
        0
    }
}

/// What the table's own screens ask of a game's view.
pub trait GameView: Any + Send + Sync {
    /// Every seat that a phone could hold, by name.
    fn seats(&self) -> Vec<(Actor, String)> {
        Vec::new()
    }

    fn vacancies(&self) -> Vec<Vacancy> {
        Vec::new()
    }

    /// Whether all that is left is to take it home.
    fn is_at_the_posters(&self) -> bool {
        false
    }

    /// Whether the key names something that can have words typed for it.
    fn has(&self, _key: Key) -> bool {
        false
    }

    /// How soon a clock in it will be out of date.
    fn stale_in(&self) -> Option<Seconds> {
        None
    }

    /// What would have no field to go back to after the intent, as it could be added before that.
    fn stranded_by(&self, _intent: &Intent, _typed: DraftText) -> Vec<Leftover> {
        Vec::new()
    }

    /// What has no field to go back to, now that play has moved on.
    fn leftovers(&self, _typed: DraftText) -> Vec<Leftover> {
        Vec::new()
    }
}

/// A saved game, as the game that it is.
pub struct Cx<'a, G: Game> {
    pub state: &'a G,
    pub timeline: &'a Timeline<G>,
    pub extras: &'a G::Extras,
    pub saved: &'a SavedGame,
}

impl<G: Game> Clone for Cx<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Cx<'_, G> {}

/// How a game is listed.
#[derive(Default)]
pub struct Billing {
    /// One that has come out of play. The table's own takes its place.
    pub title: Option<String>,
    /// What to call the game until it has either.
    pub untitled: String,
    /// How far it has got.
    pub progress: String,
    /// Its number, if it is part of a season.
    pub episode: Option<usize>,
    /// If it has one of its own, and not just its game's.
    pub cover: Option<Look>,
    /// Whoever is at the table under a name that is not their seat's.
    pub other_names: Vec<String>,
}

/// Someone who asks, from a phone, for a seat that is not there yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Newcomer {
    pub player: String,
    /// Whom they would play, in a game that asks.
    pub character: String,
    /// The number of the [`Vacancy`] that they would fill.
    pub vacancy: Option<usize>,
}

/// A character who is ready for a newcomer.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Vacancy {
    pub number: usize,
    pub name: String,
    pub about: String,
}

pub struct RetoldLine<'a> {
    /// Any key from the entry that the keepsake tells it under.
    pub key: Key,
    /// As it was written in play.
    pub written: Text,
    pub edit: &'a mut Edit,
}
