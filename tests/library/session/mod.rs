//! Intents in, views out.

mod clock;
mod conflict;
mod leaks;
mod leftovers;
mod line;
pub mod offers;
mod three_acts;

use table_read::{
    record::SavedGame,
    route::{GamePage, Route},
    session::{
        Actor, Adopted, Audience, DraftName, Edit, Intent, NoteList, PlayView, Receipt, Refusal,
        Session, SubmitContext,
        line::{BioField, ShowIntent, ShowView},
        three_acts::{StoryIntent, StoryView, Who},
    },
};

use crate::support::*;

/// A session at a table whose clock stands still.
struct Sitting(Session);

impl Sitting {
    fn new(game: SavedGame) -> Self {
        Self(Session::new(game))
    }

    fn try_as(&mut self, actor: Actor, intent: impl Into<Intent>) -> Result<Receipt, Refusal> {
        self.0.submit(
            actor,
            &intent.into(),
            SubmitContext { now: self.0.head().updated, random: 3 },
        )
    }

    #[track_caller]
    fn send(&mut self, intent: impl Into<Intent>) -> Receipt {
        self.try_as(Actor::Table, intent).unwrap()
    }

    #[track_caller]
    fn refusal(&mut self, intent: impl Into<Intent>) -> Refusal {
        self.try_as(Actor::Table, intent).unwrap_err()
    }

    fn show(&self) -> ShowView {
        self.show_at(self.0.head().updated)
    }

    fn show_at(&self, now: u64) -> ShowView {
        let PlayView::Line(show) = self.0.view(Audience::Table, now).play else {
            panic!("not a show")
        };
        *show
    }

    fn story(&self) -> StoryView {
        let PlayView::ThreeActs(story) = self.0.view(Audience::Table, 0).play else {
            panic!("not a story")
        };
        *story
    }
}

fn edit(from: &str, to: &str) -> Edit {
    Edit { from: from.into(), to: to.into() }
}

#[test]
fn an_intent_is_stale_only_if_its_own_target_has_changed() {
    let mut table = Sitting::new(show(r#"quote "One""#));
    let (ana, one) = (table.show().cast[0].key, table.show().quotes[0].key);
    table.send(ShowIntent::Quote("Two".into()));
    table.send(ShowIntent::EditBio(ana, BioField::Job, edit("", "Prompter")));
    table.send(ShowIntent::EditBio(ana, BioField::Name, edit("Ana", "Anna")));
    table.send(ShowIntent::Requote(one, edit("One", "Uno")));
    assert_eq!(table.refusal(ShowIntent::Requote(one, edit("One", "Eins"))), Refusal::Changed);
    assert!(!table.send(ShowIntent::Requote(one, edit("One", " Uno "))).changed);
}

#[test]
fn a_key_is_not_used_again_after_an_undo() {
    let mut table = Sitting::new(show(r#"quote "One""#));
    let one = table.show().quotes[0].key;
    table.send(Intent::Undo);
    table.send(ShowIntent::Quote("One".into()));
    assert!(!table.0.has(one));
    assert_eq!(table.refusal(ShowIntent::Requote(one, edit("One", "Uno"))), Refusal::Gone);
    assert_eq!(Sitting::new(load(&table.0.save())).show(), table.show());
}

#[test]
fn a_seat_acts_for_itself_and_the_gm_alone_has_notes() {
    let mut table = Sitting::new(story("begin"));
    let [vex, oru] = [0, 1].map(|at| table.story().pcs[at].key);
    let note = Intent::AddNote(NoteList::Private, "Oru is the heir".into());
    for (actor, intent) in [
        (Actor::Seat(vex), StoryIntent::Pass(Who::Pc(oru)).into()),
        (Actor::Seat(vex), StoryIntent::Give(Who::Pc(vex)).into()),
        (Actor::Gm, StoryIntent::Pass(Who::Pc(vex)).into()),
        (Actor::Seat(vex), note.clone()),
        (Actor::Table, note.clone()),
    ] {
        assert_eq!(table.try_as(actor, intent), Err(Refusal::NotYours));
    }
    table.try_as(Actor::Gm, note).unwrap();
    table.try_as(Actor::Seat(vex), StoryIntent::Pass(Who::Pc(vex))).unwrap();
    table.try_as(Actor::Seat(oru), Intent::Pause).unwrap();
    assert_eq!(
        table.try_as(Actor::Seat(oru), StoryIntent::Pass(Who::Pc(oru))),
        Err(Refusal::Paused)
    );
    assert_eq!(table.try_as(Actor::Seat(oru), Intent::CarryOn), Err(Refusal::NotYours));
}

#[test]
fn a_new_title_does_not_make_a_game_the_latest() {
    let mut session = Session::new(show(""));
    let before = session.head().clone();
    session
        .submit(
            Actor::Table,
            &Intent::Retitle(edit("", "Hamlet")),
            SubmitContext { now: 9_999, random: 0 },
        )
        .unwrap();
    assert_eq!((session.title().as_str(), session.head().updated), ("Hamlet", before.updated));
    assert!(session.head().revision > before.revision);
}

#[test]
fn the_first_releases_drafts_find_their_things() {
    let table =
        Sitting::new(story(r#"aspect Vex world plain "Rain"; begin; scene Vex; sides Vex GM"#));
    let story = table.story();
    let draft = |name| Some(Adopted::Draft(name));
    let bid = StoryIntent::Bid(story.conflict.unwrap().key, Who::Gm, 2).into();
    for (name, text, expected) in [
        ("title:0", "", draft(DraftName::new("title"))),
        ("Add a veil:0", "", draft(DraftName::new("veil"))),
        ("aspect:0", "", draft(DraftName::of("aspect", story.wall[0].key))),
        ("aspect:1", "", None),
        ("aspect:4294967295", "", draft(DraftName::new("new-aspect"))),
        ("epilogue:1", "", draft(DraftName::of("epilogue", story.pcs[1].key))),
        ("pc:4294967295", "", draft(DraftName::new("pc"))),
        ("bid:4294967295", "1 2", Some(Adopted::Bid(bid))),
        ("bid:0", "7 2", None),
    ] {
        assert_eq!(table.0.adopt(name, text), expected, "{name}");
    }
}

#[test]
fn every_released_address_still_leads_where_it_did() {
    let pages = ["", "/display", "/program", "/prompt-book", "/story", "/bible", "/cards"];
    let fixed = [
        "",
        "games",
        "import",
        "ready",
        "card",
        "new/line",
        "rules/three-acts",
        "sheet/line",
        "prep",
        "prep/a1",
        "prep/a1/kit",
        "kit",
        "kit/class",
        "rehearse/line",
    ];
    for path in
        fixed.map(String::from).into_iter().chain(pages.map(|page| format!("game/a-2{page}")))
    {
        let route = Route::from_hash(&format!("#/{path}"));
        assert_ne!(route, Route::Unknown, "{path}");
        assert_eq!(route.hash(), format!("#/{path}"));
    }
    assert_eq!(Route::from_hash("#/game/a/bible"), Route::Game(id("a"), GamePage::Bible));
    assert_eq!(Route::from_hash("#/game/A!"), Route::Unknown);
}
