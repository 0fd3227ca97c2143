//! Three Acts: a diceless game of aspects and point bids.
//!
//! [`Story`] checks and plays every [`Move`]; the rules for each noun are in that noun's file.

mod act;
mod advice;
mod aspect;
mod board;
mod cast;
mod conflict;
mod house;
mod lineup;
mod moves;
mod opening;
mod playset;
mod prep;
mod price;
mod refusal;
mod scene;
mod seating;
mod story;

pub use act::{Act, ActNumber};
pub use advice::{Pace, Thin};
pub use aspect::{Aspect, AspectId, Card, Kind, MAX_ASPECTS, NpcId, Target};
pub use cast::{Hand, Names, Party, Seat};
pub use conflict::{Conflict, Outcome, Side, Stance, Verdict};
pub use house::{Bids, House, Pay, Points, Refill};
pub use moves::Move;
pub use opening::{MAX_EPISODES, MAX_RECAP, Opening, Season, World};
pub use refusal::Refusal;
pub use scene::Scene;
pub use story::{MAX_PINS, Moment, Phase, Story};
#[doc(hidden)]
pub use {
    board::{Board, Framing},
    lineup::{Ending, Tap},
    playset::{MAX_PEOPLE, MAX_PREPARED, Person, Place, Playset, PlaysetFault, Prepared},
    prep::{Prep, Secret},
    seating::Prompt,
};
