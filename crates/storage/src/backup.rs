use engine::{Backup, Reconciliation, Status, checksum, reconcile};

use super::{MirrorScan, Storage, games::name, mirror_scan::MILLIS_BETWEEN_LOOKS};

impl Storage {
    /// Every game, card, playset and deck on the device. It waits for the mirror however long that takes, and
    /// reports how many games it has done, of how many. Dropping it stops it.
    pub async fn back_up(&self, progress: impl Fn(usize, usize)) -> Backup {
        while self.games.mirror_scan() == MirrorScan::Waiting {
            self.games.host().sleep(MILLIS_BETWEEN_LOOKS).await;
        }
        let mut backup = Backup::default();
        backup.is_partial = self.games.mirror_scan() == MirrorScan::Failed;
        self.gather(backup, true, progress).await
    }

    /// The same without the mirror, for when that is not answering.
    pub async fn back_up_what_is_to_hand(&self, progress: impl Fn(usize, usize)) -> Backup {
        let mut backup = Backup::default();
        backup.is_partial = true;
        self.gather(backup, false, progress).await
    }

    /// A number that changes with any game, card, playset or deck, to tell whether a backup is
    /// behind. `None` if there is nothing worth one.
    pub fn backup_mark(&self) -> Option<u64> {
        let mut heads = Vec::from_iter(self.games.heads().into_iter().map(|(_, head)| head.ok()));
        heads.retain(|head| head.as_ref().is_none_or(|head| !self.games.is_blank(head)));
        let playsets = self.values.playsets().all().into_iter().map(|(_, file)| file);
        let files = Vec::from_iter(
            playsets.chain(self.values.cards().codes()).chain(self.values.decks().files()),
        );
        let has_games =
            heads.iter().any(|head| head.as_ref().is_none_or(|it| it.status == Status::Kept));
        let revisions = heads.iter().flatten().map(|head| head.revision);
        let parts = revisions.chain(files.iter().map(|file| checksum(file).into()));
        let mark = parts.fold(0_u64, |mark, part| mark.wrapping_add(part).wrapping_add(1));
        (has_games || !files.is_empty()).then_some(mark)
    }

    async fn gather(
        &self,
        mut backup: Backup,
        asks_mirror: bool,
        progress: impl Fn(usize, usize),
    ) -> Backup {
        let games = &self.games;
        let host = self.games.host();
        let heads = self.games.heads();
        backup.lost = games.lost();
        let mut waits_for_rules = asks_mirror;
        for (done, (id, head)) in heads.iter().enumerate() {
            progress(done, heads.len());
            host.sleep(0).await;
            // It is read first, since the game may be shelved while the mirror is being asked.
            let ours = games.read(id);
            let mirrored = if asks_mirror { host.mirror_read(&name(id)).await } else { Ok(None) };
            backup.is_partial |= mirrored.is_err();
            // The mirror has been erased since this tab listed it.
            if asks_mirror && ours.is_none() && mirrored == Ok(None) {
                let kept = head.iter().filter(|head| head.status == Status::Kept);
                backup.lost.extend(kept.map(|head| head.summary.title.clone()));
            }
            let mirrored = mirrored.ok().flatten();
            // Without its rules, a save goes in unchecked.
            if waits_for_rules && let Ok(head) = head {
                waits_for_rules = games.await_rules_briefly(&head.game).await;
            }
            let saves = match (ours, mirrored) {
                (Some(ours), Some(theirs)) if ours != theirs => {
                    match reconcile(&ours, &theirs, host) {
                        Reconciliation::KeepStored => vec![ours],
                        Reconciliation::TakeMirrored => vec![theirs],
                        Reconciliation::KeepBoth => vec![ours, theirs],
                    }
                }
                (ours, theirs) => Vec::from_iter(ours.or(theirs)),
            };
            saves.iter().for_each(|save| backup.add_save(save, host));
        }
        self.values.cards().codes().iter().for_each(|code| backup.add_card(code));
        self.values.playsets().all().iter().for_each(|(_, file)| backup.add_playset(file));
        self.values.decks().files().iter().for_each(|file| backup.add_decks(file));
        backup
    }
}
