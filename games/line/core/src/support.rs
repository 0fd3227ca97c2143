//! Shorthand for this crate's tests.

use engine::{Audience, Key, Rulebook, SavedGame, Session, keepsake::Document, script::Dialect};
pub use testing::*;

use crate::{Move, Show, ShowView, keepsakes::ShowKeepsakes};

#[track_caller]
pub fn play(steps: &str) -> Session {
    follow(&[Dialect::of::<Show>()], None, steps)
}

/// Ana is on stage and Ben on Tech, three entries in, and then come the `steps`.
#[track_caller]
pub fn show(steps: &str) -> Session {
    play("game line; player Ana; player Ben; start Ana").then(steps)
}

#[track_caller]
pub fn load(save: &str) -> Session {
    Session::new(SavedGame::decode(save, &[Rulebook::of::<Show>()]).unwrap())
}

pub trait Played {
    fn then(&self, steps: &str) -> Self;
    fn making(&self, mv: Move) -> Self;
    fn state(&self) -> &Show;
    /// The table's view.
    fn show(&self) -> ShowView;
    /// Someone's, so many seconds after the last step.
    fn later(&self, audience: Audience, seconds: u64) -> ShowView;
    fn key(&self, name: &str) -> Key;
    fn keepsakes(&self) -> Vec<Document>;
}

impl Played for Session {
    #[track_caller]
    fn then(&self, steps: &str) -> Self {
        follow(&[Dialect::of::<Show>()], Some(self.clone()), steps)
    }

    #[track_caller]
    fn making(&self, mv: Move) -> Self {
        self.with_moves::<Show>(vec![mv])
    }

    fn state(&self) -> &Show {
        self.cx().unwrap().state
    }

    fn show(&self) -> ShowView {
        self.later(Audience::Table, 0)
    }

    fn later(&self, audience: Audience, seconds: u64) -> ShowView {
        self.view(audience, self.head.updated + seconds * 1_000).of::<Show>().unwrap().clone()
    }

    #[track_caller]
    fn key(&self, name: &str) -> Key {
        self.state().cast.iter().find(|it| it.bio.name.as_str() == name).unwrap().key
    }

    fn keepsakes(&self) -> Vec<Document> {
        documents(&ShowKeepsakes, self, std::slice::from_ref(self))
    }
}
