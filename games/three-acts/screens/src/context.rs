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

/// The class that gives someone their colour. The GM has none.
pub fn colour_class(colour: Option<u8>) -> String {
    colour.map_or("seat-gm".into(), |colour| format!("seat-{colour}"))
}
