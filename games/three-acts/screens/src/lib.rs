//! The screens of Three Acts.

mod board;
mod context;
mod dialogs;
mod ending;
mod focus;
mod gathering;
mod live;
mod menu;
mod previously;
mod screens;
mod sealing;
mod seat;
mod tray;

pub use screens::StoryScreens;
