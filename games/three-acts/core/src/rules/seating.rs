//! TR18: the order in which people sit, and the building turn that goes round it.

use super::{Board, Kind, Move, Party, Phase, Story, Target};
use crate::rules::{Change, Mark, Rules, SeatId};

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

impl Board {
    /// Every seat, in the order in which people sit.
    pub fn seats(&self) -> &[SeatId] {
        &self.order
    }

    /// Everyone who is at the table, in that order, and the GM last.
    pub fn parties(&self, story: &Story) -> Vec<Party> {
        let present = self.order.iter().filter(|seat| story.present(**seat).is_ok());
        present.copied().map(Party::Pc).chain([Party::Gm]).collect()
    }

    /// The order once this seat has changed places with the one before it, if there is one.
    pub fn sat_earlier(&self, seat: SeatId) -> Vec<SeatId> {
        let mut order = self.order.clone();
        match order.iter().position(|other| *other == seat) {
            Some(0) | None => {}
            Some(at) => order.swap(at - 1, at),
        }
        order
    }

    /// The round of building, and whose turn is shown.
    pub fn turn(&self, story: &Story) -> Option<(u32, Party)> {
        let Phase::Building { round, turn } = story.phase else { return None };
        Some((round, turn.and(self.turn.or(turn))?))
    }

    pub fn prompts(&self, story: &Story) -> Option<[Prompt; 3]> {
        self.prompts_for(story, self.turn(story)?.1)
    }

    /// What a turn of theirs would ask for, in this round.
    pub fn prompts_for(&self, story: &Story, party: Party) -> Option<[Prompt; 3]> {
        let (round, _) = self.turn(story)?;
        let place = self.parties(story).iter().position(|other| *other == party)?;
        let is_rule = (round as usize + place).is_multiple_of(3);
        let setting = Prompt::Setting(if is_rule { Target::Rules } else { Target::World });
        Some(match party {
            Party::Gm => [Prompt::Antagonist, setting, Prompt::Bystander],
            Party::Pc(seat) => [
                Prompt::Own(seat, story.next_kind(seat)),
                setting,
                Prompt::Tie(story.next_tie(seat, round)),
            ],
        })
    }

    /// What passes the turn on. The story counts the rounds in the order that people joined, so
    /// once they have moved, it is told of a round only when that is over.
    pub fn next_turn(&self, story: &Story) -> Vec<Change<Move>> {
        let (Some((_, party)), Some(_)) = (self.turn(story), self.turn) else {
            return vec![Change::Move(Move::NextTurn)];
        };
        match self.after(story, party) {
            Some(next) => vec![Mark::Turn(next).into()],
            None => self.end_round(story),
        }
    }

    /// What passes every turn that is left in this round.
    pub fn end_round(&self, story: &Story) -> Vec<Change<Move>> {
        let Some((round, _)) = self.turn(story) else { return Vec::new() };
        let (mut later, mut changes) = (story.clone(), Vec::new());
        while self.turn(&later).is_some_and(|(now, _)| now == round)
            && later.play(&Move::NextTurn, 0).is_ok()
        {
            changes.push(Change::Move(Move::NextTurn));
        }
        let first = self.turn.and(self.parties(story).first().copied());
        changes.extend(first.map(|first| Mark::Turn(first).into()));
        changes
    }

    /// Until there is a card, whoever was to go first gives way to whoever sits first now. Any other
    /// turn stays put.
    pub(super) fn reseat(&mut self, story: &Story, order: &[SeatId]) {
        let turn = self.turn(story).map(|(_, party)| party);
        let is_first_turn =
            self.turn(story) == self.parties(story).first().map(|first| (1, *first));
        let gives_way = is_first_turn && story.aspects.is_empty();
        self.order = order.to_vec();
        self.turn = if gives_way { self.parties(story).first().copied() } else { turn };
    }

    pub(super) fn follow_seats(&mut self, story: &Story) {
        if let Some(gone) = self.turn.filter(|party| story.check_present(*party).is_err()) {
            let first = story.players().next().and(self.parties(story).first().copied());
            self.turn = self.after(story, gone).or(first);
        }
        self.order.retain(|seat| story.seat(*seat).is_ok());
        self.order.extend(story.seats.iter().skip(self.order.len()).map(|seat| seat.id));
    }

    /// Who goes next in this round.
    fn after(&self, story: &Story, party: Party) -> Option<Party> {
        let everyone = self.order.iter().copied().map(Party::Pc).chain([Party::Gm]);
        let mut later = everyone.skip_while(|other| *other != party).skip(1);
        later.find(|other| story.check_author(*other).is_ok())
    }
}
