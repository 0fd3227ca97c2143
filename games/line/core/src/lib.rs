//! Line?: an improvised play that nobody remembers rehearsing.
//!
//! Comments cite the numbered rules in `docs/rules/line.md`.

mod bio;
mod card;
pub mod class;
mod game;
mod intent;
pub mod keepsakes;
pub mod legacy;
mod plan;
mod rehearsal;
mod rules;
mod script;
#[cfg(test)]
mod support;
mod view;
pub mod wording;

pub use bio::{BioLines, creatives};
pub use card::{BioCard, CardFit};
pub use intent::{RollPlan, ShowIntent};
pub use rules::{Bio, BioField, Die, Effect, Hook, Move, Role, Show, StageAction};
pub use view::{
    Badge, CreativeView, Help, Latest, PostedView, ProductionView, QUOTE_DRAFT, QuoteView,
    ShowPhase, ShowView,
};

/// Every show's.
pub const COVER: engine::Look = engine::Look::new("drama-masks", engine::Colour::Red);
