//! The tablet's side of live seats.

mod buttons;
mod context;
mod hosting;
mod invite;
mod piece;
mod requests;
mod room;

pub use buttons::{InviteButton, PhoneCount, PhonesButton};
pub use context::Phones;
pub use piece::{WithPhones, fetch_hosting};
