//! The moves that each intent comes to.

use engine::{Cx, Key, Refusal, SeatId, Text, require, typed};

use crate::{
    BioField, BioLines, Die, Idea, Move, Role, RollPlan, Show, ShowIntent, rules,
    rules::{Attempt, Creative, Cue, House, Moment, Part, Phase, Production, Star},
    wording::{help_deck, helped_by},
};

pub(crate) fn plan(cx: Cx<Show>, intent: &ShowIntent, random: u64) -> Result<Vec<Move>, Refusal> {
    let show = cx.state;
    let creative = |key: &Key| show.with_key(*key).ok_or(Refusal::Gone);
    let seat = |key: &Key| creative(key).map(|creative| creative.seat);
    let part =
        |key: &Key| creative(key).map(|actor| (actor.seat, actor.part.clone().unwrap_or_default()));
    let house = |house: House| (house != show.house).then_some(Move::House(house));
    let quote = |key: &Key| show.quotes.iter().position(|it| it.key == *key).ok_or(Refusal::Gone);
    let only = match intent {
        ShowIntent::Produce(chosen) => return Ok(produce(show, chosen.production())),
        ShowIntent::Join(bios) => {
            require!(!bios.is_empty(), rules::Refusal::NoNames.into());
            return Ok(bios.iter().map(|lines| Move::Join(lines.bio())).collect());
        }
        ShowIntent::StartWith(first, second) => {
            let moves = vec![Move::Start(seat(first)?), Move::Place(seat(second)?, Role::Acting)];
            return Ok(with_parts(cx, moves, random));
        }
        ShowIntent::Stacking(stacking) => house(House { stacking: *stacking, ..show.house }),
        ShowIntent::Countdown(countdown) => house(House { countdown: *countdown, ..show.house }),
        ShowIntent::Length(minutes) => (*minutes != show.length).then_some(Move::Length(*minutes)),
        ShowIntent::Uncast(key) => Some(Move::Uncast(seat(key)?)),
        ShowIntent::EditBio(key, field, edit) => {
            let Creative { seat, mut bio, .. } = creative(key)?.clone();
            edit.apply_to(&mut bio[*field])?.then_some(Move::Rewrite(seat, bio))
        }
        ShowIntent::Rewrite(key, lines) => rewrite(creative(key)?, lines),
        ShowIntent::Leave(key) => Some(Move::Leave(seat(key)?)),
        ShowIntent::Return(key) => Some(Move::Return(seat(key)?)),
        ShowIntent::Start(key) => return Ok(with_parts(cx, vec![Move::Start(seat(key)?)], random)),
        ShowIntent::TakePart(key, name, want) => {
            let (seat, old) = part(key)?;
            let new = Part { name: typed(name), want: typed(want) };
            (new != old).then_some(Move::Part(seat, new))
        }
        ShowIntent::NamePart(key, edit) => {
            let (seat, old) = part(key)?;
            edit.over(&old.name)?.map(|name| Move::Part(seat, Part { name, ..old }))
        }
        ShowIntent::Want(key, edit) => {
            let (seat, old) = part(key)?;
            edit.over(&old.want)?.map(|want| Move::Part(seat, Part { want, ..old }))
        }
        ShowIntent::Setting(edit) => edit.over(&show.setting)?.map(Move::Setting),
        ShowIntent::Roll(plan) => return roll(cx, plan, &Default::default(), random),
        ShowIntent::RollIn(plan, own) => return roll(cx, plan, own, random),
        ShowIntent::Resume(key) => Some(Move::Resume(seat(key)?)),
        ShowIntent::Settle(key) => Some(Move::Settle(seat(key)?)),
        ShowIntent::Place(key, role) => {
            return Ok(with_parts(cx, vec![Move::Place(seat(key)?, *role)], random));
        }
        ShowIntent::Quote(words) => Some(written(show, words)),
        ShowIntent::Requote(key, edit) => {
            let at = quote(key)?;
            edit.over(&show.quotes[at].text)?.map(|text| Move::Requote(at, text))
        }
        ShowIntent::Look(key, look) => {
            let (seat, seated) = (seat(key)?, show.cast.iter().map(|creative| creative.seat));
            show.looks.with((seat, *look), seated, cx.saved)?.map(|looks| Move::Look(seat, looks))
        }
        ShowIntent::Beat(latest, beat, words) => {
            require!(*latest == show.run.taken.last().map(|it| it.key), Refusal::Changed);
            Some(Move::Beat(*beat, typed(words)))
        }
        ShowIntent::WaveAway(beat) => Some(Move::WaveAway(*beat)),
        ShowIntent::RewordBeat(key, edit) => {
            let at = show.run.taken.iter().position(|it| it.key == *key).ok_or(Refusal::Gone)?;
            edit.over(&show.run.taken[at].text)?.map(|text| Move::RewordBeat(at, text))
        }
        ShowIntent::DoJob(key, job) => Some(Move::Job(seat(key)?, typed(job))),
        ShowIntent::Pass(key) => Some(Move::Pass(seat(key)?)),
        ShowIntent::StayOnTech(key, stays) => {
            (creative(key)?.stays_on_tech != *stays).then_some(Move::StayOnTech(seat(key)?, *stays))
        }
        ShowIntent::Keep(moment, idea) => {
            require!(*moment == show.moment_number, Refusal::Changed);
            Some(star(show, idea.as_ref()))
                .filter(|it| !show.starred.contains(&it.card))
                .map(Move::Star)
        }
        ShowIntent::QuoteOf(key, words) => {
            return Ok(vec![
                written(show, words),
                Move::Credit(show.quotes.len(), Some(seat(key)?)),
            ]);
        }
        ShowIntent::Credit(key, by) => {
            let (at, by) = (quote(key)?, by.as_ref().map(seat).transpose()?);
            (show.quotes[at].by != by).then_some(Move::Credit(at, by))
        }
        ShowIntent::Bows(steps) => (*steps != show.bows).then_some(Move::Bows(*steps)),
        ShowIntent::ShortName(key, edit) => {
            let seat = seat(key)?;
            edit.over(&show.short_name(seat))?.map(|name| Move::ShortName(seat, name))
        }
        ShowIntent::End => Some(Move::End),
    };
    Ok(Vec::from_iter(only))
}

/// The roll that a plan comes to, once the die has fallen.
pub(crate) fn attempt(show: &Show, plan: &RollPlan, random: u64) -> Option<Attempt> {
    Some(Attempt {
        seat: show.with_key(plan.roller)?.seat,
        action: plan.action,
        die: plan.face.unwrap_or(Die::from_random(random)),
        hooks: plan.hooks.clone(),
        cue: plan.effect.map(|wanted| Cue::new(wanted, (random >> 32) as usize)),
        wording: None,
    })
}

/// LR19: `own` has the table's wordings for each band.
fn roll(
    cx: Cx<Show>,
    plan: &RollPlan,
    own: &[Vec<String>; 3],
    random: u64,
) -> Result<Vec<Move>, Refusal> {
    let attempt = attempt(cx.state, plan, random).ok_or(Refusal::Gone)?;
    let roll = cx.state.roll_of(&attempt, 0);
    let own = own[roll.band() as usize].iter().map(|wording| typed(wording));
    let wording = cx.state.rotation(&roll).first_unspent(own);
    let has_waited = cx.state.creative(attempt.seat).is_ok_and(|it| cx.state.has_waited_enough(it));
    let resume = has_waited.then_some(Move::Resume(attempt.seat));
    let moves = resume.into_iter().chain([Move::Roll(Attempt { wording, ..attempt })]);
    Ok(with_parts(cx, moves.collect(), random))
}

/// LR14: the moves, and then a part for each person whom they bring on.
fn with_parts(cx: Cx<Show>, mut moves: Vec<Move>, random: u64) -> Vec<Move> {
    let show = cx.state;
    let entrants = Vec::from_iter(moves.iter().filter_map(|mv| entrant(show, mv)));
    let has_any = |seat: &SeatId| {
        !show.production.parts.is_empty()
            || show.creative(*seat).is_ok_and(|it| it.former_part.is_some())
    };
    let mut dealt = Vec::new();
    for seat in entrants.into_iter().filter(has_any) {
        let avoided = cx.saved.avoided();
        if let Some(part) = show.part_for(seat, &avoided, &dealt, (random >> 16) as usize) {
            moves.push(Move::Part(seat, part.clone()));
            dealt.push(part.name.clone());
        }
    }
    moves
}

fn entrant(show: &Show, mv: &Move) -> Option<SeatId> {
    match mv {
        Move::Start(seat) | Move::Place(seat, Role::Acting) => Some(*seat),
        Move::Roll(attempt) if attempt.action.role() == Role::Tech => {
            (show.roll_of(attempt, 0).role_after() == Role::Acting).then_some(attempt.seat)
        }
        _ => None,
    }
}

/// LR18: a roll is its roller's, and a card is whoever's the result asked for it. Any other is nobody's.
fn star(show: &Show, idea: Option<&Idea>) -> Star {
    let by = match (show.moment(), idea) {
        (Moment::Roll(roll), None) => Some(roll.attempt.seat),
        (Moment::Roll(roll), Some(idea)) if help_deck(roll) == Some(&idea.deck) => helped_by(roll),
        _ => None,
    };
    Star { card: idea.map_or_else(Text::default, |idea| typed(&idea.card)), by }
}

fn written(show: &Show, words: &str) -> Move {
    match show.phase {
        Phase::Over { .. } => Move::LateQuote(typed(words)),
        Phase::Casting | Phase::Running { .. } => Move::Quote(typed(words)),
    }
}

/// An opening of the table's own stays, unless there is a new one to take its place.
fn produce(show: &Show, new: Production) -> Vec<Move> {
    let replaces = !new.opening.is_empty() || show.setting == show.production.opening;
    let setting =
        (replaces && show.setting != new.opening).then(|| Move::Setting(new.opening.clone()));
    let production = (show.production != new).then(|| Move::Production(Box::new(new)));
    production.into_iter().chain(setting).collect()
}

/// A line that reads as it did is left alone, since it may be a struck one.
fn rewrite(creative: &Creative, lines: &BioLines) -> Option<Move> {
    let mut bio = creative.bio.clone();
    for field in BioField::ALL {
        if bio[field].as_str() != lines[field] {
            bio[field] = typed(&lines[field]);
        }
    }
    (bio != creative.bio).then_some(Move::Rewrite(creative.seat, bio))
}
