//! A story that is run from a playset keeps its own copy of that, outside undo.

use super::{GameId, Millis, SavedGame, margins::Margins};
use crate::rules::{
    Mark, Text, Written,
    three_acts::{House, Kind, Move, Place, Playset, PlaysetFault, Prep, Prepared},
};

impl SavedGame {
    /// TR23. The playset's notes become the GM's.
    #[doc(hidden)]
    pub fn from_playset(
        playset: &Playset,
        house: House,
        id: GameId,
        now: Millis,
    ) -> Result<Self, PlaysetFault> {
        playset.check()?;
        let mut game = Self::new_story(id, playset.opening(house), now)?;
        let Margins { notes, extras } = &mut game.margins;
        notes.title = playset.title.clone();
        notes.private = playset.at(&Place::Notes).map(|note| note.text.clone()).collect();
        notes.check().map_err(|_| PlaysetFault::Full)?;
        let mut kept = playset.clone();
        kept.cards.retain(|card| match card.place {
            Place::World | Place::Rules => card.face_down,
            Place::Person(_) | Place::Questions | Place::Act(_) => true,
            Place::Notes => false,
        });
        extras.prep = Some(kept);
        Ok(game)
    }

    /// This story's world as it stands, with whatever it was prepared with and has not used.
    #[doc(hidden)]
    pub fn to_playset(&self) -> Option<Playset> {
        let mut playset = Playset::of_story(self.story()?.state());
        let legible = |text: &Text| Text::from(self.mask(text).legible().unwrap_or_default());
        playset.title = legible(&self.notes().title);
        if let Some(prep) = self.prep() {
            playset.premise = legible(&prep.playset.premise);
            prep.add_unused_to(&mut playset);
        }
        for note in &self.notes().private {
            let note = Prepared::new(Place::Notes, Kind::Plain, legible(note));
            // Only a struck note is refused, or one past the limit.
            _ = playset.add_card(note);
        }
        playset.each_text(&mut Text::erase_if_struck);
        Some(playset)
    }

    /// The same for another table, which has yet to find out what this one has turned up.
    pub fn to_playset_afresh(&self) -> Option<Playset> {
        let mut playset = self.to_playset()?;
        if let Some(prep) = self.prep() {
            prep.turn_back_in(&mut playset);
        }
        Some(playset)
    }

    /// With whatever is struck masked.
    pub(crate) fn prep(&self) -> Option<Prep<'_>> {
        let (story, mut playset) = (self.story()?, self.margins.extras.prep.clone()?);
        playset.each_text(&mut |text| text.strike_if_in(&self.hidden));
        Some(Prep { playset, start: story.start(), at: story.position() })
    }

    /// The words in the record of whatever was turned up and is face down again, however reworded.
    pub(super) fn secret_texts(&self) -> Vec<Text> {
        let turning = self
            .story()
            .filter(|story| story.has_mark(|it| matches!(it, Mark::TurnUp(_) | Mark::Unmask(..))));
        let Some((story, prep)) = turning.zip(self.prep()) else { return Vec::new() };
        let (face_down, mut secrets) = (prep.secret_texts(), Vec::new());
        story.walk_all(|before, change, _| {
            let old = match change.as_move() {
                Some(Move::Reword(id, ..)) => Some(&before.state.aspects[id.0].card.text),
                Some(Move::RenameNpc(npc, _)) => Some(&before.state.npcs[npc.0]),
                _ => None,
            };
            let rewords_one = old.is_some_and(|old| secrets.contains(old));
            change.clone().each_text(&mut |text| {
                secrets.extend((rewords_one || face_down.contains(text)).then(|| text.clone()));
            });
        });
        // The table may have hit on the same words by itself.
        let mut is_public = |text: &mut Text| secrets.retain(|secret| secret != text);
        story.opening().clone().each_text(&mut is_public);
        story.moves().for_each(|(_, mv)| mv.clone().each_text(&mut is_public));
        secrets
    }

    /// What the table has been shown of the playset, apart from what is in the record.
    pub(super) fn shown_prep(&self) -> Vec<Text> {
        let Some(prep) = self.prep() else { return Vec::new() };
        let mut texts = vec![prep.playset.premise.clone()];
        texts.extend(prep.playset.at(&Place::Questions).map(|card| card.text.clone()));
        for (_, pc) in prep.unclaimed() {
            texts.push(pc.name.clone());
            texts.extend(prep.hand(pc).map(|card| card.text.clone()));
        }
        texts
    }

    /// For the next episode, which needs no premise, and has played through its questions and ideas.
    pub(super) fn unused_prep(&self) -> Option<Playset> {
        let mut unused = Playset::default();
        self.prep()?.add_unused_to(&mut unused);
        unused.cards.retain(|card| !matches!(card.place, Place::Questions | Place::Act(_)));
        unused.each_text(&mut Text::erase_if_struck);
        Some(unused).filter(|unused| *unused != Playset::default() && unused.check().is_ok())
    }
}
