//! Everything outside a game.

mod front;
mod games;
mod import;
mod ready;
mod shelf;

pub use front::{begin, front, keep_posters};
pub use games::{absent, games};
pub use import::{accept_drops, import};
pub use ready::ready;
pub use shelf::{kept, tally};

use super::{route::Route, widgets::*};

/// A page with a title and a way home.
pub fn page(title: &str, body: impl Parts) -> Piece {
    (header("bar tools", (h1("", title), link("", "Home", &Route::Home))), main("page", body))
        .view()
}

pub fn lost(why: &str) -> Piece {
    page("Nothing here", (p("big lead", why), div("row", link("go", "All games", &Route::Games))))
}
