use super::{
    GameId, Head, Kind, LoadError, LogLine, Millis, Notes, NotesFault, RecordError, Status,
    Summary, Timeline, entry::EntryKind, margins::Margins,
};
use crate::{
    content::{Narrate, and_list},
    rules::{
        Change, Rules, Seconds, Text,
        line::{self, Show},
        three_acts::{self, Story},
    },
    words,
};

/// One saved game, of either kind.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub head: Head,
    pub(super) margins: Margins,
    /// Every text that is masked in `play`: those that were struck, and all that goes with them.
    pub(super) hidden: Vec<Text>,
    pub(super) play: Play,
}

/// Why a game's margins were left as they were.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Unrevised {
    Notes(NotesFault),
    /// The game did not replay with the new strikes.
    Replay(LoadError),
}

#[derive(Clone, Debug)]
pub enum Play {
    Line(Box<Timeline<Show>>),
    ThreeActs(Box<Timeline<Story>>),
}

/// One thing that the user does. Its moves are accepted together, and undone together.
#[derive(Clone, Debug)]
pub enum Step {
    Line(Vec<line::Move>),
    ThreeActs(Vec<three_acts::Move>),
    Undo,
    Redo,
}

/// Evaluates an expression on whichever timeline a [`Play`] holds.
macro_rules! either {
    ($play:expr, $timeline:ident => $body:expr) => {
        match $play {
            $crate::record::Play::Line($timeline) => $body,
            $crate::record::Play::ThreeActs($timeline) => $body,
        }
    };
}
pub(super) use either;

impl SavedGame {
    pub fn new_show(
        id: GameId,
        opening: line::Opening,
        now: Millis,
    ) -> Result<Self, line::Refusal> {
        let play = Play::Line(Box::new(Timeline::new(opening)?));
        Ok(Self::new(Head::new(id, Kind::Line, now), play))
    }

    pub fn new_story(
        id: GameId,
        opening: three_acts::Opening,
        now: Millis,
    ) -> Result<Self, three_acts::Refusal> {
        let play = Play::ThreeActs(Box::new(Timeline::new(opening)?));
        Ok(Self::new(Head::new(id, Kind::ThreeActs, now), play))
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn show(&self) -> Option<&Timeline<Show>> {
        if let Play::Line(show) = &self.play { Some(show) } else { None }
    }

    pub fn story(&self) -> Option<&Timeline<Story>> {
        if let Play::ThreeActs(story) = &self.play { Some(story) } else { None }
    }

    pub fn notes(&self) -> &Notes {
        &self.margins.notes
    }

    /// The game's own clock. It never runs backwards past an entry, whatever the device's does.
    pub fn clock(&self, now: Millis) -> Seconds {
        let lived = self.notes().paused_since.unwrap_or(now).saturating_sub(self.head.created);
        let seconds = lived.saturating_sub(self.notes().paused_for) / 1_000;
        let floor = either!(&self.play, timeline => timeline.last_time());
        Seconds::try_from(seconds).unwrap_or(Seconds::MAX).max(floor)
    }

    /// Whether the rules would accept the step.
    pub fn check(&self, step: &Step, now: Millis) -> Result<(), RecordError> {
        let at = self.clock(now);
        match (&self.play, step) {
            (Play::Line(show), Step::Line(moves)) => check(show.state(), moves, at),
            (Play::ThreeActs(story), Step::ThreeActs(moves)) => check(story.state(), moves, at),
            (play, Step::Undo) => {
                either!(play, it => it.can_undo()).then_some(()).ok_or(RecordError::NothingToUndo)
            }
            (play, Step::Redo) => {
                either!(play, it => it.can_redo()).then_some(()).ok_or(RecordError::NothingToRedo)
            }
            _ => Err(RecordError::OtherGame),
        }
    }

    /// Takes the step and tells what it played or took back, or declines it and changes nothing.
    pub fn take(&mut self, step: Step, now: Millis) -> Result<String, RecordError> {
        let (at, struck, is_undo) = (self.clock(now), &self.hidden, matches!(step, Step::Undo));
        let told = match (&mut self.play, step) {
            (Play::Line(show), Step::Line(moves)) => {
                show.record(EntryKind::moves(moves), at, struck)
            }
            (Play::ThreeActs(story), Step::ThreeActs(moves)) => {
                story.record(EntryKind::moves(moves), at, struck)
            }
            (play, Step::Undo) => either!(play, it => it.record(EntryKind::Undo, at, struck)),
            (play, Step::Redo) => either!(play, it => it.record(EntryKind::Redo, at, struck)),
            _ => Err(RecordError::OtherGame),
        }?;
        self.touch(now);
        Ok(if is_undo { without_secrets(told, &self.secret_texts()) } else { told })
    }

    /// Like [`Self::take`], for moves and marks in a story, and with the tabletop's refusals too.
    #[doc(hidden)]
    pub fn take_changes(
        &mut self,
        changes: Vec<Change<three_acts::Move>>,
        now: Millis,
    ) -> Result<String, RecordError> {
        let at = self.clock(now);
        let Play::ThreeActs(story) = &mut self.play else { return Err(RecordError::OtherGame) };
        story.take(changes, at, &self.hidden).inspect(|_| self.touch(now))
    }

    /// The same in a show.
    #[doc(hidden)]
    pub fn take_show_changes(
        &mut self,
        changes: Vec<Change<line::Move>>,
        now: Millis,
    ) -> Result<String, RecordError> {
        let at = self.clock(now);
        let Play::Line(show) = &mut self.play else { return Err(RecordError::OtherGame) };
        show.take(changes, at, &self.hidden).inspect(|_| self.touch(now))
    }

    /// Changes the notes, or leaves them as they were if that would pass a limit.
    pub fn annotate(&mut self, now: Millis, change: &dyn Fn(&mut Notes)) -> Result<(), NotesFault> {
        let mut margins = self.margins.clone();
        margins.change(change);
        self.revise(margins).map_err(|why| match why {
            Unrevised::Notes(fault) => fault,
            // The released type can name no other cause. A session gives the true one.
            Unrevised::Replay(_) => NotesFault::TooMany,
        })?;
        self.head.updated = now;
        Ok(())
    }

    pub(crate) fn margins(&self) -> &Margins {
        &self.margins
    }

    /// Replaces the margins, or changes nothing. It is not play, so the game's date stays.
    pub(crate) fn revise(&mut self, margins: Margins) -> Result<(), Unrevised> {
        margins.notes.check().map_err(Unrevised::Notes)?;
        self.set_margins(margins).map_err(Unrevised::Replay)?;
        self.head.supersede(0);
        Ok(())
    }

    /// Moves the game's clock against the device's. It is saved with the next change.
    pub(crate) fn shift_clock(&mut self, millis: i64) {
        let shift = &mut self.margins.extras.clock_shift;
        *shift = shift.saturating_add(millis);
    }

    /// Puts the game in the bin, or brings it back.
    pub fn set_status(&mut self, status: Status) {
        self.head.status = status;
        self.head.supersede(0);
    }

    pub fn log(&self) -> Vec<LogLine> {
        let (mut log, secrets) = (either!(&self.play, it => it.log()), self.secret_texts());
        for line in log.iter_mut().filter(|line| line.taken_back) {
            line.text = without_secrets(std::mem::take(&mut line.text), &secrets);
        }
        log
    }

    pub fn entry_count(&self) -> usize {
        either!(&self.play, timeline => timeline.entry_count())
    }

    /// Whether nobody has put a word into it, so that it is not worth listing or backing up.
    pub fn is_blank(&self) -> bool {
        let Notes { title, lines, veils, private, .. } = self.notes();
        self.entry_count() == 0
            && title.is_empty()
            && [lines, veils, private].iter().all(|list| list.is_empty())
            && self.story().is_none_or(|story| story.opening().world.is_none())
    }

    pub fn title(&self) -> String {
        let untitled = || either!(&self.play, timeline => timeline.state().untitled());
        Some(self.given_title()).filter(|title| !title.is_empty()).unwrap_or_else(untitled)
    }

    /// The table's own, or else its production's, or else none.
    pub(crate) fn given_title(&self) -> String {
        let produced =
            self.show().and_then(|it| it.position().top.stage.production.title.legible());
        self.mask(&self.notes().title).legible().or(produced).unwrap_or_default().into()
    }

    pub fn summary(&self) -> Summary {
        let (progress, cast) =
            either!(&self.play, it => (it.state().progress(), it.state().cast()));
        Summary {
            title: self.title(),
            progress,
            cast: and_list(&cast),
            entries: self.entry_count(),
        }
    }

    /// The same moves played again, with each text edited.
    pub(super) fn replayed(&self, edit: &mut dyn FnMut(&mut Text)) -> Result<Play, LoadError> {
        let (opening, entries) = self.parts();
        Play::load_whole(self.head.game, &opening, &entries, edit)
    }

    /// The opening and each entry, encoded.
    pub(super) fn parts(&self) -> (String, Vec<&str>) {
        let (opening, entries) = either!(&self.play, timeline => timeline.encoded());
        (opening, entries.split_terminator(",\n").collect())
    }

    pub(super) fn new(head: Head, play: Play) -> Self {
        Self { head, margins: Margins::default(), hidden: Vec::new(), play }
    }

    fn touch(&mut self, now: Millis) {
        self.head.updated = now;
        self.head.supersede(0);
    }
}

impl Play {
    /// As much as replays, and what stopped it.
    pub(super) fn load(
        kind: Kind,
        opening: &str,
        entries: &[&str],
        edit: &mut dyn FnMut(&mut Text),
    ) -> Result<(Self, Option<LoadError>), LoadError> {
        match kind {
            Kind::Line => Timeline::load(opening, entries, edit)
                .map(|(show, damage)| (Self::Line(Box::new(show)), damage)),
            Kind::ThreeActs => Timeline::load(opening, entries, edit)
                .map(|(story, damage)| (Self::ThreeActs(Box::new(story)), damage)),
        }
    }

    pub(super) fn load_whole(
        kind: Kind,
        opening: &str,
        entries: &[&str],
        edit: &mut dyn FnMut(&mut Text),
    ) -> Result<Self, LoadError> {
        let (play, damage) = Self::load(kind, opening, entries, edit)?;
        damage.map_or(Ok(play), Err)
    }
}

/// TR25: a card that is face down again is not told of.
fn without_secrets(told: String, secrets: &[Text]) -> String {
    let is_secret = secrets.iter().any(|secret| told.contains(secret.unmasked()));
    if is_secret { words::log_face_down().into() } else { told }
}

fn check<R: Rules>(state: &R, moves: &[R::Move], at: Seconds) -> Result<(), RecordError> {
    let verdict = match moves {
        [] => return Err(RecordError::NoMoves),
        [only] => state.check(only, at),
        _ => state.after(moves, at).map(drop),
    };
    verdict.map_err(|refusal| RecordError::Rules(refusal.to_string()))
}

impl From<line::Move> for Step {
    fn from(mv: line::Move) -> Self {
        Self::Line(vec![mv])
    }
}

impl From<three_acts::Move> for Step {
    fn from(mv: three_acts::Move) -> Self {
        Self::ThreeActs(vec![mv])
    }
}
