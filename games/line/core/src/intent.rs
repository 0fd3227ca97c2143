use serde::{Deserialize, Serialize};

use super::{BioLines, ProductionView};
use crate::{
    rules::{
        Change, Key, Mark, Position, Seconds,
        line::{
            Attempt, BioField, Cue, Die, Effect, Hook, House, Move, Part, Phase, Role, Show,
            StageAction,
        },
        require,
    },
    session::{Edit, Refusal, actor::Scope, intent::typed},
};

/// What can be asked of a show. A bare key is a creative's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ShowIntent {
    Stacking(bool),
    Countdown(Seconds),
    /// An empty one is none.
    Produce(ProductionView),
    Join(Vec<BioLines>),
    Uncast(Key),
    EditBio(Key, BioField, Edit),
    /// Replaces every line that differs.
    Rewrite(Key, BioLines),
    Leave(Key),
    Return(Key),
    Start(Key),
    /// LR15.
    StartWith(Key, Key),
    Length(Option<u32>),
    /// LR14: a part, and what they want.
    TakePart(Key, String, String),
    NamePart(Key, Edit),
    Want(Key, Edit),
    Setting(Edit),
    Roll(RollPlan),
    Resume(Key),
    Settle(Key),
    Place(Key, Role),
    Quote(String),
    Requote(Key, Edit),
    End,
}

/// A roll, before the die falls.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RollPlan {
    pub roller: Key,
    pub action: StageAction,
    pub hooks: Vec<Hook>,
    /// The button wanted on the cue board.
    pub effect: Option<Effect>,
    /// What a real die showed. Without it, the session rolls.
    pub face: Option<Die>,
}

impl RollPlan {
    pub fn new(roller: Key, action: StageAction) -> Self {
        Self { roller, action, hooks: Vec::new(), effect: None, face: None }
    }

    /// This plan once for each face of a real die, with the number on it.
    pub fn by_face(&self) -> Vec<(u8, Self)> {
        Die::faces().map(|die| (die.face(), Self { face: Some(die), ..self.clone() })).collect()
    }
}

impl ShowIntent {
    pub(in crate::session) fn scope(&self) -> Scope {
        use ShowIntent::*;
        match self {
            // The dice are the table's to roll, or to read.
            Roll(RollPlan { face: Some(_), .. }) => Scope::Table,
            EditBio(seat, ..) | Rewrite(seat, _) | Leave(seat) | Return(seat) => Scope::Seat(*seat),
            Resume(seat) | Settle(seat) | Roll(RollPlan { roller: seat, .. }) => Scope::Seat(*seat),
            TakePart(seat, ..) | NamePart(seat, _) | Want(seat, _) | Start(seat) => {
                Scope::Seat(*seat)
            }
            Setting(_) | Quote(_) | End => Scope::Anyone,
            Stacking(_) | Countdown(_) | Length(_) | Produce(_) => Scope::Table,
            Join(_) | Uncast(_) | StartWith(..) | Place(..) | Requote(..) => Scope::Table,
        }
    }
}

/// What an intent comes to: nothing, if things are already as it asks.
pub(in crate::session) fn changes_for(
    intent: &ShowIntent,
    Position { state: show, top }: &Position<Show>,
    random: u64,
) -> Result<Vec<Change<Move>>, Refusal> {
    let seat = |key: &Key| top.seat(*key).ok_or(Refusal::Gone);
    let house = |house: House| (house != show.house).then_some(Move::House(house));
    let part =
        |key: &Key| Ok::<_, Refusal>(top.stage.part(seat(key)?).cloned().unwrap_or_default());
    let take_part = |key: &Key, new: Option<Part>| {
        let actor = seat(key)?;
        Ok(Vec::from_iter(new.map(|part| Mark::Part(actor, part).into())))
    };
    let only = match intent {
        ShowIntent::Stacking(stacking) => house(House { stacking: *stacking, ..show.house }),
        ShowIntent::Countdown(countdown) => house(House { countdown: *countdown, ..show.house }),
        ShowIntent::Produce(chosen) => {
            let (old, new) = (&top.stage.production, chosen.production());
            // An opening of the table's own stays, unless there is a new one to take its place.
            let replaces = !new.opening.is_empty() || show.setting == old.opening;
            let setting = (replaces && show.setting != new.opening)
                .then(|| Move::Setting(new.opening.clone()));
            let mark = (*old != new).then(|| Mark::Production(Box::new(new)).into());
            return Ok(mark.into_iter().chain(setting.map(Change::Move)).collect());
        }
        ShowIntent::Join(bios) => {
            require!(!bios.is_empty(), Refusal::NoNames);
            return Ok(bios.iter().map(|lines| Change::Move(Move::Join(lines.bio()))).collect());
        }
        ShowIntent::Uncast(key) => Some(Move::Uncast(seat(key)?)),
        ShowIntent::EditBio(key, field, edit) => {
            let (seat, mut bio) = (seat(key)?, show.creative(seat(key)?)?.bio.clone());
            edit.over(&bio[*field])?.map(|text| {
                bio[*field] = text;
                Move::Rewrite(seat, bio)
            })
        }
        ShowIntent::Rewrite(key, lines) => {
            let old = &show.creative(seat(key)?)?.bio;
            let mut bio = old.clone();
            for field in
                BioField::ALL.into_iter().filter(|field| old[*field].as_str() != lines[*field])
            {
                bio[field] = typed(&lines[field]);
            }
            (bio != *old).then_some(Move::Rewrite(seat(key)?, bio))
        }
        ShowIntent::Leave(key) => Some(Move::Leave(seat(key)?)),
        ShowIntent::Return(key) => Some(Move::Return(seat(key)?)),
        ShowIntent::Start(key) => Some(Move::Start(seat(key)?)),
        ShowIntent::StartWith(first, second) => {
            let moves = [Move::Start(seat(first)?), Move::Place(seat(second)?, Role::Acting)];
            return Ok(moves.map(Change::Move).into());
        }
        ShowIntent::Length(minutes) => {
            return Ok(Vec::from_iter(
                (*minutes != top.stage.length).then(|| Mark::Length(*minutes).into()),
            ));
        }
        ShowIntent::TakePart(key, name, want) => {
            let (old, new) = (part(key)?, Part { name: typed(name), want: typed(want) });
            return take_part(key, Some(new).filter(|new| *new != old));
        }
        ShowIntent::NamePart(key, edit) => {
            let old = part(key)?;
            return take_part(key, edit.over(&old.name)?.map(|name| Part { name, ..old }));
        }
        ShowIntent::Want(key, edit) => {
            let old = part(key)?;
            return take_part(key, edit.over(&old.want)?.map(|want| Part { want, ..old }));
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
            let at = top.stage.quotes.iter().position(|quote| quote == key).ok_or(Refusal::Gone)?;
            edit.over(&show.quotes[at])?.map(|text| Move::Requote(at, text))
        }
        ShowIntent::End => Some(Move::End),
    };
    Ok(Vec::from_iter(only.map(Change::Move)))
}
