use std::sync::Arc;

use leptos::prelude::*;
use three_acts::{Story, StoryView};
use web::table::Table;

/// The view is shared, so `get` copies nothing.
pub type StorySignal = Signal<Arc<StoryView>>;

/// The table, and the part of its view that is the story.
pub fn use_story() -> (Table, StorySignal) {
    (Table::expect(), expect_context())
}

pub fn story_of(table: Table) -> Option<Arc<StoryView>> {
    table.view.read().shared::<Story>()
}
