//! The intents that change what is kept beside the moves.

use super::{Edit, Intent, NoteList, Posting, Refusal, intent::typed};
use crate::{
    Millis, NotesFault, Posted, Seconds, Text,
    record::{Notes, Plan, SavedGame},
    require,
};

/// What one of those comes to.
pub(super) fn plan(game: &SavedGame, intent: &Intent, now: Millis) -> Result<Plan, Refusal> {
    let mut notes = game.notes().clone();
    match intent {
        Intent::Pause => notes.pause(now),
        Intent::CarryOn => notes.resume(now),
        Intent::Agree => notes.agreed = true,
        Intent::EndSlotAt(time) => notes.slot_ends = *time,
        Intent::Strike(texts) => notes.strike(texts)?,
        Intent::Unstrike(words) => notes.struck.retain(|struck| struck.as_str() != words),
        Intent::RestoreStruck => notes.struck.clear(),
        Intent::Retitle(edit) => notes.retitle(edit, game)?,
        Intent::AddNote(list, words) => notes.add(*list, words)?,
        Intent::EditNote(list, edit) => notes.edit(*list, edit, game)?,
        Intent::RemoveNote(list, words) => notes.remove(*list, words, game)?,
        Intent::Post(posting) => notes.posted = posted(posting, game.clock(now))?,
        Intent::Undo | Intent::Redo | Intent::Play(_) => {}
    }
    notes.check()?;
    notes.count_removals(game.notes());
    Ok(if notes == *game.notes() { Plan::Nothing } else { Plan::Notes(Box::new(notes)) })
}

fn posted(posting: &Posting, now: Seconds) -> Result<Option<Posted>, Refusal> {
    Ok(match posting {
        Posting::Nothing => None,
        Posting::Rule(name) => Some(Posted::Rule(name.clone())),
        Posting::Idea(idea) => {
            let idea = typed(idea);
            require!(!idea.is_empty(), Refusal::NoWords);
            idea.check().map_err(NotesFault::from)?;
            Some(Posted::Idea(idea))
        }
        Posting::Countdown(length) => Some(Posted::Countdown(now.saturating_add(*length))),
    })
}

impl Notes {
    fn strike(&mut self, texts: &[String]) -> Result<(), Refusal> {
        for text in texts.iter().map(|text| Text::from(text.as_str())) {
            require!(text.legible().is_some(), Refusal::NoWords);
            if !self.struck.contains(&text) {
                self.struck.push(text);
            }
        }
        Ok(())
    }

    fn retitle(&mut self, edit: &Edit, game: &SavedGame) -> Result<(), Refusal> {
        let shown = game.title().into();
        self.title = edit.over(&shown)?.unwrap_or_else(|| self.title.clone());
        Ok(())
    }

    fn add(&mut self, list: NoteList, words: &str) -> Result<(), Refusal> {
        let list = self.list_mut(list);
        let text = typed(words);
        require!(!text.is_empty(), Refusal::NoWords);
        if !list.contains(&text) {
            list.push(text);
        }
        Ok(())
    }

    fn edit(&mut self, list: NoteList, edit: &Edit, game: &SavedGame) -> Result<(), Refusal> {
        let at = self.find(list, &edit.from, game)?;
        let text = typed(&edit.to);
        require!(!text.is_empty(), Refusal::NoWords);
        let list = self.list_mut(list);
        list.remove(at);
        if !list.contains(&text) {
            list.insert(at, text);
        }
        Ok(())
    }

    fn remove(&mut self, list: NoteList, words: &str, game: &SavedGame) -> Result<(), Refusal> {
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
