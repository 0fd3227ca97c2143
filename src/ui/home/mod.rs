//! Everything outside a game.

mod about;
mod arrivals;
mod dropped;
mod front;
mod games;
mod hosts;
mod import;
mod listing;
mod ready;
mod rules;
mod saved;
mod unknown;

pub use dropped::Dropped;
pub use front::Home;
pub use games::AllGames;
pub use hosts::ForHosts;
pub use import::Import;
pub use listing::{KeepListed, Listing};
pub use ready::Readiness;
pub use rules::RulesPage;
pub use saved::Absent;
