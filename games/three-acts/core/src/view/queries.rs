//! Questions that a screen can ask of a story's view.

use std::hash::{DefaultHasher, Hash, Hasher};

use engine::{Emblem, Key};

use super::{CardView, NpcView, PcView, Purse, Sealing, SideView, StoryView, TurnView};
use crate::{CardKind, Owner, SceneCall, Who, Writing};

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
        let hands = self.pcs.iter().flat_map(|pc| &pc.cards);
        hands.chain(&self.wall).chain(self.npcs.iter().flat_map(|npc| &npc.cards))
    }

    pub fn card(&self, key: Key) -> Option<&CardView> {
        self.cards().find(|card| card.key == key)
    }

    /// Everyone who is at the table, by name, and the GM last.
    pub fn everyone(&self) -> Vec<(Who, String)> {
        let pcs = self.present().map(|pc| (Who::Pc(pc.key), pc.name.clone()));
        pcs.chain([(Who::Gm, words::gm().into())]).collect()
    }

    /// Everything that a new card could be about, by name.
    pub fn owners(&self) -> Vec<(Owner, String)> {
        let fixed = [
            (Owner::World, words::the_world()),
            (Owner::Rules, words::the_rules()),
            (Owner::NewNpc, words::a_new_npc()),
        ];
        let pcs = self.present().map(|pc| (Owner::Pc(pc.key), pc.name.clone()));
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

    pub fn side(&self, who: Who) -> Option<&SideView> {
        self.conflict.as_ref()?.sides.iter().find(|side| side.who == who)
    }

    pub fn sealing(&self) -> Option<&Sealing> {
        self.conflict.as_ref()?.sealing.as_ref()
    }

    pub fn is_yet_to_seal(&self, who: Who) -> bool {
        self.sealing().is_some_and(|it| it.waiting_for.contains(&who))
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

    pub fn name(&self, who: Who) -> &str {
        match who {
            Who::Gm => words::gm(),
            Who::Pc(key) => self.pc(key).map_or("", |pc| &pc.name),
        }
    }

    pub fn is_on_board(&self, owner: Owner) -> bool {
        match owner {
            Owner::Pc(key) => self.pc(key).is_some_and(|pc| pc.present),
            Owner::Npc(key) => self.npc(key).is_some_and(|npc| !npc.put_away),
            Owner::NewNpc | Owner::World | Owner::Rules => true,
        }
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

    /// TR13: who would leave a card blank. It cannot be offered, so on a PC it is their own.
    pub fn blank_writer(&self, writer: Option<Who>, on: Owner) -> Option<Who> {
        match on {
            Owner::Pc(pc) => {
                Some(Who::Pc(pc)).filter(|own| writer.is_none_or(|writer| writer == *own))
            }
            Owner::NewNpc => None,
            Owner::Npc(_) | Owner::World | Owner::Rules => writer.or(Some(Who::Gm)),
        }
    }

    /// What the table keeps in sight: how the scene is framed, or else the big question.
    pub fn note(&self) -> String {
        let framing = self.scene.iter().flat_map(|scene| {
            let place = (!scene.place.is_empty()).then(|| words::note_place(&scene.place));
            place.into_iter().chain((!scene.want.is_empty()).then(|| words::note_want(&scene.want)))
        });
        framing.reduce(words::note_both).unwrap_or_else(|| self.question.clone())
    }

    /// Changes whenever the words on the board do.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.pcs
            .iter()
            .for_each(|pc| (&pc.name, &pc.player, pc.present, pc.in_spotlight).hash(&mut hasher));
        self.npcs.iter().for_each(|npc| (&npc.name, npc.put_away).hash(&mut hasher));
        self.cards().for_each(|card| (card.owner, card.kind, &card.shown).hash(&mut hasher));
        hasher.finish()
    }
}
