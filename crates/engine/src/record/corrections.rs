//! New words for the lines of a keepsake, given after they were played.

use serde::{Deserialize, Serialize};

use super::{Notes, NotesFault, SavedGame};
use crate::{AnyIntent, Edit, Key, Refusal, RetoldLine, Text, is_default, require, text::STRUCK};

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
    /// It is not on the one-page keepsake, or on a poster.
    #[serde(default, skip_serializing_if = "is_default")]
    pub left_out: bool,
}

/// A game's corrections, with whatever is struck masked.
#[derive(Clone, Debug, Default)]
pub struct Corrections(Vec<Correction>);

impl Corrections {
    /// The table's own words for a line, if it has any.
    pub fn words<'a>(&'a self, line: Key, written: &'a Text) -> Option<&'a str> {
        let correction = self.0.iter().find(|it| it.line == line && it.over == *written);
        correction.map_or(written, |correction| &correction.text).legible()
    }

    /// It stays out however it is reworded.
    pub fn leaves_out(&self, line: Key) -> bool {
        self.0.iter().any(|it| it.line == line && it.left_out)
    }
}

impl SavedGame {
    pub fn corrections(&self) -> Corrections {
        let masked = |it: &Correction| Correction { text: self.mask(&it.text), ..it.clone() };
        Corrections(self.notes.corrections.iter().map(masked).collect())
    }

    /// The one wording that a line has now, whether that was written in play or on a keepsake.
    /// `thing` is any key from the line's entry.
    pub fn wording_of(&self, thing: Key, written: &Text) -> Text {
        self.correction_of(thing, written).map_or(written.clone(), |it| self.mask(&it.text))
    }

    /// A line that has been corrected is edited from those words, wherever that is done. This makes
    /// the edit one of the words that were written in play. If it goes back to just those, it gives
    /// the notes with the correction taken back.
    pub(super) fn edit_past_correction(&self, line: RetoldLine) -> Result<Option<Notes>, Refusal> {
        let Some(correction) = self.correction_of(line.key, &line.written) else { return Ok(None) };
        let written = self.mask(&correction.over);
        let to = line.edit.over(&self.mask(&correction.text))?;
        if to.as_ref() == Some(&written) {
            return self.without(correction).map(Some);
        }
        *line.edit = Edit { from: written.to_string(), to: to.unwrap_or(written).to_string() };
        Ok(None)
    }

    /// A line that has just been edited back to its first words must not read as an old correction
    /// of those.
    pub(crate) fn drop_correction_revived_by(&mut self, intent: &AnyIntent) -> Result<(), Refusal> {
        let line = self.record.retold_line(intent);
        match line.and_then(|(key, written)| self.correction_of(key, &written)) {
            Some(revived) if revived.text != revived.over => self.revise(self.without(revived)?),
            _ => Ok(()),
        }
    }

    fn correction_of(&self, thing: Key, written: &Text) -> Option<&Correction> {
        let mut corrections = self.notes.corrections.iter();
        corrections.find(|it| it.line.shares_entry_with(thing) && it.over == *written)
    }

    fn without(&self, Correction { line, over, .. }: &Correction) -> Result<Notes, Refusal> {
        let mut notes = self.notes.clone();
        notes.correct(*line, over.clone(), over.clone())?;
        Ok(notes)
    }
}

impl Notes {
    /// Words that are the same as were written in play take a correction back. That is kept too, to
    /// outrank the correction in an older copy.
    pub(crate) fn correct(&mut self, line: Key, over: Text, text: Text) -> Result<(), NotesFault> {
        text.check()?;
        self.take_correction(&Correction {
            line,
            over,
            text,
            earlier: self.count_of(line),
            left_out: self.last_correction(line).is_some_and(|it| it.left_out),
        })
    }

    /// It keeps any words that the line has been given.
    pub(crate) fn leave_out(
        &mut self,
        line: Key,
        over: Text,
        left_out: bool,
    ) -> Result<(), NotesFault> {
        let last = self.last_correction(line).filter(|it| it.over == over);
        let text = last.map_or(&over, |last| &last.text).clone();
        self.take_correction(&Correction {
            line,
            over,
            text,
            earlier: self.count_of(line),
            left_out,
        })
    }

    /// How many corrections a line has had.
    fn count_of(&self, line: Key) -> u32 {
        self.last_correction(line).map_or(0, |last| last.earlier.saturating_add(1))
    }

    fn last_correction(&self, line: Key) -> Option<&Correction> {
        self.corrections.iter().find(|it| it.line == line)
    }

    /// Unless there is as late a one for its line already.
    pub(super) fn take_correction(&mut self, theirs: &Correction) -> Result<(), NotesFault> {
        let Some(ours) = self.corrections.iter_mut().find(|it| it.line == theirs.line) else {
            require!(self.corrections.len() < MAX_CORRECTIONS, NotesFault::TooMany);
            self.corrections.push(theirs.clone());
            return Ok(());
        };
        if ours.earlier < theirs.earlier {
            ours.clone_from(theirs);
        } else if ours.earlier == theirs.earlier {
            // Ours may be from a sent copy, and have been erased.
            for (ours, theirs) in [(&mut ours.over, &theirs.over), (&mut ours.text, &theirs.text)] {
                if ours.unmasked() == STRUCK {
                    ours.clone_from(theirs);
                }
            }
        }
        Ok(())
    }
}
