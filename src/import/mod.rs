//! What importing a file would come to, and then doing it, a game at a time.

use std::cmp::Reverse;

use super::Storage;
use crate::{
    cards::{OwnDecks, ParseError, QrPayload},
    record::{Arrival, Contents, GameId, Head, LoadError},
    route::Route,
    rules::three_acts::Playset,
    words,
};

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
            Self::Playsets(_) => Route::Prep,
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
}

impl Storage {
    /// Compares the file with what is here, and changes nothing. It reports how many games it has
    /// done.
    pub async fn plan_import(
        &self,
        contents: &Contents,
        progress: impl Fn(usize),
    ) -> Result<ImportPlan, LoadError> {
        let mut plan = ImportPlan::default();
        let faults = self.plan_games(&mut plan, contents, progress).await;
        if !(contents.cards.is_empty() && contents.playsets.is_empty() && contents.decks.is_empty())
        {
            self.games.await_mirror_scan().await;
        }
        self.plan_cards(&mut plan, contents);
        self.plan_playsets(&mut plan, contents).await?;
        self.plan_decks(&mut plan, contents).await?;
        contents.refusal(faults.iter().map(Option::as_ref)).map_or(Ok(plan), Err)
    }

    /// Goes on for as long as `progress` says to, and gives an account of what is now stored.
    pub async fn import(
        &self,
        contents: &Contents,
        plan: &ImportPlan,
        new_id: impl Fn() -> GameId,
        progress: impl Fn(usize) -> bool,
    ) -> String {
        let decks = self.import_decks(&plan.new_decks).await;
        let rest = self.import_the_rest(contents, plan, new_id, progress).await;
        match decks {
            Ok(()) => rest,
            Err(why) if plan.main_part() == Some(MainPart::Decks) => why,
            Err(why) => format!("{rest} {why}"),
        }
    }

    /// Gives what is wrong with each save, if anything is.
    async fn plan_games(
        &self,
        plan: &mut ImportPlan,
        contents: &Contents,
        progress: impl Fn(usize),
    ) -> Vec<Option<LoadError>> {
        let mut faults = Vec::new();
        for at in 0..contents.saves.len() {
            progress(at);
            self.games.host().sleep(0).await;
            let game = contents.game(at);
            faults.push(game.as_ref().err().cloned());
            match game {
                Ok(game) if game.is_blank() => {}
                Ok(game) => {
                    let head = Head { summary: game.summary(), ..game.head.clone() };
                    match self.games.arrival(game).await {
                        Ok(arrival) => plan.games.push((at, head, arrival)),
                        Err(why) => plan.left_out.push((words::game_left_out(), why.to_string())),
                    }
                }
                Err(LoadError::Erased) => {}
                Err(damage) => plan.left_out.push((words::game_left_out(), damage.to_string())),
            }
        }
        plan.games.sort_by_key(|(_, head, _)| Reverse(head.updated));
        faults
    }

    fn plan_cards(&self, plan: &mut ImportPlan, contents: &Contents) {
        let held = self.cards().all();
        for code in &contents.cards {
            match QrPayload::read(code) {
                Some(card)
                    if held.iter().any(|it| it.is_twin_of(&card) && it.has_all_of(&card)) => {}
                Some(card) => plan.new_cards.push(card.text()),
                None => plan.left_out.push((words::card(), words::card_unreadable().into())),
            }
        }
    }

    /// A playset is known by all that it holds, and never by its title. Each that is here stands
    /// for one in the file, so a device that had two alike has two again.
    async fn plan_playsets(
        &self,
        plan: &mut ImportPlan,
        contents: &Contents,
    ) -> Result<(), LoadError> {
        let files = self.playsets().all();
        let mut held = Vec::from_iter(files.iter().flat_map(|(_, file)| Playset::read(file)));
        for file in &contents.playsets {
            self.games.host().sleep(0).await;
            match Playset::read(file) {
                Ok(playset) => match held.iter().position(|ours| *ours == playset) {
                    Some(at) => drop(held.swap_remove(at)),
                    None => plan.new_playsets.push(playset),
                },
                Err(cause) => plan.leave_out(words::playset(), cause, contents)?,
            }
        }
        Ok(())
    }

    async fn plan_decks(
        &self,
        plan: &mut ImportPlan,
        contents: &Contents,
    ) -> Result<(), LoadError> {
        let held = self.decks().get();
        let mut all = held.clone();
        for file in &contents.decks {
            self.games.host().sleep(0).await;
            match OwnDecks::read(file).and_then(|decks| all.with(&decks)) {
                Ok(more) => all = more,
                Err(cause) => plan.leave_out(words::your_decks(), cause, contents)?,
            }
        }
        plan.new_decks = held.news_in(&all).unwrap_or_default();
        Ok(())
    }

    async fn import_decks(&self, new: &OwnDecks) -> Result<(), String> {
        if new.is_empty() {
            return Ok(());
        }
        let all = self.decks().get().with(new).map_err(|why| why.to_string())?;
        if self.decks().set(&all).await { Ok(()) } else { Err(words::decks_not_kept().into()) }
    }

    async fn import_the_rest(
        &self,
        contents: &Contents,
        plan: &ImportPlan,
        new_id: impl Fn() -> GameId,
        progress: impl Fn(usize) -> bool,
    ) -> String {
        for code in plan.new_cards.iter().rev() {
            if !self.cards().keep(code).await {
                return words::card_not_kept().into();
            }
        }
        for playset in plan.new_playsets.iter().rev() {
            if !self.playsets().keep(new_id().as_str(), &playset.text()).await {
                return words::playset_not_kept().into();
            }
        }
        let wanted = plan.wanted().count();
        let mut stored = 0_usize;
        for (done, game) in plan.wanted().filter_map(|at| contents.game(at).ok()).enumerate() {
            if !progress(done) {
                return words::import_stopped(stored, wanted);
            }
            match self.games.admit(game).await {
                Ok(Arrival::Identical | Arrival::Older) => {}
                Ok(_) => stored += 1,
                Err(why) => return words::import_failed(stored, wanted, why),
            }
            self.games.host().sleep(0).await;
        }
        match plan.main_part() {
            Some(MainPart::Games(_)) => words::games_imported(stored),
            Some(MainPart::Playsets(count)) => words::playsets_imported(count),
            Some(MainPart::Decks) => words::decks_imported().into(),
            Some(MainPart::Cards(count)) => words::cards_imported(count),
            None => words::nothing_new().into(),
        }
    }
}
