//! The intents that are about the open conflict.

use engine::{Cx, Reach, Refusal, require};

use crate::{
    Move, Points, Stance, Story, StoryIntent, rules,
    rules::{AspectId, Conflict, Party, Side, Tap},
};

pub fn plan(
    cx: Cx<Story>,
    conflict: &Conflict,
    intent: &StoryIntent,
) -> Result<Vec<Move>, Refusal> {
    use StoryIntent::*;
    let story = cx.state;
    Ok(match intent {
        TapCard { side, card, .. } => {
            let (party, card) = (story.party(*side)?, story.aspect_id(*card)?);
            match conflict.ally(party) {
                Some(ally) => {
                    vec![Move::Help(ally.seat, (ally.card != Some(card)).then_some(card))]
                }
                None if let Some(moves) = story.rallying(party, card) => moves,
                None => tap_card(cx, party, card)?,
            }
        }
        TakeStance(_, side, stance) => {
            let party = story.party(*side)?;
            let card =
                story.side(party).and_then(|side| side.aspect).filter(|_| *stance != Stance::None);
            story.take_side(Tap(party, *stance, card).into())
        }
        StandFor(_, npc) => {
            let stand = Move::StandFor(story.npc_id(*npc)?);
            let gm = story.side(Party::Gm).unwrap_or(Side::untapped(Party::Gm));
            [story.take_side(gm), vec![stand]].concat()
        }
        Withdraw(_, side) => story.withdraw(story.party(*side)?)?,
        Bid(_, side, points) => {
            let party = story.party(*side)?;
            let stands =
                story.conflict_aloud().is_some_and(|it| it.standing_bid(party) == Points(*points));
            if stands { Vec::new() } else { vec![Move::CallBid(party, Points(*points))] }
        }
        Seal(_, side, points) => vec![Move::Seal(story.party(*side)?, Points(*points))],
        Back(_, pc, side) => story.backing(story.seat_with(*pc)?.id, story.party(*side)?),
        Unite(_) => story.uniting()?,
        Reveal(_) => vec![Move::Reveal],
        Resolve(_) => settle(story, false)?,
        Share(_) => settle(story, true)?,
        Drop(_) if conflict.is_gathering() => vec![Move::Disband],
        Drop(_) => vec![Move::Drop],
        _ => Vec::new(),
    })
}

/// TR21.
fn tap_card(cx: Cx<Story>, party: Party, card: AspectId) -> Result<Vec<Move>, Refusal> {
    let gm_holds_it =
        |story: &Story| story.side(Party::Gm).is_some_and(|gm| gm.aspect == Some(card));
    let side = cx.state.after_tapping(party, card)?;
    if party == Party::Gm || !gm_holds_it(cx.state) {
        return Ok(cx.state.take_side(side));
    }
    let mut gm_before = None;
    cx.timeline.walk(Reach::Standing, &mut |step| {
        if step.nth == 0 && !gm_holds_it(step.before) {
            gm_before = step.before.side(Party::Gm);
        }
    });
    Ok(cx.state.take_from_gm(side, gm_before))
}

/// Ends a conflict as it stands, if that is by sharing only when sharing was asked for.
fn settle(story: &Story, by_sharing: bool) -> Result<Vec<Move>, rules::Refusal> {
    require!(story.full_conflict().is_some(), rules::Refusal::OneSided);
    let ending = story.ending().ok_or(rules::Refusal::NeedsBid)?;
    match (ending.is_shared(), by_sharing) {
        (true, false) => Err(rules::Refusal::Level),
        (false, true) => Err(rules::Refusal::NotTied),
        _ => Ok(ending.moves),
    }
}
