//! Random steps, weighted so that a game gets somewhere while a fair share are still refused.

use table_read::{
    record::{Play, SavedGame, Step},
    rules::{
        SeatId, Text,
        line::{self, Attempt, Bio, Cue, Die, Effect, Hook, Role, Show, StageAction},
        three_acts::*,
    },
};

pub fn random(game: &SavedGame, seed: u64) -> Step {
    let mut dice = Dice(seed);
    let over =
        matches!(game.summary().progress.rsplit(" · ").next(), Some("Curtain down" | "The end"));
    let count = if dice.one_in(10) { 3 } else { 1 };
    match game.play() {
        _ if dice.one_in(if over { 3 } else { 20 }) => Step::Undo,
        _ if dice.one_in(20) => Step::Redo,
        Play::Line(show) => Step::Line((0..count).map(|_| dice.in_show(show.state())).collect()),
        Play::ThreeActs(story) => {
            Step::ThreeActs((0..count).map(|_| dice.in_story(story.state())).collect())
        }
    }
}

/// SplitMix64.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mix = |bits: u64, shift: u32, by: u64| (bits ^ bits >> shift).wrapping_mul(by);
        let bits = mix(mix(self.0, 30, 0xBF58_476D_1CE4_E5B9), 27, 0x94D0_49BB_1331_11EB);
        (bits >> 33) as usize % bound
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    fn some_of<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        items.into_iter().filter(|_| self.one_in(2)).collect()
    }

    /// Often the same as an earlier one, sometimes blank, and never part of another.
    fn text(&mut self) -> Text {
        if self.one_in(10) { "".into() } else { format!("Ж{}語", self.below(30)).into() }
    }

    /// Now and then one that nobody is in.
    fn seat(&mut self, taken: usize) -> SeatId {
        let bound = if self.one_in(12) { 13 } else { taken.max(1) };
        SeatId(self.below(bound) as u8)
    }

    fn in_show(&mut self, show: &Show) -> line::Move {
        use line::Move::*;
        let seat = self.seat(show.cast.len());
        let bio = Bio { shame: self.text(), ..Bio::named(self.text()) };
        match self.below(if show.phase == line::Phase::Casting { 12 } else { 60 }) {
            0..=2 if show.cast.len() < 5 || self.one_in(6) => Join(bio),
            3 => House(line::House { stacking: self.one_in(2), countdown: self.below(40) as u32 }),
            4 => Uncast(seat),
            5 => Rewrite(seat, bio),
            6 => Leave(seat),
            7 | 8 => Return(seat),
            9 | 10 => Start(seat),
            11 => Setting(self.text()),
            12..=14 => Resume(seat),
            15 | 16 => Settle(seat),
            17 | 18 => Place(seat, self.pick(&[Role::Acting, Role::Tech])),
            19 | 20 => Quote(self.text()),
            23..=26 if matches!(show.phase, line::Phase::Over { .. }) => LateQuote(self.text()),
            21 => Requote(self.below(4), self.text()),
            22 => End,
            _ => {
                let role = show.creative(seat).ok().and_then(|creative| creative.role);
                let fitting: Vec<_> = role.unwrap_or(Role::Tech).actions().collect();
                let action = if self.one_in(10) {
                    self.pick(&StageAction::ALL)
                } else {
                    self.pick(&fitting)
                };
                let cue = Cue::new(self.pick(&Effect::ALL), self.below(9));
                Roll(Attempt {
                    seat,
                    action,
                    die: self.pick(&Die::faces().collect::<Vec<_>>()),
                    hooks: self.some_of(Hook::ALL),
                    cue: (action == StageAction::Cue && self.one_in(2)).then_some(cue),
                })
            }
        }
    }

    fn in_story(&mut self, story: &Story) -> Move {
        match story.conflict() {
            _ if self.one_in(12) => self.at_any_time(story),
            // Once in a while, a move that belongs to another stage.
            _ if self.one_in(25) => {
                self.pick(&[Self::in_building, Self::in_act, Self::in_conflict])(self, story)
            }
            _ if story.is_building() => self.in_building(story),
            Some(_) => self.in_conflict(story),
            None => self.in_act(story),
        }
    }

    fn at_any_time(&mut self, story: &Story) -> Move {
        use Move::*;
        let (seat, aspect) = (self.seat(story.seats.len()), self.aspect(story));
        match self.below(20) {
            0 => Genre(self.text()),
            1 => Plan(self.some_of([Some(seat), None])),
            2 => Rename(seat, self.names()),
            3 => NameGm(self.text()),
            4 => RenameNpc(NpcId(self.below(2)), self.text()),
            5 | 6 => Reword(aspect, self.kind(), self.text()),
            7 => Retire(aspect),
            8 => Question(self.text()),
            9 => Complication(self.text()),
            10 => Pin(self.some_of([aspect, AspectId(0)])),
            11 => Epilogue(seat, self.text()),
            12 => Join(self.names()),
            13 | 14 => Leave(seat),
            15 => EndEpisode,
            _ => Return(seat),
        }
    }

    fn in_building(&mut self, story: &Story) -> Move {
        let seat = self.seat(story.seats.len());
        match self.below(16) {
            0..=2 if story.seats.len() < 4 => Move::Join(self.names()),
            3 | 4 => Move::House(House {
                points: self.pick(&[None, Some(Points(1)), Some(Points(6))]),
                budget: self.pick(&[None, Some(Points(0)), Some(Points(9))]),
                refill: self.pick(&[Refill::TopUp, Refill::Reset, Refill::Carry]),
                pay: self.pick(&[Pay::All, Pay::Winner]),
                bids: self.pick(&[Bids::Open, Bids::Sealed]),
            }),
            5 => Move::Unseat(seat),
            6 | 7 => Move::NextTurn,
            8 => Move::Rename(seat, self.names()),
            9 | 10 => Move::Begin,
            _ => self.writing(story),
        }
    }

    fn writing(&mut self, story: &Story) -> Move {
        let (by, other) = (self.party(story), Target::Pc(self.seat(story.seats.len())));
        let own = by.seat().map_or(Target::Rules, Target::Pc);
        let on = self.pick(&[own, own, own, other, Target::World, Target::Npc(NpcId(0))]);
        let card = Card { by, on, kind: self.kind(), text: self.text() };
        match self.below(8) {
            0..=5 if !story.offers.is_empty() => self.pick(&[Move::Accept, Move::Decline]),
            0 => Move::Npc(by, self.text()),
            1..=3 => Move::Offer(Card { on: other, ..card }),
            _ => Move::Add(card),
        }
    }

    fn in_act(&mut self, story: &Story) -> Move {
        use Move::*;
        let (seat, party) = (self.seat(story.seats.len()), self.party(story));
        let players = story.players().map(|seat| seat.id);
        match (story.scene(), self.below(20)) {
            (_, 0..=2) => self.writing(story),
            (_, 3) => self.pick(&[Give(party), Take(party)]),
            (_, 4 | 5) => Recount(self.text()),
            (None, 6) if self.one_in(4) => SkipToLastAct,
            (None, 7..=10) => story.owing().next().map_or(Pass(party), Pass),
            (None, 11..=14) => EndAct,
            (None, _) => Call(party, self.some_of(players.filter(|it| Party::Pc(*it) != party))),
            (Some(_), 6..=9) => self.pick(&[Invite(seat), Crash(seat), StepOut(seat)]),
            (Some(_), 10..=14) => Close,
            (Some(scene), _) => {
                let mut sides = self.some_of(story.parties().filter(|it| scene.has(*it)));
                sides.extend(Some(party).filter(|it| !sides.contains(it)));
                Conflict(sides)
            }
        }
    }

    fn in_conflict(&mut self, story: &Story) -> Move {
        use Move::*;
        let party = self.party(story);
        let Some(conflict) = story.conflict() else { return self.pick(&[Resolve, Share, Drop]) };
        let side = self.pick(&conflict.sides).party;
        let mut bid = |party| (party, Points(conflict.floor(party).0 + self.below(5) as u32 / 3));
        let bids: Vec<_> = conflict.bidders().into_iter().map(&mut bid).collect();
        let sealed = conflict.yet_to_seal().first().copied().map(bid);
        match self.below(16) {
            0 => self.pick(&[Enlist(party), Enlist(party), Withdraw(side), Withdraw(side), Drop]),
            1..=5 if !conflict.bidding_has_begun() => {
                let stance = self.pick(&[Stance::Positive, Stance::None, Stance::Negative]);
                Tap(side, stance, Some(self.aspect(story)).filter(|_| self.one_in(2)))
            }
            6..=8 => Share,
            _ if bids.is_empty() => Resolve,
            _ if story.house.bids == Bids::Open => Bid(bids),
            _ => sealed.map_or(Reveal, |(party, bid)| Seal(party, bid)),
        }
    }

    fn party(&mut self, story: &Story) -> Party {
        if self.one_in(4) { Party::Gm } else { Party::Pc(self.seat(story.seats.len())) }
    }

    fn aspect(&mut self, story: &Story) -> AspectId {
        AspectId(self.below(story.aspects.len() + 1))
    }

    fn names(&mut self) -> Names {
        Names { player: self.text(), pc: self.text() }
    }

    fn kind(&mut self) -> Kind {
        let absolute = Kind::Absolute(self.text());
        self.pick(&[Kind::Concept, Kind::Relationship, Kind::Trouble, Kind::Plain, absolute])
    }
}
