use leptos::prelude::*;
use line::ShowView;
use web::table::Table;

/// The table, and the part of its view that is the show.
pub fn use_show() -> (Table, Signal<ShowView>) {
    (Table::expect(), expect_context())
}

pub fn show_of(table: Table) -> Option<ShowView> {
    table.view.read().of::<line::Show>().cloned()
}
