//! Cards that are written on a phone and pass to the table, or back, as QR codes.

mod arrivals;
mod character;
mod codes;
mod desk;
mod scanner;

pub use arrivals::scan_onto_table;
pub use codes::{code_button, show_address};
pub use desk::desk;
