use serde::{Deserialize, Serialize};

use super::{AspectId, Card, House, Kind, Names, NpcId, Party, Points, Stance};
use crate::rules::{SeatId, Text, Written};

/// Everything that a table can do to a story.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    House(House),
    /// T1. Empty text is a genre left undecided.
    Genre(Text),
    /// Whose spotlight each episode of the season is (T20).
    Plan(Vec<Option<SeatId>>),

    Join(Names),
    /// Frees a seat that nothing has been written by or about.
    Unseat(SeatId),
    Rename(SeatId, Names),
    NameGm(Text),
    Leave(SeatId),
    Return(SeatId),
    NextTurn,

    Npc(Party, Text),
    RenameNpc(NpcId, Text),
    Add(Card),
    Offer(Card),
    /// Answers the oldest offer.
    Accept,
    Decline,
    Reword(AspectId, Kind, Text),
    Retire(AspectId),

    Begin,
    /// A caller and their guests (T16).
    Call(Party, Vec<SeatId>),
    Invite(SeatId),
    Crash(SeatId),
    StepOut(SeatId),
    Close,
    Pass(Party),
    /// The table overrules (TR16).
    Give(Party),
    Take(Party),
    EndAct,
    SkipToLastAct,
    EndEpisode,

    Conflict(Vec<Party>),
    Enlist(Party),
    Withdraw(Party),
    Tap(Party, Stance, Option<AspectId>),
    /// Ends a conflict that needs no bid.
    Resolve,
    /// The final open bids, which end the conflict unless they tie.
    Bid(Vec<(Party, Points)>),
    Seal(Party, Points),
    Reveal,
    Share,
    Drop,

    /// A line on what happened in the latest scene or conflict.
    Recount(Text),
    Question(Text),
    Complication(Text),
    Pin(Vec<AspectId>),
    Epilogue(SeatId, Text),
}

impl Move {
    /// TR11: a conflict freezes the scene, the aspects and the points.
    pub(super) fn waits_for_conflict(&self) -> bool {
        use Move::*;
        matches!(self, Invite(_) | Crash(_) | StepOut(_) | Close | Conflict(_))
            || matches!(self, Npc(..) | Add(_) | Offer(_) | Accept | Reword(..) | Retire(_))
            || matches!(self, Give(_) | Take(_))
    }
}

impl Written for Move {
    fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text)) {
        use Move::*;
        match self {
            Join(names) | Rename(_, names) => names.each_text(visit),
            Add(card) | Offer(card) => card.each_text(visit),
            Reword(_, kind, text) => {
                kind.each_text(visit);
                visit(text);
            }
            Genre(text) | NameGm(text) | Npc(_, text) | RenameNpc(_, text) => visit(text),
            Recount(text) | Question(text) | Complication(text) | Epilogue(_, text) => visit(text),
            House(_) | Plan(_) | Unseat(_) | Leave(_) | Return(_) | NextTurn => {}
            Accept | Decline | Retire(_) | Pin(_) => {}
            Begin | Call(..) | Invite(_) | Crash(_) | StepOut(_) | Close | Pass(_) => {}
            Give(_) | Take(_) | EndAct | SkipToLastAct | EndEpisode => {}
            Conflict(_) | Enlist(_) | Withdraw(_) | Tap(..) | Resolve => {}
            Bid(_) | Seal(..) | Reveal | Share | Drop => {}
        }
    }
}
