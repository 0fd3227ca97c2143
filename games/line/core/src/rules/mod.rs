//! Line?: an improvised play that nobody remembers rehearsing.

mod action;
mod creative;
mod die;
mod effect;
mod moves;
mod production;
mod refusal;
mod roll;
mod show;
mod stage;

pub use action::{Band, Role, StageAction};
pub use creative::{Bio, BioField, Creative, Debt, Hold, Hook};
pub use die::Die;
pub use effect::{Cue, Effect};
pub use moves::{House, Move, Opening};
pub use refusal::Refusal;
pub use roll::{Attempt, Boost, Roll};
pub use show::{MAX_QUOTES, Phase, Show};
#[doc(hidden)]
pub use {
    production::{Part, Production},
    stage::Stage,
};
