//! Passing a card between devices, as a QR code.

mod codes;
mod scanner;

pub use codes::{AddressButton, AsText, CardCode, CodeButton, Codes, ShownCard};
pub use scanner::{CardName, ScanAnother, ScanButton, Scanner, UselessCard};
