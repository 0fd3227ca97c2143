//! The table's own decks. Each pile is a value of its own, so that a write to one cannot replace another.

use decks::OwnDecks;
use engine::checksum;
use futures::{FutureExt, future::join_all};

use super::StoredValues;

pub(super) const DECK: &str = "deck:";

#[derive(Clone)]
pub struct Decks(pub(super) StoredValues);

impl Decks {
    pub fn get(&self) -> OwnDecks {
        self.files().iter().flat_map(|file| OwnDecks::read(file)).flatten().collect()
    }

    /// With any that this version cannot read.
    pub fn files(&self) -> Vec<String> {
        self.0.names(DECK).iter().filter_map(|name| self.0.get(name)).collect()
    }

    /// Writes only the piles that differ. The result says whether each is stored somewhere.
    pub fn set(&self, decks: &OwnDecks) -> impl Future<Output = bool> + use<> {
        let old = self.get().pieces();
        let new = decks.pieces();
        let changed = new.iter().filter(|piece| !old.contains(piece));
        let gone = old.iter().filter(|(key, _)| new.iter().all(|(other, _)| other != key));
        let files = changed.map(|(key, file)| (key, Some(file.clone())));
        let writes = files.chain(gone.map(|(key, _)| (key, None)));
        let writes = Vec::from_iter(writes.map(|(key, file)| self.write(key, file)));
        self.0.host.changed(DECK);
        join_all(writes).map(|stored| !stored.contains(&false))
    }

    /// A pile that this version cannot read is set aside, where a backup still finds it.
    fn write(&self, key: &str, file: Option<String>) -> impl Future<Output = bool> + use<> {
        let name = format!("{DECK}{key}");
        if let Some(old) = self.0.get::<String>(&name).filter(|old| OwnDecks::read(old).is_err()) {
            drop(self.0.set(&format!("{name}/{:x}", checksum(&old)), &old));
        }
        self.0.set(&name, &file)
    }
}
