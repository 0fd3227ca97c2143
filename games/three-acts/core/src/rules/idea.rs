//! TR29: a scene or a twist that is made from the table's own cards.

use decks::Blank;
use engine::{SeatId, Text, Written};
use serde::{Deserialize, Serialize};

use super::{AspectId, NpcId, Party, Refusal, Story, Target};

/// A pattern from a deck or a playset, and what fills it. It keeps no copy of those words, so a strike
/// or a new name reaches it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Idea {
    pub pattern: Text,
    pub pc: Option<SeatId>,
    pub other: Option<SeatId>,
    pub npc: Option<NpcId>,
    pub card: Option<AspectId>,
}

impl Written for Idea {
    fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text)) {
        visit(&mut self.pattern);
    }
}

impl Story {
    /// The sentence, unless any part of it is missing or struck. `quote` gives a card's words.
    pub(crate) fn tell_quoting(
        &self,
        idea: &Idea,
        quote: impl Fn(AspectId) -> Text,
    ) -> Option<String> {
        let words_for = |blank| match blank {
            Blank::Pc => idea.pc.map(|seat| self.short_name(Party::Pc(seat))),
            Blank::Other => idea.other.map(|seat| self.short_name(Party::Pc(seat))),
            Blank::Npc => idea.npc.map(|npc| self.npc_name(npc)),
            Blank::Card | Blank::World | Blank::Motive => idea.card.map(&quote),
        };
        let legible =
            |blank| words_for(blank).filter(|it| !it.is_struck()).map(|it| it.to_string());
        Blank::fill(idea.pattern.legible()?, legible)
    }

    /// The same, with its card as that reads now.
    pub(crate) fn tell(&self, idea: &Idea) -> Option<String> {
        self.tell_quoting(idea, |id| self.aspects[id.0].card.text.clone())
    }

    pub(super) fn check_idea(&self, idea: &Idea) -> Result<(), Refusal> {
        self.open_scene()?;
        idea.pattern.check()?;
        idea.pc.iter().chain(&idea.other).try_for_each(|seat| self.present(*seat).map(drop))?;
        idea.npc.iter().try_for_each(|npc| self.check_on_board(Target::Npc(*npc)))?;
        idea.card.iter().try_for_each(|id| self.aspect(*id).map(drop))
    }
}
