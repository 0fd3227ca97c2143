//! Whose business each intent is. It matters only on phones: the tablet may act for anyone.

use super::{SceneCall, StoryIntent, Who, Writing};
use crate::{
    rules::{
        Key, Position,
        three_acts::{Party, Story},
    },
    session::actor::Scope,
};

impl StoryIntent {
    /// If its target has gone it is anyone's, so that the refusal can say so.
    pub(in crate::session) fn scope(&self, at: &Position<Story>) -> Scope {
        use StoryIntent::*;
        match self {
            NamePlayer(seat, _) | NamePc(seat, _) | Epilogue(seat, _) => Scope::Seat(*seat),
            Leave(seat) | Return(seat) | Crash(seat) | StepOut(seat) => Scope::Seat(*seat),

            NextTurn(who) | Pass(who) | Call(SceneCall { caller: who, .. }) => theirs(*who),
            Write(Writing { by: who, .. }) | WriteBlank(Writing { by: who, .. }) => theirs(*who),
            Paste { by: who, .. } | TakeStance(_, who, _) | Withdraw(_, who) => theirs(*who),
            Bid(_, who, _) | Seal(_, who, _) => theirs(*who),
            TapCard { side, card, .. } if at.is_anothers_tap(*card, *side) => Scope::Table,
            TapCard { side, .. } => theirs(*side),

            Accept(offer) | Decline(offer) => at.offered_to(*offer).map_or(Scope::Anyone, theirs),
            Reword(card, _) | Rekind(card, _) | Niche(card, _) => {
                at.keeper_of(*card).map_or(Scope::Anyone, theirs)
            }
            // T17: someone who is outside a scene must crash it, or be asked in by another.
            Invite(_) | Close(_) => match at.state.scene().map(|scene| at.who(scene.caller)) {
                Some(Who::Pc(caller)) => Scope::SeatOrGm(caller),
                Some(Who::Gm) => Scope::Gm,
                None => Scope::Anyone,
            },

            NpcIn(_) | NpcOut(_) | Place(..) | Want(..) => Scope::Anyone,
            OpenConflict(_) | Recount(..) | Reveal(_) => Scope::Anyone,

            Genre(_) | House(_) | Spotlight(..) | PlanEpisode | UnplanEpisode(_) => Scope::Gm,
            NameGm(_) | RenameNpc(..) | PutAway(_) | BringOut(_) | Retire(_) => Scope::Gm,
            EndRound(_) | Begin | EndAct(_) | SkipToLastAct | EndEpisode => Scope::Gm,
            StandFor(..) | Resolve(_) | Share(_) | Drop(_) | Give(_) | Take(_) => Scope::Gm,
            Question(_) | Complication(_) | Pin(_) | Unpin(_) => Scope::Gm,

            TurnUp(_) => Scope::Private,

            AddPlayers(_) | Join { .. } | Claim(..) | SitEarlier(_) | Unseat(_) => Scope::Table,
            Scan(_) | Typo(..) => Scope::Table,
        }
    }
}

fn theirs(who: Who) -> Scope {
    match who {
        Who::Gm => Scope::Gm,
        Who::Pc(seat) => Scope::Seat(seat),
    }
}

impl Position<Story> {
    /// T4.
    fn offered_to(&self, offer: Key) -> Option<Who> {
        let mut offers = self.top.board.offers.iter().zip(&self.state.offers);
        let (_, card) = offers.find(|(key, _)| **key == offer)?;
        Some(self.who(Party::Pc(card.needs_consent()?)))
    }

    fn keeper_of(&self, card: Key) -> Option<Who> {
        Some(self.owner(self.state.aspect(self.aspect(card).ok()?).ok()?.card.on).keeper())
    }

    /// To tap it would take it from the side that holds it.
    fn is_anothers_tap(&self, card: Key, side: Who) -> bool {
        let mut sides = self.top.board.sides(&self.state).into_iter();
        let card = self.aspect(card).ok();
        card.is_some() && sides.any(|tap| tap.2 == card && self.who(tap.0) != side)
    }
}
