//! Questions that a screen can ask about a conflict.

use engine::{Action, Key};

use super::{CardView, Sealing, SideView, Standing, StoryView, conflict::AllyView};
use crate::{Owner, Stance, StoryIntent, Who, rules::Ally};

impl StoryView {
    /// What opens a conflict, if it is plain who would use this card in it.
    pub fn conflict_over(&self, card: &CardView, me: Option<Who>) -> Option<Action> {
        let scene = self.scene.as_ref().filter(|_| card.is_legible)?;
        let user = me.or(card.tapper)?;
        scene.parties.iter().any(|(who, _)| *who == user).then(|| scene.conflict.clone())
    }

    /// In the open conflict.
    pub fn using(&self, card: Key, side: Who) -> Option<StoryIntent> {
        Some(StoryIntent::TapCard { conflict: self.conflict.as_ref()?.key, side, card })
    }

    pub fn side(&self, who: Who) -> Option<&SideView> {
        self.conflict.as_ref()?.sides.iter().find(|side| side.who == who)
    }

    /// TR27: whether they back a side, or in the finale have yet to decide.
    pub fn could_help(&self, pc: Key) -> bool {
        self.ally(pc).is_some()
    }

    /// The side that one of those backs, or is asked to.
    pub fn helped_by(&self, pc: Key) -> Option<&SideView> {
        self.side(self.ally(pc)?.side)
    }

    fn ally(&self, pc: Key) -> Option<&AllyView> {
        self.conflict.as_ref()?.allies.iter().find(|it| it.pc == pc)
    }

    /// TR27: the next of those round the table who has no card to say how they help.
    pub fn next_to_help(&self, after: Option<Key>) -> Option<Key> {
        let allies = &self.conflict.as_ref()?.allies;
        let asked = allies.iter().position(|it| Some(it.pc) == after).map_or(0, |at| at + 1);
        allies[asked..].iter().find(|it| !it.has_card).map(|it| it.pc)
    }

    /// TR27: whom a card is for while one of those is being asked. Another's own stays theirs.
    pub fn helper_with(&self, card: Key, asked: Key) -> Key {
        match self.card(card).map(|card| card.owner) {
            Some(Owner::Pc(owner)) if self.could_help(owner) => owner,
            _ => asked,
        }
    }

    /// TR27: what they are told, until they have a card that says how they help.
    pub fn advice_to_ally(&self, pc: Key) -> Option<String> {
        let who = Who::Pc(pc);
        self.ally(pc).filter(|it| !it.has_card)?;
        Some(match self.is_backing(who) {
            _ if self.is_empty_handed(who) => words::say_it_aloud().into(),
            true => words::say_it_and_tap().into(),
            false => words::tap_to_back(Ally::STAKE.0),
        })
    }

    /// What would make them a side of their own, if they still can be one.
    pub fn standing_alone(&self, who: Who) -> Option<StoryIntent> {
        let is_free = self.purse(who)?.standing == Standing::InScene;
        let conflict = self.conflict.as_ref().filter(|it| is_free && it.settled.is_none())?;
        Some(StoryIntent::TakeStance(conflict.key, who, Stance::None))
    }

    /// Whether it is too late for them to be a side, but not to choose one to back.
    pub fn can_only_back(&self, who: Who) -> bool {
        let pc = who.actor().seat().and_then(|pc| self.pc(pc));
        let is_outside = self.side(who).is_none() && self.standing_alone(who).is_none();
        is_outside && pc.is_some_and(|pc| !pc.back.is_empty() && !self.could_help(pc.key))
    }

    pub fn is_backing(&self, who: Who) -> bool {
        self.purse(who).is_some_and(|it| it.standing == Standing::Backing)
    }

    pub fn sealing(&self) -> Option<&Sealing> {
        self.conflict.as_ref()?.sealing.as_ref()
    }

    pub fn is_yet_to_seal(&self, who: Who) -> bool {
        self.sealing().is_some_and(|it| it.waiting_for.contains(&who))
    }
}
