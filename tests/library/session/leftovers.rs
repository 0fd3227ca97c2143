//! Words that were typed and not added, once play has moved on.

use engine::{Audience, DraftName, Leftover, Session};
use line::{QUOTE_DRAFT, ShowPhase};
use three_acts::{CardDrafts, CardKind, NewCard, Owner, StoryIntent, Who};

use crate::support::*;

type Typed = Vec<(DraftName, String)>;

fn reader(typed: &Typed) -> impl Fn(&DraftName) -> String {
    |name| typed.iter().filter(|(other, _)| other == name).map(|(_, words)| &**words).collect()
}

fn leftovers(table: &Session, typed: &Typed) -> Vec<Leftover> {
    table.view(Audience::Table, 0).play.leftovers(&reader(typed))
}

fn card(by: Who, on: Owner, words: &str) -> Typed {
    let drafts = CardDrafts::of(Some(by));
    let subject = serde_json::to_string(&NewCard { on, kind: CardKind::Trouble }).unwrap();
    vec![(drafts.text, words.into()), (drafts.subject, subject)]
}

#[test]
fn a_line_that_was_typed_is_added_after_the_curtain_and_is_in_the_prompt_book() {
    let typed = vec![(DraftName::new(QUOTE_DRAFT), "Mind the moat".into())];
    assert_eq!(leftovers(&show(""), &typed), []);

    let mut table = show("end");
    let [Leftover { addition: Some((intent, _)), is_free: true, .. }] =
        &leftovers(&table, &typed)[..]
    else {
        panic!("it is not added")
    };
    table.send(intent.clone());
    assert_has(&in_full(table.paper(), &table).document.markdown(), &["> Mind the moat"]);
    assert_eq!(load(&table.encode()).show().phase, ShowPhase::Over);
}

#[test]
fn a_card_is_free_before_act_one_priced_in_it_and_only_shown_at_the_end() {
    let mut table = story("aspect Oru Oru concept Seer");
    let [vex, oru] = [0, 1].map(|at| table.story().pcs[at].key);
    let own = card(Who::Pc(vex), Owner::Pc(vex), "Rash");
    let for_another = card(Who::Pc(vex), Owner::Pc(oru), "Owes Vex");
    assert_eq!(leftovers(&table, &own), []);
    let view = table.view(Audience::Table, 0);
    let is_free =
        |typed| view.play.stranded_by(&StoryIntent::Begin.into(), &reader(typed))[0].is_free;
    assert!(is_free(&own) && !is_free(&for_another));

    table.send(StoryIntent::Begin);
    let offered = leftovers(&table, &own).remove(0);
    let (intent, label) = offered.addition.unwrap();
    assert_eq!((offered.is_free, &*label), (false, "Vex adds (1 point)"));
    table.send(intent);
    assert_eq!(table.story().pcs[0].cards[0].kind, CardKind::Trouble);

    table.send(StoryIntent::EndEpisode);
    let shown = leftovers(&table, &card(Who::Gm, Owner::World, "Fog")).remove(0);
    assert_eq!((&*shown.words, shown.addition), ("Fog", None));
}
