//! The screens of Line?.

mod bio;
mod casting;
mod company;
mod context;
mod curtain;
mod face;
mod help;
mod house;
mod production;
mod prompts;
mod recruiting;
mod roller;
mod rolling;
mod screens;
mod seat;
mod sounds;
mod teaching;
mod theatre;
mod whisper;

pub use screens::ShowScreens;
