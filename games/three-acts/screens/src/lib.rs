//! The screens of Three Acts. Natively, this crate is empty.

#![cfg(target_arch = "wasm32")]

mod aspect_form;
mod board;
mod character;
mod choosing;
mod context;
mod dialogs;
mod ending;
mod entry;
mod focus;
mod head_start;
mod live;
mod menu;
mod prep;
mod previously;
mod screens;
mod sealing;
mod seat;
mod set_up;
mod stuck;
mod title_card;
mod tray;

pub use character::{Character, CharacterForm};
pub use entry::THREE_ACTS;
pub use prep::NotesAsPlayset;
