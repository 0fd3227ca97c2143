//! The games on this device, as a list that screens can follow.

use leptos::prelude::*;
use table_read::{
    record::{GameId, Head, Kind, LoadError, SavedGame, Status},
    route::Route,
    session::{SeasonLimits, Session},
    storage::{MirrorScan, NotStored},
    words,
};

use crate::{
    browser::{page, storage},
    ui::widgets::*,
};

#[derive(Clone, Copy)]
pub struct SavedGames {
    /// How often any save has changed, in this tab or in another.
    changes: RwSignal<u64>,
    /// Notified when anything else has: a phone's cards, the playsets, the decks, or persistence.
    pub values: Trigger,
}

impl SavedGames {
    pub fn provide() {
        provide_context(Self { changes: RwSignal::new(0), values: Trigger::new() });
    }

    /// Opens the storage, which needs the rules.
    pub fn open_storage(self) {
        let drafts = Drafts::expect();
        storage::start(move |name| match name.split(':').next() {
            Some("game") => *self.changes.write() += 1,
            Some("draft") => drafts.look_again(name),
            _ => self.values.notify(),
        });
    }

    pub fn expect() -> Self {
        expect_context()
    }

    /// Reading this follows every save.
    pub fn changes(self) -> u64 {
        self.changes.get()
    }

    /// Until it is done, the lists here may lack the games that are shelved.
    pub fn mirror_scan(self) -> MirrorScan {
        self.changes.track();
        storage::games().mirror_scan()
    }

    pub fn head(self, id: &str) -> Option<Head> {
        self.changes.track();
        storage::games().head(id)?.ok()
    }

    pub fn kept_head(self, id: &GameId) -> Option<Head> {
        self.head(id.as_str()).filter(|head| head.status == Status::Kept)
    }

    /// The head of every save, the latest first. Nothing is replayed.
    pub fn heads(self) -> Vec<(String, Result<Head, LoadError>)> {
        self.changes.track();
        let mut heads = storage::games().heads();
        heads.sort_by_key(|(_, head)| std::cmp::Reverse(head.as_ref().map_or(0, |it| it.updated)));
        heads
    }

    /// The games that are readable and not deleted.
    pub fn kept(self) -> Vec<Head> {
        let heads = self.heads().into_iter().filter_map(|(_, head)| head.ok());
        heads.filter(|head| head.status == Status::Kept).collect()
    }

    /// What is worth listing: those, unless they are blank, and any that cannot be read.
    pub fn listed(self) -> Vec<(String, Result<Head, LoadError>)> {
        let mut heads = self.heads();
        heads.retain(|(_, head)| {
            head.as_ref().map_or(true, |head| head.status == Status::Kept && !self.is_blank(head))
        });
        heads
    }

    /// See [`table_read::storage::Storage::backup_mark`].
    pub fn backup_mark(self) -> Option<u64> {
        self.changes.track();
        self.values.track();
        storage::get().backup_mark()
    }

    /// `None` until the browser has said.
    pub fn is_persistent(self) -> Option<bool> {
        self.values.track();
        storage::is_persistent()
    }

    /// Whether it was begun, and nobody has put a word into it.
    pub fn is_blank(self, head: &Head) -> bool {
        storage::games().is_blank(head)
    }

    /// A game that is to hand, as any is inside a `change`.
    pub fn open(self, id: &GameId) -> Option<Session> {
        let game = storage::games().game(id.as_str())?.ok();
        game.filter(|game| game.head.status == Status::Kept).map(Session::new)
    }

    /// A game wherever it is. One that cannot be read counts as none.
    pub async fn fetch(self, id: &GameId) -> Result<Option<Session>, NotStored> {
        let save = storage::games().fetch(id.as_str()).await.map_err(|_| NotStored::Unreachable)?;
        Ok(save.and_then(|save| SavedGame::decode(&save).ok()).map(Session::new))
    }

    /// The episodes of a game's season, in order, each with the limits and strikes of them all.
    pub async fn season(self, head: &Head) -> Result<Vec<Session>, String> {
        Ok(self.season_and_limits(head).await?.0)
    }

    /// Stores in each episode the limits and strikes that any other has.
    pub async fn share_limits(self, head: &Head) -> Result<(), String> {
        if self.episodes(head).len() < 2 {
            return Ok(());
        }
        let (episodes, limits) = self.season_and_limits(head).await?;
        let is_behind = |it: &&Head| {
            untrack(|| self.head(it.id.as_str()))
                .is_some_and(|stored| stored.revision != it.revision)
        };
        for Head { id, .. } in episodes.iter().map(Session::head).filter(is_behind).cloned() {
            let limits = limits.clone();
            let adopt = move |session: &mut Session| session.adopt_limits(&limits);
            self.change(id, adopt).await?;
        }
        Ok(())
    }

    /// Changes a game from outside it, and saves it if `change` says that there is anything new.
    pub async fn change<E: ToString>(
        self,
        id: GameId,
        change: impl FnOnce(&mut Session) -> Result<bool, E> + 'static,
    ) -> Result<(), String> {
        let key = id.to_string();
        let run = move || {
            let mut session = self.open(&id)?;
            let changed = change(&mut session).map_err(|why| why.to_string());
            Some(changed.map(|changed| {
                if changed {
                    self.save(&session)
                }
            }))
        };
        let outcome = storage::games().in_turn(&key, run).await.flatten();
        outcome.unwrap_or_else(|| Err(words::target_gone().into()))
    }

    /// The ids of the episodes of a game's season, its own among them.
    pub fn episodes(self, head: &Head) -> Vec<GameId> {
        let same_season =
            untrack(|| self.kept()).into_iter().filter(|it| it.season() == head.season());
        same_season.rev().map(|head| head.id).collect()
    }

    /// Only for a new game, or from inside a `change`.
    pub fn save(self, session: &Session) {
        storage::games().write(session.head().id.as_str(), &session.save());
    }

    /// Puts a new game in the place of one that has been reopened as it, and goes to it.
    pub fn supersede(self, old: Head, new: Session) {
        storage::games().change(&old.id.to_string(), move || {
            // If another tab has played it since, it is the one to carry on with.
            if untrack(|| self.head(old.id.as_str())).is_some_and(|it| it.updated != old.updated) {
                return page::go(&Route::table(&old.id).hash());
            }
            self.start(&new);
            if storage::games().at_risk().is_empty() {
                storage::games().erase(&old.id);
            }
        });
    }

    /// Saves a new game, and goes to it.
    pub fn start(self, session: &Session) {
        self.save(session);
        page::go(&Route::table(&session.head().id).hash());
    }

    async fn season_and_limits(self, head: &Head) -> Result<(Vec<Session>, SeasonLimits), String> {
        if head.game == Kind::ThreeActs {
            storage::games().await_mirror_scan().await;
        }
        let mut episodes = Vec::new();
        for id in self.episodes(head) {
            episodes.extend(self.fetch(&id).await.map_err(|why| why.to_string())?);
        }
        episodes.sort_by_key(|session| session.episode().map(|episode| episode.number));
        let limits = SeasonLimits::share(&mut episodes).map_err(|why| why.to_string())?;
        Ok((episodes, limits))
    }
}
