//! Home, and the pages that span games. Screens draw views and send intents, and decide no rule.

mod app;
mod decks;
mod games;
mod home;
mod join;
mod kit;
mod my_card;

pub use app::start;
