use std::sync::Arc;

use leptos::prelude::*;
use line::ShowView;
use web::table::Table;

/// The view is shared, so `get` copies nothing.
pub type ShowSignal = Signal<Arc<ShowView>>;

/// The table, and the part of its view that is the show.
pub fn use_show() -> (Table, ShowSignal) {
    (Table::expect(), expect_context())
}

pub fn show_of(table: Table) -> Option<Arc<ShowView>> {
    table.view.read().shared::<line::Show>()
}
