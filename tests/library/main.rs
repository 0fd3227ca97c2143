//! Tests that span crates or games, in one binary so that they link once.

#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "a test fails by panicking"
)]

mod boundaries;
mod copies;
mod corpus;
mod decks;
mod files;
mod fixtures;
mod import;
mod keepsakes;
mod kit;
mod languages;
mod limits;
mod live;
mod looks;
mod own_decks;
mod random;
mod record;
mod rehearsals;
mod retelling;
mod session;
mod storage;
mod strike;
mod support;
mod take_home;
mod words;
