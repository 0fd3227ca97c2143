//! A browser can erase the mirror and leave the store. So the store names each shelved game, and
//! one that has gone is missed.

use engine::{Head, Status};

use super::{GAME, Games, MirrorScan};

/// Under this and a game's id is its title.
const SHELVED: &str = "shelved:";

impl Games {
    /// The title of each game that was shelved, and is now nowhere.
    pub fn lost(&self) -> Vec<String> {
        self.lost_names().iter().filter_map(|name| self.host().read(name)).collect()
    }

    pub fn forget_lost(&self) {
        for name in self.lost_names() {
            self.host().remove(&name);
        }
        self.host().changed(GAME);
    }

    /// Names the game if it is shelved and worth missing, and otherwise ceases to.
    pub(super) fn note_whereabouts(&self, id: &str) {
        let name = format!("{SHELVED}{id}");
        let head = self.head(id).and_then(Result::ok).filter(|_| self.is_shelved(id));
        let title = match head {
            Some(Head { status: Status::Kept, summary, .. }) => Some(summary.title),
            _ => None,
        };
        match title {
            _ if title == self.host().read(&name) => {}
            // If there is no room for it now, the next launch tries again.
            Some(title) => _ = self.host().write(&name, &title),
            None => self.host().remove(&name),
        }
    }

    fn lost_names(&self) -> Vec<String> {
        let is_lost =
            |name: &String| name.strip_prefix(SHELVED).is_some_and(|id| self.head(id).is_none());
        match self.mirror_scan() {
            MirrorScan::Done => self.host().names().into_iter().filter(is_lost).collect(),
            MirrorScan::Waiting | MirrorScan::Failed => Vec::new(),
        }
    }
}
