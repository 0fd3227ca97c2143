//! The one list of games, in the order in which Home shows them.

use web::games::GameEntry;

pub static GAMES: &[&GameEntry] = &[&line_screens::LINE, &three_acts_screens::THREE_ACTS];
