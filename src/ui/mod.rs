//! The screens. They draw views and send intents, and decide no rule.
//!
//! `docs/architecture.md` has the layers, and how to add a control.

mod app;
mod cards;
mod decks;
mod home;
mod join;
mod kit;
mod line;
mod my_card;
mod prep;
mod reading;
mod shell;
mod table;
mod three_acts;
mod widgets;

pub use app::start;
