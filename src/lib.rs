//! The pure core of Table Read. Nothing here knows of a browser, a clock or a source of chance.
//!
//! `docs/architecture.md` is the map.

pub mod cards;
pub mod content;
pub mod keepsake;
#[doc(hidden)]
pub mod live;
pub mod reading;
pub mod record;
#[doc(hidden)]
pub mod route;
pub mod rules;
#[doc(hidden)]
pub mod session;
#[doc(hidden)]
pub mod storage;
#[doc(hidden)]
pub mod words;
