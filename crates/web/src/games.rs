//! How the app knows a game: a few words at once, and its code a piece at a time.
//!
//! The build puts whatever only a `#[wasm_split]` function leads to in a file of its own. Each
//! gives plain functions, so that once it has arrived, drawing waits for nothing.

use std::{
    hash::{Hash, Hasher},
    sync::OnceLock,
};

use engine::{
    Audience, Colour, GameKind, Intent, LoadError, Rulebook, SavedGame, ViewCodec,
    keepsake::Keepsakes,
    legacy::{Adopted, OldDraft},
    rehearsal::Tutor,
};
use futures::future::LocalBoxFuture;
use leptos::{
    prelude::{AnyView, ViewFn},
    wasm_split::SplitLoaderError,
};

use crate::{
    shell::Decks,
    table::{Gathered, Remote},
};

static GAMES: OnceLock<&[&GameEntry]> = OnceLock::new();
static ON_ARRIVAL: OnceLock<fn()> = OnceLock::new();

/// What a `#[wasm_split]` function returns.
pub type Fetched<T> = Result<T, SplitLoaderError>;

/// One game's line in the list of games.
pub struct GameEntry {
    /// Its [`Game::ID`](engine::Game::ID).
    pub id: &'static str,
    pub name: fn() -> &'static str,
    /// The label of the link that starts one.
    pub new_game: fn() -> &'static str,
    /// Its place on Home.
    pub poster: Poster,
    pub play: Piece<Play>,
    pub features: Features,
}

pub struct Poster {
    pub pitch: fn() -> &'static str,
    /// Who and how long it takes.
    pub needs: fn() -> &'static str,
    /// The address of an SVG symbol.
    pub picture: &'static str,
    pub colour: Colour,
}

/// What a game can do without.
pub struct Features {
    /// The theme that suits it.
    pub is_dark: bool,
    /// Each [`kind`](engine::card_code::QrPayload::kind) of card that its table can scan.
    pub cards: &'static [&'static str],
    /// The kind that tells a phone who is at the table.
    pub cast_card: Option<&'static str>,
    /// A page of its own that For hosts leads to.
    pub host_link: Option<PageLink>,
    /// The same from the printed kit.
    pub kit_link: Option<PageLink>,
    pub pages: Option<Piece<Pages>>,
    pub rehearsal: Option<Piece<Tutor>>,
    pub phones: Option<Seating>,
    pub head_start: Option<Piece<EarlyScreens>>,
}

/// A game's first screens, for while [`Play`] is arriving. They are given its progress bar.
pub type EarlyScreens = fn(ViewFn) -> AnyView;

#[derive(Clone, Copy)]
pub struct PageLink {
    pub label: fn() -> &'static str,
    pub about: fn() -> &'static str,
    pub path: &'static str,
}

/// All that it takes to play.
#[derive(Clone, Copy)]
pub struct Play {
    pub rulebook: Rulebook,
    /// They are drawn with a [`Table`](crate::table::Table) in their context.
    pub screens: fn() -> AnyView,
    pub adopt_draft: fn(&SavedGame, &OldDraft) -> Option<Adopted>,
    /// What the choice and the names from its head start come to.
    pub intents_for: fn(Decks, Gathered) -> LocalBoxFuture<'static, Vec<Intent>>,
}

#[derive(Clone, Copy)]
pub struct Pages {
    pub keepsakes: &'static dyn Keepsakes,
    /// Its own page at a path, if it has one there.
    pub at: fn(&str) -> Option<AnyView>,
}

/// What live seats need.
pub struct Seating {
    /// For the tablet.
    pub codec: Piece<ViewCodec>,
    /// All that a phone plays or watches with. It has neither the rules nor the storage.
    pub screens: Piece<fn(Remote, Audience) -> AnyView>,
    /// A newcomer is asked whom they will play.
    pub asks_for_character: bool,
}

/// Code that has to be fetched.
pub struct Piece<T> {
    load: fn() -> LocalBoxFuture<'static, Fetched<T>>,
    arrived: OnceLock<T>,
}

pub fn install(games: &'static [&'static GameEntry]) {
    GAMES.get_or_init(|| games);
}

pub fn all() -> impl Iterator<Item = &'static GameEntry> {
    GAMES.get().into_iter().flat_map(|games| games.iter().copied())
}

pub fn find(id: &str) -> Option<&'static GameEntry> {
    all().find(|game| game.id == id)
}

pub fn rulebook(kind: &GameKind) -> Result<Rulebook, LoadError> {
    let game = find(kind.as_str()).ok_or_else(|| LoadError::UnknownGame(kind.clone()))?;
    game.play.get().map(|play| play.rulebook).ok_or_else(|| LoadError::NotArrived(kind.clone()))
}

/// From now on, calls this whenever a game's rules arrive.
pub(crate) fn on_arrival(listener: fn()) {
    ON_ARRIVAL.get_or_init(|| listener);
}

/// For a page that may have to read a save of any game.
pub async fn fetch_all() -> Fetched<()> {
    for game in all() {
        game.fetch().await?;
    }
    Ok(())
}

/// Fetches one feature of every game that has it.
pub async fn fetch_each<T: Copy + 'static>(
    feature: fn(&Features) -> Option<&Piece<T>>,
) -> Fetched<()> {
    for piece in all().filter_map(|game| feature(&game.features)) {
        piece.fetch().await?;
    }
    Ok(())
}

impl GameEntry {
    pub fn kind(&self) -> GameKind {
        self.id.into()
    }

    pub fn name(&self) -> &'static str {
        (self.name)()
    }

    pub async fn fetch(&self) -> Fetched<Play> {
        let is_new = self.play.get().is_none();
        let play = self.play.fetch().await?;
        if let Some(listener) = ON_ARRIVAL.get().filter(|_| is_new) {
            listener();
        }
        Ok(play)
    }

    /// Once they have been fetched.
    pub fn keepsakes(&self) -> Option<&'static dyn Keepsakes> {
        Some(self.features.pages.as_ref()?.get()?.keepsakes)
    }
}

impl PartialEq for GameEntry {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for GameEntry {}

impl Hash for GameEntry {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl Features {
    pub const fn none() -> Self {
        Self {
            is_dark: true,
            cards: &[],
            cast_card: None,
            host_link: None,
            kit_link: None,
            pages: None,
            rehearsal: None,
            phones: None,
            head_start: None,
        }
    }
}

impl Play {
    pub fn new(rulebook: Rulebook, screens: fn() -> AnyView) -> Self {
        Self {
            rulebook,
            screens,
            adopt_draft: |_, _| None,
            intents_for: |_, _| Box::pin(async { Vec::new() }),
        }
    }
}

impl<T: Copy> Piece<T> {
    pub const fn new(load: fn() -> LocalBoxFuture<'static, Fetched<T>>) -> Self {
        Self { load, arrived: OnceLock::new() }
    }

    pub fn get(&self) -> Option<T> {
        self.arrived.get().copied()
    }

    pub async fn fetch(&self) -> Fetched<T> {
        let code = (self.load)().await?;
        Ok(*self.arrived.get_or_init(|| code))
    }
}
