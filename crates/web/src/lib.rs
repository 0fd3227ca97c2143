//! All that is round any game in a browser. Natively, this crate is empty.

#![cfg(target_arch = "wasm32")]

pub mod browser;
pub mod cards;
pub mod games;
pub mod paste;
pub mod shell;
pub mod table;
pub mod widgets;
