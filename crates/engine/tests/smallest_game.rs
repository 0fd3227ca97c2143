//! The least that the engine asks of a game, which `docs/architecture.md` shows too.

use engine::*;
use serde::{Deserialize, Serialize};
use testing::{Table, id};

#[derive(Clone)]
pub struct Tally(u32);

#[derive(Clone, Serialize, Deserialize)]
pub enum Move {
    Add,
}

#[derive(Serialize, Deserialize)]
pub enum TallyIntent {
    Add,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct TallyView {
    pub count: u32,
}

#[derive(Debug, thiserror::Error)]
#[error("That is enough.")]
pub struct Enough;

impl GameRefusal for Enough {}
impl GameView for TallyView {}
impl Written for Move {
    fn each_text(&mut self, _: &mut dyn FnMut(&mut Text)) {}
}

impl Game for Tally {
    const ID: &'static str = "tally";
    type Opening = ();
    type Move = Move;
    type Extras = NoExtras;
    type Intent = TallyIntent;
    type View = TallyView;
    type Refusal = Enough;

    fn open((): &(), _: &mut Keys) -> Result<Self, Enough> {
        Ok(Self(0))
    }

    fn check(&self, _: &Move, _now: Seconds) -> Result<(), Enough> {
        if self.0 < 10 { Ok(()) } else { Err(Enough) }
    }

    fn apply(&mut self, _: &Move, _now: Seconds, _: &mut Keys) {
        self.0 += 1;
    }

    fn plan(_: Cx<Self>, _: &TallyIntent, _luck: u64) -> Result<Vec<Move>, Refusal> {
        Ok(vec![Move::Add])
    }

    fn view(viewer: Viewer<Self>) -> TallyView {
        TallyView { count: viewer.cx.state.0 }
    }

    fn narrate(step: &ReplayStep<Self>) -> Option<String> {
        Some(format!("That makes {}.", step.after.0))
    }

    fn billing(&self) -> Billing {
        Billing { untitled: "A tally".into(), progress: self.0.to_string(), ..Billing::default() }
    }
}

#[test]
fn a_game_that_starts_from_nothing_is_played_undone_and_opened_again() {
    let rulebook = Rulebook::of::<Tally>();
    let add = Intent::play::<Tally>(&TallyIntent::Add);
    let blank = Session::begin(rulebook, id("a"), 0).unwrap();
    let mut game = (0..10).fold(blank, |game, _| game.with(add.clone()));
    assert_eq!(game.refusal(add), Enough.into());
    assert_eq!(game.send(Intent::Undo).told, "That makes 10.");

    let opened = Session::new(SavedGame::decode(&game.encode(), &[rulebook]).unwrap());
    assert_eq!(opened.view(Audience::Table, 0).of::<Tally>().unwrap().count, 9);
}

#[test]
fn the_manual_shows_this_very_game() {
    let source = include_str!("smallest_game.rs");
    let game = &source[source.find("#[derive").unwrap()..source.find("\n#[test]").unwrap()];
    assert!(include_str!("../../../docs/architecture.md").contains(game));
}
