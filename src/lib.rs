//! The pure core of Table Read. Nothing here knows of a browser, a clock or a source of chance.
//!
//! `docs/architecture.md` is the map.

pub mod cards;
pub mod content;
pub mod keepsake;
pub mod record;
pub mod rules;
