//! Three Acts: a diceless game of aspects and point bids.
//!
//! [`Story`] checks and plays every [`Move`]; the rules for each noun are in that noun's file.

mod act;
mod advice;
mod aspect;
mod cast;
mod conflict;
mod house;
mod moves;
mod opening;
mod refusal;
mod scene;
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
