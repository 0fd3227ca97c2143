//! Shorthand for tests that play either game.

use decks::{OwnDecks, Pile, read_deck};
use engine::{
    Audience, Contents, Game, LoadError, Rulebook, SavedGame, Session, View, ViewCodec,
    keepsake::{Document, EditableDocument, KeepsakePage, Keepsakes, Layout},
    rehearsal::{Script, Tutor},
    script::Dialect,
};
use line::{BioLines, Show, ShowView, keepsakes::ShowKeepsakes};
use reading::{Overrides, ParseError};
use serde_json::{Value, json};
use table_read::import::{self, Found};
pub use testing::*;
use three_acts::{Story, StoryView, keepsakes::StoryKeepsakes, playset::Playset, read_notes};

pub const RULES: [Rulebook; 2] = [Rulebook::of::<Show>(), Rulebook::of::<Story>()];
const DIALECTS: [Dialect; 2] = [Dialect::of::<Show>(), Dialect::of::<Story>()];

#[track_caller]
pub fn play(steps: &str) -> Session {
    follow(&DIALECTS, None, steps)
}

/// Ana is on stage and Ben on Tech, three entries in, and then come the `steps`.
#[track_caller]
pub fn show(steps: &str) -> Session {
    play("game line; player Ana; player Ben; start Ana").then(steps)
}

/// Vex and Oru are building, two entries in, and then come the `steps`.
#[track_caller]
pub fn story(steps: &str) -> Session {
    play("game three-acts; player Vex; player Oru").then(steps)
}

pub fn decode(save: &str) -> Result<SavedGame, LoadError> {
    SavedGame::decode(save, &RULES)
}

#[track_caller]
pub fn load(save: &str) -> Session {
    Session::new(decode(save).unwrap())
}

/// Each save in a file, replayed.
pub fn games_in(contents: &Contents) -> Vec<Result<SavedGame, LoadError>> {
    (0..contents.saves.len()).map(|at| decode(contents.save(at)?)).collect()
}

pub fn published(game: &Session) -> String {
    published_by(game.paper(), game)
}

/// The lines that a show has written down.
pub fn quotes(game: &SavedGame) -> Vec<String> {
    Session::new(game.clone()).show().quotes.into_iter().map(|quote| quote.text).collect()
}

pub fn bios_of(names: &str) -> Vec<BioLines> {
    names.split(", ").map(BioLines::named).collect()
}

pub fn codec_of(game: &SavedGame) -> ViewCodec {
    if game.cx::<Show>().is_some() { ViewCodec::of::<Show>() } else { ViewCodec::of::<Story>() }
}

/// All that is in a view.
pub fn as_json(view: &View) -> Value {
    json!(view.clone().with_play((view.of::<Show>(), view.of::<Story>())))
}

pub trait Played {
    fn then(&self, steps: &str) -> Self;
    fn state(&self) -> (Option<&Show>, Option<&Story>);
    /// The table's view of it.
    fn show(&self) -> ShowView;
    fn story(&self) -> StoryView;
    fn paper(&self) -> &'static dyn Keepsakes;
    fn keepsake(
        &self,
        page: KeepsakePage,
        season: &[Session],
        layout: Layout,
    ) -> Option<EditableDocument>;
    fn keepsakes(&self) -> Vec<Document>;
}

impl Played for Session {
    #[track_caller]
    fn then(&self, steps: &str) -> Self {
        follow(&DIALECTS, Some(self.clone()), steps)
    }

    fn state(&self) -> (Option<&Show>, Option<&Story>) {
        (self.cx().map(|cx| cx.state), self.cx().map(|cx| cx.state))
    }

    fn show(&self) -> ShowView {
        self.view(Audience::Table, self.head.updated).of::<Show>().unwrap().clone()
    }

    fn story(&self) -> StoryView {
        self.view(Audience::Table, self.head.updated).of::<Story>().unwrap().clone()
    }

    fn paper(&self) -> &'static dyn Keepsakes {
        if self.cx::<Show>().is_some() { &ShowKeepsakes } else { &StoryKeepsakes }
    }

    fn keepsake(
        &self,
        page: KeepsakePage,
        season: &[Session],
        layout: Layout,
    ) -> Option<EditableDocument> {
        self.paper().document(self, &page, season, layout)
    }

    fn keepsakes(&self) -> Vec<Document> {
        documents(self.paper(), self, std::slice::from_ref(self))
    }
}

/// A file, as Import takes it.
pub fn open(file: &str) -> Result<Found, String> {
    match import::find(file)? {
        Found::PlainText(contents) => {
            import::open_plain_text(file, contents).map_err(|why| why.to_string())
        }
        found => Ok(found),
    }
}

/// The games that Import would look at in a file, or why it would refuse that whole.
pub fn find_games(file: &str) -> Result<Vec<Result<SavedGame, LoadError>>, LoadError> {
    let contents = Contents::find(file)?;
    let mut games = games_in(&contents);
    let refusal = contents.refusal(games.iter().map(|game| game.as_ref().err()));
    games.retain(|game| !matches!(game, Err(LoadError::Erased)));
    refusal.map_or(Ok(games), Err)
}

pub fn pasted_notes(text: &str) -> Result<Playset, ParseError> {
    read_notes(text, &Playset::default(), &Overrides::new()).outcome
}

pub fn pasted_deck(pile: &Pile, text: &str) -> Result<OwnDecks, ParseError> {
    read_deck(text, pile, &OwnDecks::default(), &Overrides::new()).outcome
}

pub const GAMES: [&str; 2] = [Show::ID, Story::ID];

/// The script in a folder's `rehearsals`.
pub fn rehearsal(folder: &str, game: &str) -> Script {
    let tutor = if game == Show::ID { Tutor::of::<Show>() } else { Tutor::of::<Story>() };
    let file = std::fs::read_to_string(format!("{folder}/rehearsals/{game}.txt")).unwrap();
    Script::read(tutor, &decks::cards(&file, "rehearsal")).unwrap()
}

/// A story's world, saved as a playset and begun at another table.
pub fn run_again(game: &Session) -> Option<Session> {
    Playset::of_game(game)?.run(id("again"), 0).ok()
}
