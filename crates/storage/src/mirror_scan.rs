//! At launch: what the mirror has that the store lacks, and the other way about.

use std::collections::BTreeMap;

use engine::{Head, LoadError, json};

use super::{
    Games, Storage,
    admit::STRAY,
    games::{GAME, Slot, head_of, name},
    writer::MILLIS_OF_PATIENCE,
};

pub(super) const MILLIS_BETWEEN_LOOKS: u32 = 50;

/// Whether this tab knows what is in the mirror. Until it does, a list of games may lack some.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MirrorScan {
    #[default]
    Waiting,
    Done,
    Failed,
}

impl Storage {
    /// It waits for as long as the mirror takes. Once it has succeeded, it does nothing.
    pub async fn mirror_scan(&self) {
        let games = &self.games;
        let host = self.games.host();
        if games.mirror_scan() == MirrorScan::Done {
            return;
        }
        let labels = host.mirror_labels().await;
        let labels: Option<BTreeMap<_, _>> = labels.ok().map(BTreeMap::from_iter);
        let unsettled = labels.as_ref().map(|labels| games.list(labels));
        if let Some(labels) = &labels {
            self.values.reconcile(labels).await;
        }
        // A game with no head yet is listed by being settled.
        let (unlisted, listed): (Vec<_>, _) =
            unsettled.into_iter().flatten().partition(|id| games.head(id).is_none());
        games.commit_each(unlisted).await;
        for (id, _) in games.heads() {
            games.note_whereabouts(&id);
        }
        games.0.mirror_scan.set(if labels.is_some() {
            MirrorScan::Done
        } else {
            MirrorScan::Failed
        });
        host.changed(GAME);

        games.commit_each(listed).await;
        for stray in labels.iter().flat_map(BTreeMap::keys).filter(|name| name.starts_with(STRAY)) {
            if let Ok(Some(save)) = host.mirror_read(stray).await {
                games.keep_aside(save).await;
            }
        }
        games.tidy();
    }
}

impl Games {
    pub fn mirror_scan(&self) -> MirrorScan {
        self.0.mirror_scan.get()
    }

    /// Waits for the scan, though not for long, and says whether the mirror has answered at all.
    pub async fn await_mirror_scan(&self) -> bool {
        for _ in 0..MILLIS_OF_PATIENCE / MILLIS_BETWEEN_LOOKS {
            if self.mirror_scan() != MirrorScan::Waiting || self.0.is_out_of_patience.get() {
                break;
            }
            self.host().sleep(MILLIS_BETWEEN_LOOKS).await;
        }
        self.0.is_out_of_patience.set(true);
        self.mirror_scan() != MirrorScan::Waiting
    }

    /// Lists each shelved game by its label, and gives the ids of all that need more than that.
    fn list(&self, labels: &BTreeMap<String, String>) -> Vec<String> {
        let mut unsettled = Vec::new();
        for (id, label) in
            labels.iter().filter_map(|(name, label)| Some((name.strip_prefix(GAME)?, label)))
        {
            if self.head(id).is_none() {
                match label.split_once(' ').and_then(|(_, head)| serde_json::from_str(head).ok()) {
                    Some(head) => self.slot(id, |slot| slot.head = Some(Ok(head))),
                    None => unsettled.push(id.to_owned()),
                }
            }
        }
        let differs = |(id, slot): &(&String, &Slot)| {
            let ours = match (&slot.ahead, &slot.head) {
                (Some(save), _) => label(id, save),
                (None, Some(head)) if slot.size > 0 => label_of(slot.size, head),
                (None, _) => return false,
            };
            labels.get(&name(id)) != Some(&ours)
        };
        unsettled.extend(self.0.slots.borrow().iter().filter(differs).map(|(id, _)| id.clone()));
        unsettled
    }

    async fn commit_each(&self, ids: Vec<String>) {
        for id in ids {
            self.commit_to_mirror(&id).await;
            self.let_go(&id);
        }
    }
}

/// What the mirror keeps beside a save: enough to list it, and to tell it from another.
pub(super) fn label(id: &str, save: &str) -> String {
    label_of(save.len(), &head_of(id, save))
}

fn label_of(size: usize, head: &Result<Head, LoadError>) -> String {
    format!("{size} {}", head.as_ref().map(json).unwrap_or_default())
}
