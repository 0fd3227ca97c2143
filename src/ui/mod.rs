//! Draws state and sends moves. It decides no rule.

mod app;
mod dialog;
mod draft;
mod export;
mod home;
mod ideas;
mod line;
mod notice;
mod phone;
mod reading;
mod route;
mod settings;
mod table;
mod three_acts;
mod widgets;

pub use app::start;
