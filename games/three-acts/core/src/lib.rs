//! Three Acts: a diceless game of aspects and point bids.
//!
//! Comments cite the numbered rules in `docs/rules/three-acts.md`.

pub mod cards;
mod extras;
mod game;
mod history;
mod intent;
pub mod keepsakes;
pub mod legacy;
mod notes;
mod plan;
pub mod playset;
mod poster;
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

pub use intent::{DealtIdea, EndingStep, HouseRule, Owner, SceneCall, StoryIntent, Who, Writing};
pub use notes::read_notes;
pub use playset::is_only_chosen;
pub use quotation::was_typo;
pub use rules::{
    Bids, House, Kind, Move, Names, Pay, Points, Preset, Refill, Secret, Stance, Story, Way,
};
pub use view::{
    Ask, BetweenView, BidKey, BuildingView, CardDrafts, CardView, Cards, Casting, ConflictView,
    EndingView, Entrance, GmView, HeadView, HouseView, NpcView, OPEN_NPCS, OwnOffer, PcView,
    PendingOffer, PickView, Picked, PrepView, PromptView, Purse, Recount, SceneView, Sealing,
    SeasonView, SecretView, SideView, Slot, Standing, StoryPhase, StoryView, TitleCard, TurnView,
    UnclaimedPc, VerdictView, Victor,
};
pub use writing::{CardKind, NewCard, Wording};
