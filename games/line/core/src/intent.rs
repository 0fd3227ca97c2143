use engine::{Edit, Intent, Key, Look, Scope, Seconds};
use serde::{Deserialize, Serialize};

use super::{BioLines, ProductionView};
use crate::rules::{BioField, Die, Effect, Hook, Role, Show, StageAction};

/// What can be asked of a show. A bare key is a creative's. A phone may have stored one, so a new
/// one goes last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    Look(Key, Look),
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
    pub(crate) fn scope(&self) -> Scope {
        use ShowIntent::*;
        match self {
            // The dice are the table's to roll, or to read.
            Roll(RollPlan { face: Some(_), .. }) => Scope::Table,
            EditBio(seat, ..) | Rewrite(seat, _) | Leave(seat) | Return(seat) => Scope::Seat(*seat),
            Resume(seat) | Settle(seat) | Roll(RollPlan { roller: seat, .. }) => Scope::Seat(*seat),
            TakePart(seat, ..) | NamePart(seat, _) | Want(seat, _) | Start(seat) => {
                Scope::Seat(*seat)
            }
            Look(seat, _) => Scope::Seat(*seat),
            Setting(_) | Quote(_) | End => Scope::Anyone,
            Stacking(_) | Countdown(_) | Length(_) | Produce(_) => Scope::Table,
            Join(_) | Uncast(_) | StartWith(..) | Place(..) | Requote(..) => Scope::Table,
        }
    }
}

impl From<ShowIntent> for Intent {
    fn from(intent: ShowIntent) -> Self {
        Self::play::<Show>(&intent)
    }
}
