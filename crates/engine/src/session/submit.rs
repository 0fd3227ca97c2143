use super::{
    Actor, Intent, Refusal, SubmitContext, clock::Clock, intent::Plan, line, notes, three_acts,
};
use crate::{
    content::Narrate,
    record::{Head, LoadError, Millis, Notes, Play, RecordError, SavedGame, Step},
    rules::{Key, Tabletop, Text, require},
    words,
};

const FILE_TITLE_CHARS: usize = 48;

/// A game that is being played.
#[derive(Clone, Debug)]
pub struct Session {
    pub(super) game: SavedGame,
    /// How many intents are waiting for this tab to be allowed to write.
    pub pending: usize,
    pub(super) clock: Clock,
}

/// What came of an intent that was accepted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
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
        Self { clock: Clock::of(&game), game, pending: 0 }
    }

    pub fn head(&self) -> &Head {
        &self.game.head
    }

    /// How many have been taken, taken back or taken again.
    pub fn steps(&self) -> usize {
        self.game.entry_count()
    }

    /// The title that it has been given, if any.
    pub fn title(&self) -> String {
        self.game.given_title()
    }

    /// The text to store.
    pub fn save(&self) -> String {
        self.game.encode()
    }

    pub fn backup(&self) -> String {
        self.game.backup()
    }

    pub fn sent_copy(&self) -> Result<String, LoadError> {
        self.game.sent_copy()
    }

    /// What its files are called: its title, short enough for any file system, and its episode.
    pub fn file_title(&self) -> String {
        let title: String = self.game.title().chars().take(FILE_TITLE_CHARS).collect();
        let season = self.game.story().map(|story| &story.state().season);
        match season.filter(|season| !season.is_one_shot()) {
            Some(season) => words::labelled(title, words::episode_number(season.episode)),
            None => title,
        }
    }

    /// Does as the actor asks, or refuses and changes nothing.
    pub fn submit(
        &mut self,
        actor: Actor,
        intent: &Intent,
        context: SubmitContext,
    ) -> Result<Receipt, Refusal> {
        let (namesakes, last_played) = (self.namesakes(), self.game.head.updated);
        let plan = self.plan(actor, intent, context)?;
        let now = self.steady(context.now);
        let told = match plan {
            Plan::Nothing => return Ok(Receipt::default()),
            Plan::Step(step) => self.game.take(step, now)?,
            Plan::InShow(changes) => {
                self.game.unhide_rewritten(changes.clone())?;
                self.game.take_show_changes(changes, now)?
            }
            Plan::InStory(changes) => {
                self.game.unhide_rewritten(changes.clone())?;
                self.game.take_changes(changes, now)?
            }
            Plan::Margins(margins) => self.game.revise(*margins).map(|()| String::new())?,
        };
        self.drop_correction_revived_by(intent)?;
        if let Intent::Correct(_, edit) = intent {
            self.game.unhide_rewritten(vec![Text::from(edit.to.as_str())])?;
        }
        self.keep_time(context.now);
        // New words for what is over are not play, and do not bring a game to the top of the list.
        let is_play =
            !matches!(intent, Intent::Retitle(_) | Intent::Correct(..) | Intent::Uncorrect(_));
        self.game.head.updated = if is_play { context.now } else { last_played };
        let notice = match intent {
            Intent::Undo => Some(words::undone(&told)),
            Intent::Redo => Some(words::redone(&told)),
            _ => self
                .namesakes()
                .into_iter()
                .find(|name| !namesakes.contains(name))
                .map(words::namesake),
        };
        Ok(Receipt { changed: true, told, notice })
    }

    /// The points that the intent would cost, or why it would be refused.
    pub fn check(&self, actor: Actor, intent: &Intent, now: Millis) -> Result<u32, Refusal> {
        Ok(match (self.plan(actor, intent, SubmitContext { now, random: 0 })?, self.game.story()) {
            (Plan::InStory(changes), Some(story)) => three_acts::price(story.position(), &changes),
            _ => 0,
        })
    }

    /// Whether the key names something that is in the game now.
    pub fn has(&self, key: Key) -> bool {
        self.tabletop().has(key)
    }

    pub(super) fn tabletop(&self) -> &Tabletop {
        match self.game.play() {
            Play::Line(show) => &show.position().top,
            Play::ThreeActs(story) => &story.position().top,
        }
    }

    /// What the intent comes to, if the actor may do it and the rules accept it.
    fn plan(&self, actor: Actor, intent: &Intent, context: SubmitContext) -> Result<Plan, Refusal> {
        let (game, now) = (&self.game, self.steady(context.now));
        require!(actor.may(intent.scope(game)), Refusal::NotYours);
        require!(!matches!(actor, Actor::Seat(seat) if !self.has(seat)), Refusal::NotYours);
        let may_undo = actor == Actor::Table || game.is_author_of_last_step(actor.sender());
        require!(*intent != Intent::Undo || may_undo, Refusal::NotYourStep);
        let plays = matches!(intent, Intent::Undo | Intent::Line(_) | Intent::ThreeActs(_));
        let paused = game.notes().paused_since.is_some();
        require!(!(plays && paused) || actor == Actor::Table, Refusal::Paused);

        let step = |step| Ok(game.check(&step, now).map(|()| Plan::Step(step))?);
        let note = |change: &dyn Fn(&mut Notes)| {
            notes::plan(game, |notes| {
                change(notes);
                Ok(())
            })
        };
        let rebased = self.past_correction(intent)?;
        match (rebased.as_ref().unwrap_or(intent), game.play()) {
            (Intent::Undo, _) => step(Step::Undo),
            (Intent::Redo, _) => step(Step::Redo),
            (Intent::Pause, _) => note(&|notes| notes.pause(now)),
            (Intent::CarryOn, _) => note(&|notes| notes.resume(now)),
            (Intent::Agree, _) => note(&|notes| notes.agreed = true),
            (Intent::EndSlotAt(time), _) => note(&|notes| notes.slot_ends = *time),
            (Intent::Strike(words), _) => notes::plan(game, |notes| notes.strike(words)),
            (Intent::Unstrike(words), _) => {
                note(&|notes| notes.struck.retain(|struck| struck.as_str() != words))
            }
            (Intent::RestoreStruck, _) => note(&|notes| notes.struck.clear()),
            (Intent::Retitle(edit), _) => notes::plan(game, |notes| notes.retitle(edit, game)),
            (Intent::AddNote(list, words), _) => notes::plan(game, |notes| notes.add(*list, words)),
            (Intent::EditNote(list, edit), _) => {
                notes::plan(game, |notes| notes.edit(*list, edit, game))
            }
            (Intent::RemoveNote(list, words), _) => {
                notes::plan(game, |notes| notes.remove(*list, words, game))
            }
            (Intent::Correct(line, edit), _) => self.plan_correction(*line, Some(edit)),
            (Intent::Post(posting), _) => self.plan_posting(posting, game.clock(now)),
            (Intent::Uncorrect(line), _) => self.plan_correction(*line, None),
            (Intent::Line(intent), Play::Line(show)) => {
                let changes = line::changes_for(intent, show.position(), context.random)?;
                show.position().check(&changes, game.clock(now))?;
                Ok(if changes.is_empty() { Plan::Nothing } else { Plan::InShow(changes) })
            }
            (Intent::ThreeActs(intent), Play::ThreeActs(story)) => {
                let changes = three_acts::changes_for(intent, story, game)?;
                story.position().check(&changes, game.clock(now))?;
                Ok(if changes.is_empty() { Plan::Nothing } else { Plan::InStory(changes) })
            }
            (Intent::Line(_) | Intent::ThreeActs(_), _) => Err(RecordError::OtherGame.into()),
        }
    }

    /// The names that are shown with a number, because someone else has them too.
    fn namesakes(&self) -> Vec<String> {
        let (shown, own): (_, Vec<_>) = match self.game.play() {
            Play::Line(show) => {
                (show.state().cast(), show.state().cast.iter().map(|it| &it.bio.name).collect())
            }
            Play::ThreeActs(story) => (
                story.state().cast(),
                story.state().seats.iter().map(|it| it.names.shown()).collect(),
            ),
        };
        shown
            .iter()
            .zip(own)
            .filter(|(shown, own)| shown != own)
            .map(|(shown, _)| shown.to_string())
            .collect()
    }
}
