//! Playsets: choosing one to run, and writing one.

mod board;
mod card;
mod context;
mod editor;
mod paste;
mod person;
mod shelf;

pub use editor::PlaysetPage;
pub use shelf::PrepPage;
