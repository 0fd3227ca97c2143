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
mod losses;
mod mirror_scan;
mod playsets;
mod rules;
mod seasons;
mod sessions;
mod shelf;
mod values;
mod writer;

pub use admit::NotStored;
pub use cards::Cards;
pub use decks::Decks;
pub use games::{AtRisk, GAME, Games};
pub use host::{Fault, Host, Later, Lock, News};
pub use mirror_scan::MirrorScan;
pub use playsets::Playsets;
pub use values::StoredValues;

/// One tab's way to all that its device keeps.
#[derive(Clone)]
pub struct Storage {
    pub games: Games,
    pub values: StoredValues,
}

impl Storage {
    /// The store is read at once. The mirror is not, until [`Self::mirror_scan`].
    pub fn open(values: StoredValues) -> Self {
        Self { games: Games::open(values.host.clone()), values }
    }

    /// Lets the screen answer, in the middle of a long job.
    pub async fn yield_now(&self) {
        self.games.host().sleep(0).await;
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
                self.values.host.changed(name)
            }
            None => {}
        }
    }
}
