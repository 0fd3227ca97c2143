//! A class, split into companies.

mod companies;
mod page;

use engine::{Draft, DraftName, Route};
pub use page::ClassPage;
use web::{browser::page::go, widgets::Drafts};

pub const PATH: &str = "kit/class";
/// The name that the class is stored under, and the scope of its page's drafts.
const CLASS: &str = "class";

/// The class's page has the class, and a preview of the names.
pub fn take_names_to_class(names: &str, drafts: Drafts) {
    let key = Drafts::key(CLASS, DraftName::NAMES);
    let half_typed = drafts.get(&key).map_or(String::new(), |draft| draft.text + "\n\n");
    drafts.set(&key, Some(Draft { from: None, text: half_typed + names }));
    go(&Route::Other(PATH.into()).hash());
}
