use std::fmt;

use engine::require;

use super::{Hand, Party, Phase, Points, Refill, Refusal, Scene, SceneOwed, Story};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Act {
    pub number: ActNumber,
    /// TR3: a PC's starting amount, fixed as the Act began.
    pub starting: Points,
    /// And the GM's.
    pub budget: Points,
    pub scene: Option<Scene>,
    /// TR14: it opens on a title card, as does the finale. That stays up until the table plays on.
    pub is_title_up: bool,
    /// TR30: the scenes that are still owed are a sentence each.
    pub is_montage: bool,
    pub has_had_finale: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActNumber {
    One = 1,
    Two,
    Three,
}

impl ActNumber {
    pub fn next(self) -> Option<Self> {
        match self {
            Self::One => Some(Self::Two),
            Self::Two => Some(Self::Three),
            Self::Three => None,
        }
    }
}

impl fmt::Display for ActNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::One => words::act_one(),
            Self::Two => words::act_two(),
            Self::Three => words::act_three(),
        })
    }
}

impl Story {
    pub(crate) fn act(&self) -> Option<&Act> {
        match &self.phase {
            Phase::Playing(act) => Some(act),
            _ => None,
        }
    }

    pub(crate) fn is_title_up(&self) -> bool {
        self.act().is_some_and(|act| act.is_title_up)
    }

    pub(super) fn lower_title(&mut self) {
        if let Phase::Playing(act) = &mut self.phase {
            act.is_title_up = false;
        }
    }

    /// T19: who has yet to call a scene or pass in this Act.
    pub(crate) fn owing(&self) -> impl Iterator<Item = Party> {
        self.parties()
            .filter(|party| self.act().is_some() && self.hand(*party).scene == SceneOwed::Owed)
    }

    /// TR1.
    pub(crate) fn has_enough_players(&self) -> bool {
        self.present_seats().count() >= 2
    }

    pub(super) fn check_begin(&self) -> Result<(), Refusal> {
        require!(self.has_enough_players(), Refusal::TooFew);
        self.present_seats().try_for_each(|seat| seat.names.check_pc_named())?;
        require!(self.offers.is_empty(), Refusal::OfferWaiting);
        Ok(())
    }

    pub(super) fn check_pass(&self, party: Party) -> Result<(), Refusal> {
        self.check_present(party)?;
        require!(self.hand(party).scene == SceneOwed::Owed, Refusal::OwesNothing(self.name(party)));
        Ok(())
    }

    /// TR12.
    pub(super) fn check_end_act(&self) -> Result<(), Refusal> {
        require!(self.scene().is_none(), Refusal::SceneOpen);
        self.owing().next().map_or(Ok(()), |party| Err(Refusal::SceneOwed(self.name(party))))
    }

    pub(super) fn check_skip(&self) -> Result<(), Refusal> {
        require!(self.scene().is_none(), Refusal::SceneOpen);
        self.act().and_then(|act| act.number.next()).map(drop).ok_or(Refusal::LastAct)
    }

    pub(super) fn start_act(&mut self, number: ActNumber) {
        let players = self.present_seats().count();
        let starting = self.house.starting_points(players);
        let budget = self.house.gm_budget(players);
        self.phase = Phase::Playing(Box::new(Act {
            number,
            starting,
            budget,
            scene: None,
            is_title_up: true,
            is_montage: false,
            has_had_finale: false,
        }));
        self.gm = Hand { points: budget, scene: SceneOwed::Owed };
        for seat in &mut self.seats {
            seat.hand.scene = SceneOwed::Owed;
            seat.free_cards.clear();
        }
        self.deal();
        self.latest = None;
    }

    /// TR3, TR15: refills everyone present who has not been refilled for this Act.
    pub(super) fn deal(&mut self) {
        let Some(&Act { number, starting, .. }) = self.act() else { return };
        for seat in self.seats.iter_mut().filter(|seat| seat.present && seat.dealt != Some(number))
        {
            let refill = if seat.dealt.is_some() { self.house.refill } else { Refill::Reset };
            seat.hand.points = refill.apply(seat.hand.points, starting);
            seat.dealt = Some(number);
        }
    }

    pub(super) fn end_act(&mut self) {
        match self.act().and_then(|act| act.number.next()) {
            Some(next) => self.start_act(next),
            None => self.end_episode(),
        }
    }

    pub(super) fn end_episode(&mut self) {
        self.phase = Phase::Over;
        self.offers.clear();
    }
}
