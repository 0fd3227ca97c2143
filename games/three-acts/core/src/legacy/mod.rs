//! Reads what earlier releases stored.

mod drafts;
mod playset_file;
mod recap;

pub use drafts::adopt_draft;
pub(crate) use playset_file::{as_released, has_tag};
pub(crate) use recap::unsplice;
