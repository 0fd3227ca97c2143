use engine::{Folded, Key, Keys, SeatId, Text, Written, require};
use serde::{Deserialize, Serialize};

use super::{NpcId, Party, Phase, Points, Refusal, Staple, Story};

pub const MAX_ASPECTS: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct AspectId(pub usize);

/// T3: what an aspect belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    Pc(SeatId),
    Npc(NpcId),
    World,
    Rules,
}

/// T7.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Concept,
    Relationship,
    Trouble,
    Power,
    /// With its niche (TR10).
    Absolute(Text),
    Plain,
}

/// An aspect as it is written, before it is on the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Card {
    pub by: Party,
    pub on: Target,
    pub kind: Kind,
    /// Empty for a card left blank (TR13).
    pub text: Text,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aspect {
    pub id: AspectId,
    pub key: Key,
    pub card: Card,
    pub retired: bool,
    /// Whether a conflict has used it in this episode, or a scene has been about it.
    pub is_seen: bool,
    /// It was written in this episode's play, and not in building.
    pub is_from_play: bool,
}

impl Target {
    pub fn is_character(self) -> bool {
        matches!(self, Self::Pc(_) | Self::Npc(_))
    }
}

impl Kind {
    pub fn niche(&self) -> Option<&Text> {
        match self {
            Self::Absolute(niche) => Some(niche),
            _ => None,
        }
    }
}

impl Card {
    /// T4, T18: whose agreement it needs, if it is for someone else's PC.
    pub fn needs_consent(&self) -> Option<SeatId> {
        match self.on {
            Target::Pc(seat) if self.by != Party::Pc(seat) => Some(seat),
            _ => None,
        }
    }

    /// TR26: our guess, until the table says. Filling in a blank card changes no fact either.
    pub(crate) fn is_only_corrected_by(&self, text: &Text) -> bool {
        self.text.is_empty() || Folded::says_the_same(self.text.unmasked(), text.unmasked())
    }

    pub(super) fn is_on_own_pc(&self) -> bool {
        matches!(self.on, Target::Pc(seat) if self.by == Party::Pc(seat))
    }
}

impl Written for Kind {
    fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text)) {
        if let Self::Absolute(niche) = self {
            visit(niche);
        }
    }
}

impl Written for Card {
    fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text)) {
        self.kind.each_text(visit);
        visit(&mut self.text);
    }
}

impl Story {
    /// An aspect that has not been retired.
    pub(crate) fn aspect(&self, id: AspectId) -> Result<&Aspect, Refusal> {
        self.aspects.get(id.0).filter(|aspect| !aspect.retired).ok_or(Refusal::NoSuchAspect)
    }

    pub(crate) fn live_aspects(&self) -> impl Iterator<Item = &Aspect> {
        self.aspects.iter().filter(|aspect| !aspect.retired)
    }

    pub(crate) fn aspects_on(&self, target: Target) -> impl Iterator<Item = &Aspect> {
        self.live_aspects().filter(move |aspect| aspect.card.on == target)
    }

    pub(crate) fn target_name(&self, target: Target) -> Text {
        match target {
            Target::Pc(seat) => self.name(Party::Pc(seat)),
            Target::Npc(npc) => {
                self.npcs.get(npc.0).map(|npc| npc.name.clone()).unwrap_or_default()
            }
            Target::World => words::world_as_owner().into(),
            Target::Rules => words::rules_as_owner().into(),
        }
    }

    /// TR1, T18, TR15: what adding the card costs its writer.
    pub(crate) fn cost(&self, card: &Card) -> Points {
        let Party::Pc(id) = card.by else { return Points::ZERO };
        let welcome = card.is_on_own_pc() && self.seat(id).is_ok_and(|seat| seat.free_aspect);
        if self.is_building() || welcome { Points::ZERO } else { Points::ONE }
    }

    /// T5, TR1: who may add anything at all.
    pub(crate) fn check_author(&self, by: Party) -> Result<(), Refusal> {
        let round_one = matches!(self.phase, Phase::Building { round: 1, .. });
        require!(by != Party::Gm || !round_one, Refusal::GmSitsOut);
        self.check_present(by)
    }

    pub(super) fn check_add(&self, card: &Card) -> Result<(), Refusal> {
        self.check_author(card.by)?;
        self.check_card(card)?;
        require!(card.needs_consent().is_none(), Refusal::NeedsConsent(self.target_name(card.on)));
        self.check_afford(card.by, self.cost(card))
    }

    pub(super) fn check_reword(
        &self,
        id: AspectId,
        kind: &Kind,
        text: &Text,
    ) -> Result<(), Refusal> {
        let old = &self.aspect(id)?.card;
        require!(!text.is_empty() || old.text.is_empty(), Refusal::Blank);
        text.check()?;
        self.check_absolute(old.on, kind, Some(id))
    }

    /// Whether the card fits on the table, whoever wrote it.
    pub(crate) fn check_card(&self, card: &Card) -> Result<(), Refusal> {
        self.check_card_in_place_of(card, None)
    }

    pub(super) fn check_card_in_place_of(
        &self,
        card: &Card,
        old: Option<AspectId>,
    ) -> Result<(), Refusal> {
        require!(self.aspects.len() < MAX_ASPECTS, Refusal::TooManyCards);
        self.check_target(card.on)?;
        card.text.check()?;
        self.check_absolute(card.on, &card.kind, old)
    }

    pub(super) fn check_target(&self, target: Target) -> Result<(), Refusal> {
        match target {
            Target::Pc(seat) => self.present(seat).map(drop),
            Target::Npc(npc) => self.npcs.get(npc.0).map(drop).ok_or(Refusal::NoSuchNpc),
            Target::World | Target::Rules => Ok(()),
        }
    }

    /// T8, TR10: one to a character, and one character to a niche.
    fn check_absolute(
        &self,
        on: Target,
        kind: &Kind,
        except: Option<AspectId>,
    ) -> Result<(), Refusal> {
        let Some(niche) = kind.niche() else { return Ok(()) };
        require!(on.is_character(), Refusal::AbsoluteOnWall);
        require!(!niche.is_empty(), Refusal::NoNiche);
        niche.check_as_name()?;
        for other in self.live_aspects().filter(|other| Some(other.id) != except) {
            let Some(held) = other.card.kind.niche() else { continue };
            let owner = || self.target_name(other.card.on);
            require!(other.card.on != on, Refusal::SecondAbsolute(owner()));
            require!(
                !held.matches(niche),
                Refusal::NicheTaken { niche: held.clone(), owner: owner() }
            );
        }
        Ok(())
    }

    pub(super) fn add(&mut self, card: Card, keys: &mut Keys) {
        self.pay(card.by, self.cost(&card));
        self.lay(card, keys);
    }

    /// Puts a card on the table, for nothing.
    pub(super) fn lay(&mut self, card: Card, keys: &mut Keys) {
        if let Some((seat, staple)) = Staple::of(&card) {
            self.update(seat, |seat| seat.free_cards.retain(|other| *other != staple));
        }
        if let (Target::Pc(seat), true) = (card.on, card.is_on_own_pc()) {
            self.update(seat, |seat| seat.free_aspect = false);
        }
        let id = AspectId(self.aspects.len());
        let (key, is_from_play) = (keys.fresh(), !self.is_building());
        self.aspects.push(Aspect { id, key, card, retired: false, is_seen: false, is_from_play });
    }

    pub(super) fn retire(&mut self, id: AspectId) {
        self.aspects[id.0].retired = true;
        self.pinned.retain(|pin| *pin != id);
        self.frame(|framing| _ = framing.about.take_if(|about| *about == id));
    }
}
