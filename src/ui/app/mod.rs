//! The app as a whole: what starts at once, what is fetched after, and where an address leads.

mod new_game;
mod pieces;
mod root;
mod screens;

pub use root::start;
