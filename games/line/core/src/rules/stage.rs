//! What the stage shows, beyond what the rules of a show need to know.

use super::{Attempt, Creative, Debt, Move, Part, Phase, Production, Refusal, Role, Show};
use crate::rules::{Folded, Key, Keys, Mark, MarkRefusal, SeatId, Seconds, Text, require};

/// LR12: a longer silence than this is a break, and no part of the show's running time.
const LONGEST_LULL: Seconds = 2 * 60 * 60;
/// LR3: a reminder of what is owed goes once others have made this many rolls.
const ROLLS_TO_LAPSE: usize = 3;
/// LR16: before this many rolls, nobody has been left out.
const ROLLS_TO_NOTICE: usize = 5;
/// LR15: in minutes.
const LONGEST_SHOW: u32 = 600;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// Indexed as [`Show::quotes`] is.
    pub quotes: Vec<Key>,
    /// LR9: the table has moved whoever rolled last, or they have left.
    pub overruled: bool,
    /// LR6: whose line the table is working out, and until when.
    pub conference: Option<(SeatId, Seconds)>,
    /// LR13.
    pub production: Production,
    /// LR15: in minutes.
    pub length: Option<u32>,
    parts: Vec<(SeatId, Part)>,
    been_on: Vec<SeatId>,
    /// The number of each player's latest roll, unless they have been moved since.
    rolled: Vec<(SeatId, usize)>,
    last_move: Seconds,
    breaks: Seconds,
}

impl Stage {
    /// LR3: what someone owes, for as long as it is worth a reminder.
    pub fn debt(&self, show: &Show, creative: &Creative) -> Option<Debt> {
        let (_, roll) = self.rolled.iter().find(|(seat, _)| *seat == creative.seat)?;
        creative.owes.filter(|_| show.rolls - roll < ROLLS_TO_LAPSE)
    }

    /// LR12.
    pub fn running_time(&self, show: &Show, now: Seconds) -> Seconds {
        show.running_time(now).saturating_sub(self.breaks).saturating_sub(self.lull(now))
    }

    /// LR14.
    pub fn part(&self, seat: SeatId) -> Option<&Part> {
        self.parts.iter().find(|(actor, _)| *actor == seat).map(|(_, part)| part)
    }

    /// LR14: whoever has just come on, at lights up or by their roll, and so needs someone to be.
    pub fn newly_on(&self, show: &Show) -> Vec<SeatId> {
        let is_new = |seat: &SeatId| {
            let has_come_on = |it: &Attempt| it.seat == *seat && it.action.role() == Role::Tech;
            show.last_roll.as_ref().is_none_or(|roll| has_come_on(&roll.attempt))
        };
        show.in_role(Role::Acting).map(|actor| actor.seat).filter(is_new).collect()
    }

    /// LR14, LR10: the production's parts that nobody is playing, and that name nothing `avoided`.
    pub fn spare_parts<'a>(&'a self, avoided: &'a [Folded]) -> impl Iterator<Item = &'a Part> {
        let is_barred = |text: &Text| {
            text.is_struck() || avoided.iter().any(|it| Folded::new(text.as_str()).touches_on(it))
        };
        let is_taken = |part: &Part| self.parts.iter().any(|(_, taken)| taken.name == part.name);
        let parts = self.production.parts.iter();
        parts
            .filter(move |part| !is_taken(part) && !is_barred(&part.name) && !is_barred(&part.want))
    }

    /// LR15: the last fifth of a show's length is for finding an ending.
    pub fn is_nearly_over(&self, minutes: u32) -> bool {
        self.length.is_some_and(|length| minutes >= length - length / 5)
    }

    /// LR16: whether it is worth a quiet mark that they have not been on stage.
    pub fn is_yet_to_go_on(&self, show: &Show, seat: SeatId) -> bool {
        show.rolls >= ROLLS_TO_NOTICE && !self.been_on.contains(&seat)
    }

    pub(super) fn mark(&mut self, show: &Show, mark: &Mark) -> Result<(), MarkRefusal> {
        match mark {
            Mark::Production(production) => {
                require!(show.phase == Phase::Casting, Refusal::Started.into());
                production.check()?;
                self.production.clone_from(production);
            }
            Mark::Part(seat, part) => {
                let is_on = show.creative(*seat)?.role == Some(Role::Acting);
                require!(is_on, MarkRefusal::NotOnStage(show.name(*seat)));
                part.check()?;
                self.parts.retain(|(actor, _)| actor != seat);
                self.parts.extend((*part != Part::default()).then(|| (*seat, part.clone())));
            }
            Mark::Length(minutes) => {
                require!(
                    minutes.is_none_or(|it| (1..=LONGEST_SHOW).contains(&it)),
                    MarkRefusal::OddLength
                );
                self.length = *minutes;
            }
            _ => return Err(MarkRefusal::OtherGame),
        }
        Ok(())
    }

    /// Catches up with a move, which `show` has had.
    pub(super) fn follow(&mut self, show: &Show, mv: &Move, now: Seconds, keys: &mut Keys) {
        self.quotes.resize_with(show.quotes.len(), || keys.fresh());
        if matches!(show.phase, Phase::Running { since } if since < now) {
            self.breaks = self.breaks.saturating_add(self.lull(now));
        }
        self.last_move = now;
        let on_stage = Vec::from_iter(show.in_role(Role::Acting).map(|actor| actor.seat));
        self.parts.retain(|(actor, _)| on_stage.contains(actor));
        self.been_on.retain(|seat| !on_stage.contains(seat));
        self.been_on.extend(on_stage);

        let roll = show.last_roll.as_ref();
        match mv {
            Move::Roll(attempt) => {
                self.forget(attempt.seat);
                self.rolled.push((attempt.seat, show.rolls));
                self.overruled = false;
                let begun = roll.and_then(|roll| Some((attempt.seat, roll.conference_ends()?)));
                self.conference = begun.or(self.conference.filter(|(_, until)| *until > now));
            }
            Move::Place(seat, _) | Move::Leave(seat) => {
                self.forget(*seat);
                self.overruled |= roll.is_some_and(|roll| roll.attempt.seat == *seat);
            }
            Move::House(_) | Move::Join(_) | Move::Uncast(_) | Move::Rewrite(..) => {}
            Move::Return(_) | Move::Start(_) | Move::Resume(_) | Move::Settle(_) => {}
            Move::Setting(_) | Move::Quote(_) | Move::LateQuote(_) => {}
            Move::Requote(..) | Move::End => {}
        }
    }

    fn forget(&mut self, seat: SeatId) {
        self.rolled.retain(|(other, _)| *other != seat);
        self.conference.take_if(|(other, _)| *other == seat);
    }

    fn lull(&self, now: Seconds) -> Seconds {
        Some(now.saturating_sub(self.last_move)).filter(|lull| *lull > LONGEST_LULL).unwrap_or(0)
    }
}
