//! Games as a list, and changing one from outside it.

use std::cmp::Reverse;

use engine::{GameId, Head, LoadError, Refusal, Rulebook, SavedGame, Session, Status, require};

use crate::{Games, NotStored};

impl Games {
    /// The head of every save, the latest first.
    pub fn latest_first(&self) -> Vec<(String, Result<Head, LoadError>)> {
        let mut heads = self.heads();
        heads.sort_by_cached_key(|(_, head)| Reverse(head.as_ref().map_or(0, |head| head.updated)));
        heads
    }

    /// The games that are readable and not deleted.
    pub fn kept(&self) -> Vec<Head> {
        let heads = self.latest_first().into_iter().filter_map(|(_, head)| head.ok());
        heads.filter(|head| head.status == Status::Kept).collect()
    }

    /// What is worth listing: those, unless they are blank, and any that cannot be read.
    pub fn listed(&self) -> Vec<(String, Result<Head, LoadError>)> {
        // Home is not to offer a game that it may take back a moment later.
        let may_be_blank = |head: &Head| head.summary.is_empty() && self.lacks_rules_of(&head.game);
        let is_listed = |head: &Head| {
            head.status == Status::Kept && !self.is_blank(head) && !may_be_blank(head)
        };
        let mut heads = self.latest_first();
        heads.retain(|(_, head)| head.as_ref().map_or(true, is_listed));
        heads
    }

    /// A game that is to hand, as any is inside a [`Self::change`].
    pub fn session(&self, id: &GameId) -> Option<Session> {
        let game = self.game(id.as_str())?.ok();
        game.filter(|game| game.head.status == Status::Kept).map(Session::new)
    }

    /// A game wherever it is. One that cannot be read counts as none.
    pub async fn fetch_session(&self, id: &GameId) -> Result<Option<Session>, NotStored> {
        let save = self.fetch(id.as_str()).await.map_err(|_| NotStored::Unreachable)?;
        let Some(save) = save else { return Ok(None) };
        require!(self.await_rules(&save).await, NotStored::NoRules);
        Ok(self.decode(&save).ok().map(Session::new))
    }

    /// Only for a new game, or from inside a [`Self::change`].
    pub fn save(&self, game: &SavedGame) {
        self.write(game.head.id.as_str(), &game.encode());
    }

    /// Saves a new game, in the place of any of its kind that was begun and left blank.
    pub async fn begin(&self, rulebook: Rulebook, id: GameId) -> Result<GameId, Refusal> {
        let is_spare = |head: &Head| head.game == rulebook.kind() && self.is_blank(head);
        let this = self.clone();
        let begin = move |spare: Option<Session>| {
            let now = this.host().now();
            let session = match spare.filter(|spare| spare.is_blank()) {
                Some(spare) => spare.begun_again(now)?,
                None => Session::begin(rulebook, id, now)?,
            };
            this.save(&session);
            Ok(session.head.id.clone())
        };
        let Some(Head { id, .. }) = self.kept().into_iter().find(is_spare) else {
            return begin(None);
        };
        let this = self.clone();
        let begun = self.in_turn(&id.to_string(), move || begin(this.session(&id))).await;
        begun.unwrap_or(Err(Refusal::Gone))
    }

    /// Changes a game, and saves it if `change` says that there is anything new.
    pub async fn change_session(
        &self,
        id: GameId,
        change: impl FnOnce(&mut Session) -> Result<bool, Refusal> + 'static,
    ) -> Result<(), String> {
        if let Some(Ok(head)) = self.head(id.as_str()) {
            require!(self.await_rules_briefly(&head.game).await, NotStored::NoRules.to_string());
        }
        let this = self.clone();
        let key = id.to_string();
        let run = move || {
            let mut session = this.session(&id).ok_or(Refusal::Gone)?;
            if change(&mut session)? {
                this.save(&session);
            }
            Ok(())
        };
        self.in_turn(&key, run).await.unwrap_or(Err(Refusal::Gone)).map_err(|why| why.to_string())
    }

    /// Puts a game in the bin, or brings it back. It gives the game's name, or why it could not.
    /// Only from inside a [`Self::change`].
    pub fn set_status(&self, id: &GameId, status: Status) -> Result<String, String> {
        let mut game = match self.game(id.as_str()) {
            Some(game) => game.map_err(|why| why.to_string())?,
            None if self.is_shelved(id.as_str()) => return Err(NotStored::Unreachable.to_string()),
            None => return Err(words::game_not_here().into()),
        };
        game.set_status(status);
        self.save(&game);
        Ok(game.name())
    }
}
