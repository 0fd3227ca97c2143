//! The screens of Line?. Natively, this crate is empty.

#![cfg(target_arch = "wasm32")]

mod bio;
mod bio_form;
mod class;
mod company;
mod context;
mod curtain;
mod entry;
mod help;
mod house;
mod menu;
mod production;
mod prompts;
mod recruiting;
mod roller;
mod rolling;
mod screens;
mod seat;
mod set_up;
mod sounds;
mod teaching;
mod theatre;
mod whisper;

pub use bio_form::{BioFields, BioForm, BioSummary, invent_bio};
pub use class::take_names_to_class;
pub use entry::LINE;
