use engine::{Looks, SeatId, Seconds, Text, Written, require};
use serde::{Deserialize, Serialize};

use super::{Attempt, Beat, Bio, Part, Production, Refusal, Role, Star};

/// Everything that a table can do to a show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    House(House),
    Join(Bio),
    /// Takes a name out of the program before the show.
    Uncast(SeatId),
    Rewrite(SeatId, Bio),
    Leave(SeatId),
    Return(SeatId),
    /// Lights up, with this volunteer on stage (L4).
    Start(SeatId),
    /// Writes down what follows "Lights up on:" (L5).
    Setting(Text),
    Roll(Attempt),
    Resume(SeatId),
    /// Taps away what is owed (LR3).
    Settle(SeatId),
    /// The table overrules (LR9).
    Place(SeatId, Role),
    /// Writes down a line worth keeping.
    Quote(Text),
    /// The same once the curtain is down (LR11).
    LateQuote(Text),
    Requote(usize, Text),
    End,
    /// Who chose, and everyone's afterwards.
    Look(SeatId, Looks),
    /// LR20. An empty one is guessed.
    ShortName(SeatId, Text),
    /// LR17, with what was dealt or written for it.
    Beat(Beat, Text),
    WaveAway(Beat),
    /// New words for one of the beats that have been taken.
    RewordBeat(usize, Text),
    /// LR16: a small job that was done.
    Job(SeatId, Text),
    /// One that was not.
    Pass(SeatId),
    StayOnTech(SeatId, bool),
    /// LR18.
    Star(Star),
    /// Who said a written line.
    Credit(usize, Option<SeatId>),
    /// LR11: how far the curtain call has got.
    Bows(usize),

    /// LR13. An empty one is none.
    #[serde(rename = "mark.production")]
    Production(Box<Production>),
    /// LR14: whom an actor is playing. An empty one is none.
    #[serde(rename = "mark.part")]
    Part(SeatId, Part),
    /// LR15: in minutes.
    #[serde(rename = "mark.length")]
    Length(Option<u32>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opening {
    pub house: House,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct House {
    /// LR4: whether a pool holds more than 1.
    pub stacking: bool,
    /// LR6: how long "a few minutes" is.
    pub countdown: Seconds,
}

impl House {
    pub(super) fn check(self) -> Result<(), Refusal> {
        require!((10..=600).contains(&self.countdown), Refusal::OddCountdown);
        Ok(())
    }
}

impl Default for House {
    fn default() -> Self {
        Self { stacking: true, countdown: 120 }
    }
}

impl Written for Move {
    fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text)) {
        match self {
            Self::Join(bio) | Self::Rewrite(_, bio) => bio.each_text(visit),
            Self::Setting(text) | Self::Requote(_, text) => visit(text),
            Self::Quote(text) | Self::LateQuote(text) => visit(text),
            Self::Production(production) => production.each_text(visit),
            Self::Part(_, part) => part.each_text(visit),
            Self::Beat(_, text) | Self::RewordBeat(_, text) | Self::Job(_, text) => visit(text),
            Self::ShortName(_, text) => visit(text),
            Self::Star(star) => visit(&mut star.card),
            Self::Roll(attempt) => attempt.wording.iter_mut().for_each(visit),
            Self::WaveAway(_)
            | Self::Pass(_)
            | Self::StayOnTech(..)
            | Self::Credit(..)
            | Self::Bows(_)
            | Self::House(_)
            | Self::Length(_)
            | Self::Uncast(_)
            | Self::Leave(_)
            | Self::Return(_)
            | Self::Start(_)
            | Self::Resume(_)
            | Self::Settle(_)
            | Self::Place(..)
            | Self::Look(..)
            | Self::End => {}
        }
    }
}

impl Written for Opening {
    fn each_text(&mut self, _: &mut dyn FnMut(&mut Text)) {}
}
