//! The screens of Line?. Natively, this crate is empty.

#![cfg(target_arch = "wasm32")]

mod advice;
mod backdrop;
mod bio;
mod bio_form;
mod class;
mod company;
mod context;
mod curtain;
mod dealt;
mod entry;
mod head_start;
mod help;
mod house;
mod keeping;
mod menu;
mod moment;
mod parts;
mod production;
mod recruiting;
mod roller;
mod rolling;
mod screens;
mod seat;
mod set_up;
mod sounds;
mod teaching;
mod theatre;
mod warm_up;
mod whisper;

pub use bio_form::{BioFields, BioForm, BioSummary, invent_bio};
pub use class::take_names_to_class;
pub use entry::LINE;
