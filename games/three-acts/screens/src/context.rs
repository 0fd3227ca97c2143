use leptos::prelude::*;
use three_acts::{Story, StoryView};
use web::table::Table;

/// The table, and the part of its view that is the story.
pub fn use_story() -> (Table, Signal<StoryView>) {
    (Table::expect(), expect_context())
}

pub fn story_of(table: Table) -> Option<StoryView> {
    table.view.read().of::<Story>().cloned()
}
