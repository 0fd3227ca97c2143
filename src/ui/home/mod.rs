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
mod saved;
mod starting;
mod unknown;

pub use dropped::Dropped;
pub use front::Home;
pub use games::AllGames;
pub use hosts::ForHosts;
pub use import::Import;
pub use listing::{KeepListed, Listing};
pub use ready::Readiness;
pub use saved::Absent;
pub use starting::{NewGame, RulesPage};
