//! Intents in, views out.

mod clock;
mod leaks;
mod leftovers;
pub mod offers;

use engine::{Actor, Intent, NoteList, Refusal, SubmitContext};
use line::{BioField, ShowIntent};
use three_acts::{StoryIntent, Who};

use crate::support::*;

#[test]
fn an_intent_is_stale_only_if_its_own_target_has_changed() {
    let mut table = show(r#"quote "One""#);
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
    let mut table = show(r#"quote "One""#);
    let one = table.show().quotes[0].key;
    table.send(Intent::Undo);
    table.send(ShowIntent::Quote("One".into()));
    assert!(!table.has(one));
    assert_eq!(table.refusal(ShowIntent::Requote(one, edit("One", "Uno"))), Refusal::Gone);
    assert_eq!(load(&table.encode()).show(), table.show());
}

#[test]
fn a_seat_acts_for_itself_and_the_gm_alone_has_notes() {
    let mut table = story("begin");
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
    let mut session = show("");
    let before = session.head.clone();
    session
        .submit(
            Actor::Table,
            &Intent::Retitle(edit("", "Hamlet")),
            SubmitContext { now: 9_999, random: 0 },
        )
        .unwrap();
    assert_eq!((session.title().as_str(), session.head.updated), ("Hamlet", before.updated));
    assert!(session.head.revision > before.revision);
}
