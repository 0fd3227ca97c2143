//! Import: what a file is, what taking it in would come to, and doing that.

mod files;
mod plan;

pub use files::{Found, find, open_plain_text};
pub use plan::{ImportPlan, MainPart};
