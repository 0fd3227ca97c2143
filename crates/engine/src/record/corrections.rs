//! The table's own words on what happened, and any corrections that were made to them afterwards.

use serde::{Deserialize, Serialize};

use super::{NotesFault, SavedGame, Timeline, margins::Margins};
use crate::rules::{
    Change, Key, Position, Rules, STRUCK, SeatId, Seconds, Text, is_default,
    three_acts::{Moment, Move, Party, Story, Verdict},
};

pub(super) const MAX_CORRECTIONS: usize = 1_000;

/// New words for one line of a keepsake. It changes no move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Correction {
    pub line: Key,
    /// What had been written in play. If that is written again, the correction no longer holds.
    pub over: Text,
    pub text: Text,
    /// How many corrections of this line came before. Of two copies, the higher count is the later.
    #[serde(default, skip_serializing_if = "is_default")]
    pub earlier: u32,
}

/// What a keepsake may know beside the moves. Whatever is struck is masked.
#[derive(Clone, Debug, Default)]
pub(crate) struct Corrections {
    pub premise: Text,
    corrections: Vec<Correction>,
}

/// One change that stands.
pub(crate) struct ReplayStep<'a, R: Rules> {
    /// It stays the same for as long as the change stands.
    pub key: Key,
    pub change: &'a Change<R::Move>,
    /// All that was done in the same step.
    pub entry: &'a [Change<R::Move>],
    pub before: &'a Position<R>,
    pub after: &'a Position<R>,
    pub at: Seconds,
}

/// A scene or a conflict, and what the table wrote about it in play.
pub(crate) struct Line {
    pub key: Key,
    pub written: Text,
    /// A scene's caller and guests.
    pub call: Option<(Party, Vec<SeatId>)>,
}

impl Corrections {
    pub fn correction(&self, line: Key, written: &Text) -> Option<&Text> {
        let found = self.corrections.iter().find(|it| it.line == line && it.over == *written);
        found.map(|correction| &correction.text)
    }

    /// The table's own words for a line, if it has any.
    pub fn words<'a>(&'a self, line: Key, written: &'a Text) -> Option<&'a str> {
        self.correction(line, written).unwrap_or(written).legible()
    }
}

impl SavedGame {
    pub(crate) fn corrections(&self) -> Corrections {
        let extras = &self.margins.extras;
        let masked = |it: &Correction| Correction { text: self.mask(&it.text), ..it.clone() };
        Corrections {
            premise: extras.prep.as_ref().map(|it| self.mask(&it.premise)).unwrap_or_default(),
            corrections: extras.corrections.iter().map(masked).collect(),
        }
    }

    /// The correction, if one holds, of what was written about the entry that made `thing`.
    pub(crate) fn correction_of(&self, thing: Key, written: &Text) -> Option<&Correction> {
        let mut corrections = self.margins.extras.corrections.iter();
        corrections.find(|it| it.line.shares_entry_with(thing) && it.over == *written)
    }

    /// The one wording that it has now, whether that was written in play or on a keepsake.
    pub(crate) fn wording_of(&self, thing: Key, written: &Text) -> Text {
        self.correction_of(thing, written).map_or(written.clone(), |it| self.mask(&it.text))
    }
}

impl Margins {
    /// Words that are the same as were written in play take a correction back. That is kept too, to
    /// outrank the correction in an older copy.
    pub fn correct(&mut self, line: Key, over: Text, text: Text) -> Result<(), NotesFault> {
        text.check()?;
        let last = self.extras.corrections.iter().find(|it| it.line == line);
        let earlier = last.map_or(0, |last| last.earlier.saturating_add(1));
        self.take_correction(&Correction { line, over, text, earlier })
    }

    /// Unless there is as late a one for its line already.
    pub(super) fn take_correction(&mut self, correction: &Correction) -> Result<(), NotesFault> {
        let all = &mut self.extras.corrections;
        match all.iter().position(|it| it.line == correction.line) {
            Some(at) if all[at].earlier < correction.earlier => all[at] = correction.clone(),
            // Ours may be from a sent copy, and have been erased.
            Some(at) if all[at].earlier == correction.earlier => {
                let ours = &mut all[at];
                let pairs =
                    [(&mut ours.over, &correction.over), (&mut ours.text, &correction.text)];
                for (ours, theirs) in
                    pairs.into_iter().filter(|(ours, _)| ours.unmasked() == STRUCK)
                {
                    ours.clone_from(theirs);
                }
            }
            Some(_) => {}
            None if all.len() < MAX_CORRECTIONS => all.push(correction.clone()),
            None => return Err(NotesFault::TooMany),
        }
        Ok(())
    }
}

impl<R: Rules> ReplayStep<'_, R> {
    pub fn begins_entry(&self) -> bool {
        self.entry.first().is_some_and(|first| std::ptr::eq(first, self.change))
    }
}

impl<'a> ReplayStep<'a, Story> {
    /// How a conflict came out, if this is what ended it.
    pub fn verdict(&self) -> Option<&'a Verdict> {
        match &self.after.state.latest {
            Some(Moment::Conflict(verdict))
                if self.after.state.moments > self.before.state.moments =>
            {
                Some(verdict)
            }
            _ => None,
        }
    }
}

impl Line {
    /// In the order of telling: each scene, and then its conflicts.
    pub fn all(timeline: &Timeline<Story>) -> Vec<Self> {
        let (mut lines, mut scene, mut latest) = (Vec::<Self>::new(), 0, 0);
        timeline.retell(&mut |step| {
            let line = |call| Self { key: step.key, written: Text::default(), call };
            match step.change.as_move() {
                _ if step.verdict().is_some() => {
                    latest = lines.len();
                    lines.push(line(None));
                }
                Some(Move::Call(caller, guests)) => {
                    scene = lines.len();
                    lines.push(line(Some((*caller, guests.clone()))));
                }
                Some(Move::Close) => latest = scene,
                Some(Move::Recount(text)) => lines[latest].written = text.clone(),
                _ => {}
            }
        });
        lines
    }
}
