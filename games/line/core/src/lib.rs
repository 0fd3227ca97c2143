//! Line?'s intents and its view.

mod bio;
mod intent;
mod posting;
mod production;
mod view;

pub use bio::{BioLines, CardFit};
pub(super) use intent::changes_for;
pub use intent::{RollPlan, ShowIntent};
pub use posting::{PostedView, Posting};
pub use production::ProductionView;
pub use view::{Badge, CreativeView, Help, Latest, Quote, ShowPhase, ShowView};

pub use crate::rules::line::{BioField, Effect, Hook, Role, StageAction};
