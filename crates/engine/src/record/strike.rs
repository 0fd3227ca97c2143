//! A strike hides a text, its earlier wordings, any correction that is of those or repeats them, and
//! whatever was made from them.

use std::collections::HashSet;

use super::{LoadError, Notes, Posted, SavedGame, wordings::Wordings};
use crate::{Folded, MAX_TEXT, Text, Written, naming::shortened};

/// A save lists this many earlier wordings for each strike. Any others are found again on loading.
const MOST_LISTED: usize = 50;

/// A text that was made from others, and so goes if one of them is struck.
pub struct Derived {
    pub text: Text,
    pub quote: Option<Text>,
    pub names: Vec<Text>,
}

impl Derived {
    pub fn quotes_any(&self, texts: &[Text]) -> bool {
        let Some(quote) = &self.quote else { return false };
        let was_cut = self.text.unmasked().chars().count() >= MAX_TEXT - 1;
        let is_source = |text: &Text| was_cut && text.unmasked().starts_with(quote.unmasked());
        texts.contains(quote) || texts.iter().any(is_source)
    }

    fn draws_on(&self, texts: &[Text]) -> bool {
        self.quotes_any(texts) || self.names.iter().any(|name| texts.contains(name))
    }
}

impl SavedGame {
    /// The text as anyone may see it.
    pub fn mask(&self, text: &Text) -> Text {
        let mut text = text.clone();
        text.strike_if_in(&self.hidden);
        text
    }

    /// All that the strikes hide.
    pub fn hidden(&self) -> &[Text] {
        &self.hidden
    }

    /// Whether these words would be hidden, as a correction.
    pub(crate) fn would_hide(&self, correction: &Text) -> bool {
        repeats_any(correction, &self.with_short_names(&self.hidden))
    }

    /// Everything legible that anyone has written in this game, the latest first.
    pub(crate) fn own_writings(&self) -> Vec<Text> {
        let derived = self.record.derived(self);
        let quotes = Vec::from_iter(derived.iter().filter_map(|it| it.quote.clone()));
        let (in_opening, in_entries) = self.record.texts();
        let mut texts = self.record.shown_extras(self);
        texts.push(self.notes.title.clone());
        texts.extend(quotes.iter().cloned().chain(in_opening).chain(in_entries));
        texts.extend(self.notes.corrections.iter().map(|correction| correction.text.clone()));
        if let Some(Posted::Idea(idea)) = &self.notes.posted {
            texts.push(idea.clone());
        }

        let withheld = self.withheld();
        texts.retain(|text| text.legible().is_some() && !withheld.contains(text));
        texts.retain(|text| quotes.contains(text) || derived.iter().all(|it| it.text != *text));
        texts.reverse();
        let mut seen = HashSet::new();
        texts.retain(|text| seen.insert(text.to_string()));
        texts
    }

    /// Words that are hidden only as an earlier wording are shown again if someone writes them.
    pub(crate) fn unhide_rewritten(&mut self, written: &mut dyn Written) -> Result<(), LoadError> {
        if self.hidden.is_empty() {
            return Ok(());
        }
        let mut notes = self.notes.clone();
        written.each_text(&mut |text| {
            // A text that is already masked was carried over by an edit of something else.
            if !self.notes.struck.contains(text) && !text.is_struck() {
                notes.unhide_rewritten(text);
            }
        });
        if notes == self.notes { Ok(()) } else { self.set_notes(notes) }
    }

    /// Takes up new notes and hides what they strike, or fails and changes nothing.
    pub(super) fn set_notes(&mut self, mut notes: Notes) -> Result<(), LoadError> {
        let hidden = self.hidden_by(&mut notes);
        if hidden != self.hidden {
            let mask = &mut |text: &mut Text| text.strike_if_in(&hidden);
            self.record = self.rulebook.load_whole(&self.parts(), mask)?;
        }
        self.notes = notes;
        self.hidden = hidden;
        Ok(())
    }

    /// It also brings the notes' lists of earlier wordings up to date.
    fn hidden_by(&self, notes: &mut Notes) -> Vec<Text> {
        let mut hidden = notes.struck.clone();
        let derived = self.record.derived(self);
        if !hidden.is_empty() {
            let wordings = self.record.wordings();
            for struck in &hidden {
                notes.add_earlier(struck, &earlier_wordings(struck, notes, &wordings, &derived));
            }
        }
        notes.drop_stale_earlier();
        for (_, wordings) in &mut notes.earlier {
            hidden.extend_from_slice(wordings);
            wordings.truncate(MOST_LISTED);
        }
        let made_from_hidden = derived.into_iter().filter(|it| it.draws_on(&hidden));
        let made_from_hidden = Vec::from_iter(made_from_hidden.map(|it| it.text));
        let reworded = notes.corrections.iter().filter(|it| it.text != it.over);
        let barred = self.with_short_names(&hidden);
        let repeating = reworded.map(|it| it.text.clone()).filter(|it| repeats_any(it, &barred));
        let repeating = Vec::from_iter(repeating);
        [hidden, made_from_hidden, repeating].concat()
    }

    /// The texts, and the short form of any that is a player's name, which our sentences use.
    fn with_short_names(&self, hidden: &[Text]) -> Vec<Text> {
        let names = self.record.players().into_iter().filter(|(_, name)| hidden.contains(name));
        hidden
            .iter()
            .cloned()
            .chain(names.map(|(_, name)| shortened(name.unmasked()).into()))
            .collect()
    }
}

/// Whether a correction has one of these within it, as it may if it began as a sentence of the app's.
fn repeats_any(correction: &Text, hidden: &[Text]) -> bool {
    if hidden.is_empty() {
        return false;
    }
    let words = correction.unmasked();
    // "Regent’s" has "Regent" in it.
    let readings = [words, &words.replace(['\'', '’'], " ")].map(Folded::new);
    let is_repeated = |quote: &str| {
        // "Will" is not in "they will".
        let is_name =
            quote.starts_with(char::is_uppercase) && quote.chars().all(char::is_alphabetic);
        let folded = Folded::new(quote);
        readings.iter().any(|it| it.holds(&folded)) && (!is_name || words.contains(quote))
    };
    hidden.iter().any(|it| it != correction && is_repeated(it.unmasked()))
}

fn earlier_wordings(
    struck: &Text,
    notes: &Notes,
    wordings: &Wordings,
    derived: &[Derived],
) -> Vec<Text> {
    let mut known = [std::slice::from_ref(struck), notes.earlier_than(struck)].concat();
    // The first release struck a derived text whole, with the words round its quote.
    let struck_whole = derived.iter().filter(|it| it.text == *struck);
    known.extend(struck_whole.filter_map(|it| it.quote.clone()));
    let corrected = notes.corrections.iter().filter(|correction| correction.text == *struck);
    known.extend(corrected.map(|correction| correction.over.clone()).filter(|it| !it.is_blank()));

    let mut earlier = wordings.back_from(known);
    // A correction that is written after the strike is new words, and is let out again.
    let over_it = notes.corrections.iter().filter(|correction| earlier.contains(&correction.over));
    earlier.extend(Vec::from_iter(over_it.map(|correction| correction.text.clone())));
    earlier.retain(|wording| wording != struck && !wording.is_blank());
    earlier
}
