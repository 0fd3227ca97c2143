use leptos::prelude::*;
use table_read::session::line::ShowView;

use crate::ui::table::Table;

/// The table, and the part of its view that is the show.
pub fn use_show() -> (Table, Signal<ShowView>) {
    (Table::expect(), expect_context())
}

pub fn show_of(table: Table) -> Option<ShowView> {
    table.view.read().show().cloned()
}
