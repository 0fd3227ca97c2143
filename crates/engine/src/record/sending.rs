//! A copy for someone else. It is built from a list of what may go.

use super::{Head, LoadError, Notes, SavedGame, Status, corrections::Correction, rulebook::Parts};
use crate::Text;

impl SavedGame {
    /// No private notes, lines or veils, nothing that was struck, and nothing that is still a secret.
    pub fn sent_copy(&self) -> Result<String, LoadError> {
        let notes = Notes {
            title: self.mask(&self.notes.title).legible().unwrap_or_default().into(),
            agreed: self.notes.agreed,
            paused_for: self.notes.paused_for,
            slot_ends: self.notes.slot_ends,
            corrections: self.notes.corrections.iter().map(|it| self.to_send(it)).collect(),
            clock_shift: self.notes.clock_shift,
            ..Notes::default()
        };
        let masked = self.masked(&[])?;
        let mut parts = Parts { extras: self.record.extras_to_send(self).into(), ..masked.parts() };
        // A stand-in takes the place of each secret move, so that every other entry keeps its own.
        for step in self.record.secret_steps() {
            let line = &mut parts.entries[step.entry_index()];
            if let Some(sent) = self.record.with_stand_ins(line) {
                *line = sent.into();
            }
        }
        // Any backup of the same moves is fuller, and so should count as later.
        let head = Head { revision: 0, status: Status::Kept, ..self.head.clone() };
        let record = self.rulebook.load_whole(&parts, &mut |_| {})?;
        let copy = Self { notes, ..Self::new(head, record, self.rulebook) };
        Ok(copy.encode_saying("A copy to send, without private notes, lines or veils."))
    }

    /// Every text that a sent copy lacks.
    pub(super) fn withheld(&self) -> Vec<Text> {
        [self.hidden.clone(), self.record.secrets(self)].concat()
    }

    /// The game with those erased, and the texts of `also` too.
    pub(super) fn masked(&self, also: &[Text]) -> Result<Self, LoadError> {
        let hidden = [&self.withheld(), also].concat();
        let mut masked = self.clone();
        if !hidden.is_empty() {
            masked.record = self.rulebook.load_whole(&self.parts(), &mut |text| {
                text.strike_if_in(&hidden);
                text.erase_if_struck();
            })?;
        }
        Ok(masked)
    }

    /// Whether the one entry is what a sent copy has for the other.
    pub(super) fn stands_for(&self, sent: &str, whole: &str) -> bool {
        sent != whole && self.record.with_stand_ins(whole).is_some_and(|line| line == sent)
    }

    fn to_send(&self, correction: &Correction) -> Correction {
        let [over, text] = [&correction.over, &correction.text].map(|text| {
            let mut masked = self.mask(text);
            masked.erase_if_struck();
            masked
        });
        let is_out = over.is_struck() && !self.rulebook.retells_struck_lines;
        let text = if is_out { over.clone() } else { text };
        Correction { over, text, ..correction.clone() }
    }
}
