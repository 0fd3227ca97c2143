//! Tests of the pure core, in one binary so that they link once.

#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "a test fails by panicking"
)]

mod advice;
mod cards;
#[path = "../../tools/catalogue.rs"]
mod catalogue;
mod conflicts;
mod copies;
mod decks;
mod fixtures;
mod import;
mod keepsakes;
mod kit;
mod languages;
mod layers;
mod limits;
mod live;
mod own_decks;
mod prep;
mod random;
mod reading;
mod record;
mod rehearsals;
mod retelling;
mod rolls;
#[path = "../plays/script/mod.rs"]
mod script;
mod session;
mod storage;
mod strike;
mod support;
mod words;
