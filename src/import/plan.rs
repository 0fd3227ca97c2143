//! What importing a file would come to, and then doing it, a game at a time.

use std::cmp::Reverse;

use decks::OwnDecks;
use engine::{Arrival, Contents, GameId, Head, LoadError, Route, SavedGame, card_code::QrPayload};
use reading::ParseError;
use storage::Storage;
use three_acts::playset::{Playset, PrepRoute};

use crate::cards::Card;

#[derive(Clone, Debug, Default)]
pub struct ImportPlan {
    /// Each sound save by its place in the file, the latest first.
    pub games: Vec<(usize, Head, Arrival)>,
    /// A heading for whatever will be left out, and why it will.
    pub left_out: Vec<(&'static str, String)>,
    pub new_cards: Vec<String>,
    pub new_playsets: Vec<Playset>,
    pub new_decks: OwnDecks,
}

/// What an import is named for, with how many there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MainPart {
    Games(usize),
    Playsets(usize),
    Decks,
    Cards(usize),
}

impl MainPart {
    pub fn label(self) -> String {
        match self {
            Self::Games(count) => words::import_games(count),
            Self::Playsets(count) => words::import_playsets(count),
            Self::Decks => words::import_decks().into(),
            Self::Cards(count) => words::import_cards(count),
        }
    }

    /// Where to go once it is done.
    pub fn home(self) -> Route {
        match self {
            Self::Games(_) | Self::Cards(_) => Route::Games,
            Self::Playsets(_) => PrepRoute::Shelf.into(),
            Self::Decks => Route::Decks,
        }
    }
}

impl ImportPlan {
    /// `None` if the file has nothing new.
    pub fn main_part(&self) -> Option<MainPart> {
        match (self.wanted().count(), self.new_playsets.len(), self.new_cards.len()) {
            (games @ 1.., ..) => Some(MainPart::Games(games)),
            (_, playsets @ 1.., _) => Some(MainPart::Playsets(playsets)),
            _ if !self.new_decks.is_empty() => Some(MainPart::Decks),
            (.., cards @ 1..) => Some(MainPart::Cards(cards)),
            _ => None,
        }
    }

    /// The place in the file of each save that has something new.
    pub fn wanted(&self) -> impl Iterator<Item = usize> {
        let is_new = |arrival| !matches!(arrival, Arrival::Identical | Arrival::Older);
        self.games.iter().filter(move |(.., arrival)| is_new(*arrival)).map(|(at, ..)| *at)
    }

    /// A backup goes on without a part that is bad. Any other file is refused whole.
    fn leave_out(
        &mut self,
        what: &'static str,
        cause: ParseError,
        from: &Contents,
    ) -> Result<(), LoadError> {
        self.left_out.push((what, cause.to_string()));
        if from.is_backup { Ok(()) } else { Err(LoadError::Garbled(cause.to_string())) }
    }

    /// Compares the file with what is here, and changes nothing. It reports how many games it has
    /// done.
    pub async fn of(
        storage: &Storage,
        contents: &Contents,
        progress: impl Fn(usize),
    ) -> Result<Self, LoadError> {
        let mut plan = Self::default();
        let faults = plan.add_games(storage, contents, progress).await?;
        if !(contents.cards.is_empty() && contents.playsets.is_empty() && contents.decks.is_empty())
        {
            storage.games.await_mirror_scan().await;
        }
        plan.add_cards(storage, contents);
        plan.add_playsets(storage, contents).await?;
        plan.add_decks(storage, contents).await?;
        contents.refusal(faults.iter().map(Option::as_ref)).map_or(Ok(plan), Err)
    }

    /// Goes on for as long as `progress` says to, and gives an account of what is now stored.
    pub async fn carry_out(
        &self,
        storage: &Storage,
        contents: &Contents,
        new_id: impl Fn() -> GameId,
        progress: impl Fn(usize) -> bool,
    ) -> String {
        let decks = self.import_decks(storage).await;
        let rest = self.import_the_rest(storage, contents, new_id, progress).await;
        match decks {
            Ok(()) => rest,
            Err(why) if self.main_part() == Some(MainPart::Decks) => why,
            Err(why) => format!("{rest} {why}"),
        }
    }

    /// Gives what is wrong with each save, if anything is.
    async fn add_games(
        &mut self,
        storage: &Storage,
        contents: &Contents,
        progress: impl Fn(usize),
    ) -> Result<Vec<Option<LoadError>>, LoadError> {
        let mut faults = Vec::new();
        for at in 0..contents.saves.len() {
            progress(at);
            storage.yield_now().await;
            let game = replay(storage, contents, at).await;
            faults.push(game.as_ref().err().cloned());
            match game {
                Ok(game) if game.is_blank() => {}
                Ok(game) => {
                    let head = Head { summary: game.summary(), ..game.head.clone() };
                    match storage.games.arrival(game).await {
                        Ok(arrival) => self.games.push((at, head, arrival)),
                        Err(why) => self.left_out.push((words::game_left_out(), why.to_string())),
                    }
                }
                Err(LoadError::Erased) => {}
                // Leaving it out would pass for a whole restore.
                Err(why @ LoadError::NotArrived(_)) => return Err(why),
                Err(why) => self.left_out.push((words::game_left_out(), why.to_string())),
            }
        }
        self.games.sort_by_cached_key(|(_, head, _)| Reverse(head.updated));
        Ok(faults)
    }

    fn add_cards(&mut self, storage: &Storage, contents: &Contents) {
        let held = Vec::from_iter(storage.values.cards().all().iter().filter_map(Card::of));
        for code in &contents.cards {
            match QrPayload::read(code).as_ref().and_then(Card::of) {
                Some(card)
                    if held.iter().any(|it| it.is_twin_of(&card) && it.has_all_of(&card)) => {}
                Some(card) => self.new_cards.push(card.payload().text()),
                None => self.left_out.push((words::card(), words::card_unreadable().into())),
            }
        }
    }

    /// A playset is known by all that it holds, and never by its title. Each that is here stands
    /// for one in the file, so a device that had two alike has two again.
    async fn add_playsets(
        &mut self,
        storage: &Storage,
        contents: &Contents,
    ) -> Result<(), LoadError> {
        let files = storage.values.playsets().all();
        let mut held = Vec::from_iter(files.iter().flat_map(|(_, file)| Playset::read(file)));
        for file in &contents.playsets {
            storage.yield_now().await;
            match Playset::read(file) {
                Ok(playset) => match held.iter().position(|ours| *ours == playset) {
                    Some(at) => drop(held.swap_remove(at)),
                    None => self.new_playsets.push(playset),
                },
                Err(cause) => self.leave_out(words::playset(), cause, contents)?,
            }
        }
        Ok(())
    }

    async fn add_decks(&mut self, storage: &Storage, contents: &Contents) -> Result<(), LoadError> {
        let held = storage.values.decks().get();
        let mut all = held.clone();
        for file in &contents.decks {
            storage.yield_now().await;
            match OwnDecks::read(file).and_then(|decks| all.with(&decks)) {
                Ok(more) => all = more,
                Err(cause) => self.leave_out(words::your_decks(), cause, contents)?,
            }
        }
        self.new_decks = held.news_in(&all).unwrap_or_default();
        Ok(())
    }

    async fn import_decks(&self, storage: &Storage) -> Result<(), String> {
        let new = &self.new_decks;
        if new.is_empty() {
            return Ok(());
        }
        let all = storage.values.decks().get().with(new).map_err(|why| why.to_string())?;
        if storage.values.decks().set(&all).await {
            Ok(())
        } else {
            Err(words::decks_not_kept().into())
        }
    }

    async fn import_the_rest(
        &self,
        storage: &Storage,
        contents: &Contents,
        new_id: impl Fn() -> GameId,
        progress: impl Fn(usize) -> bool,
    ) -> String {
        for code in self.new_cards.iter().rev() {
            if !storage.values.cards().keep(code).await {
                return words::card_not_kept().into();
            }
        }
        for playset in self.new_playsets.iter().rev() {
            if !storage.values.playsets().keep(new_id().as_str(), &playset.text()).await {
                return words::playset_not_kept().into();
            }
        }
        let wanted = self.wanted().count();
        let mut stored = 0_usize;
        for (done, at) in self.wanted().enumerate() {
            if !progress(done) {
                return words::import_stopped(stored, wanted);
            }
            let Ok(game) = replay(storage, contents, at).await else { continue };
            match storage.games.admit(game).await {
                Ok(Arrival::Identical | Arrival::Older) => {}
                Ok(_) => stored += 1,
                Err(why) => return words::import_failed(stored, wanted, why),
            }
            storage.yield_now().await;
        }
        match self.main_part() {
            Some(MainPart::Games(_)) => words::games_imported(stored),
            Some(MainPart::Playsets(count)) => words::playsets_imported(count),
            Some(MainPart::Decks) => words::decks_imported().into(),
            Some(MainPart::Cards(count)) => words::cards_imported(count),
            None => words::nothing_new().into(),
        }
    }
}

async fn replay(storage: &Storage, contents: &Contents, at: usize) -> Result<SavedGame, LoadError> {
    let save = contents.save(at)?;
    storage.games.await_rules(save).await;
    storage.games.decode(save)
}
