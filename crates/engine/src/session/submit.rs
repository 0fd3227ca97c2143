use std::{fmt, ops::Deref};

use super::{Actor, Intent, Refusal, SubmitContext, clock::Clock, notes};
use crate::{
    Game, GameId, Millis, RecordError, Rulebook, SavedGame, Text,
    record::{EntryKind, Plan},
    require,
};

/// A game that is being played. It reads as its [`SavedGame`].
#[derive(Clone)]
pub struct Session {
    pub(super) game: SavedGame,
    pub(super) clock: Clock,
}

/// What came of an intent that was accepted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Receipt {
    /// Whether there is anything new to save.
    pub changed: bool,
    /// What happened, as the log has it.
    pub told: String,
    /// What the table should see as well as hear.
    pub notice: Option<String>,
}

impl Session {
    pub fn new(game: SavedGame) -> Self {
        Self { clock: Clock::of(&game), game }
    }

    pub fn begin(rulebook: Rulebook, id: GameId, now: Millis) -> Result<Self, Refusal> {
        SavedGame::blank(rulebook, id, now).map(Self::new)
    }

    /// A blank game, back at its first screen.
    pub fn begun_again(mut self, now: Millis) -> Result<Self, Refusal> {
        let mut notes = self.notes().clone();
        notes.agreed = false;
        notes.struck.clear();
        notes.paused_for = 0;
        notes.paused_since = None;
        notes.slot_ends = None;
        notes.count_removals(self.notes());
        self.game.revise(notes)?;
        self.game.head.updated = now;
        Ok(self)
    }

    /// Does as the actor asks, or refuses and changes nothing.
    pub fn submit(
        &mut self,
        actor: Actor,
        intent: &Intent,
        context: SubmitContext,
    ) -> Result<Receipt, Refusal> {
        let last_played = self.head.updated;
        let plan = self.plan(actor, intent, context)?;
        let mut receipt = self.carry_out(plan, context.now)?;
        match intent {
            _ if !receipt.changed => {}
            Intent::Undo => receipt.notice = Some(words::undone(&receipt.told)),
            Intent::Redo => receipt.notice = Some(words::redone(&receipt.told)),
            // A new title is not play, and does not bring a game to the top of the list.
            Intent::Retitle(_) => self.game.head.updated = last_played,
            Intent::Play(intent) => self.game.drop_correction_revived_by(intent)?,
            _ => {}
        }
        Ok(receipt)
    }

    /// The same for moves that are planned already, as a play script's are.
    pub fn play<G: Game>(&mut self, moves: Vec<G::Move>, now: Millis) -> Result<Receipt, Refusal> {
        let cx = self.cx::<G>().ok_or(RecordError::OtherGame)?;
        let plan = Plan::of_moves(cx, moves, self.game.clock(self.steady(now)))?;
        self.carry_out(plan, now)
    }

    /// The points that the intent would cost, or why it would be refused.
    pub fn check(&self, actor: Actor, intent: &Intent, now: Millis) -> Result<u32, Refusal> {
        Ok(match self.plan(actor, intent, SubmitContext { now, random: 0 })? {
            Plan::Entry(EntryKind::Play(moves)) => self.record.price(&*moves),
            _ => 0,
        })
    }

    /// This game as it was, with the notes that a `later` one has.
    pub(crate) fn with_notes_of(&self, later: &Self) -> Result<Self, Refusal> {
        let mut game = self.game.clone();
        game.revise(later.notes().clone())?;
        Ok(Self::new(game))
    }

    /// What the intent comes to, if the actor may do it and the rules accept it.
    fn plan(&self, actor: Actor, intent: &Intent, context: SubmitContext) -> Result<Plan, Refusal> {
        self.check_actor(actor, intent)?;
        let now = self.steady(context.now);
        match intent {
            Intent::Undo if self.record.can_undo() => Ok(Plan::Entry(EntryKind::Undo)),
            Intent::Undo => Err(RecordError::NothingToUndo.into()),
            Intent::Redo if self.record.can_redo() => Ok(Plan::Entry(EntryKind::Redo)),
            Intent::Redo => Err(RecordError::NothingToRedo.into()),
            Intent::Play(intent) => {
                self.record.plan(self, intent, self.game.clock(now), context.random)
            }
            _ => notes::plan(self, intent, now),
        }
    }

    fn check_actor(&self, actor: Actor, intent: &Intent) -> Result<(), Refusal> {
        require!(actor.may(intent.scope(self)), Refusal::NotYours);
        if actor == Actor::Table {
            return Ok(());
        }
        require!(actor.seat().is_none_or(|seat| self.has(seat)), Refusal::NotYours);
        let may_undo = self.is_author_of_last_step(actor.sender());
        require!(*intent != Intent::Undo || may_undo, Refusal::NotYourStep);
        let plays = matches!(intent, Intent::Undo | Intent::Play(_));
        require!(!plays || self.notes().paused_since.is_none(), Refusal::Paused);
        Ok(())
    }

    fn carry_out(&mut self, plan: Plan, now: Millis) -> Result<Receipt, Refusal> {
        let namesakes = self.namesakes();
        let told = match plan {
            Plan::Nothing => return Ok(Receipt::default()),
            Plan::Entry(kind) => self.game.take(kind, self.steady(now))?,
            Plan::Notes(notes) => self.game.revise(*notes).map(|()| String::new())?,
        };
        self.keep_time(now);
        self.game.head.updated = now;
        let new_namesake = self.namesakes().into_iter().find(|name| !namesakes.contains(name));
        Ok(Receipt { changed: true, told, notice: new_namesake.map(words::namesake) })
    }

    /// The names that are shown with a number, because someone else has them too.
    fn namesakes(&self) -> Vec<Text> {
        let numbered = self.cast().into_iter().filter(|(_, is_numbered)| *is_numbered);
        numbered.map(|(name, _)| name).collect()
    }
}

impl Deref for Session {
    type Target = SavedGame;

    fn deref(&self) -> &SavedGame {
        &self.game
    }
}

/// Its save, which is all that it takes to see it again.
impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.encode())
    }
}
