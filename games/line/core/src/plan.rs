//! The moves that each intent comes to.

use engine::{Cx, Key, Refusal, require, typed};

use crate::{
    BioField, BioLines, Die, Move, Role, Show, ShowIntent, rules,
    rules::{Attempt, Creative, Cue, House, Part, Phase, Production},
};

pub(crate) fn plan(cx: Cx<Show>, intent: &ShowIntent, random: u64) -> Result<Vec<Move>, Refusal> {
    let show = cx.state;
    let creative = |key: &Key| show.with_key(*key).ok_or(Refusal::Gone);
    let seat = |key: &Key| creative(key).map(|creative| creative.seat);
    let part =
        |key: &Key| creative(key).map(|actor| (actor.seat, actor.part.clone().unwrap_or_default()));
    let house = |house: House| (house != show.house).then_some(Move::House(house));
    let only = match intent {
        ShowIntent::Produce(chosen) => return Ok(produce(show, chosen.production())),
        ShowIntent::Join(bios) => {
            require!(!bios.is_empty(), rules::Refusal::NoNames.into());
            return Ok(bios.iter().map(|lines| Move::Join(lines.bio())).collect());
        }
        ShowIntent::StartWith(first, second) => {
            return Ok(vec![Move::Start(seat(first)?), Move::Place(seat(second)?, Role::Acting)]);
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
        ShowIntent::Start(key) => Some(Move::Start(seat(key)?)),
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
        ShowIntent::Roll(plan) => Some(Move::Roll(Attempt {
            seat: seat(&plan.roller)?,
            action: plan.action,
            die: plan.face.unwrap_or(Die::from_random(random)),
            hooks: plan.hooks.clone(),
            cue: plan.effect.map(|wanted| Cue::new(wanted, (random >> 32) as usize)),
        })),
        ShowIntent::Resume(key) => Some(Move::Resume(seat(key)?)),
        ShowIntent::Settle(key) => Some(Move::Settle(seat(key)?)),
        ShowIntent::Place(key, role) => Some(Move::Place(seat(key)?, *role)),
        ShowIntent::Quote(words) => Some(match show.phase {
            Phase::Over { .. } => Move::LateQuote(typed(words)),
            Phase::Casting | Phase::Running { .. } => Move::Quote(typed(words)),
        }),
        ShowIntent::Requote(key, edit) => {
            let at = show.quotes.iter().position(|quote| quote.key == *key).ok_or(Refusal::Gone)?;
            edit.over(&show.quotes[at].text)?.map(|text| Move::Requote(at, text))
        }
        ShowIntent::Look(key, look) => {
            let (seat, seated) = (seat(key)?, show.cast.iter().map(|creative| creative.seat));
            show.looks.with((seat, *look), seated, cx.saved)?.map(|looks| Move::Look(seat, looks))
        }
        ShowIntent::End => Some(Move::End),
    };
    Ok(Vec::from_iter(only))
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
