//! Putting a line of a keepsake in the table's own words. It is outside undo, and has its own way
//! back.

use super::{Actor, Edit, Receipt, Refusal, Session, SubmitContext};
use crate::{Key, Millis, Text, keepsake::Keepsakes, require};

impl Session {
    /// With no `edit`, the line goes back to what was written in play.
    ///
    /// It is no [`Intent`](crate::Intent), since it needs the keepsakes, and play does not wait for those.
    pub fn correct(
        &mut self,
        keepsakes: &dyn Keepsakes,
        line: Key,
        edit: Option<&Edit>,
        now: Millis,
    ) -> Result<Receipt, Refusal> {
        let passage = keepsakes.passage(self, line).ok_or(Refusal::Gone)?;
        if let Some(intent) = edit.and_then(|edit| keepsakes.rewording(self, line, edit)) {
            return self.submit(Actor::Table, &intent, SubmitContext { now, random: 0 });
        }
        let text = match edit {
            Some(edit) => edit.over(&Text::from(passage.text.as_str()))?,
            None => passage.is_corrected().then(|| passage.over.clone()),
        };
        let Some(text) = text else { return Ok(Receipt::default()) };
        require!(edit.is_none() || !self.game.would_hide(&text), Refusal::RepeatsStruck);
        let mut notes = self.notes().clone();
        let [over, text] = [&passage.over, &text].map(|text| Text::from(text.unmasked()));
        notes.correct(line, over, text)?;
        self.game.revise(notes)?;
        if let Some(edit) = edit {
            self.game.unhide_rewritten(&mut Text::from(edit.to.as_str()))?;
        }
        self.keep_time(now);
        Ok(Receipt { changed: true, ..Receipt::default() })
    }

    /// Takes a line off an abridged page, or puts it back.
    pub fn leave_out(
        &mut self,
        keepsakes: &dyn Keepsakes,
        line: Key,
        left_out: bool,
        now: Millis,
    ) -> Result<Receipt, Refusal> {
        let passage = keepsakes.passage(self, line).ok_or(Refusal::Gone)?;
        let mut notes = self.notes().clone();
        notes.leave_out(line, passage.over.unmasked().into(), left_out)?;
        self.game.revise(notes)?;
        self.keep_time(now);
        Ok(Receipt { changed: true, ..Receipt::default() })
    }
}
