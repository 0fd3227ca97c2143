//! A strike hides a text, its earlier wordings, any correction of those, and any line of a recap
//! that was made from them.

use std::collections::HashSet;

use super::{LoadError, Posted, SavedGame, game::either, margins::Margins, wordings::Wordings};
use crate::rules::{Text, Written};

/// A save lists this many earlier wordings for each strike. Any others are found again on loading.
const MOST_LISTED: usize = 50;

impl SavedGame {
    /// Everything legible that anyone has written in this game, the latest first.
    pub fn writings(&self) -> Vec<Text> {
        let mut texts = vec![self.notes().title.clone()];
        texts.extend(self.margins.extras.recap_quotes(self.story()));
        either!(&self.play, timeline => timeline.each_written(&mut |text| texts.push(text.clone())));
        texts.splice(..0, self.shown_prep());
        texts.extend(self.margins.extras.corrections.iter().map(|it| it.text.clone()));
        if let Some(Posted::Idea(idea)) = &self.margins.extras.posted {
            texts.push(idea.clone());
        }
        let secrets = self.secret_texts();
        texts.retain(|text| !secrets.contains(text));
        let spliced = self.story().map_or(&[][..], |story| &story.opening().season.previously);
        let quotes = self.margins.extras.recap_quotes(self.story());
        let mut seen = HashSet::new();
        texts.retain(|text| !spliced.contains(text) || quotes.contains(text));
        texts.retain(|text| text.legible().is_some() && !self.hidden.contains(text));
        texts.reverse();
        texts.retain(|text| seen.insert(text.to_string()));
        texts
    }

    /// The text, and then every wording that it had before.
    pub fn wordings(&self, text: &Text) -> Vec<Text> {
        Wordings::of(&self.play).back_from(vec![text.clone()])
    }

    /// The text as anyone may see it.
    pub(crate) fn mask(&self, text: &Text) -> Text {
        let mut text = text.clone();
        text.strike_if_in(&self.hidden);
        text
    }

    /// All that the strikes hide.
    pub(crate) fn hidden(&self) -> &[Text] {
        &self.hidden
    }

    /// Words that are hidden only as an earlier wording are shown again if someone writes them.
    pub(crate) fn unhide_rewritten(
        &mut self,
        mut written: Vec<impl Written>,
    ) -> Result<(), LoadError> {
        if self.hidden.is_empty() {
            return Ok(());
        }
        let mut margins = self.margins.clone();
        for change in &mut written {
            change.each_text(&mut |text| {
                // A text that is already masked was carried over by an edit of something else.
                if !self.notes().struck.contains(text) && !text.is_struck() {
                    margins.unhide_rewritten(text);
                }
            });
        }
        if margins == self.margins { Ok(()) } else { self.set_margins(margins) }
    }

    /// Takes up new margins and hides what they strike, or fails and changes nothing.
    pub(super) fn set_margins(&mut self, mut margins: Margins) -> Result<(), LoadError> {
        let hidden = self.hidden_by(&mut margins);
        if hidden != self.hidden {
            self.play = self.replayed(&mut |text| text.strike_if_in(&hidden))?;
        }
        (self.margins, self.hidden) = (margins, hidden);
        Ok(())
    }

    /// It also brings the margins' lists of earlier wordings up to date.
    fn hidden_by(&self, margins: &mut Margins) -> Vec<Text> {
        let mut hidden = margins.notes.struck.clone();
        let recap = self.story().map(|story| (story, margins.extras.recap_of(story)));
        if !hidden.is_empty() {
            let wordings = Wordings::of(&self.play);
            for struck in &hidden {
                let mut known =
                    [std::slice::from_ref(struck), margins.earlier_than(struck)].concat();
                // The first release struck a recap's line whole, with the words round its quote.
                let lines = recap.iter().flat_map(|(_, recap)| recap);
                let quotes = lines.filter(|(spliced, _)| spliced == struck);
                known.extend(quotes.filter_map(|(_, line)| line.quote().cloned()));
                let corrected = margins.extras.corrections.iter().filter(|it| it.text == *struck);
                known.extend(corrected.map(|it| it.over.clone()).filter(|over| !over.is_blank()));
                let mut earlier = wordings.back_from(known);
                // A correction that is written after the strike is new words, and is pardoned.
                let corrections = margins.extras.corrections.iter();
                let over_it = corrections.filter(|it| earlier.contains(&it.over));
                earlier.extend(Vec::from_iter(over_it.map(|it| it.text.clone())));
                earlier.retain(|wording| wording != struck && !wording.is_blank());
                margins.add_earlier(struck, &earlier);
            }
        }
        margins.drop_stale_earlier();
        for (_, wordings) in &mut margins.extras.earlier {
            hidden.extend_from_slice(wordings);
            wordings.truncate(MOST_LISTED);
        }
        if let Some((story, recap)) = recap {
            let made_from_hidden =
                recap.into_iter().filter(|(spliced, line)| line.draws_on(&hidden, spliced, story));
            let spliced: Vec<Text> = made_from_hidden.map(|(spliced, _)| spliced).collect();
            hidden.extend(spliced);
        }
        hidden
    }
}
