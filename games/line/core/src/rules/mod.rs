//! [`Show`] checks and makes every [`Move`]. The rules for each noun are in that noun's file.

mod action;
mod creative;
mod die;
mod effect;
mod moves;
mod production;
mod refusal;
mod roll;
mod running_time;
mod show;

pub use action::{Band, Role, StageAction};
pub use creative::{Bio, BioField, Creative, Debt, Hold, Hook};
pub use die::Die;
pub use effect::{Cue, Effect};
pub use moves::{House, Move, Opening};
pub use production::{Part, Production};
pub use refusal::Refusal;
pub use roll::{Attempt, Boost, Roll};
pub use show::{MAX_QUOTES, Phase, Quote, Show};

#[cfg(test)]
mod tests;
