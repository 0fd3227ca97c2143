//! The intents that write a card.

use engine::{Game, Refusal, require, typed};

use crate::{
    CardKind, Move, Owner, Story, Who, Writing,
    rules::{Card, Party},
};

pub fn write(story: &Story, writing: &Writing) -> Result<Vec<Move>, Refusal> {
    let has_words = !typed(&writing.wording.text).is_empty();
    require!(has_words || writing.on == Owner::NewNpc, Refusal::NoWords);
    write_even_blank(story, writing)
}

pub fn write_even_blank(story: &Story, writing: &Writing) -> Result<Vec<Move>, Refusal> {
    let card = card_of(story, writing)?;
    let npc = Move::Npc(card.by, typed(&writing.wording.npc));
    Ok(match writing.on {
        Owner::NewNpc if card.text.is_empty() => vec![npc],
        Owner::NewNpc => vec![npc, Move::Add(card)],
        _ if card.needs_consent().is_some() => vec![Move::Offer(card)],
        _ => vec![Move::Add(card)],
    })
}

/// T2: the card, if there is one, and then the next prompt.
pub fn answer(
    story: &Story,
    who: Who,
    prompt: usize,
    writing: Option<&Writing>,
) -> Result<Vec<Move>, Refusal> {
    let is_their_turn = story.turn().is_some_and(|(_, party)| story.who(party) == who);
    require!(is_their_turn && story.prompt_at() == prompt, Refusal::Changed);
    require!(writing.is_none_or(|writing| writing.by == who), Refusal::NotYours);
    let card = writing.map(|writing| write(story, writing)).transpose()?.unwrap_or_default();
    let onwards = story.after(&card, 0)?.prompt_ending();
    Ok([card, onwards].concat())
}

/// TR28. The players have had their round by the time that the GM picks (T5).
pub fn pick(story: &Story, writing: &Writing) -> Result<Vec<Move>, Refusal> {
    let moves = write(story, writing)?;
    Ok(match story.turn() {
        None => vec![Move::Free(card_of(story, writing)?)],
        Some((1, _)) if story.party(writing.by)? == Party::Gm => {
            [story.round_ending(), moves].concat()
        }
        Some(_) => moves,
    })
}

fn card_of(story: &Story, Writing { by, on, wording }: &Writing) -> Result<Card, Refusal> {
    let kind = if on.is_character() { wording.kind } else { CardKind::Plain };
    Ok(Card {
        by: story.party(*by)?,
        on: story.target(*on)?,
        kind: kind.with_niche(&wording.niche),
        text: typed(&wording.text),
    })
}
