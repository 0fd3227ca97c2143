//! How a story ends, and what the table takes home.

mod ending;
mod page;
mod posters;

use engine::{Session, keepsake::Poster};
use three_acts::{EndingStep, StoryIntent};

use crate::support::*;

/// A short story, at its posters.
fn finished() -> Session {
    let mut game = story(
        r#"aspect Vex Vex concept Duellist; aspect Oru Oru concept Singer; npc Vex Regent; aspect Vex world plain "Fog at noon"; begin
           scene Vex Oru; where "The pier"; wants "Her sword"; conflict Vex+ Oru0; recount "Vex dives in"
           close; recount "They swim for it!"; scene Oru; close"#,
    );
    game.send(StoryIntent::Question(edit("", "Who sank the ferry?")));
    game = game.titled("The Tide").then("end");
    game.send(StoryIntent::AnswerQuestion(edit("", "Its own captain.")));
    game.send(StoryIntent::Fate(game.story().npcs[0].key, edit("", "Is never seen again.")));
    for (pc, words) in game.story().pcs.iter().zip(["Opens a school.", "Sings to spiders."]) {
        game.send(StoryIntent::Epilogue(pc.key, edit("", words)));
    }
    game.with(StoryIntent::Farewell(EndingStep::Posters))
}

fn poster(game: &Session, at: usize) -> Poster {
    game.story().ending.unwrap().posters.remove(at).1
}
