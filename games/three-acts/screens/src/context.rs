use leptos::prelude::*;
use table_read::session::three_acts::StoryView;

use crate::ui::table::Table;

/// The table, and the part of its view that is the story.
pub fn use_story() -> (Table, Signal<StoryView>) {
    (Table::expect(), expect_context())
}

pub fn story_of(table: Table) -> Option<StoryView> {
    table.view.read().story().cloned()
}

/// The class that gives someone their colour. The GM has none.
pub fn colour_class(colour: Option<u8>) -> String {
    colour.map_or("seat-gm".into(), |colour| format!("seat-{colour}"))
}
