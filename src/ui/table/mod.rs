//! The game on the table, whichever it is: the one way to change it, and what is round its screens.

mod consent;
mod frame;
mod keepsakes;
mod log;
mod menu;
mod pause;
mod session;

pub use consent::{limits, note_list};
pub use frame::{bar, screen, tick};
pub use keepsakes::keepsake_link;
pub use menu::{item, title_field};
pub use pause::pause_button;
pub use session::{
    annotate, follow, game, is_laid, lay, move_button, move_field, now, start, take, take_then,
    title, why_not,
};
