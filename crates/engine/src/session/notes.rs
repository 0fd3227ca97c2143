//! The intents that change what is kept beside the moves.

use super::{
    Edit, NoteList, Refusal,
    intent::{Plan, typed},
};
use crate::{
    record::{Notes, SavedGame},
    rules::{Text, require},
};

/// Plans a change to a copy of the game's notes.
pub(super) fn plan(
    game: &SavedGame,
    change: impl FnOnce(&mut Notes) -> Result<(), Refusal>,
) -> Result<Plan, Refusal> {
    let mut notes = game.notes().clone();
    change(&mut notes)?;
    notes.check()?;
    let mut margins = game.margins().clone();
    margins.change(&|old| old.clone_from(&notes));
    Ok(if notes == *game.notes() { Plan::Nothing } else { Plan::Margins(Box::new(margins)) })
}

impl Notes {
    pub(super) fn strike(&mut self, texts: &[String]) -> Result<(), Refusal> {
        for text in texts.iter().map(|text| Text::from(text.as_str())) {
            require!(text.legible().is_some(), Refusal::NoWords);
            if !self.struck.contains(&text) {
                self.struck.push(text);
            }
        }
        Ok(())
    }

    pub(super) fn retitle(&mut self, edit: &Edit, game: &SavedGame) -> Result<(), Refusal> {
        let shown = game.given_title().into();
        self.title = edit.over(&shown)?.unwrap_or_else(|| self.title.clone());
        Ok(())
    }

    pub(super) fn add(&mut self, list: NoteList, words: &str) -> Result<(), Refusal> {
        let (list, text) = (self.list_mut(list), typed(words));
        require!(!text.is_empty(), Refusal::NoWords);
        if !list.contains(&text) {
            list.push(text);
        }
        Ok(())
    }

    pub(super) fn edit(
        &mut self,
        list: NoteList,
        edit: &Edit,
        game: &SavedGame,
    ) -> Result<(), Refusal> {
        let (at, text) = (self.find(list, &edit.from, game)?, typed(&edit.to));
        require!(!text.is_empty(), Refusal::NoWords);
        let list = self.list_mut(list);
        list.remove(at);
        if !list.contains(&text) {
            list.insert(at, text);
        }
        Ok(())
    }

    pub(super) fn remove(
        &mut self,
        list: NoteList,
        words: &str,
        game: &SavedGame,
    ) -> Result<(), Refusal> {
        let at = self.find(list, words, game)?;
        self.list_mut(list).remove(at);
        Ok(())
    }

    /// A note is known by its words, which no other in its list has.
    fn find(&mut self, list: NoteList, words: &str, game: &SavedGame) -> Result<usize, Refusal> {
        let notes = self.list_mut(list).clone();
        notes.iter().position(|note| game.mask(note).as_str() == words).ok_or(Refusal::Gone)
    }

    fn list_mut(&mut self, list: NoteList) -> &mut Vec<Text> {
        match list {
            NoteList::Lines => &mut self.lines,
            NoteList::Veils => &mut self.veils,
            NoteList::Private => &mut self.private,
        }
    }
}
