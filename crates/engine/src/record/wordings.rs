//! Which words took the place of which, in the course of a game.

use std::collections::HashMap;

use crate::Text;

#[derive(Default)]
pub(crate) struct Wordings {
    /// For each text, those that it has replaced, even in moves that were taken back.
    replaced: HashMap<String, Vec<Text>>,
    /// How many things have each text as their wording now.
    standing: HashMap<String, isize>,
}

impl Wordings {
    pub fn opening_with(texts: &[Text]) -> Self {
        let mut wordings = Self::default();
        texts.iter().for_each(|text| wordings.count(text, 1));
        wordings
    }

    /// Takes in one move: its texts, and the old words and the new of whatever it rewords.
    pub fn follow(&mut self, texts: &[Text], rewordings: Vec<(Text, Text)>, stands: bool) {
        texts.iter().for_each(|text| self.count(text, stands.into()));
        // Blanks are all alike, so they link nothing.
        for (old, new) in rewordings.into_iter().filter(|(old, _)| !old.is_blank()) {
            self.count(&old, -isize::from(stands));
            if !new.is_blank() {
                self.replaced.entry(new.unmasked().into()).or_default().push(old);
            }
        }
    }

    /// The texts, and then every wording that led to one of them. One that is still the wording of
    /// something is that thing's, and is left out.
    pub(crate) fn back_from(&self, mut texts: Vec<Text>) -> Vec<Text> {
        let mut followed = 0;
        while let Some(text) = texts.get(followed) {
            for earlier in self.replaced.get(text.unmasked()).into_iter().flatten() {
                let stands = self.standing.get(earlier.unmasked()).is_some_and(|count| *count > 0);
                if !stands && !texts.contains(earlier) {
                    texts.push(earlier.unmasked().into());
                }
            }
            followed += 1;
        }
        texts
    }

    fn count(&mut self, text: &Text, by: isize) {
        *self.standing.entry(text.unmasked().into()).or_default() += by;
    }
}
