//! A second keeper of the points. It is written from the rules, and reads only the moves.

use std::collections::{BTreeMap, VecDeque};

use engine::SeatId;

use crate::{
    House, Move, Pay, Points, Refill, Stance, Story,
    rules::{Card, Party, Target},
};

#[derive(Default)]
pub struct Ledger {
    house: House,
    /// 0 while building.
    act: u8,
    starting: i64,
    gm: i64,
    players: BTreeMap<u8, Account>,
    offers: VecDeque<Card>,
    sides: Vec<(Party, Stance, i64)>,
    sealed: Vec<(Party, Points)>,
    /// Each backer, and whom they back.
    allies: Vec<(SeatId, Party)>,
    /// The total of each side that has bid.
    totals: Vec<(Party, i64)>,
}

#[derive(Default)]
struct Account {
    points: i64,
    away: bool,
    dealt_for: u8,
    latecomer: bool,
}

impl Ledger {
    #[track_caller]
    pub fn audit(&self, story: &Story) {
        let held = |party| i64::from(story.hand(party).points.0);
        let theirs: BTreeMap<_, _> =
            story.seats.iter().map(|seat| (seat.id.0, held(Party::Pc(seat.id)))).collect();
        let ours = self.players.iter().map(|(seat, account)| (*seat, account.points)).collect();
        assert_eq!((held(Party::Gm), theirs), (self.gm, ours));
    }

    pub fn enter(&mut self, mv: &Move) {
        match mv {
            Move::House(house) => self.house = *house,
            Move::Join(_) => {
                let seat = (0..12).find(|seat| !self.players.contains_key(seat)).unwrap();
                self.players
                    .insert(seat, Account { latecomer: self.act > 0, ..Account::default() });
            }
            Move::Unseat(seat) => drop(self.players.remove(&seat.0)),
            Move::Leave(seat) => {
                self.account(*seat).away = true;
                self.allies.retain(|(ally, _)| ally != seat);
                self.offers.retain(|it| it.by != Party::Pc(*seat) && it.on != Target::Pc(*seat));
            }
            Move::Return(seat) => self.account(*seat).away = false,

            Move::Add(card) => self.charge_for(card),
            Move::Free(Card { by: Party::Pc(seat), on, .. }) => {
                self.account(*seat).latecomer &= *on != Target::Pc(*seat);
            }
            Move::Offer(_) | Move::Accept | Move::Decline if self.act == 0 => {}
            Move::Offer(card) => self.offers.push_back(card.clone()),
            Move::Accept => {
                let card = self.offers.pop_front().unwrap();
                self.charge_for(&card);
            }
            Move::Decline => drop(self.offers.pop_front()),

            Move::Begin | Move::EndAct if self.act < 3 => self.open_act(self.act + 1),
            Move::SkipToLastAct => self.open_act(3),
            Move::Crash(seat) => self.credit(Party::Pc(*seat), -1),
            Move::Give(party) => self.credit(*party, 1),
            Move::Take(party) => self.credit(*party, -1),

            Move::Conflict(parties) => {
                self.sides = parties.iter().map(|party| (*party, Stance::None, 0)).collect();
                self.sealed.clear();
                self.allies.clear();
                self.totals.clear();
            }
            Move::Enlist(party) => {
                self.sides.push((*party, Stance::None, 0));
                self.allies.retain(|(ally, _)| Party::Pc(*ally) != *party);
            }
            Move::Withdraw(party) => {
                self.sides.retain(|side| side.0 != *party);
                self.allies.retain(|(_, side)| side != party);
            }
            Move::Tap(party, stance, _) => self.side(*party).1 = *stance,
            Move::Back(seat, side) => {
                self.allies.retain(|(ally, _)| ally != seat);
                self.allies.push((*seat, *side));
            }
            Move::Seal(party, bid) => self.sealed.push((*party, *bid)),
            Move::Bid(bids) => self.hear(bids.clone()),
            Move::Reveal => {
                let bids = std::mem::take(&mut self.sealed);
                self.hear(bids);
            }
            Move::Resolve | Move::Share => self.settle(),
            _ => {}
        }
        self.deal();
    }

    /// TR27: backing lapses if its side is not going to bid.
    fn release_allies(&mut self) {
        let best = self.sides.iter().map(|side| side.1).max();
        let level = Vec::from_iter(
            self.sides.iter().filter(|side| Some(side.1) == best).map(|side| side.0),
        );
        self.allies.retain(|(_, side)| level.len() > 1 && level.contains(side));
    }

    /// TR2, TR3.
    fn open_act(&mut self, act: u8) {
        let present = self.players.values().filter(|account| !account.away).count() as i64;
        self.act = act;
        self.starting = self.house.points.map_or(present, |points| points.0.into());
        self.gm = self.house.budget.map_or(present + 2, |points| points.0.into());
    }

    /// TR3, TR15.
    fn deal(&mut self) {
        for account in self.players.values_mut().filter(|it| !it.away && it.dealt_for < self.act) {
            let keeps = match self.house.refill {
                Refill::Carry => account.dealt_for > 0,
                Refill::TopUp => account.points > self.starting,
                Refill::Reset => false,
            };
            account.points = if keeps { account.points } else { self.starting };
            account.dealt_for = self.act;
        }
    }

    /// T18, TR15.
    fn charge_for(&mut self, card: &Card) {
        let Party::Pc(seat) = card.by else { return };
        let welcome =
            card.on == Target::Pc(seat) && std::mem::take(&mut self.account(seat).latecomer);
        if self.act > 0 && !welcome {
            self.credit(card.by, -1);
        }
    }

    /// T14, TR9.
    fn hear(&mut self, bids: Vec<(Party, Points)>) {
        for (party, Points(bid)) in bids {
            let backing = self.allies.iter().filter(|(_, side)| *side == party).count() as i64;
            self.side(party).2 = bid.into();
            self.totals.retain(|(other, _)| *other != party);
            self.totals.push((party, i64::from(bid) + backing));
        }
        if self.highest().len() == 1 {
            self.settle();
        }
    }

    fn highest(&self) -> Vec<Party> {
        let most = self.totals.iter().map(|(_, total)| total).max();
        self.totals
            .iter()
            .filter(|(_, total)| Some(total) == most)
            .map(|(party, _)| *party)
            .collect()
    }

    /// TR6, TR7, TR27.
    fn settle(&mut self) {
        let highest = self.highest();
        self.release_allies();
        let allies = std::mem::take(&mut self.allies);
        for (party, stance, bid) in std::mem::take(&mut self.sides) {
            if self.house.pay == Pay::All || highest.contains(&party) {
                self.credit(party, -bid);
                for (ally, _) in allies.iter().filter(|(_, side)| *side == party) {
                    self.credit(Party::Pc(*ally), -1);
                }
            }
            self.credit(party, (stance == Stance::Negative).into());
        }
    }

    fn credit(&mut self, party: Party, change: i64) {
        let points = match party {
            Party::Gm => &mut self.gm,
            Party::Pc(seat) => &mut self.account(seat).points,
        };
        *points += change;
        assert!(*points >= 0, "{party:?} spent points that they did not have");
    }

    fn account(&mut self, seat: SeatId) -> &mut Account {
        self.players.get_mut(&seat.0).unwrap()
    }

    fn side(&mut self, party: Party) -> &mut (Party, Stance, i64) {
        self.sides.iter_mut().find(|side| side.0 == party).unwrap()
    }
}
