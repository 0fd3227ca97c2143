//! [`Story`] checks and makes every [`Move`]. The rules for each noun are in that noun's file.

mod act;
mod advice;
mod aspect;
mod bidding;
mod cast;
mod conflict;
mod house;
mod lineup;
mod moves;
mod npc;
mod opening;
mod price;
mod refusal;
mod scene;
mod seating;
mod story;
mod taken;
mod verdict;

pub use act::{Act, ActNumber};
pub use advice::{Pace, Thin};
pub use aspect::{Aspect, AspectId, Card, Kind, MAX_ASPECTS, Offer, Target};
pub use cast::{Hand, Names, Party, SceneOwed, Seat};
pub use conflict::{Conflict, Side, Stance, Tap};
pub use house::{Bids, House, Pay, Points, Preset, Refill};
pub use moves::Move;
pub use npc::{Npc, NpcId};
pub use opening::{MAX_EPISODES, MAX_RECAP, Opening, Season, World};
pub use refusal::Refusal;
pub use scene::{Framing, Scene};
pub use seating::Prompt;
pub use story::{MAX_PINS, Moment, Phase, Story};
pub use taken::{MAX_PEOPLE, MAX_PREPARED, Secret};
pub use verdict::{Verdict, verdict_of};

#[cfg(test)]
mod tests;
