//! Questions that a screen can ask of a story's view.

use std::hash::{DefaultHasher, Hash, Hasher};

use engine::{Emblem, Key, Look};

use super::{CardView, NpcView, PcView, PickView, Purse, Standing, StoryView, TurnView};
use crate::{CardKind, Owner, SceneCall, Way, Who, Writing};

/// So many NPCs show their cards in a scene.
pub const OPEN_NPCS: usize = 2;
const LATEST_ON_WALL: usize = 2;

/// What is over someone's cards.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HeadView {
    pub name: String,
    /// Whoever is behind that name, if they go by another.
    pub player: String,
    pub points: Option<u32>,
    pub standing: Standing,
    pub in_spotlight: bool,
}

impl StoryView {
    /// Empty until one is chosen, or if none is.
    pub fn genre(&self) -> &str {
        self.genre.as_deref().unwrap_or_default()
    }

    pub fn present(&self) -> impl Iterator<Item = &PcView> {
        self.pcs.iter().filter(|pc| pc.present)
    }

    pub fn emblems(&self) -> Vec<Emblem> {
        self.pcs.iter().map(|pc| pc.look.emblem).collect()
    }

    pub fn pc(&self, key: Key) -> Option<&PcView> {
        self.pcs.iter().find(|pc| pc.key == key)
    }

    pub fn npc(&self, key: Key) -> Option<&NpcView> {
        self.npcs.iter().find(|npc| npc.key == key)
    }

    pub fn cards(&self) -> impl Iterator<Item = &CardView> {
        let hands = self.pcs.iter().map(|pc| &pc.cards);
        let groups = hands.chain([&self.wall]).chain(self.npcs.iter().map(|npc| &npc.cards));
        groups.flat_map(|cards| cards.iter())
    }

    pub fn card(&self, key: Key) -> Option<&CardView> {
        self.cards().find(|card| card.key == key)
    }

    /// Everyone who is at the table, by name, and the GM last.
    pub fn everyone(&self) -> Vec<(Who, String)> {
        let pcs = self.present().map(|pc| (Who::Pc(pc.key), pc.short.clone()));
        pcs.chain([(Who::Gm, words::gm().into())]).collect()
    }

    /// Everything that a new card could be about, by name.
    pub fn owners(&self) -> Vec<(Owner, String)> {
        let fixed = [
            (Owner::World, words::the_world()),
            (Owner::Rules, words::the_rules()),
            (Owner::NewNpc, words::a_new_npc()),
        ];
        let pcs = self.present().map(|pc| (Owner::Pc(pc.key), pc.short.clone()));
        let npcs = self
            .npcs
            .iter()
            .filter(|npc| !npc.put_away)
            .map(|npc| (Owner::Npc(npc.key), npc.name.clone()));
        fixed.map(|(owner, name)| (owner, name.into())).into_iter().chain(pcs).chain(npcs).collect()
    }

    /// The PCs that a suggested relationship could name. An offer names its writer and nobody
    /// else, and a player's own name is never used.
    pub fn relations(&self, by: Option<Who>, on: Owner) -> Vec<String> {
        let writer = by.filter(|by| matches!(on, Owner::Pc(pc) if *by != Who::Pc(pc)));
        let fits =
            |pc: &&PcView| Owner::Pc(pc.key) != on && writer.is_none_or(|by| by == Who::Pc(pc.key));
        self.present().filter(fits).filter_map(|pc| pc.callable.clone()).collect()
    }

    pub fn turn(&self) -> Option<&TurnView> {
        self.building.as_ref()?.turn.as_ref()
    }

    /// T2: whether an offer is being asked for round the table, and could be for this PC.
    pub fn could_tie_to(&self, pc: Key) -> bool {
        let is_round = self
            .building
            .as_ref()
            .is_some_and(|it| it.way == Some(Way::Round) && it.picker.is_none());
        self.turn().is_some_and(|turn| {
            let is_offer =
                turn.prompt().and_then(|it| it.on).is_some_and(|on| on.needs_consent(turn.who));
            is_round && is_offer && turn.who != Who::Pc(pc)
        })
    }

    pub fn purse(&self, who: Who) -> Option<&Purse> {
        match who {
            Who::Gm => Some(&self.gm.purse),
            Who::Pc(key) => self.pc(key).map(|pc| &pc.purse),
        }
    }

    /// What a card would cost its writer, whatever it said.
    pub fn card_price(&self, by: Who, on: Owner) -> u32 {
        let is_own = matches!(on, Owner::Pc(pc) if by == Who::Pc(pc));
        self.purse(by).map_or(0, |it| if is_own { it.own_card_price } else { it.card_price })
    }

    /// The same for a card as it is worded. To name an NPC is free.
    pub(crate) fn price_of(&self, Writing { by, on, wording }: &Writing) -> u32 {
        let only_names = *on == Owner::NewNpc
            && wording.text.trim().is_empty()
            && !wording.npc.trim().is_empty();
        if only_names { 0 } else { self.card_price(*by, *on) }
    }

    /// TR31: the short one.
    pub fn name(&self, who: Who) -> &str {
        match who {
            Who::Gm => words::gm(),
            Who::Pc(key) => self.pc(key).map_or("", |pc| &pc.short),
        }
    }

    /// The GM's is the story's.
    pub fn look(&self, who: Who) -> Look {
        who.actor().seat().and_then(|key| self.pc(key)).map_or(self.cover, |pc| pc.look)
    }

    pub fn head(&self, who: Who) -> Option<HeadView> {
        let &Purse { points, standing, .. } = self.purse(who)?;
        let pc = who.actor().seat().and_then(|key| self.pc(key));
        let player = pc.map_or(&*self.gm.name, |pc| if pc.pc.is_empty() { "" } else { &pc.player });
        let in_spotlight = pc.is_some_and(|pc| pc.in_spotlight);
        Some(HeadView {
            name: self.name(who).into(),
            player: player.into(),
            points,
            standing,
            in_spotlight,
        })
    }

    pub fn is_empty_handed(&self, who: Who) -> bool {
        who.actor().seat().and_then(|key| self.pc(key)).is_some_and(|pc| pc.cards.is_empty())
    }

    pub fn pick(&self, who: Who) -> Option<&PickView> {
        self.purse(who)?.pick.as_ref()
    }

    pub fn is_on_board(&self, owner: Owner) -> bool {
        match owner {
            Owner::Pc(key) => self.pc(key).is_some_and(|pc| pc.present),
            Owner::Npc(key) => self.npc(key).is_some_and(|npc| !npc.put_away),
            Owner::NewNpc | Owner::World | Owner::Rules => true,
        }
    }

    /// A scene as it is first proposed. If it would be the finale, everyone is invited (TR14).
    pub fn called(&self, mut call: SceneCall) -> SceneCall {
        let finale = self.between.as_ref().and_then(|it| it.finale.as_ref());
        if let Some(finale) = finale.filter(|it| it.caller == call.caller) {
            call.guests.clone_from(&finale.guests);
            call.npcs.retain(|npc| !finale.npcs.contains(npc));
            call.npcs.splice(..0, finale.npcs.iter().copied());
        }
        let caller = call.caller;
        call.handed_to(caller)
    }

    /// A scene that was being set up, without whoever has gone since. `None` if its caller has.
    pub fn still_possible(&self, call: &SceneCall) -> Option<SceneCall> {
        let mut call = call.clone();
        call.guests.retain(|guest| self.is_on_board(Owner::Pc(*guest)));
        call.npcs.retain(|npc| self.is_on_board(Owner::Npc(*npc)));
        call.about.take_if(|card| self.card(*card).is_none());
        (!matches!(call.caller, Who::Pc(pc) if !self.is_on_board(Owner::Pc(pc)))).then_some(call)
    }

    /// T2, T7: the kind that a new card most likely is, if it is by this writer or else by whoever's
    /// turn it is. Another player's is a tie.
    pub fn likely_kind(&self, by: Option<Who>, on: Owner) -> CardKind {
        let Owner::Pc(key) = on else { return CardKind::Plain };
        match (self.turn().map(|turn| by.unwrap_or(turn.who)), self.pc(key)) {
            (Some(writer), Some(pc)) if writer == Who::Pc(key) => pc.next_kind,
            (Some(_), _) => CardKind::Relationship,
            (None, Some(pc)) if pc.cards.is_empty() => CardKind::Concept,
            (None, _) => CardKind::Plain,
        }
    }

    /// Who could write a card. A blank one cannot be offered (TR13), and the GM offers only while
    /// building (T18).
    pub fn writers(&self, on: Owner, is_blank: bool) -> Vec<Who> {
        let may_offer = |who: Who| !is_blank && (who != Who::Gm || self.building.is_some());
        let everyone = self.everyone().into_iter().map(|(who, _)| who);
        let mut writers =
            Vec::from_iter(everyone.filter(|who| !on.needs_consent(*who) || may_offer(*who)));
        writers.sort_by_key(|who| on.needs_consent(*who));
        writers
    }

    /// The cards that lie in the GM's column: what the scene is about, unless that is in view
    /// already, or while building the latest on the wall.
    pub fn cards_at_hand(&self) -> Vec<&CardView> {
        if self.building.is_some() {
            return self.wall[self.wall.len().saturating_sub(LATEST_ON_WALL)..].iter().collect();
        }
        let is_in_view = |owner| match owner {
            Owner::Pc(key) => self.pc(key).is_some_and(|pc| pc.present && pc.entrance.is_none()),
            Owner::Npc(key) => self.npcs_at_hand().iter().take(OPEN_NPCS).any(|npc| npc.key == key),
            Owner::NewNpc | Owner::World | Owner::Rules => false,
        };
        self.cards().filter(|card| card.in_focus && !is_in_view(card.owner)).collect()
    }

    /// The NPCs there: those in the scene, or while building the latest. Past [`OPEN_NPCS`], they are
    /// folded to their names.
    pub fn npcs_at_hand(&self) -> Vec<&NpcView> {
        let on_board = self.npcs.iter().filter(|npc| !npc.put_away);
        match self.building {
            Some(_) => on_board.rev().take(OPEN_NPCS).collect(),
            None => on_board.filter(|npc| npc.in_scene).collect(),
        }
    }

    /// Those who could come in.
    pub fn npcs_in_the_wings(&self) -> impl Iterator<Item = &NpcView> {
        self.npcs.iter().filter(|npc| !npc.put_away && !npc.in_scene)
    }

    /// The cards of the wall that are not at hand, the pinned ones first.
    pub fn wall_in_the_wings(&self) -> Vec<&CardView> {
        let mut cards = Vec::from_iter(self.wall.iter().filter(|card| !card.in_focus));
        cards.sort_by_key(|card| !card.pinned);
        cards
    }

    /// Changes whenever what lies in a scene's view does, with one more hand `opened`.
    pub fn stage_fingerprint(&self, opened: Option<Key>) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.fingerprint(), opened).hash(&mut hasher);
        self.pcs.iter().for_each(|pc| pc.entrance.is_some().hash(&mut hasher));
        self.npcs.iter().for_each(|npc| npc.in_scene.hash(&mut hasher));
        self.cards().for_each(|card| (card.in_focus, card.pinned).hash(&mut hasher));
        hasher.finish()
    }

    /// Changes whenever the words on the board do.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.pcs.iter().for_each(|pc| (&pc.short, pc.present).hash(&mut hasher));
        self.npcs.iter().for_each(|npc| (&npc.name, npc.put_away).hash(&mut hasher));
        self.cards().for_each(|card| (card.owner, card.kind, &card.shown).hash(&mut hasher));
        self.offers.iter().for_each(|offer| (offer.to, &offer.text).hash(&mut hasher));
        hasher.finish()
    }
}
