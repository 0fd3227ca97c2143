use engine::{Edit, Intent, Key, Look, Scope, Seconds};
use serde::{Deserialize, Serialize};

use super::{BioLines, ProductionView};
use crate::rules::{Band, Beat, BioField, Die, Effect, Hook, Role, Show, StageAction};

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
    /// LR19: a roll, with the table's own wordings for its Low, Mid and High results.
    RollIn(RollPlan, [Vec<String>; 3]),
    /// LR17, whether or not a card asks for it. The key is of the latest that has been taken, so
    /// that two phones cannot both take one.
    Beat(Option<Key>, Beat, String),
    WaveAway(Beat),
    /// The key is a beat's.
    RewordBeat(Key, Edit),
    /// LR16.
    DoJob(Key, String),
    Pass(Key),
    StayOnTech(Key, bool),
    /// LR18: the moment that has this number, with any idea that is over it.
    Keep(u32, Option<Idea>),
    QuoteOf(Key, String),
    /// A written line, and who said it.
    Credit(Key, Option<Key>),
    /// LR11.
    Bows(usize),
    /// LR20.
    ShortName(Key, Edit),
}

/// A card that Stuck? has dealt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Idea {
    pub deck: String,
    pub card: String,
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

    /// LR19: `own` gives the cards that the table has in a deck.
    pub fn in_words(self, own: impl Fn(&str) -> Vec<String>) -> ShowIntent {
        let wordings = Band::ALL.map(|band| own(&format!("{}-{}", self.action.id(), band.id())));
        if wordings.iter().all(Vec::is_empty) {
            ShowIntent::Roll(self)
        } else {
            ShowIntent::RollIn(self, wordings)
        }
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
            Roll(plan) | RollIn(plan, _) if plan.face.is_some() => Scope::Table,
            Roll(plan) | RollIn(plan, _) => Scope::Seat(plan.roller),
            EditBio(seat, ..) | Rewrite(seat, _) | Leave(seat) | Return(seat) => Scope::Seat(*seat),
            Resume(seat) | Settle(seat) => Scope::Seat(*seat),
            TakePart(seat, ..) | NamePart(seat, _) | Want(seat, _) | Start(seat) => {
                Scope::Seat(*seat)
            }
            ShortName(seat, _) => Scope::Seat(*seat),
            Look(seat, _) | DoJob(seat, _) | Pass(seat) | StayOnTech(seat, _) => Scope::Seat(*seat),
            Setting(_) | Quote(_) | QuoteOf(..) | Credit(..) | Keep(..) | End => Scope::Anyone,
            Beat(..) | WaveAway(_) | RewordBeat(..) => Scope::Anyone,
            Stacking(_) | Countdown(_) | Length(_) | Produce(_) | Bows(_) => Scope::Table,
            Join(_) | Uncast(_) | StartWith(..) | Place(..) | Requote(..) => Scope::Table,
        }
    }
}

impl From<ShowIntent> for Intent {
    fn from(intent: ShowIntent) -> Self {
        Self::play::<Show>(&intent)
    }
}
