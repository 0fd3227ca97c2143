//! Writing a bio or an aspect, and passing it between devices: what a tablet and a phone share.

mod aspect;
mod bio;
mod codes;
mod scanner;

pub use aspect::{Aids, AspectFields, AspectForm, KindChoices, RULE_MARK, kind_mark, lacks_niche};
pub use bio::{BioFields, BioForm, BioSummary, deal_bio, invent_bio};
pub use codes::{AddressButton, AsText, CardCode, CodeButton, Codes};
pub use scanner::{ScanButton, Scanner};
