//! The pieces that screens are made of.
//!
//! Each has one concrete Leptos view type, so the code to build and update it exists once however
//! many screens use it. `docs/architecture.md` has the reasons.

mod button;
mod field;
mod markup;
mod parts;

pub use button::{Button, button, choices, link, toggle};
pub use field::{Field, field, file_picker};
pub use markup::{
    b, details, div, group, h1, h2, h3, header, li, live, main, ornament, p, pane, small, span,
    trusted_html, ul,
};
pub use parts::{Parts, Piece, Thunk, each, nothing};
