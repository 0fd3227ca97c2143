//! Tests of the pure core, in one binary so that they link once.

#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "a test fails by panicking"
)]

mod advice;
mod cards;
mod conflicts;
mod copies;
mod decks;
mod fixtures;
mod import;
mod keepsakes;
mod limits;
mod paste;
mod random;
mod record;
mod rolls;
#[path = "../plays/script/mod.rs"]
mod script;
mod strike;
mod support;
