//! T2, TR18: the order in which people sit, and the building turn that goes round it.
//!
//! A save counts the rounds in the order in which people joined. Once they have changed places,
//! [`Move::Turn`] says whose turn it really is, and the count catches up as each round ends.

use engine::{Game, SeatId, require};

use super::{Kind, Move, Party, Phase, Refusal, Seat, Story, Target, story::repeated};

pub const PROMPTS: usize = 3;

/// T2: one of the three things that a turn asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prompt {
    Own(SeatId, Kind),
    /// The world, or its rules.
    Setting(Target),
    /// An offer for another PC, if any is open to offers yet.
    Tie(Option<SeatId>),
    Antagonist,
    Bystander,
}

impl Story {
    /// Here or away, in the order in which people sit.
    pub(crate) fn as_seated(&self) -> impl Iterator<Item = &Seat> {
        self.seating.iter().filter_map(|seat| self.seat(*seat).ok())
    }

    /// Everyone who is at the table, in that order, and the GM last.
    pub(crate) fn parties_as_seated(&self) -> Vec<Party> {
        let present = self.as_seated().filter(|seat| seat.present);
        present.map(|seat| Party::Pc(seat.id)).chain([Party::Gm]).collect()
    }

    /// The move that has this seat change places with the one before it, if there is one.
    pub(crate) fn sit_earlier(&self, seat: SeatId) -> Option<Move> {
        let at = self.seating.iter().position(|other| *other == seat)?;
        let mut order = self.seating.clone();
        order.swap(at.checked_sub(1)?, at);
        Some(Move::Seats(order))
    }

    /// The round of building, and whose turn it is.
    pub(crate) fn turn(&self) -> Option<(u32, Party)> {
        let Phase::Building { round, turn } = self.phase else { return None };
        turn.map(|counted| (round, self.moved_turn.unwrap_or(counted)))
    }

    /// What a turn of theirs would ask for, in this round.
    pub(crate) fn prompts_for(&self, party: Party) -> Option<[Prompt; PROMPTS]> {
        let (round, _) = self.turn()?;
        let place = self.parties_as_seated().iter().position(|other| *other == party)?;
        let is_rule = (round as usize + place).is_multiple_of(3);
        let setting = Prompt::Setting(if is_rule { Target::Rules } else { Target::World });
        Some(match party {
            Party::Gm => [Prompt::Antagonist, setting, Prompt::Bystander],
            Party::Pc(seat) => [
                Prompt::Own(seat, self.next_kind(seat)),
                setting,
                Prompt::Tie(self.next_tie(seat, round)),
            ],
        })
    }

    /// Which of this turn's prompts is being asked, from 0.
    pub(crate) fn prompt_at(&self) -> usize {
        self.asked.filter(|(turn, _)| Some(*turn) == self.turn()).map_or(0, |(_, at)| at)
    }

    /// The moves that go on to the next prompt, or after the last one to the next turn. An offer is
    /// not asked for while nobody is open to one.
    pub(crate) fn prompt_ending(&self) -> Vec<Move> {
        let prompts = self.turn().and_then(|(_, party)| self.prompts_for(party));
        match prompts.iter().flatten().nth(self.prompt_at() + 1) {
            None | Some(Prompt::Tie(None)) => self.turn_ending(),
            Some(_) => vec![Move::NextPrompt],
        }
    }

    pub(super) fn check_next_prompt(&self) -> Result<(), Refusal> {
        require!(self.turn().is_some(), Refusal::TooFew);
        require!(self.prompt_at() + 1 < PROMPTS, Refusal::LastPrompt);
        Ok(())
    }

    /// The moves that pass the turn on.
    pub(crate) fn turn_ending(&self) -> Vec<Move> {
        match self.turn().and(self.moved_turn).map(|party| self.seated_after(party)) {
            None => vec![Move::NextTurn],
            Some(Some(next)) => vec![Move::Turn(next)],
            Some(None) => self.round_ending(),
        }
    }

    /// The moves that pass every turn that is left in this round.
    pub(crate) fn round_ending(&self) -> Vec<Move> {
        let Some((round, _)) = self.turn() else { return Vec::new() };
        let mut later = self.clone();
        let mut moves = Vec::new();
        while later.turn().is_some_and(|(now, _)| now == round)
            && later.try_out(&Move::NextTurn, 0).is_ok()
        {
            moves.push(Move::NextTurn);
        }
        moves.extend(self.moved_turn.and(self.seated_first()).map(Move::Turn));
        moves
    }

    pub(super) fn check_seating(&self, order: &[SeatId]) -> Result<(), Refusal> {
        let known = order.iter().all(|seat| self.seating.contains(seat));
        let whole = order.len() == self.seating.len() && repeated(order).is_none();
        require!(known && whole, Refusal::OddSeating);
        Ok(())
    }

    /// Until there is a card, whoever was to go first gives way to whoever sits first now. Any other
    /// turn stays put.
    pub(super) fn reseat(&mut self, order: &[SeatId]) {
        let turn = self.turn();
        let gives_way =
            turn == self.seated_first().map(|first| (1, first)) && self.aspects.is_empty();
        self.seating = order.to_vec();
        self.moved_turn = match turn {
            Some(_) if gives_way => self.seated_first(),
            turn => turn.map(|(_, party)| party),
        };
    }

    /// T2, T5: round the table, with the GM last from round two.
    pub(super) fn count_turn(&mut self) {
        let Phase::Building { round, turn } = self.phase else { return };
        let first = self.present_seats().next().map(|seat| Party::Pc(seat.id));
        let mut later =
            self.seats.iter().skip_while(|seat| Some(Party::Pc(seat.id)) != turn).skip(1);
        let gm = (round > 1 && turn != Some(Party::Gm)).then_some(Party::Gm);
        let next = later.find(|seat| seat.present).map(|seat| Party::Pc(seat.id)).or(gm);
        self.phase = match (first, next) {
            (None, _) => Phase::Building { round, turn: None },
            (_, None) => Phase::Building { round: round + 1, turn: first },
            (_, turn) => Phase::Building { round, turn },
        };
    }

    /// For someone who has just left.
    pub(super) fn pass_turn_of(&mut self, gone: Party) {
        if matches!(self.phase, Phase::Building { turn, .. } if turn == Some(gone)) {
            self.count_turn();
        }
        if self.moved_turn == Some(gone) {
            self.moved_turn = self.seated_after(gone).or(self.seated_first());
        }
    }

    fn seated_first(&self) -> Option<Party> {
        self.as_seated().find(|seat| seat.present).map(|seat| Party::Pc(seat.id))
    }

    /// Who goes next in this round.
    fn seated_after(&self, party: Party) -> Option<Party> {
        let everyone = self.seating.iter().copied().map(Party::Pc).chain([Party::Gm]);
        let mut later = everyone.skip_while(|other| *other != party).skip(1);
        later.find(|other| self.check_author(*other).is_ok())
    }
}
