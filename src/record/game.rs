use super::{
    Damage, Declined, GameId, Head, Kind, LogLine, Millis, Notes, NotesFault, Status, Summary,
    Timeline, timeline::Deed,
};
use crate::{
    content::{Narrate, and_list},
    rules::{
        Rules, Seconds, Text,
        line::{self, Show},
        three_acts::{self, Story},
    },
};

/// One saved game, of either kind.
#[derive(Clone, Debug)]
pub struct Game {
    pub head: Head,
    pub(super) notes: Notes,
    pub(super) play: Play,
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
            Play::Line($timeline) => $body,
            Play::ThreeActs($timeline) => $body,
        }
    };
}
pub(super) use either;

impl Game {
    pub fn new_show(
        id: GameId,
        opening: line::Opening,
        now: Millis,
    ) -> Result<Self, line::Refusal> {
        let play = Play::Line(Box::new(Timeline::new(opening)?));
        Ok(Self { head: Head::new(id, Kind::Line, now), notes: Notes::default(), play })
    }

    pub fn new_story(
        id: GameId,
        opening: three_acts::Opening,
        now: Millis,
    ) -> Result<Self, three_acts::Refusal> {
        let play = Play::ThreeActs(Box::new(Timeline::new(opening)?));
        Ok(Self { head: Head::new(id, Kind::ThreeActs, now), notes: Notes::default(), play })
    }

    /// TR17: the episode after this one. It keeps the table's limits and the GM's notes.
    pub fn next_episode(&self, id: GameId, now: Millis) -> Option<Self> {
        let story = self.story()?;
        let opening = story.state().next_episode(crate::keepsake::previously(story))?;
        let mut next = Self::new_story(id, opening, now).ok()?;
        next.head.series = Some(self.head.season().clone());
        next.notes.absorb(&self.notes);
        next.notes.agreed = true;
        Some(next)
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
        &self.notes
    }

    /// The game's own clock. It never runs backwards past an entry, whatever the device's does.
    pub fn clock(&self, now: Millis) -> Seconds {
        let lived = self.notes.paused_since.unwrap_or(now).saturating_sub(self.head.created);
        let seconds = lived.saturating_sub(self.notes.paused_for) / 1_000;
        let floor = either!(&self.play, timeline => timeline.last_time());
        Seconds::try_from(seconds).unwrap_or(Seconds::MAX).max(floor)
    }

    /// Whether the rules would accept the step.
    pub fn check(&self, step: &Step, now: Millis) -> Result<(), Declined> {
        let at = self.clock(now);
        match (&self.play, step) {
            (Play::Line(show), Step::Line(moves)) => check(show.state(), moves, at),
            (Play::ThreeActs(story), Step::ThreeActs(moves)) => check(story.state(), moves, at),
            (play, Step::Undo) => {
                either!(play, it => it.can_undo()).then_some(()).ok_or(Declined::NothingToUndo)
            }
            (play, Step::Redo) => {
                either!(play, it => it.can_redo()).then_some(()).ok_or(Declined::NothingToRedo)
            }
            _ => Err(Declined::OtherGame),
        }
    }

    /// Takes the step and tells what it played or took back, or declines it and changes nothing.
    pub fn take(&mut self, step: Step, now: Millis) -> Result<String, Declined> {
        let (at, struck) = (self.clock(now), &self.notes.struck);
        let told = match (&mut self.play, step) {
            (Play::Line(show), Step::Line(moves)) => show.record(Deed::Play(moves), at, struck),
            (Play::ThreeActs(story), Step::ThreeActs(moves)) => {
                story.record(Deed::Play(moves), at, struck)
            }
            (play, Step::Undo) => either!(play, it => it.record(Deed::Undo, at, struck)),
            (play, Step::Redo) => either!(play, it => it.record(Deed::Redo, at, struck)),
            _ => Err(Declined::OtherGame),
        }?;
        self.touch(now);
        Ok(told)
    }

    /// Changes the notes, or leaves them as they were if that would pass a limit.
    pub fn annotate(&mut self, now: Millis, change: &dyn Fn(&mut Notes)) -> Result<(), NotesFault> {
        let mut notes = self.notes.clone();
        change(&mut notes);
        notes.check()?;
        let restruck = notes.struck != self.notes.struck;
        self.notes = notes;
        if let Some(Ok(play)) = restruck.then(|| self.replayed(&mut |_| {})) {
            self.play = play;
        }
        self.touch(now);
        Ok(())
    }

    /// Puts the game in the bin, or brings it back.
    pub fn set_status(&mut self, status: Status) {
        self.head.status = status;
        self.head.supersede(0);
    }

    pub fn log(&self) -> Vec<LogLine> {
        either!(&self.play, timeline => timeline.log())
    }

    pub fn entry_count(&self) -> usize {
        either!(&self.play, timeline => timeline.entry_count())
    }

    pub fn title(&self) -> String {
        let mut title = self.notes.title.clone();
        title.strike_if_in(&self.notes.struck);
        let untitled = || either!(&self.play, timeline => timeline.state().untitled());
        title.legible().map_or_else(untitled, str::to_owned)
    }

    /// Everything legible that anyone has written in this game, the latest first.
    pub fn writings(&self) -> Vec<Text> {
        let mut texts = vec![self.notes.title.clone()];
        let replayed = self.replayed(&mut |text| texts.push(text.clone()));
        debug_assert!(replayed.is_ok());
        let mut seen = std::collections::HashSet::new();
        let fresh =
            |text: &&Text| text.legible().is_some_and(|words| seen.insert(words.to_owned()));
        texts
            .iter()
            .rev()
            .filter(|text| !self.notes.struck.contains(text))
            .filter(fresh)
            .cloned()
            .collect()
    }

    /// The text, and if it is an aspect or a written line, every other wording that it has had.
    pub fn wordings(&self, text: &Text) -> Vec<Text> {
        let mut edits: Vec<[Text; 2]> = Vec::new();
        match &self.play {
            Play::Line(show) => show.walk_all(&mut |before, mv, _| {
                if let line::Move::Requote(index, new) = mv {
                    edits.push([before.quotes[*index].clone(), new.clone()]);
                }
            }),
            Play::ThreeActs(story) => story.walk_all(&mut |before, mv, _| {
                if let three_acts::Move::Reword(id, _, new) = mv {
                    edits.push([before.aspects[id.0].card.text.clone(), new.clone()]);
                }
            }),
        }
        // Blanks are all alike, so they link nothing.
        edits.retain(|edit| !edit.iter().any(Text::is_empty));
        let (mut wordings, mut followed) = (vec![text.clone()], 0);
        while let Some(wording) = wordings.get(followed).cloned() {
            for other in edits.iter().filter(|edit| edit.contains(&wording)).flatten() {
                if other.legible().is_some() && !wordings.contains(other) {
                    wordings.push(other.clone());
                }
            }
            followed += 1;
        }
        wordings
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

    /// The same moves played again, with each text struck as the notes say, then edited.
    pub(super) fn replayed(&self, edit: &mut dyn FnMut(&mut Text)) -> Result<Play, Damage> {
        let (opening, entries) = self.parts();
        Play::load_whole(self.head.game, &opening, &entries, &mut |text| {
            text.strike_if_in(&self.notes.struck);
            edit(text);
        })
    }

    /// The opening and each entry, encoded.
    pub(super) fn parts(&self) -> (String, Vec<&str>) {
        let (opening, entries) = either!(&self.play, timeline => timeline.encoded());
        (opening, entries.split_terminator(",\n").collect())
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
    ) -> Result<(Self, Option<Damage>), Damage> {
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
    ) -> Result<Self, Damage> {
        let (play, damage) = Self::load(kind, opening, entries, edit)?;
        damage.map_or(Ok(play), Err)
    }
}

fn check<R: Rules>(state: &R, moves: &[R::Move], at: Seconds) -> Result<(), Declined> {
    let verdict = match moves {
        [] => return Err(Declined::NoMoves),
        [only] => state.check(only, at),
        _ => state.after(moves, at).map(drop),
    };
    verdict.map_err(|refusal| Declined::Rules(refusal.to_string()))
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
