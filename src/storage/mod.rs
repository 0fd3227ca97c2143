//! Where things are kept, and every decision about it. A [`Host`] does as it is told.
//!
//! The **store** answers at once, but is small, and a killed browser loses its last writes. The
//! **mirror** is large and keeps what it has confirmed, but may take any time to answer.
//! `docs/storage.md` has the promises, and why they hold.

mod admit;
mod backup;
mod cards;
mod decks;
mod games;
mod host;
mod import;
mod losses;
mod playsets;
mod shelf;
mod slips;
mod survey;
mod writer;

use std::rc::Rc;

pub use admit::NotStored;
pub use cards::Cards;
pub use decks::Decks;
pub use games::{AtRisk, GAME, Games};
pub use host::{Fault, Host, Later, Lock, News};
pub use import::{ImportPlan, MainPart};
pub use playsets::Playsets;
pub use slips::Slips;
pub use survey::Survey;

/// One tab's way to all that its device keeps.
#[derive(Clone)]
pub struct Storage {
    pub games: Games,
    pub slips: Slips,
}

impl Storage {
    /// The store is read at once. The mirror is not, until [`Self::survey`].
    pub fn open(host: Rc<dyn Host>) -> Self {
        Self { games: Games::open(host.clone()), slips: Slips::open(host) }
    }

    pub fn cards(&self) -> Cards {
        Cards(self.slips.clone())
    }

    pub fn playsets(&self) -> Playsets {
        Playsets(self.slips.clone())
    }

    pub fn decks(&self) -> Decks {
        Decks(self.slips.clone())
    }

    /// Another tab has said something about a game.
    pub fn hear(&self, news: News, id: &str) {
        match news {
            News::Changed => self.games.follow(id),
            News::Wanted => self.games.hand_over(id),
        }
    }

    /// Another tab has changed what is in the store under this name.
    pub fn notice(&self, name: &str) {
        match name.strip_prefix(games::GAME) {
            Some(id) => self.games.follow(id),
            None if [cards::CARD, playsets::PLAYSET, decks::DECK]
                .iter()
                .any(|it| name.starts_with(it)) =>
            {
                self.slips.host.changed(name)
            }
            None => {}
        }
    }
}
