//! A game's code is fetched apart from the rest, so its saves may be here before it is.

use std::pin::pin;

use engine::{GameKind, Head, LoadError};
use futures::future::select;

use crate::{GAME, Games, writer::MILLIS_OF_PATIENCE};

impl Games {
    pub(crate) fn lacks_rules_of(&self, game: &GameKind) -> bool {
        matches!(self.host().rulebook(game), Err(LoadError::NotArrived(_)))
    }

    /// Fetches a game's code, if that is not here. It is `false` only if that fails.
    async fn await_rules_of(&self, game: &GameKind) -> bool {
        if self.lacks_rules_of(game) {
            self.host().fetch_rules(game).await;
        }
        !self.lacks_rules_of(game)
    }

    /// The same for whichever game a save is of.
    pub async fn await_rules(&self, save: &str) -> bool {
        match Head::read(save) {
            Ok(head) => self.await_rules_of(&head.game).await,
            Err(_) => true,
        }
    }

    /// The same where someone is waiting, and a fetch that hangs must not keep them.
    pub(crate) async fn await_rules_briefly(&self, game: &GameKind) -> bool {
        if self.lacks_rules_of(game) {
            select(pin!(self.await_rules_of(game)), self.host().sleep(MILLIS_OF_PATIENCE)).await;
        }
        !self.lacks_rules_of(game)
    }

    /// Takes up whatever was put off for want of a game's code.
    pub fn rules_arrived(&self) {
        for (id, _) in self.heads() {
            if self.slot(&id, |slot| std::mem::take(&mut slot.follows_once_rules_arrive)) {
                self.follow(&id);
            }
            if self.slot(&id, |slot| std::mem::take(&mut slot.reconciles_once_rules_arrive)) {
                self.in_background(&id, async |this, id| {
                    this.commit_to_mirror(id).await;
                    this.let_go(id);
                });
            }
        }
        self.host().changed(GAME);
    }
}
