//! Three Acts: a diceless game of aspects and point bids.
//!
//! Comments cite the numbered rules in `docs/rules/three-acts.md`.

pub mod cards;
mod extras;
mod game;
mod intent;
pub mod keepsakes;
pub mod legacy;
mod notes;
mod plan;
pub mod playset;
mod quotation;
mod rehearsal;
mod rules;
mod script;
pub mod season;
mod secrets;
#[cfg(test)]
mod support;
mod view;
pub mod wording;
mod writing;

pub use intent::{HouseRule, Owner, SceneCall, StoryIntent, Who, Writing};
pub use notes::read_notes;
pub use playset::is_only_chosen;
pub use quotation::was_typo;
pub use rules::{
    Bids, House, Kind, Move, Names, Pay, Points, Preset, Refill, Secret, Stance, Story,
};
pub use view::{
    ActBreak, BetweenView, BidKey, BuildingView, CardDrafts, CardView, ConflictView, Entrance,
    GmView, NpcView, OutcomeView, PcView, PendingOffer, PrepView, PromptView, Purse, Recount,
    SceneView, Sealing, SeasonView, SecretView, SideView, Slot, Standing, StillTrue, StoryPhase,
    StoryView, TurnView, UnclaimedPc,
};
pub use writing::{CardKind, NewCard, Wording};
