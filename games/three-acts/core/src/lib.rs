//! Three Acts' intents and its view.

mod board;
mod building;
mod changes;
mod conflict;
mod intent;
mod keys;
mod paste;
mod prepared;
mod preview;
mod queries;
mod scenes;
mod scope;
mod view;
mod wording;

pub use board::{CardView, Entrance, GmView, NpcView, PcView, Purse, Standing};
pub use building::{BuildingView, PromptView, TurnView};
pub(super) use changes::{changes_for, price};
pub use conflict::{BidKey, ConflictView, OutcomeView, Sealing, SideView, StillTrue};
pub use intent::{HouseRule, Owner, SceneCall, StoryIntent, Who, Writing};
pub use paste::PastePlan;
pub use prepared::{PrepView, SecretView, UnclaimedPc};
pub use preview::{IntakeView, PointsChart};
pub use scenes::{ActBreak, BetweenView, Recount, SceneView, Slot};
pub use view::{PendingOffer, SeasonView, StoryPhase, StoryView};
pub use wording::{CardKind, NewCard, Wording};

pub use crate::rules::three_acts::{Bids, House, Pay, Points, Refill, Secret, Stance};
