//! The part of the view that comes from a playset. What is face down is in the GM's alone.

use engine::{Action, Audience};
use serde::{Deserialize, Serialize};

use super::StoryViewer;
use crate::{
    CardKind, StoryIntent,
    playset::{Person, Place, Prep, Prepared},
    rules::{Move, Secret},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PrepView {
    pub premise: String,
    pub minutes: Option<u32>,
    pub content_notes: String,
    /// To ask the table before Act I.
    pub questions: Vec<String>,
    pub unclaimed: Vec<UnclaimedPc>,
    /// These three are empty for everyone but the GM.
    pub secrets: Vec<SecretView>,
    /// For this Act and those to come, each under its heading.
    pub ideas: Vec<(String, Vec<String>)>,
    /// TR29: those of this Act that Stuck? may deal.
    pub scenes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct UnclaimedPc {
    /// For [`StoryIntent::Claim`].
    pub number: usize,
    pub name: String,
    pub cards: Vec<(CardKind, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SecretView {
    pub secret: Secret,
    /// "Hale · Trouble".
    pub heading: String,
    pub text: String,
    pub turn_up: Action,
}

impl StoryViewer<'_> {
    pub fn prep(self) -> Option<PrepView> {
        let prep = Prep::of(self.viewer.cx)?;
        let legible = |place: &Place| {
            Vec::from_iter(
                prep.playset.at(place).filter_map(|card| card.text.legible().map(String::from)),
            )
        };
        let pc = |(number, pc): (usize, &Person)| UnclaimedPc {
            number,
            name: pc.name.to_string(),
            cards: prep
                .hand(pc)
                .map(|card| (CardKind::from(&card.kind), card.text.to_string()))
                .collect(),
        };
        let mut view = PrepView {
            premise: prep.playset.premise.legible().unwrap_or_default().into(),
            minutes: prep.playset.minutes,
            content_notes: prep.playset.content_notes.legible().unwrap_or_default().into(),
            questions: legible(&Place::Questions),
            unclaimed: prep.unclaimed().map(pc).collect(),
            ..PrepView::default()
        };
        if self.viewer.audience == Audience::Gm {
            view.secrets = prep.secrets().into_iter().map(|it| self.secret(&prep, it)).collect();
            let acts = (self.story.act().map_or(1, |act| act.number as u8)..=3).map(Place::Act);
            view.ideas = acts.map(|act| (act.name(), legible(&act))).collect();
            view.ideas.retain(|(_, ideas)| !ideas.is_empty());
            let used = self.viewer.cx.timeline.moves().filter_map(|mv| match mv {
                Move::Idea(idea) => Some(&idea.pattern),
                _ => None,
            });
            view.scenes = prep.scene_ideas(&Vec::from_iter(used));
        }
        Some(view)
    }

    fn secret(self, prep: &Prep, secret: Secret) -> SecretView {
        let (heading, text) = match secret {
            Secret::Npc(at) => {
                let npc = &prep.playset.people[at];
                let cards = prep.hand(npc).map(|card| card.text.as_str());
                (words::card_heading(words::npc(), &npc.name), Vec::from_iter(cards).join("\n"))
            }
            Secret::Card(at) => {
                let card = &prep.playset.cards[at];
                let owner = prep.playset.owner_of(card);
                let place = owner.map_or(card.place.clone(), |it| Place::Person(prep.name_now(it)));
                (Prepared { place, ..card.clone() }.heading(), card.text.to_string())
            }
        };
        SecretView { secret, heading, text, turn_up: self.action(StoryIntent::TurnUp(secret)) }
    }
}
