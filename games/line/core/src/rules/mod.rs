//! [`Show`] checks and makes every [`Move`]. The rules for each noun are in that noun's file.

mod action;
mod checks;
mod creative;
mod die;
mod effect;
mod invitations;
mod moment;
mod moves;
mod production;
mod refusal;
mod roll;
mod rotation;
mod run;
mod running_time;
mod show;

pub use action::{Band, Role, StageAction};
pub use creative::{Bio, BioField, Creative, Debt, Hold, Hook};
pub use die::Die;
pub use effect::{Cue, Effect};
pub use moment::{MAX_QUOTES, Moment, Quote, Star};
pub use moves::{House, Move, Opening};
pub use production::{Part, Production};
pub use refusal::Refusal;
pub use roll::{Attempt, Boost, Roll};
pub use rotation::{Rotation, WORDINGS};
pub use run::{Beat, MAX_BEATS, Run, Standing, TakenBeat};
pub use show::{Phase, Show};

#[cfg(test)]
mod tests;
