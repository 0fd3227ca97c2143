use super::{
    Act, ActNumber, Aspect, AspectId, Card, Hand, House, Move, Opening, Party, Points, Refusal,
    Scene, Season, Seat, Verdict,
};
use crate::rules::{Keys, Mark, MarkRefusal, Rules, Seconds, Tabletop, Text, require};

pub const MAX_PINS: usize = 3;

/// An episode of Three Acts as it stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Story {
    pub house: House,
    pub phase: Phase,
    pub genre: Option<Text>,
    pub season: Season,
    pub gm_name: Text,
    pub gm: Hand,
    pub seats: Vec<Seat>,
    /// Indexed by [`super::NpcId`].
    pub npcs: Vec<Text>,
    /// Indexed by [`AspectId`], so retired ones stay.
    pub aspects: Vec<Aspect>,
    /// Waiting for an answer, oldest first.
    pub offers: Vec<Card>,
    /// How many conflicts have been opened.
    pub conflicts: usize,
    pub latest: Option<Moment>,
    /// How many moments there have been.
    pub moments: usize,
    /// What the table wrote about `latest`.
    pub recounted: Text,
    pub question: Text,
    pub complication: Text,
    pub pinned: Vec<AspectId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    Building { round: u32, turn: Option<Party> },
    Playing(Act),
    Over,
}

/// Something that has just finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Moment {
    Scene { caller: Party },
    Conflict(Verdict),
}

impl Default for Phase {
    fn default() -> Self {
        Self::Building { round: 1, turn: None }
    }
}

impl Rules for Story {
    type Opening = Opening;
    type Move = Move;
    type Refusal = Refusal;

    fn open(opening: &Opening) -> Result<Self, Refusal> {
        opening.story()
    }

    fn check(&self, mv: &Move, _: Seconds) -> Result<(), Refusal> {
        use Move::*;
        self.check_phase(mv)?;
        match mv {
            House(house) => house.check(),
            Genre(name) | NameGm(name) => Ok(name.check_as_name()?),
            Plan(plan) => self.check_plan(plan),

            Join(names) => self.check_join(names),
            Unseat(seat) => self.check_unseat(*seat),
            Rename(seat, names) => self.check_rename(*seat, names),
            Leave(seat) => self.present(*seat).map(drop),
            Return(seat) => self.check_return(*seat),
            NextTurn => self.players().next().map(drop).ok_or(Refusal::TooFew),

            Npc(by, name) => self.check_author(*by).and_then(|()| self.check_new_npc(name)),
            RenameNpc(npc, name) => self.check_npc_name(*npc, name),
            Add(card) => self.check_add(card),
            Offer(card) => self.check_offer(card, &self.offers),
            Accept => self.check_offer(self.offers.first().ok_or(Refusal::NoOffer)?, &[]),
            Decline => self.offers.first().map(drop).ok_or(Refusal::NoOffer),
            Reword(id, kind, text) => self.check_reword(*id, kind, text),
            Retire(id) => self.aspect(*id).map(drop),

            Begin => self.check_begin(),
            Call(caller, guests) => self.check_call(*caller, guests),
            Invite(seat) => self.check_entrance(*seat, Points::ZERO),
            Crash(seat) => self.check_entrance(*seat, Scene::CRASH_COST),
            StepOut(seat) => self.check_in_scene(Party::Pc(*seat)),
            Close => self.scene().map(drop).ok_or(Refusal::NoScene),
            Pass(party) => self.check_pass(*party),
            Give(party) => self.check_afford(*party, Points::ZERO),
            Take(party) => self.check_afford(*party, Points::ONE),
            EndAct => self.check_end_act(),
            SkipToLastAct => self.check_skip(),
            EndEpisode => Ok(()),

            Conflict(parties) => self.check_sides(parties),
            Enlist(party) => self.check_enlist(*party),
            Withdraw(party) => self.check_withdraw(*party),
            Tap(party, stance, aspect) => self.check_tap(*party, *stance, *aspect),
            Resolve => self.check_resolve(),
            Bid(bids) => self.check_open_bids(bids),
            Seal(party, bid) => self.check_seal(*party, *bid),
            Reveal => self.check_reveal(),
            Share => self.check_share(),
            Drop => self.open_conflict().map(drop),

            Recount(text) => {
                require!(self.latest.is_some(), Refusal::NothingToRecount);
                Ok(text.check()?)
            }
            Question(text) | Complication(text) => Ok(text.check()?),
            Pin(pins) => self.check_pins(pins),
            Epilogue(seat, text) => Ok(self.seat(*seat).map(|_| text.check())??),
        }
    }

    fn play(&mut self, mv: &Move, now: Seconds) -> Result<(), Refusal> {
        use Move::*;
        self.check(mv, now)?;
        match mv {
            House(house) => self.house = *house,
            Genre(genre) => self.genre = Some(genre.clone()),
            Plan(plan) => self.season.plan.clone_from(plan),

            Join(names) => self.join(names),
            Unseat(seat) => self.unseat(*seat),
            Rename(seat, names) => self.update(*seat, |seat| seat.names = names.clone()),
            NameGm(name) => self.gm_name = name.clone(),
            Leave(seat) => self.leave(*seat),
            Return(seat) => self.admit(*seat),
            NextTurn => self.next_turn(),

            Npc(_, name) => self.npcs.push(name.clone()),
            RenameNpc(npc, name) => self.npcs[npc.0] = name.clone(),
            Add(card) => self.add(card.clone()),
            Offer(card) => self.offers.push(card.clone()),
            Accept => {
                let card = self.offers.remove(0);
                self.add(card);
            }
            Decline => drop(self.offers.remove(0)),
            Reword(id, kind, text) => {
                let card = &mut self.aspects[id.0].card;
                (card.kind, card.text) = (kind.clone(), text.clone());
            }
            Retire(id) => {
                self.aspects[id.0].retired = true;
                self.pinned.retain(|pin| pin != id);
            }

            Begin => self.start_act(ActNumber::One),
            Call(caller, guests) => self.call(*caller, guests),
            Invite(seat) => self.enter(*seat),
            Crash(seat) => {
                self.pay(Party::Pc(*seat), Scene::CRASH_COST);
                self.enter(*seat);
            }
            StepOut(seat) => self.step_out(*seat),
            Close => self.close(),
            Pass(party) => self.update_hand(*party, |hand| hand.has_called = true),
            Give(party) => self.earn(*party, Points::ONE),
            Take(party) => self.pay(*party, Points::ONE),
            EndAct => self.end_act(),
            SkipToLastAct => self.start_act(ActNumber::Three),
            EndEpisode => self.end_episode(),

            Conflict(parties) => {
                self.conflicts += 1;
                self.set_conflict(Some(super::Conflict::between(parties)));
            }
            Enlist(party) => self.update_conflict(|conflict| conflict.enlist(*party)),
            Withdraw(party) => self.update_conflict(|conflict| conflict.withdraw(*party)),
            Tap(party, stance, aspect) => {
                self.update_conflict(|conflict| conflict.tap(*party, *stance, *aspect));
            }
            Bid(bids) => self.bid(|conflict| conflict.raise(bids)),
            Seal(party, bid) => self.update_conflict(|conflict| conflict.seal(*party, *bid)),
            Reveal => self.bid(super::Conflict::reveal),
            Resolve | Share => self.settle(),
            Drop => self.set_conflict(None),

            Recount(text) => self.recounted = text.clone(),
            Question(text) => self.question = text.clone(),
            Complication(text) => self.complication = text.clone(),
            Pin(pins) => self.pinned.clone_from(pins),
            Epilogue(seat, text) => self.update(*seat, |seat| seat.epilogue = text.clone()),
        }
        Ok(())
    }

    fn is_ending(mv: &Move) -> bool {
        *mv == Move::EndEpisode
    }

    fn follow(&self, mv: Option<&Move>, _: Seconds, top: &mut Tabletop, keys: &mut Keys) {
        top.follow_seats(self.seats.iter().map(|seat| seat.id), keys);
        top.board.follow(self, mv, keys);
    }

    fn mark(&self, mark: &Mark, top: &mut Tabletop, keys: &mut Keys) -> Result<(), MarkRefusal> {
        top.board.mark(self, mark, keys)
    }

    fn allows(&self, mv: &Move, top: &Tabletop) -> Result<(), MarkRefusal> {
        top.board.allows(self, mv)
    }
}

impl Story {
    pub fn is_building(&self) -> bool {
        matches!(self.phase, Phase::Building { .. })
    }

    fn check_phase(&self, mv: &Move) -> Result<(), Refusal> {
        use Move::*;
        require!(!mv.waits_for_conflict() || self.conflict().is_none(), Refusal::Frozen);

        match (&self.phase, mv) {
            (_, Genre(_) | Plan(_) | Rename(..) | NameGm(_) | RenameNpc(..) | Reword(..)) => Ok(()),
            (_, Recount(_) | Question(_) | Complication(_) | Epilogue(..)) => Ok(()),
            (Phase::Over, _) => Err(Refusal::Over),
            (_, Join(_) | Leave(_) | Return(_)) => Ok(()),
            (_, Npc(..) | Add(_) | Offer(_) | Accept | Decline | Retire(_)) => Ok(()),
            (Phase::Building { .. }, House(_) | Unseat(_) | NextTurn | Begin) => Ok(()),
            (Phase::Building { .. }, _) => Err(Refusal::NotBegun),
            (Phase::Playing(_), House(_) | Unseat(_) | NextTurn | Begin) => Err(Refusal::Begun),
            (Phase::Playing(_), _) => Ok(()),
        }
    }

    /// TR14.
    fn check_pins(&self, pins: &[AspectId]) -> Result<(), Refusal> {
        require!(pins.len() <= MAX_PINS && repeated(pins).is_none(), Refusal::TooManyPins);
        pins.iter().try_for_each(|pin| self.aspect(*pin).map(drop))
    }

    pub(super) fn remember(&mut self, moment: Option<Moment>) {
        self.moments += usize::from(moment.is_some());
        self.latest = moment;
        self.recounted = Text::default();
    }
}

/// The first item that is in the list twice.
pub(super) fn repeated<T: PartialEq>(items: &[T]) -> Option<&T> {
    items.iter().enumerate().find(|(at, item)| items[..*at].contains(item)).map(|(_, item)| item)
}
