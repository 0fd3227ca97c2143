use engine::{
    Actor, Edit, Game, GameId, Intent, NoteList, Receipt, Refusal, SavedGame, Session,
    SubmitContext,
    keepsake::{Document, EditableDocument, Keepsakes, Layout},
    script::{self, Dialect},
};

pub const AT: SubmitContext = SubmitContext { now: 0, random: 0 };

/// Shorthand for playing at a table whose clock stands still.
pub trait Table: Clone {
    fn try_as(&mut self, actor: Actor, intent: impl Into<Intent>) -> Result<Receipt, Refusal>;

    /// The game after moves that scripts have no word for.
    fn with_moves<G: Game>(&self, moves: Vec<G::Move>) -> Self;

    #[track_caller]
    fn send(&mut self, intent: impl Into<Intent>) -> Receipt {
        self.try_as(Actor::Table, intent).unwrap()
    }

    #[track_caller]
    fn refusal(&mut self, intent: impl Into<Intent>) -> Refusal {
        self.try_as(Actor::Table, intent).unwrap_err()
    }

    #[track_caller]
    fn with(&self, intent: impl Into<Intent>) -> Self {
        let mut game = self.clone();
        game.send(intent);
        game
    }

    #[track_caller]
    fn striking(&self, text: &str) -> Self {
        self.with(Intent::Strike(vec![text.into()]))
    }

    #[track_caller]
    fn noting(&self, list: NoteList, words: &str) -> Self {
        let mut game = self.clone();
        game.try_as(Actor::Gm, Intent::AddNote(list, words.into())).unwrap();
        game
    }

    fn titled(&self, title: &str) -> Self;

    fn saved(&self) -> SavedGame;

    /// For its head, which play cannot set.
    fn altered(&self, change: impl FnOnce(&mut SavedGame)) -> Self;

    /// With so many different private notes, each as long as a text can be.
    fn padded(&self, notes: usize) -> Self {
        (0..notes)
            .fold(self.clone(), |game, at| game.noting(NoteList::Private, &format!("{at:x>2000}")))
    }
}

impl Table for Session {
    fn try_as(&mut self, actor: Actor, intent: impl Into<Intent>) -> Result<Receipt, Refusal> {
        self.submit(actor, &intent.into(), SubmitContext { now: self.head.updated, random: 3 })
    }

    #[track_caller]
    fn with_moves<G: Game>(&self, moves: Vec<G::Move>) -> Self {
        let mut game = self.clone();
        game.play::<G>(moves, self.head.updated).unwrap();
        game
    }

    fn saved(&self) -> SavedGame {
        SavedGame::clone(self)
    }

    fn altered(&self, change: impl FnOnce(&mut SavedGame)) -> Self {
        let mut game = self.saved();
        change(&mut game);
        Self::new(game)
    }

    #[track_caller]
    fn titled(&self, title: &str) -> Self {
        self.with(Intent::Retitle(edit(&self.title(), title)))
    }
}

/// The game that a play script leads to. Here a semicolon also ends a step.
#[track_caller]
pub fn follow(dialects: &[Dialect], from: Option<Session>, steps: &str) -> Session {
    script::run(dialects, from, &steps.replace(';', "\n")).unwrap()
}

pub fn id(id: &str) -> GameId {
    id.to_owned().try_into().unwrap()
}

pub fn edit(from: &str, to: &str) -> Edit {
    Edit { from: from.into(), to: to.into() }
}

/// Each keepsake of a game that is a `season` by itself, or part of one.
pub fn documents(keepsakes: &dyn Keepsakes, game: &Session, season: &[Session]) -> Vec<Document> {
    let document = |page| keepsakes.document(game, page, season, Layout::default()).unwrap();
    keepsakes.pages().iter().map(|page| document(page).document).collect()
}

/// The keepsake that tells all that happened.
pub fn in_full(keepsakes: &dyn Keepsakes, game: &SavedGame) -> EditableDocument {
    let first = &keepsakes.pages()[0];
    keepsakes.document(game, first.abridges.unwrap_or(first), &[], Layout::default()).unwrap()
}

/// The log and every keepsake, in both their forms.
pub fn published_by(keepsakes: &dyn Keepsakes, game: &Session) -> String {
    let log = game.log().into_iter().map(|line| line.text);
    let documents = documents(keepsakes, game, std::slice::from_ref(game));
    let forms = documents.iter().flat_map(|it| [it.html_page(), it.markdown()]);
    Vec::from_iter(log.chain(forms)).join("\n")
}
