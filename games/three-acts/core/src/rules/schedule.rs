//! TR30: how the time that a table has is shared out, and its ways to catch up.

use engine::{SeatId, Seconds, Text, require};

use super::{ActNumber, Move, Party, Phase, Refusal, SceneOwed, Story};

pub const BREAK_MINUTES: u32 = 10;
/// A scene needs about this long to be set, played and closed.
const SHORTEST_SCENE: u32 = 4;
const LONGEST_BUILDING: u32 = 30;
/// A shorter game has no break, and half as long for its ending.
const LONG_GAME: u32 = 100;
/// A shorter game goes round the table twice. It is well clear of the lengths that are offered.
const THREE_ROUND_GAME: u32 = 150;
const ENDING_MINUTES: u32 = 10;

/// What a story remembers of its time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timing {
    /// On the game's clock, when the table began to make its world, or else to play.
    pub began: Option<Seconds>,
    pub break_ends: Option<Seconds>,
    /// Each scene counts for two people.
    pub is_paired: bool,
}

/// The time that is left, shared out. All of it is in minutes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    pub left: u32,
    /// What remains of building's share.
    pub building: u32,
    /// The rounds that its whole share has room for.
    pub rounds: u32,
    pub has_break: bool,
    pub scenes: u32,
    pub for_scenes: u32,
}

impl Schedule {
    pub const USUAL_ROUNDS: u32 = 3;

    pub fn each_scene(self) -> u32 {
        self.for_scenes / self.scenes.max(1)
    }

    pub fn is_late(self) -> bool {
        self.scenes > 0 && self.each_scene() < SHORTEST_SCENE
    }
}

impl Story {
    /// With so many minutes left, at this time on the game's clock.
    pub(crate) fn schedule(&self, left: u32, now: Seconds) -> Schedule {
        let spent = self.timing.began.map_or(0, |began| now.saturating_sub(began) / 60);
        let length = left.saturating_add(spent);
        let share = (length.saturating_add(3) / 6).min(LONGEST_BUILDING);
        let building = if self.is_building() { share.saturating_sub(spent) } else { 0 };
        let is_long = length >= LONG_GAME;
        let ending = if is_long { ENDING_MINUTES } else { ENDING_MINUTES / 2 };
        let scenes = self.scenes_to_go();
        let is_affordable = left >= building + BREAK_MINUTES + ending + scenes * SHORTEST_SCENE;
        let has_break = is_long && is_affordable && self.is_before_the_break();
        let resting = match self.break_left(now) {
            None if has_break => BREAK_MINUTES,
            left => left.unwrap_or(0),
        };
        Schedule {
            left,
            building,
            rounds: if length < THREE_ROUND_GAME { 2 } else { Schedule::USUAL_ROUNDS },
            has_break,
            scenes,
            for_scenes: left.saturating_sub(building + resting + ending),
        }
    }

    /// In minutes, while the table is on its break.
    pub(crate) fn break_left(&self, now: Seconds) -> Option<u32> {
        let ends = self.timing.break_ends.filter(|_| self.is_title_up() && !self.is_last_act())?;
        Some(ends.saturating_sub(now).div_ceil(60))
    }

    /// It comes on Act II's title card.
    fn is_before_the_break(&self) -> bool {
        let is_early = match self.act().map(|act| act.number) {
            None => self.is_building(),
            Some(number) => {
                number == ActNumber::One || number == ActNumber::Two && self.is_title_up()
            }
        };
        is_early && self.timing.break_ends.is_none()
    }

    /// Those that are open or owed in this Act.
    pub(crate) fn scenes_in_act(&self) -> u32 {
        self.scenes_for(self.owing().count()) + u32::from(self.scene().is_some())
    }

    pub(crate) fn scenes_to_go(&self) -> u32 {
        let acts_to_come = match self.act() {
            Some(act) => 3 - act.number as u32,
            None if self.is_building() => 3,
            None => 0,
        };
        let this_act =
            if self.is_montage() { self.kept_from_montage() as u32 } else { self.scenes_in_act() };
        this_act + acts_to_come * self.scenes_for(self.parties().count())
    }

    pub(crate) fn is_montage(&self) -> bool {
        self.act().is_some_and(|act| act.is_montage) && self.has_scenes_to_cut()
    }

    fn has_scenes_to_cut(&self) -> bool {
        self.owing().count() > self.kept_from_montage()
    }

    /// Act III keeps its finale.
    fn kept_from_montage(&self) -> usize {
        self.is_last_act().into()
    }

    pub(crate) fn is_last_act(&self) -> bool {
        self.act().is_some_and(|act| act.number == ActNumber::Three)
    }

    /// The moves that leave one scene to play, in Act III. It is the GM's, if they have one to call.
    pub(crate) fn cutting_to_the_finale(&self) -> Vec<Move> {
        let has_next_act = self.act().is_some_and(|act| act.number.next().is_some());
        let mut owing =
            if has_next_act { Vec::from_iter(self.parties()) } else { self.owing().collect() };
        owing.pop();
        let skip = has_next_act.then_some(Move::SkipToLastAct);
        skip.into_iter().chain(owing.into_iter().map(Move::Pass)).collect()
    }

    fn scenes_for(&self, people: usize) -> u32 {
        (people as u32).div_ceil(if self.timing.is_paired { 2 } else { 1 })
    }

    pub(crate) fn check_break(&self) -> Result<(), Refusal> {
        let is_second = self.act().is_some_and(|act| act.number == ActNumber::Two);
        require!(is_second && self.is_before_the_break(), Refusal::MidAct);
        Ok(())
    }

    pub(super) fn check_montage(&self) -> Result<(), Refusal> {
        require!(self.scene().is_none(), Refusal::SceneOpen);
        require!(self.has_scenes_to_cut(), Refusal::NoSceneLeft);
        Ok(())
    }

    pub(super) fn check_glimpse(&self, party: Party, sentence: &Text) -> Result<(), Refusal> {
        require!(self.is_montage(), Refusal::NoMontage);
        require!(self.scene().is_none(), Refusal::SceneOpen);
        self.check_pass(party)?;
        Ok(sentence.check()?)
    }

    pub(super) fn begin_montage(&mut self) {
        if let Phase::Playing(act) = &mut self.phase {
            act.is_montage = true;
        }
        self.latest = None;
    }

    /// While scenes are paired, one also counts for its first guest who owes one, or else for the GM.
    pub(super) fn share_scene(&mut self, guests: &[SeatId]) {
        let mut others = guests.iter().copied().map(Party::Pc).chain([Party::Gm]);
        let partner = others.find(|party| self.hand(*party).scene == SceneOwed::Owed);
        if let Some(partner) = partner.filter(|_| self.timing.is_paired) {
            self.update_hand(partner, |hand| hand.scene = SceneOwed::Called);
        }
    }
}
