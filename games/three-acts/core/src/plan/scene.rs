//! The intents that start a scene, or turn it.

use engine::{Key, Refusal, require, typed};

use crate::{
    DealtIdea, Move, SceneCall, Story, rules,
    rules::{Idea, Party, Scene},
};

pub fn call(story: &Story, call: &SceneCall) -> Result<Vec<Move>, Refusal> {
    let guests = call.guests.iter().map(|guest| Ok(story.seat_with(*guest)?.id));
    let guests = guests.collect::<Result<_, Refusal>>()?;
    let mut moves = vec![Move::Call(story.party(call.caller)?, guests)];
    for npc in &call.npcs {
        moves.push(Move::NpcIn(story.npc_id(*npc)?));
    }
    if let Some(card) = call.about {
        moves.push(Move::About(story.aspect_id(card)?));
    }
    Ok(moves)
}

/// TR14: whoever else still owes a scene in Act III passes.
pub fn open_finale(story: &Story) -> Result<Vec<Move>, Refusal> {
    require!(story.scene().is_none(), rules::Refusal::SceneOpen.into());
    let caller = story.owing().last().filter(|_| story.is_last_act()).ok_or(Refusal::Gone)?;
    Ok([story.cutting_to_the_finale(), call(story, &story.finale_by(caller))?].concat())
}

/// TR14: and the story with it, unless that would lose an offer.
pub fn end_finale(story: &Story, scene: &Scene) -> Result<Vec<Move>, Refusal> {
    require!(scene.is_finale && story.offers.is_empty(), Refusal::Changed);
    Ok([vec![Move::Close], story.closing_moves()].concat())
}

impl Story {
    /// TR14: with everyone in it, and their nemesis.
    pub(crate) fn finale_by(&self, caller: Party) -> SceneCall {
        let guests = self.present_seats().filter(|seat| Party::Pc(seat.id) != caller);
        SceneCall {
            guests: guests.map(|seat| seat.key).collect(),
            npcs: Vec::from_iter(self.foes().next().map(|npc| self.npcs[npc.0].key)),
            ..SceneCall::by(self.who(caller))
        }
    }
}

/// TR29.
pub fn call_dealt(
    story: &Story,
    scene: &SceneCall,
    dealt: &DealtIdea,
) -> Result<Vec<Move>, Refusal> {
    Ok([call(story, scene)?, vec![Move::Idea(idea(story, dealt)?)]].concat())
}

/// TR29: an NPC whom it names comes in.
pub fn twist(story: &Story, scene: &Scene, dealt: &DealtIdea) -> Result<Vec<Move>, Refusal> {
    let twist = idea(story, dealt)?;
    let entrance = twist.npc.filter(|npc| !scene.framing.npcs.contains(npc)).map(Move::NpcIn);
    Ok(entrance.into_iter().chain([Move::Twist(twist)]).collect())
}

fn idea(story: &Story, dealt: &DealtIdea) -> Result<Idea, Refusal> {
    let seat = |key: Key| story.seat_with(key).map(|seat| seat.id);
    Ok(Idea {
        pattern: typed(&dealt.pattern),
        pc: dealt.pc.map(seat).transpose()?,
        other: dealt.other.map(seat).transpose()?,
        npc: dealt.npc.map(|key| story.npc_id(key)).transpose()?,
        card: dealt.card.map(|key| story.aspect_id(key)).transpose()?,
    })
}
