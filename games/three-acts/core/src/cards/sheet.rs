//! Three Acts cards that were written away from the table, and so know people only by name.

use engine::{Folded, Key, SavedGame, Text, Written, require};
use serde::{Deserialize, Serialize};

use crate::{
    rules::{Card, Kind, Names, Party, Refusal, Seat, Story, Target},
    wording::kind_name,
};

/// What passes from one device to another. `docs/cards.md` has the format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoryCard {
    Character(Sheet),
    /// A story's genre and its PCs' names, so that a phone can write about them.
    Cast(Text, Vec<Text>),
}

/// A PC, and what their player has written.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    pub names: Names,
    pub cards: Vec<LooseCard>,
}

/// With no text it is a blank card, or just the name of an NPC.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LooseCard {
    pub about: About,
    pub kind: Kind,
    pub text: Text,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum About {
    Me,
    Pc(Text),
    Npc(Text),
    World,
    Rules,
}

impl StoryCard {
    /// A PC, to take home on a phone.
    pub fn of_pc(game: &SavedGame, pc: Key) -> Option<Self> {
        let story = game.cx::<Story>()?.state;
        Some(Self::Character(Sheet::of(story, story.seat_with(pc).ok()?)))
    }

    pub fn of_cast(game: &SavedGame) -> Option<Self> {
        let story = game.cx::<Story>()?.state;
        let names = story.present_seats().filter_map(|seat| seat.names.shown().legible());
        let genre = story.genre.as_ref().and_then(Text::legible).unwrap_or_default();
        Some(Self::Cast(genre.into(), names.map(Text::from).collect()))
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Character(sheet) => sheet.names.shown().as_str(),
            Self::Cast(..) => words::the_cast(),
        }
    }
}

impl Written for StoryCard {
    fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text)) {
        match self {
            Self::Character(sheet) => sheet.each_text(visit),
            Self::Cast(genre, names) => names.iter_mut().chain([genre]).for_each(visit),
        }
    }
}

impl Sheet {
    /// Without anything that was struck.
    fn of(story: &Story, seat: &Seat) -> Self {
        let cards = story.aspects_on(Target::Pc(seat.id)).map(|aspect| aspect.card.clone());
        let cards = cards.filter(|card| card.text.legible().is_some());
        let cards = cards.map(|Card { kind, text, .. }| LooseCard { about: About::Me, kind, text });
        let mut sheet = Self { names: seat.names.clone(), cards: cards.collect() };
        sheet.each_text(&mut Text::erase_if_struck);
        sheet
    }

    /// A PC that has come home, with whatever else was written for it `earlier`: cards about others,
    /// and any that the table never took. One that the table has reworded comes once, as it is now.
    pub fn with_rest_of(mut self, earlier: &Self) -> Self {
        let is_here = |old: &&LooseCard| self.cards.iter().any(|card| card.supersedes(old));
        let rest = Vec::from_iter(earlier.cards.iter().filter(|old| !is_here(old)).cloned());
        self.cards.extend(rest);
        self
    }
}

impl Written for Sheet {
    fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text)) {
        self.names.each_text(visit);
        for LooseCard { about, kind, text } in &mut self.cards {
            if let About::Pc(name) | About::Npc(name) = about {
                visit(name);
            }
            kind.each_text(visit);
            visit(text);
        }
    }
}

impl About {
    pub(crate) fn of(target: Target, by: Party, story: &Story) -> Self {
        match target {
            Target::Pc(seat) if by == Party::Pc(seat) => Self::Me,
            Target::Pc(_) => Self::Pc(story.target_name(target)),
            Target::Npc(_) => Self::Npc(story.target_name(target)),
            Target::World => Self::World,
            Target::Rules => Self::Rules,
        }
    }
}

impl LooseCard {
    /// What can be told without a table, so that a phone can say so while it is being written.
    pub fn check(&self) -> Result<(), Refusal> {
        if let About::Pc(name) | About::Npc(name) = &self.about {
            require!(!name.is_empty(), Refusal::Nameless);
            name.check_as_name()?;
        }
        require!(!self.text.is_empty() || matches!(self.about, About::Npc(_)), Refusal::Blank);
        require!(self.kind.niche().is_none_or(|niche| !niche.is_empty()), Refusal::NoNiche);
        Ok(self.text.check()?)
    }

    fn supersedes(&self, old: &Self) -> bool {
        let [new_words, old_words] = [self, old].map(|card| Folded::new(card.text.as_str()));
        let is_reworded = self.kind == old.kind && new_words.is_nearly(&old_words);
        self.about == old.about && (new_words == old_words || is_reworded)
    }

    /// "Trouble: Vain", "NPC The Regent".
    pub fn describe(&self) -> String {
        let kind = kind_name(&self.kind);
        let text = self.text.or(words::blank_card());
        match &self.about {
            About::Me => words::labelled(kind, text),
            About::Pc(name) => words::card_for_pc(kind, name, text),
            About::Npc(name) if self.text.is_empty() => words::card_of_npc_name(name),
            About::Npc(name) => words::card_of_npc(name, text),
            About::World => words::labelled(words::world(), text),
            About::Rules => words::labelled(words::rule(), text),
        }
    }
}
