//! The screens of Line?.

mod bio;
mod casting;
mod curtain;
mod menu;
mod performance;
mod prompts;
mod roller;
mod theatre;

pub use bio::{BioDrafts, summary as bio_summary};
pub use casting::casting;
pub use curtain::curtain;
pub use menu::menu;
pub use performance::{display, performance};

use table_read::rules::line::{Creative, Show};

use super::{table, widgets::*};

/// Draws from the show on the table, if there is one.
fn with_show(draw: impl FnOnce(&Show) -> Piece) -> Piece {
    table::game()
        .as_ref()
        .and_then(|game| game.show())
        .map_or_else(nothing, |show| draw(show.state()))
}

/// A player's initial on their colour.
fn face(creative: &Creative) -> Piece {
    let initial = table_read::content::initial(creative.bio.name.as_str());
    ornament(format!("face seat-{}", creative.seat.0), initial)
}
