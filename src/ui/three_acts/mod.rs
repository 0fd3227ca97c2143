//! The screens of Three Acts.

mod between;
mod bidding;
mod building;
mod cards;
mod compose;
mod conflict;
mod ending;
mod menu;
mod people;
mod playing;
mod scene;
mod season;
mod seats;
mod turn;
mod writing;

pub use building::building;
pub use compose::{Composer, Subject};
pub use ending::ending;
pub use menu::menu;
pub use playing::{display, playing};
pub use season::episodes;
pub use writing::intake_preview;

use table_read::{
    content::deck,
    rules::three_acts::{Party, Story},
};

use super::{table, widgets::*};

/// Draws from the story on the table, if there is one.
fn with_story(draw: impl FnOnce(&Story) -> Piece) -> Piece {
    table::game()
        .as_ref()
        .and_then(|game| game.story())
        .map_or_else(nothing, |story| draw(story.state()))
}

fn deck_file(story: &Story) -> &'static str {
    deck::file_for(story.genre.as_ref().map_or("", |genre| genre.as_str()))
}

/// The class that gives someone their colour.
fn colour(party: Party) -> String {
    party.seat().map_or("seat-gm".into(), |seat| format!("seat-{}", seat.0))
}

/// Everyone at the table by name, for [`choices`].
fn by_name(story: &Story) -> Vec<(Party, String)> {
    story.parties().map(|party| (party, story.name(party).to_string())).collect()
}

/// The seats, a panel for what is happening, and the wall.
fn desk(story: &Story, centre: impl Parts) -> Piece {
    let centre = pane("centre", "The table", (cards::offer(story), centre));
    main("acts", (seats::strip(story), centre, cards::wall(story)))
}
