//! Shorthand for this crate's tests.

use engine::{Audience, Rulebook, SavedGame, Session, keepsake::Document, script::Dialect};
pub use testing::*;

use crate::{Move, Story, StoryView, keepsakes::StoryKeepsakes};

#[track_caller]
pub fn play(steps: &str) -> Session {
    follow(&[Dialect::of::<Story>()], None, steps)
}

/// Vex and Oru are building, two entries in, and then come the `steps`.
#[track_caller]
pub fn story(steps: &str) -> Session {
    play("game three-acts; player Vex; player Oru").then(steps)
}

#[track_caller]
pub fn load(save: &str) -> Session {
    Session::new(SavedGame::decode(save, &[Rulebook::of::<Story>()]).unwrap())
}

pub fn published(game: &Session) -> String {
    published_by(&StoryKeepsakes, game)
}

pub trait Played {
    fn then(&self, steps: &str) -> Self;
    fn making(&self, mv: Move) -> Self;
    fn state(&self) -> &Story;
    /// The table's view.
    fn story(&self) -> StoryView;
    fn keepsakes(&self) -> Vec<Document>;
}

impl Played for Session {
    #[track_caller]
    fn then(&self, steps: &str) -> Self {
        follow(&[Dialect::of::<Story>()], Some(self.clone()), steps)
    }

    #[track_caller]
    fn making(&self, mv: Move) -> Self {
        self.with_moves::<Story>(vec![mv])
    }

    fn state(&self) -> &Story {
        self.cx().unwrap().state
    }

    fn story(&self) -> StoryView {
        self.view(Audience::Table, self.head.updated).of::<Story>().unwrap().clone()
    }

    fn keepsakes(&self) -> Vec<Document> {
        documents(&StoryKeepsakes, self, std::slice::from_ref(self))
    }
}

/// The game as a save that has these moves too, which need only pass what a replay asks.
pub fn stored_with(game: &Session, moves: &[Move]) -> Session {
    let entry = format!(",\n[0,{{\"play\":{}}}]\n]}}", engine::json(&moves));
    load(&game.encode().replace("\n]}", &entry))
}
