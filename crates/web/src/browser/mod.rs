//! One thin file for each web API. Nothing here knows a rule or draws a screen.

pub mod audio;
pub mod camera;
pub mod chance;
pub mod clear_spot;
pub mod device;
pub mod history;
pub mod intl;
mod js;
mod lettering;
mod mirror;
pub mod offline;
pub mod page;
pub mod picture;
pub mod qr;
pub mod rescue;
pub mod share;
pub mod size;
pub mod socket;
pub mod storage;
pub mod store;
pub mod styles;
mod tabs;
pub mod tap_guard;
pub mod time;
pub mod touch;
pub mod viewport;

pub use js::{listen, spawn};

/// Sites on one origin share their storage, so every name of ours begins with this.
const PREFIX: &str = "table-read:";
